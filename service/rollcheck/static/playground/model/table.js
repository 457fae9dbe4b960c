// The state of one browser tab, and its simple changes. start.js decides what follows a change.
//
// A form names a saved hero by its id. Only a roll or a link holds a copy of a hero.
// A roll is a fixed record of the fields that made it, and of its seed. Its response depends on
// nothing else, so the log can supply it.
// Each action has a number. Only the latest action may set the message that the page shows.
import { addressOf, readAddress } from "./address.js";
import { conform, heroHolders, same, walk } from "./fields.js";
import { fieldsOf, makeSections, rollRequest } from "./forms.js";
import { Heroes } from "./heroes.js";
import { Query } from "./query.js";

/**
 * @import {Roll, Section, SectionState, Skill} from "./forms.js"
 * @import {Fault} from "./query.js"
 * @import {Ports} from "./start.js"
 *
 * @typedef {object} Message What an action has to say. With none, the section's roll is shown.
 * @property {string} text
 * @property {boolean} [isRefusal]
 * @property {Fault[]} [errors] A refusal's errors, if the form is still the one that was refused.
 * @property {boolean} [isInLog] Whether the rest of the text is the log's first line.
 * @property {boolean} [isAboutRoll] Whether the roll is shown beside the text.
 *
 * @typedef {{summary: string, address?: string, request?: string, response?: any}} LogLine
 */

export const MAX_LOG = 50;
const TYPING_MS = 120;

export class Table {
  /** @type {Record<string, SectionState>} */
  states = {};
  /** Latest first. @type {LogLine[]} */
  log = [];
  /** The chat lines that were sent, latest first. @type {string[]} */
  lines = [];
  recalled = { position: 0, draft: "" }; // How far Up has gone back through those lines.
  /** @type {Message | null} */
  message = null;
  /** What a copy button says for a moment. @type {{text: string, note: string} | null} */
  copied = null;
  latestAction = 0;
  isRolling = false;

  /** @param {Skill[]} skills @param {Ports} ports @param {(isStep: boolean) => void} onChange */
  constructor(skills, ports, onChange) {
    const { sections, heroFields } = makeSections(skills);
    this.skills = skills;
    this.ports = ports;
    this.onChange = onChange;
    this.sections = sections;
    this.section = Object.values(sections)[0];
    this.heroes = new Heroes(ports.localStore, heroFields);
    this.live = new Query(ports.service, TYPING_MS); // It follows the form.
    this.replay = new Query(ports.service); // It gets the response to a link's roll.
  }

  get state() {
    return this.stateOf(this.section);
  }

  /** @param {Section} section */
  stateOf({ name, fields, start }) {
    return (this.states[name] ??= { form: conform(fields, start), roll: null });
  }

  /** A copy of a form, with each saved hero's current sheet in place of its id. */
  filledForm(section = this.section) {
    const form = structuredClone(this.stateOf(section).form);
    for (const holder of heroHolders(section.fields, form))
      if (typeof holder.hero === "string") holder.hero = this.heroes.sheetOf(holder.hero);
    return form;
  }

  /** @param {Roll} roll */
  responseOf(roll) {
    const request = JSON.stringify(rollRequest(this.section, roll));
    return this.log.find((each) => each.request === request && each.response)?.response;
  }

  /** Every change goes through this. The browser's Back undoes one that `isStep`.
   * @param {() => unknown} [apply] */
  change(apply, isStep = false) {
    this.heroes.refresh();
    apply?.();
    for (const [name, { form }] of Object.entries(this.states))
      this.heroes.referTo(this.sections[name].fields, form);
    this.onChange(isStep);
  }

  /** Makes an action that ends at once. @param {(action: number) => unknown} apply */
  step(apply) {
    this.change(() => apply(this.begin()), true);
  }

  /** Starts an action, and returns its number. */
  begin() {
    this.message = null;
    return (this.latestAction += 1);
  }

  /** Shows what an action has to say. After a later action, it goes into the log instead.
   * @param {number} action @param {Message} message */
  report(action, message) {
    if (action === this.latestAction) this.message = message;
    else this.addToLog({ summary: message.text });
  }

  /** Shows a section, as part of an action. @param {Section} section */
  open(section, state = this.stateOf(section)) {
    if (section !== this.section) this.live.want(null);
    this.section = section;
    this.states[section.name] = state;
    if (section.hasRoster) state.form.hero ??= this.heroes.saved[0]?.id ?? null;
  }

  /** @param {string} name */
  turnTo(name) {
    this.step(() => this.open(this.sections[name]));
  }

  /** `make` gets the field's value, and returns the new one.
   * @param {string} path @param {(value: any) => any} make */
  edit(path, make, isStep = false) {
    this.change(() => {
      const editsHero = path.startsWith("hero/");
      const form = editsHero ? this.filledForm() : this.state.form;
      const place = [...walk(this.section.fields, form)].find((each) => each.path === path);
      // A link's hero cannot be edited, and another tab may have just deleted a saved one.
      if (!place || (editsHero && !this.heroes.has(form.hero.id))) return;
      const { field, holder } = place;
      holder[field.name] = make(holder[field.name]);
      field.onEdit?.(holder);
      if (editsHero) this.heroes.save(form.hero);
      // A refusal that arrived during typing stays, because the player has not yet seen it.
      if (!this.message?.isRefusal || this.message.errors) this.message = null;
    }, isStep);
  }

  startOver() {
    this.step((action) => {
      const form = conform(this.section.fields, this.section.start);
      this.open(this.section, { form, roll: null, action });
    });
  }

  /** Shows a roll from the log. The fields are left as they are. @param {string} address */
  pick(address) {
    const { section, state } = readAddress(this.sections, address) ?? {};
    if (!section || !state?.roll) return;
    const { roll } = state;
    this.step((action) => {
      this.open(section);
      this.setRoll(section, roll, action);
    });
  }

  /** @param {Section} section @param {Roll} roll @param {number} action */
  setRoll(section, roll, action) {
    const state = this.stateOf(section);
    const isSame = state.roll && same(rollRequest(section, state.roll), rollRequest(section, roll));
    if (!isSame) section.afterRoll?.(state.form);
    Object.assign(state, { roll, action, chosen: undefined });
  }

  /** @param {Table["copied"]} copied */
  noteCopy(copied) {
    this.change(() => (this.copied = copied));
  }

  /** @param {Section} section @param {Roll} roll @param {any} response */
  logRoll(section, roll, response) {
    const address = addressOf(section, { form: fieldsOf(section, roll), roll });
    const request = JSON.stringify(rollRequest(section, roll));
    this.addToLog({ summary: response.summary, address, request, response });
  }

  /** @param {LogLine} line */
  addToLog(line) {
    this.log = [line, ...this.log].slice(0, MAX_LOG);
  }
}
