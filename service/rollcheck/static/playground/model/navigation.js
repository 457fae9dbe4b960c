// Keeps a table in the browser's history and in the tab's storage, and opens links.
import { DAMAGED, SHORT_SEED, addressOf, readAddress } from "./address.js";
import { same } from "./fields.js";
import { fieldsOf } from "./forms.js";

/**
 * @import {SectionState} from "./forms.js"
 * @import {Table} from "./table.js"
 *
 * @typedef {object} Entry An entry of the browser's history.
 * @property {string} address What the player sees and can share. It has copies of the heroes.
 * @property {string} [own] The same with the ids of saved heroes. A new link has none.
 * @property {boolean} [isRoll] Whether Back must show this entry again after the next change.
 *
 * @typedef {{read(): Entry, write(entry: Entry, isNew: boolean): void}} History
 */

const TAB_KEY = "rollcheck.tab"; // The other sections and the log last as long as the tab.

/** @param {Table} table */
export function restoreTab(table) {
  try {
    const { pages, rolls, lines = [] } = JSON.parse(table.ports.tabStore.read()[TAB_KEY]);
    for (const found of pages.map((each) => readAddress(table.sections, each)))
      if (found?.state) table.states[found.section.name] = found.state;
    Object.assign(table, { log: [...rolls], lines: [...lines] });
  } catch {
    // This is a new tab.
  }
}

/** @param {Table} table @param {boolean} isStep */
export function keep(table, isStep) {
  const { ports, sections, states, state, log: rolls, lines } = table;
  const pages = Object.keys(states).map((name) => addressOf(sections[name], states[name]));
  ports.tabStore.write(TAB_KEY, JSON.stringify({ pages, rolls, lines }));
  const { own, isRoll = false } = ports.history.read();
  const isChanged = own !== ownAddress(table, state);
  writeHistory(table, state, isChanged && (isStep || isRoll), isRoll && !isChanged);
}

/** @param {Table} table @param {SectionState} state */
const ownAddress = ({ section }, { form, roll }) =>
  addressOf(section, { form: section.line ? { ...form, [section.line]: "" } : form, roll });

/** @param {Table} table @param {SectionState} state */
export function writeHistory(table, state, isNew = false, isRoll = false) {
  const address = addressOf(table.section, { form: table.filledForm(), roll: state.roll });
  table.ports.history.write({ address, own: ownAddress(table, state), isRoll }, isNew);
}

/** Follows the address after Back, Forward, a reload or a new link. @param {Table} table */
export function follow(table) {
  const { address, own } = table.ports.history.read();
  const found = address.length > 1 ? readAddress(table.sections, own ?? address) : {};
  table.change(() => {
    const action = table.begin();
    const { section = table.section, state = table.stateOf(section), isDoubtful } = found ?? {};
    // Back leaves the chat box alone. Otherwise the next line would be joined to an old one.
    if (own && section.line) state.form[section.line] = table.stateOf(section).form[section.line];
    table.open(section, { ...state, action, roll: found ? state.roll : null });
    if (!found) table.report(action, { text: DAMAGED });
    if (isDoubtful) table.report(action, { text: SHORT_SEED, isAboutRoll: true });
    const { form, roll } = table.state;
    const formOfRoll = roll && fieldsOf(section, roll);
    for (const each of [form, formOfRoll]) if (each) table.heroes.referTo(section.fields, each);
    writeHistory(table, table.state, false, same(form, formOfRoll));
  });
}

/** Takes the service's answer to a roll that came from a link. @param {Table} table */
export function acceptReplay(table) {
  const { section, state, replay } = table;
  const { roll, form, action = 0 } = state;
  const error = replay.errors?.[0];
  // An error with no code, such as a gateway's 401, says nothing about the roll.
  if (!roll || replay.isBusy || (error && !error.code)) return;
  if (!error && replay.answered?.response.seed === roll.seed)
    return table.logRoll(section, roll, replay.answered.response);
  state.roll = null;
  const { line } = section;
  // The link lacks a field, or it lacks the seed, so these would be new dice.
  if (!line || error?.pointer !== `/${line}`) return table.report(action, { text: DAMAGED });
  const { faces, [line]: typed } = roll.form;
  if (!form[line]) Object.assign(form, { [line]: typed, faces, seed: roll.seed ?? "" });
  const text = "This link's line is no longer accepted. Correct it to get the link's dice.";
  table.report(action, { text: `${text} ${error.detail}` });
}
