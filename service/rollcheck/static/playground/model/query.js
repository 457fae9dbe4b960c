// Asks the service until it answers, and ignores an answer that is no longer wanted.

/**
 * @typedef {{path: string, body?: any, shownBy?: string, heroId?: string}} Request
 * @typedef {{pointer: string, detail: string, code?: string, reason?: string, params?: any}} Fault
 * @typedef {{response?: any, errors?: Fault[]}} Answer It has neither if a retry could help.
 * @typedef {{ask(request: Request): Promise<Answer>, pause(ms: number): Promise<void>}} Service
 */

export const NO_ANSWER = "The service did not answer.";
export const RETRYING = `${NO_ANSWER} Trying again…`;
const RETRY_MS = 1500;

/** Asks again after each failure, and calls `onDown`. Returns `{}` if `isWanted` becomes false.
 * @param {Service} service @param {Request} request @param {() => void} onDown
 * @returns {Promise<Answer>} */
export async function askUntilAnswered(service, request, onDown, isWanted = () => true) {
  while (isWanted()) {
    const answer = await service.ask(request);
    if (!isWanted()) break;
    if (answer.response || answer.errors) return answer;
    onDown();
    await service.pause(RETRY_MS);
  }
  return {};
}

/** Follows the latest request for one part of the page, such as the odds. */
export class Query {
  /** @type {Request | null} */
  request = null;
  /** The last success. It stays until the next one arrives.
   * @type {{request: Request, response: any} | null} */
  answered = null;
  /** @type {Fault[] | undefined} */
  errors;
  isBusy = false;
  isDown = false;

  /** @param {Service} service */
  constructor(service, delay = 0) {
    this.service = service;
    this.delay = delay;
  }

  /** Does nothing if this is already its request. @param {Request | null} request */
  async want(request, onChange = () => {}) {
    if (JSON.stringify(request) === JSON.stringify(this.request)) return;
    Object.assign(this, { request, isBusy: request !== null, errors: undefined });
    if (request === null) {
      Object.assign(this, { answered: null, isDown: false });
      return;
    }
    await this.service.pause(this.delay);
    const isWanted = () => this.request === request;
    const onDown = () => {
      this.isDown = true;
      onChange();
    };
    const { response, errors } = await askUntilAnswered(this.service, request, onDown, isWanted);
    if (!isWanted()) return;
    Object.assign(this, { isBusy: false, isDown: false, errors });
    if (response) this.answered = { request, response };
    onChange();
  }
}
