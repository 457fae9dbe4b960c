// Makes rolls. Each one is copied from the form when it is asked for, and is then sent whatever
// happens to the form. Rolls are sent one at a time, in order.
import { firstMessage } from "./errors.js";
import { same, takeOnce } from "./fields.js";
import { rollRequest } from "./forms.js";
import { askUntilAnswered } from "./query.js";

/**
 * @import {Form} from "./fields.js"
 * @import {Roll, View} from "./forms.js"
 * @import {Fault} from "./query.js"
 * @import {Table} from "./table.js"
 *
 * @typedef {object} Job A roll that is not answered yet.
 * @property {View} view
 * @property {Roll} roll
 * @property {number} action
 * @property {ReturnType<typeof takeOnce>} taken What the roll cleared from the form.
 * @property {Form} ownForm The form after that.
 * @property {Form} formAfter The same, with the heroes' sheets.
 * @property {(ending: Ending) => void} end
 *
 * @typedef {{isRolled?: boolean, mistakeAt?: string}} Ending It is empty if the player moved on.
 */

/** Rolls the current form. `entry` has any fields that the pressed button sets.
 * @param {Table} table @returns {Promise<Ending>} */
export function roll(table, entry = {}) {
  return new Promise((end) => table.change(() => enqueue(table, entry, end)));
}

/** @param {Table} table @param {object} entry @param {Job["end"]} end */
function enqueue(table, entry, end) {
  const { view, queue } = table;
  if (view.canRoll?.(table.filledForm()) === false) return end({});
  Object.assign(table.page.form, entry);
  const form = table.filledForm();
  const action = table.begin();
  // Pressing again while the same roll is still on its way is impatience, not a second roll.
  const repeated = queue.find((job) => job.view === view && same(job.formAfter, form));
  if (repeated) {
    repeated.action = action;
    return end({});
  }
  const roll = { form: { ...form, seed: "" }, seed: form.seed.trim() ? form.seed : null };
  const taken = takeOnce(view.fields, table.page.form);
  const [ownForm, formAfter] = [structuredClone(table.page.form), table.filledForm()];
  queue.push({ view, roll, action, taken, ownForm, formAfter, end });
  if (queue.length === 1) sendFirst(table);
}

/** @param {Table} table */
export function cancelRolls(table) {
  table.change(() => {
    for (const job of table.queue.splice(0).reverse()) {
      giveBack(job);
      job.end({});
    }
    table.isDown = false;
    table.report(table.begin(), { text: "Nothing was rolled." });
  });
}

/** @param {Table} table */
async function sendFirst(table) {
  const [job] = table.queue;
  const { view, roll } = job;
  const onDown = () => table.change(() => (table.isDown = true));
  const isWanted = () => table.queue[0] === job;
  const request = rollRequest(view, roll);
  const answer = await askUntilAnswered(table.ports.service, request, onDown, isWanted);
  if (!isWanted()) return;
  table.change(() => {
    table.queue.shift();
    table.isDown = false;
    if (answer.errors) return refuse(table, job, answer.errors);
    table.acceptRoll(job, answer.response);
    job.end({ isRolled: job.action === table.latestAction });
  });
  if (table.queue.length > 0) sendFirst(table);
}

/** @param {Table} table @param {Job} job @param {Fault[]} errors */
function refuse(table, job, errors) {
  const { view, roll, action } = job;
  const isLatest = action === table.latestAction;
  const isUntouched = isLatest && same(job.formAfter, table.filledForm(view));
  if (isLatest) giveBack(job);
  const { path, text } = firstMessage(view, roll.form, errors);
  const what = view.line && !isUntouched ? `“${roll.form[view.line]}” was not` : "Not";
  const outcome = { text: `${what} rolled. ${text}`, isRefusal: true };
  const request = JSON.stringify(rollRequest(view, roll));
  table.report(action, isUntouched ? { ...outcome, errors } : outcome, request);
  job.end(isUntouched ? { mistakeAt: path } : {});
}

/** A roll that did not happen returns its seed, dice and line, unless new ones are there.
 * @param {Job} job */
function giveBack({ taken }) {
  for (const { holder, name, value } of taken) holder[name] ||= value;
}
