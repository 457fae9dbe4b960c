// Rollcheck from a browser.
//
//   const ask = rollcheck("https://dice.example");
//   const { success } = await ask("/pte/check/odds", { success_rating: 12 });
//   const { summary } = await ask("/pte/check", { success_rating: 12 });
//   line.textContent = summary; // Never innerHTML: it holds players' labels and names.

export class Refusal extends Error {
  constructor(response, problem) {
    super(problem.detail ?? `Rollcheck answered ${response.status}.`);
    this.status = response.status;
    this.errors = problem.errors ?? []; // On a 422: [{ pointer, code, detail }].
    this.requestId = response.headers.get("X-Request-ID");
    this.retryAfter = Number(response.headers.get("Retry-After")) || null; // In seconds.
  }
}

// Past 2^53 a number has already been rounded, and as a seed it would roll other dice.
function exactly(name, value) {
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
    throw new RangeError(`"${name}" is ${value}, which is not exact. Pass text or a BigInt.`);
  return value;
}

export function rollcheck(base, { timeout = 5000 } = {}) {
  return async (path, body = {}) => {
    // With no Content-Type of its own, the POST needs no CORS preflight.
    const response = await fetch(base.replace(/\/$/, "") + path, {
      method: "POST",
      body: JSON.stringify(body, exactly),
      signal: AbortSignal.timeout(timeout),
    });
    if (response.ok) return response.json();
    throw new Refusal(response, await response.json().catch(() => ({}))); // A proxy may send HTML.
  };
}
