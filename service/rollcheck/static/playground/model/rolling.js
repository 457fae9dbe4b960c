// Makes rolls, one at a time. A roll is a copy of the form, and it is sent only once.
import { firstMessage } from "./errors.js";
import { same, usedOnce } from "./fields.js";
import { fieldsOf, rollRequest } from "./forms.js";
import { writeHistory } from "./navigation.js";
import { NO_ANSWER } from "./query.js";
import { MAX_LOG } from "./table.js";

/** @import {Table} from "./table.js" */

const MAX_IN_BAR = 220; // A longer error, such as the help for a chat line, goes into the log.

/** Rolls the current form. `entry` has any fields that the pressed button sets.
 * @param {Table} table
 * @returns {Promise<{isRolled?: boolean, mistakeAt?: string}>} Empty if the player moved on. */
export async function roll(table, entry = {}) {
  const { section, ports } = table;
  const { line, fields } = section;
  table.heroes.refresh();
  if (table.isRolling || section.canRoll?.(table.filledForm()) === false) return {};
  const action = table.begin();
  const ownForm = structuredClone(Object.assign(table.state.form, entry));
  const form = table.filledForm();
  const sent = { form: { ...form, seed: "" }, seed: form.seed.trim() ? form.seed : null };
  const dice = usedOnce(fields, table.state.form).filter(({ path }) => path !== line);
  table.change(() => {
    table.isRolling = true;
    if (!line) return;
    table.lines = [...new Set([form[line], ...table.lines])].slice(0, MAX_LOG);
    table.state.form[line] = "";
  });

  const { response, errors } = await ports.service.ask(rollRequest(section, sent));
  const state = table.stateOf(section);
  const isLatest = action === table.latestAction;
  let mistakeAt;

  function accept() {
    const rolled = { ...sent, seed: response.seed };
    section.afterRoll?.(rolled.form);
    table.logRoll(section, rolled, response);
    // Dice or a seed that the player has typed since then are for the next roll.
    for (const { name, path, holder, value } of usedOnce(fields, state.form)) {
      const isHere = (old) => old.path === path || (old.holder === holder && old.name === name);
      if (dice.some((old) => isHere(old) && old.value === value)) holder[name] = "";
    }
    if (action < (state.action ?? 0)) return; // A later action has chosen another roll.
    table.setRoll(section, rolled, action);
    // A roll has a history entry of its own, so that Back shows it with the fields that made it.
    const own = { form: fieldsOf(section, { ...rolled, form: ownForm }), roll: rolled };
    section.afterRoll?.(own.form);
    if (section === table.section) writeHistory(table, own, !!ports.history.read().isRoll, true);
  }

  function refuse() {
    if (line) state.form[line] ||= form[line];
    const isUntouched = isLatest && same(form, table.filledForm(section));
    const { path, text } = errors ? firstMessage(section, form, errors) : { text: NO_ANSWER };
    const isInLog = isLatest && text.length > MAX_IN_BAR;
    if (isInLog) table.addToLog({ summary: text });
    const more = { isRefusal: true, isInLog, errors: isUntouched ? (errors ?? []) : undefined };
    table.report(action, { text: isInLog ? "Not rolled." : `Not rolled. ${text}`, ...more });
    if (isUntouched) mistakeAt = path ?? line;
  }

  table.isRolling = false;
  table.change(response ? accept : refuse);
  return { isRolled: isLatest && Boolean(response), mistakeAt };
}

/** Up and Down go through the lines that were sent, and come back to what was being typed.
 * @param {Table} table @param {string} path @param {number} by */
export function recallLine(table, path, by) {
  const { recalled } = table;
  const all = () => [recalled.draft, ...table.lines.filter((each) => each !== recalled.draft)];
  table.edit(path, (typed) => {
    if (all()[recalled.position] !== typed) Object.assign(recalled, { position: 0, draft: typed });
    recalled.position = Math.min(Math.max(recalled.position + by, 0), all().length - 1);
    return all()[recalled.position];
  });
}
