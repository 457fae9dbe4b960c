// Calls to the service. Every URL is relative, so the page works under a path prefix.
import { part, show } from "./dom.js";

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
    const response = await fetch(path, { ...post, signal: AbortSignal.timeout(15_000) });
    if (response.status === 429 || response.status >= 500) return {};
    const json = await response.json();
    return response.ok
      ? { response: json }
      : { errors: json.errors ?? [{ pointer: "", detail: json.detail }] };
  } catch {
    return {};
  }
}

export async function fetchSkills() {
  for (;;) {
    const { response } = await ask({ path: "fdb/skills" });
    if (response) return response.skills;
    show(part.failure, NO_ANSWER);
    await pause(RETRY_MS);
  }
}

/** Follows one request until it is answered or another takes its place. */
export class Query {
  constructor(onChange, delay = 0) {
    Object.assign(this, { onChange, delay });
    this.settle(null);
  }

  settle(request, answer) {
    const blank = {
      response: undefined,
      answered: request,
      errors: undefined,
      busy: false,
      down: false,
      ticket: null,
    };
    Object.assign(this, blank, answer, { request, key: JSON.stringify(request) });
  }

  /** Does nothing if that is already its request. The last `response` stays until the next comes. */
  async want(request = null) {
    if (JSON.stringify(request) === this.key) return;
    const ticket = {};
    this.settle(
      request,
      request && {
        response: this.response,
        answered: this.answered,
        down: this.down,
        busy: true,
        ticket,
      },
    );
    for (await pause(this.delay); this.ticket === ticket; await pause(RETRY_MS)) {
      const { response, errors } = await ask(request);
      if (this.ticket !== ticket) return;
      if (response) this.settle(request, { response });
      else if (errors) this.settle(request, { response: this.response, answered: this.answered, errors });
      else this.down = true;
      this.onChange();
    }
  }
}
