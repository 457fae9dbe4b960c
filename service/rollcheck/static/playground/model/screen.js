// Decides what the page says about the state. The view only draws this.
import { firstMessage, messagesFor } from "./errors.js";
import { same, walk } from "./fields.js";
import { checkRequest, fieldsOf } from "./forms.js";
import { NO_ANSWER } from "./query.js";

/** @import {Table} from "./table.js" */

/** All that the result area shows. It is the outcome of the latest action, and any lasting trouble.
 * @param {Table} table */
export function resultArea(table) {
  const { view, page, outcome, live, replay, queue } = table;
  const form = table.filledForm();
  const isStuck = table.isDown && queue.some((job) => job.action === table.latestAction);
  // Beside a message about something else, the last roll would look like that action's result.
  const showsRoll = !isStuck && (outcome === null || outcome.isAboutRoll);
  const roll = showsRoll ? page.roll : null;
  const response = roll && table.responseOf(roll);

  const [otherError] = live.errors ?? replay.errors ?? [];
  const failures = [outcome?.isRefusal ? outcome.text : ""];
  if (isStuck) failures.push("Not rolled yet.");
  else if (table.isDown) failures.push("Another roll is still waiting.");
  if (table.isDown || live.isDown || replay.isDown) failures.push(NO_ANSWER);
  else if (otherError && !otherError.code && !outcome?.isRefusal) failures.push(otherError.detail);

  const mistakes = live.errors?.[0].code && !outcome?.errors ? live.errors : undefined;
  const hasFaces = ({ field, holder }) => field.name === "faces" && holder.faces.trim();
  return {
    failure: failures.join(" ").trim(),
    notice: outcome && !outcome.isRefusal ? outcome.text : "",
    warning: table.heroes.hasUnsaved
      ? "This browser would not save a hero. Back up before you leave."
      : "",
    mistake: mistakes ? firstMessage(view, form, mistakes).text : "",
    odds: live.isDown || live.errors ? null : live.answered,
    usesEnteredDice: [...walk(view.fields, form)].some(hasFaces),
    isRolling: queue.length > 0,
    shown: roll && response ? { roll, response, isEarlier: isEarlier(view, form, roll) } : null,
  };
}

/** Whether the form now asks for another check than the roll did. A chat box is always empty. */
function isEarlier(view, form, roll) {
  const checks = [{ form, seed: null }, roll].map((each) =>
    checkRequest(view, fieldsOf(view, each)),
  );
  return !view.line && !same(checks[0], checks[1]);
}

/** The message for each field that has a mistake, by the field's path. @param {Table} table */
export const fieldMessages = (table) =>
  messagesFor(table.view, table.filledForm(), table.outcome?.errors ?? table.live.errors);

/** What a response's seed does, as the words after it. It is empty if the seed rolled nothing. */
export function seedClaim(response) {
  const checks = (response.participants ?? [response]).filter((each) => each.dice?.length !== 0);
  const rolled = checks.filter((each) => each.seed !== null);
  if (rolled.length === 0) return "";
  const isAll = rolled.length === checks.length;
  return isAll ? "gives these dice again." : "gives the dice that were not entered by hand.";
}

/** @param {Table} table */
export function backupNote({ heroes }) {
  const titles = heroes.changed.map(({ title }) => title);
  if (titles.length > 0) return `New or changed since the last backup: ${titles.join(", ")}`;
  return "No hero has changed since the last backup. Check that you have its file.";
}

/** The lines that this tab has sent, latest first. @param {Table} table @returns {string[]} */
export function earlierLines({ log }) {
  const lines = log.map(({ request }) => request && JSON.parse(request).body.command);
  return [...new Set(lines)].filter(Boolean);
}
