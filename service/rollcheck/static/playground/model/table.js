// The state of one tab, and the changes that are not about rolling or keeping heroes.
//
// A form names a saved hero by its id. Only a roll or a link holds a copy of a hero.
// A roll is a fixed record of the fields that made it, and of its seed. Its response depends on
// nothing else, so the log can supply it.
// Each action has a number. Only the latest action may set the outcome that the page shows.
import { DAMAGED, SHORT_SEED, addressOf, readAddress } from "./address.js";
import { conform, heroHolders, same, walk } from "./fields.js";
import { fieldsOf, makeViews, oddsRequest, rollRequest } from "./forms.js";
import { Heroes } from "./heroes.js";
import { Query } from "./query.js";

/**
 * @import {Form} from "./fields.js"
 * @import {Page, Roll, Skill, View} from "./forms.js"
 * @import {Store} from "./heroes.js"
 * @import {Fault, Service} from "./query.js"
 * @import {Job} from "./rolling.js"
 *
 * @typedef {object} Entry An entry of the browser's history.
 * @property {string} address What the player sees and can share. It has copies of the heroes.
 * @property {string} [own] The same with the ids of saved heroes. A new link has none.
 * @property {boolean} [isRoll] Whether Back must show this entry again after the next change.
 *
 * @typedef {object} Ports All that the model needs from outside.
 * @property {Service} service
 * @property {Store} localStore
 * @property {Store} tabStore
 * @property {{read(): Entry, write(entry: Entry, isNew: boolean): void}} history
 * @property {(name: string, text: string) => void} download
 * @property {() => void} draw
 *
 * @typedef {object} Outcome What an action has to say. With no outcome, the page's roll is shown.
 * @property {string} text
 * @property {boolean} [isRefusal]
 * @property {Fault[]} [errors] A refusal's errors, if the form is still the one that was refused.
 * @property {boolean} [isAboutRoll] Whether the roll is shown beside the text.
 *
 * @typedef {{summary: string, address?: string, request?: string, response?: any}} LogLine
 */

const TAB_KEY = "rollcheck.tab"; // The other views and the log last as long as the tab.
const MAX_LOG = 50;
const TYPING_MS = 120;

export class Table {
  /** @type {Record<string, Page>} */
  pages = {};
  /** Latest first. @type {LogLine[]} */
  log = [];
  /** The rolls that are not answered yet. The first one is being sent. @type {Job[]} */
  queue = [];
  /** @type {Outcome | null} */
  outcome = null;
  latestAction = 0;
  isDown = false; // Whether the service has failed to answer the first roll in the queue.
  isExpanded = false; // On a phone: whether all of the roll is shown.

  /** @param {Skill[]} skills @param {Ports} ports */
  constructor(skills, ports) {
    const { views, heroFields } = makeViews(skills);
    this.skills = skills;
    this.ports = ports;
    this.views = views;
    this.view = Object.values(views)[0];
    this.heroes = new Heroes(ports.localStore, heroFields);
    this.live = new Query(ports.service, ports.draw, TYPING_MS); // It follows the form.
    this.replay = new Query(ports.service, () => this.change(() => this.acceptReplay()));
  }

  start() {
    try {
      const { pages, rolls } = JSON.parse(this.ports.tabStore.read()[TAB_KEY]);
      for (const found of pages.map((each) => readAddress(this.views, each)))
        if (found?.page) this.pages[found.view.name] = found.page;
      this.log = [...rolls];
    } catch {
      // This is a new tab.
    }
    this.follow();
  }

  get page() {
    return this.pageOf(this.view);
  }

  /** @param {View} view */
  pageOf(view) {
    return (this.pages[view.name] ??= { form: conform(view.fields, view.start), roll: null });
  }

  /** A copy of a form, with each saved hero's current sheet in place of its id. */
  filledForm(view = this.view) {
    const form = structuredClone(this.pageOf(view).form);
    for (const holder of heroHolders(view.fields, form))
      if (typeof holder.hero === "string") holder.hero = this.heroes.sheetOf(holder.hero);
    return form;
  }

  /** @param {Roll} roll */
  responseOf(roll) {
    const request = JSON.stringify(rollRequest(this.view, roll));
    return this.log.find((each) => each.request === request && each.response)?.response;
  }

  // Actions.

  /** Starts an action, and returns its number. */
  begin() {
    Object.assign(this, { outcome: null, isExpanded: false });
    return (this.latestAction += 1);
  }

  /** Shows what an action has to say. After a later action, it goes into the log instead.
   * @param {number} action @param {Outcome} outcome @param {string} [request] */
  report(action, outcome, request) {
    if (action === this.latestAction) this.outcome = outcome;
    else this.addToLog({ summary: outcome.text, request });
  }

  /** Shows another view. The browser's Back undoes it.
   * @param {string} name */
  turnTo(name) {
    this.step(() => this.open(this.views[name]));
  }

  /** `make` gets the field's value, and returns the new one.
   * @param {string} path @param {(value: any) => any} make */
  edit(path, make, { isStep = false } = {}) {
    const apply = () => {
      const editsSavedHero = path.startsWith("hero/") && typeof this.page.form.hero === "string";
      const form = editsSavedHero ? this.filledForm() : this.page.form;
      const place = [...walk(this.view.fields, form)].find((each) => each.path === path);
      if (!place) return; // Another tab has just deleted the hero.
      const { field, holder } = place;
      holder[field.name] = make(holder[field.name]);
      field.onEdit?.(holder);
      if (editsSavedHero) this.heroes.save(form.hero);
      // A refusal that arrived during typing stays, because the player has not yet seen it.
      if (!this.outcome?.isRefusal || this.outcome.errors) this.outcome = null;
    };
    this.change(apply, { isStep });
  }

  startOver() {
    this.step((action) => {
      const form = conform(this.view.fields, this.view.start);
      this.open(this.view, { form, roll: null, action });
    });
  }

  /** Shows a roll from the log. The form is left as it is.
   * @param {string} address */
  pick(address) {
    const found = readAddress(this.views, address);
    if (!found?.page) return;
    const { view, page } = found;
    this.step((action) => {
      this.open(view, { ...this.pageOf(view), roll: page.roll, action });
      this.isExpanded = true;
    });
  }

  useFieldsOfRoll() {
    const { view, page } = this;
    this.step(() => (page.form = page.roll ? fieldsOf(view, page.roll) : page.form));
  }

  /** Follows the address after Back, Forward, a reload or a new link. */
  follow() {
    const { address, own } = this.ports.history.read();
    const found =
      address.length > 1 ? readAddress(this.views, own ?? address) : { view: this.view };
    const action = this.begin();
    this.heroes.refresh();
    if (!found) {
      this.open(this.view, { ...this.page, roll: null, action });
      this.report(action, { text: DAMAGED });
    } else {
      const { view, page = this.pageOf(view), isDoubtful } = found;
      // Back leaves the chat box alone. Otherwise the next line would be joined to an old one.
      if (own && view.line) page.form[view.line] = this.pageOf(view).form[view.line];
      this.open(view, { ...page, action });
      if (isDoubtful) this.report(action, { text: SHORT_SEED, isAboutRoll: true });
    }
    const { form, roll } = this.page;
    this.isExpanded = roll !== null && !this.responseOf(roll);
    const formOfRoll = roll && fieldsOf(this.view, roll);
    for (const each of [form, formOfRoll]) if (each) this.referToSavedHeroes(this.view, each);
    this.writeHistory(this.page, false, same(form, formOfRoll));
    this.change();
  }

  /** Shows a page, as part of an action.
   * @param {View} view */
  open(view, page = this.pageOf(view)) {
    if (view !== this.view) this.live.want(null);
    this.view = view;
    this.pages[view.name] = page;
    if (view.hasRoster) page.form.hero ??= this.heroes.saved[0]?.id ?? null;
  }

  /** Logs a roll. It becomes its view's roll, unless a later action has chosen another.
   * @param {Job} job @param {any} response */
  acceptRoll({ view, roll: sent, ownForm, action }, response) {
    const [page, roll] = [this.pageOf(view), { ...sent, seed: response.seed }];
    for (const form of [roll.form, ownForm]) view.afterRoll?.(form);
    this.logRoll(view, roll, response);
    if (action < (page.action ?? 0)) return;
    view.afterRoll?.(page.form);
    Object.assign(page, { roll, action, chosen: undefined });
    // A roll has a history entry of its own, so that Back shows it with the fields that made it.
    const isNew = Boolean(this.ports.history.read().isRoll);
    if (view === this.view) this.writeHistory({ form: ownForm, roll }, isNew, true);
  }

  /** Takes the service's answer to a roll that came from a link. */
  acceptReplay() {
    const { view, page, replay } = this;
    const { roll, form, action = 0 } = page;
    const error = replay.errors?.[0];
    // An error with no code, such as a gateway's 401, says nothing about the roll.
    if (!roll || replay.isBusy || (error && !error.code)) return;
    if (!error && replay.answered?.response.seed === roll.seed) {
      this.logRoll(view, roll, replay.answered.response);
      return;
    }
    page.roll = null;
    if (view.line && error?.pointer === `/${view.line}`) {
      const { faces, [view.line]: line } = roll.form;
      if (!form[view.line])
        Object.assign(form, { [view.line]: line, faces, seed: roll.seed ?? "" });
      const text = `This link's line, “${line}”, is no longer accepted.`;
      this.report(action, { text: `${text} Correct it to get the link's dice.` });
    } else {
      // The link lacks a field, or it lacks the seed, so these would be new dice.
      this.report(action, { text: DAMAGED });
    }
  }

  // Every change goes through these.

  /** Makes an action that ends at once, and that the browser's Back undoes.
   * @param {(action: number) => unknown} apply */
  step(apply) {
    this.change(() => apply(this.begin()), { isStep: true });
  }

  /** Changes the state, keeps it, asks the service for what it now needs, and draws it.
   * @param {() => unknown} [apply] */
  change(apply, { isStep = false } = {}) {
    this.heroes.refresh();
    apply?.();
    const { view, page, ports } = this;
    const pages = Object.entries(this.pages).map(([name, each]) => {
      this.referToSavedHeroes(this.views[name], each.form);
      return addressOf(this.views[name], each);
    });
    ports.tabStore.write(TAB_KEY, JSON.stringify({ pages, rolls: this.log }));
    const { own, isRoll = false } = ports.history.read();
    const isChanged = own !== this.ownAddress(page);
    this.writeHistory(page, isChanged && (isStep || isRoll), isRoll && !isChanged);

    const filled = { form: this.filledForm(), roll: page.roll };
    this.live.want(view.query ? view.query(filled) : oddsRequest(view, filled.form));
    const { roll } = page;
    this.replay.want(roll && !this.responseOf(roll) ? rollRequest(view, roll) : null);
    ports.draw();
  }

  /** Replaces a copy of a saved hero with its id, and removes the id of a deleted hero.
   * @param {View} view @param {Form} form */
  referToSavedHeroes(view, form) {
    for (const holder of heroHolders(view.fields, form)) {
      const id = holder.hero.id ?? holder.hero;
      if (this.heroes.has(id)) holder.hero = id;
      else if (holder.hero === id) holder.hero = null;
    }
  }

  /** @param {Page} page */
  ownAddress({ form, roll }) {
    const { view } = this;
    return addressOf(view, { form: view.line ? { ...form, [view.line]: "" } : form, roll });
  }

  /** @param {Page} page @param {boolean} isNew @param {boolean} isRoll */
  writeHistory(page, isNew, isRoll) {
    const address = addressOf(this.view, { form: this.filledForm(), roll: page.roll });
    this.ports.history.write({ address, own: this.ownAddress(page), isRoll }, isNew);
  }

  /** @param {View} view @param {Roll} roll @param {any} response */
  logRoll(view, roll, response) {
    const address = addressOf(view, { form: fieldsOf(view, roll), roll });
    const request = JSON.stringify(rollRequest(view, roll));
    this.addToLog({ summary: response.summary, address, request, response });
  }

  /** @param {LogLine} line */
  addToLog(line) {
    this.log = [line, ...this.log].slice(0, MAX_LOG);
  }
}
