// Calls the service. Every URL is relative, so the page works under a path prefix.

const TIMEOUT_MS = 15_000;

/** @type {import("../model/query.js").Service} */
export const service = {
  pause: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),

  async ask({ path, body }) {
    try {
      const response = await fetch(path, {
        method: body ? "POST" : "GET",
        body: typeof body === "string" ? body : JSON.stringify(body),
        cache: "no-cache", // A table that was cached before an upgrade might not fit this page.
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (response.status === 429 || response.status >= 500) return {};
      const json = await response.json();
      if (response.ok) return { response: json };
      const detail = json.detail ?? `The request got the status ${response.status}.`;
      return { errors: json.errors ?? [{ pointer: "", detail }] };
    } catch {
      return {};
    }
  },
};
