// Decides what the page says about the state. The view only draws this.
import { firstMessage, messagesFor } from "./errors.js";
import { same, usedOnce } from "./fields.js";
import { checkRequest, fieldsOf } from "./forms.js";
import { RETRYING } from "./query.js";

/** @import {Table} from "./table.js" */

const UNSAVED = "This browser would not save a hero. Back up before you leave.";

/** A half-typed chat line is wrong, so its errors wait for Enter. @param {Table} table */
const liveErrors = ({ section, live }) => (section.line ? undefined : live.errors);

/** What the latest action has to show, and any lasting trouble. @param {Table} table */
export function resultArea(table) {
  const { section, state, message, live, replay } = table;
  const form = table.filledForm();
  // Beside a message about something else, the last roll would look like that action's result.
  const roll = message === null || message.isAboutRoll ? state.roll : null;
  const response = roll && table.responseOf(roll);
  const errors = liveErrors(table);
  const [error] = errors ?? replay.errors ?? [];
  const trouble = live.isDown || replay.isDown ? RETRYING : error && !error.code && error.detail;
  const isMistake = errors?.[0].code && !message?.errors?.length;
  return {
    failure: message?.isRefusal ? message.text : trouble || "",
    notice: message && !message.isRefusal ? message.text : "",
    warning: table.heroes.hasUnsaved ? UNSAVED : "",
    mistake: isMistake ? firstMessage(section, form, errors).text : "",
    odds: live.isDown || live.errors ? null : live.answered,
    usesEnteredDice: usedOnce(section.fields, form).some(
      ({ name, value }) => name === "faces" && value.trim(),
    ),
    shown: roll && response ? { roll, response, isEarlier: isEarlier(section, form, roll) } : null,
  };
}

/** Whether the form now asks for another check than the roll did. A chat box is always empty. */
function isEarlier(section, form, roll) {
  const checkOf = (each) => checkRequest(section, fieldsOf(section, each));
  return !section.line && !same(checkOf({ form }), checkOf(roll));
}

/** The message for each field that has a mistake, by the field's path. @param {Table} table */
export const fieldMessages = (table) =>
  messagesFor(table.section, table.filledForm(), table.message?.errors ?? liveErrors(table));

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
  if (titles.length > 0) return `New or changed, and not in a backup: ${titles.join("; ")}`;
  return "No hero has changed since the last backup. Check that you have its file.";
}
