// Calls to the service. Every URL is relative, so the page works under a path prefix.

export const NO_ANSWER = "The service did not answer. Trying again…";
const RETRY_MS = 1500;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** `{response}`, or `{errors}` if the request is refused, or `{}` if it is worth sending again. */
export async function ask({ path, body }) {
  try {
    const post = body && {
      method: "POST",
      body: typeof body === "string" ? body : JSON.stringify(body),
    };
    // A table that the browser cached before an upgrade might not fit this page.
    const options = { ...post, cache: "no-cache", signal: AbortSignal.timeout(15_000) };
    const response = await fetch(path, options);
    if (response.status === 429 || response.status >= 500) return {};
    const json = await response.json();
    return response.ok
      ? { response: json }
      : { errors: json.errors ?? [{ pointer: "", detail: json.detail }] };
  } catch {
    return {};
  }
}

/** Asks again after each failure, and calls `onDown`. Returns `{}` if `isWanted` becomes false. */
export async function askUntilAnswered(request, onDown, isWanted = () => true) {
  while (isWanted()) {
    const answer = await ask(request);
    if (!isWanted()) break;
    if (answer.response || answer.errors) return answer;
    onDown();
    await pause(RETRY_MS);
  }
  return {};
}

/** Follows the latest request for one part of the page, such as the odds. */
export class Query {
  constructor(onChange, delay = 0) {
    Object.assign(this, { onChange, delay, key: "null" });
  }

  /** Does nothing if this is already its request. Otherwise `response` stays until the next one
   * arrives, and `answered` is the request that it belongs to. */
  async want(request = null) {
    const key = JSON.stringify(request);
    if (key === this.key) return;
    const ticket = {};
    Object.assign(this, { key, ticket, busy: Boolean(request), errors: undefined });
    if (!request) return Object.assign(this, { response: undefined, down: false });
    await pause(this.delay);
    const update = (values) => {
      Object.assign(this, values);
      this.onChange();
    };
    const isWanted = () => this.ticket === ticket;
    const answer = await askUntilAnswered(request, () => update({ down: true }), isWanted);
    const done = { busy: false, down: false, ...answer };
    if (isWanted()) update(answer.response ? { ...done, answered: request } : done);
  }
}
