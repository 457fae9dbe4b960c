// The browser's history. Safari allows only about 100 writes in 30 s, so a write can have to wait.
import { same } from "../model/fields.js";

/** @import {Entry} from "../model/navigation.js" */

const RETRY_MS = 1000;
/** @type {{entry: Entry, isNew: boolean} | null} */
let waiting = null;

function flush() {
  if (!waiting) return;
  const { address, ...state } = waiting.entry;
  try {
    history[waiting.isNew ? "pushState" : "replaceState"](state, "", address);
    waiting = null;
  } catch {
    setTimeout(flush, RETRY_MS);
  }
}

/** @returns {Entry} */
export const read = () => waiting?.entry ?? { address: location.hash, ...history.state };

/** @param {Entry} entry @param {boolean} isNew */
export function write(entry, isNew) {
  if (!isNew && same(entry, read())) return;
  const wasWaiting = waiting !== null;
  waiting = { entry, isNew: isNew || Boolean(waiting?.isNew) };
  if (!wasWaiting) flush();
}

/** Calls `follow` after Back, Forward or a new link. @param {() => void} follow */
export function onMove(follow) {
  addEventListener("popstate", () => {
    waiting = null;
    follow();
  });
}
