// Makes rolls. Each one is copied from the form when it is asked for, and is then sent whatever
// happens to the form. Rolls are sent one at a time, in order.
import { same, say } from "./dom.js";
import { firstMessage } from "./errors.js";
import { takeOnce } from "./fields.js";
import { control } from "./form.js";
import { askUntilAnswered } from "./service.js";
import { change, page, showNewRoll, state } from "./state.js";
import { VIEWS, rollRequest } from "./views.js";

export const rolling = {
  queue: [], // {view, roll, taken, formAfter}. The first one is being sent.
  down: false,
  refusal: null, // The last roll, if it was refused: {request, errors, text, isStale}.
};

/** The roll that a form asks for. A blank seed means new dice. */
export function rollOf(form) {
  return {
    form: { ...structuredClone(form), seed: "" },
    seed: form.seed.trim() ? form.seed : null,
  };
}

/** Rolls the current form. `entry` has any fields that the pressed button sets. */
export function roll(entry = {}) {
  const { view } = state;
  const { form } = page();
  const { fields, beforeRoll, clearedByRoll } = VIEWS[view];
  if (beforeRoll?.(page()) === false) return;
  Object.assign(form, entry);
  // Pressing again while the same roll is still on its way is impatience, not a second roll.
  if (rolling.queue.some((job) => job.view === view && same(job.formAfter, form))) return;
  const job = { view, roll: rollOf(form), taken: takeOnce(fields, form) };
  if (clearedByRoll) {
    job.taken.push({ holder: form, name: clearedByRoll, value: form[clearedByRoll] });
    form[clearedByRoll] = "";
  }
  job.formAfter = structuredClone(form);
  rolling.refusal = null;
  rolling.queue.push(job);
  change(() => Object.assign(state, { notice: "", expanded: false }));
  if (rolling.queue.length === 1) send(job);
}

export function cancelRolls() {
  rolling.queue.splice(0).forEach(giveBack);
  change(() => {
    rolling.down = false;
    state.notice = "Nothing was rolled.";
  });
}

async function send(job) {
  const { view, roll } = job;
  const onDown = () => change(() => (rolling.down = true));
  const isWanted = () => rolling.queue[0] === job;
  const request = rollRequest(view, roll);
  const { response, errors } = await askUntilAnswered(request, onDown, isWanted);
  if (!isWanted()) return;
  rolling.queue.shift();
  rolling.down = false;
  if (rolling.queue.length) send(rolling.queue[0]);
  if (errors) return refuse(job, request, errors);
  VIEWS[view].afterRoll?.(page(view), roll);
  showNewRoll(view, { ...roll, seed: response.seed }, response);
  say(response.summary);
}

function refuse(job, request, errors) {
  const { view, roll } = job;
  const isStale = view !== state.view || !same(job.formAfter, page(view).form);
  giveBack(job);
  const { path, text } = firstMessage(VIEWS[view].fields, roll.form, errors);
  const what = isStale && roll.form.command ? `“${roll.form.command}” was not` : "Not";
  change(() => (rolling.refusal = { request, errors, isStale, text: `${what} rolled. ${text}` }));
  if (!isStale) control(path)?.focus();
}

/** A roll that did not happen returns its seed, dice and line, unless new ones are there. */
function giveBack({ taken }) {
  for (const { holder, name, value } of taken) holder[name] ||= value;
}
