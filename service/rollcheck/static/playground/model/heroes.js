// The heroes that this browser keeps. Each is its own item, so that tabs cannot undo each other:
//   localStorage["rollcheck.hero.ID"]   = {"version": 1, "hero": the API's own JSON}
//   localStorage["rollcheck.backup.ID"] = that item's text when it was last in a backup
// An item that cannot be read is never changed, and only the player removes it.
import { conform, heroHolders, requestOf } from "./fields.js";

/**
 * @import {Field, Form} from "./fields.js"
 *
 * @typedef {object} Store
 * @property {() => Record<string, string>} read
 * @property {(key: string, text: string) => boolean} write Returns whether it was stored.
 * @property {(key: string) => void} remove
 *
 * @typedef {object} Item
 * @property {string} id
 * @property {string} text Exactly as it is stored.
 * @property {Form} [sheet] Missing if the text cannot be read.
 * @property {string} title The name and the level, and part of the id if those are not enough.
 */

const HERO_KEY = "rollcheck.hero.";
const BACKUP_KEY = "rollcheck.backup.";
export const VERSION = 1;
const LINKED = "link:"; // It starts the id of a copy, so that it is not taken for a saved hero.

/** @param {{name?: string | null}} hero */
export const heroName = ({ name }) => (name && folded(name) ? name.trim() : "Unnamed hero");

/** Facts that never move to another hero. @param {Form} sheet */
export const titleOf = (sheet) => `${heroName(sheet)}, level ${sheet.level.trim() || "?"}`;

/** Names that look the same are equal after this. @param {string} name */
const folded = (name) =>
  name
    .normalize("NFKC")
    .replace(/\p{DI}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

export class Heroes {
  /** Oldest first. @type {Item[]} */
  items = [];
  /** What the browser refused to store. It lasts while the page is open.
   * @type {Record<string, string>} */
  unsaved = {};
  /** @type {Record<string, string>} */
  stored = {};

  /** @param {Store} store @param {Field[]} fields */
  constructor(store, fields) {
    this.store = store;
    this.fields = fields;
  }

  get saved() {
    return this.items.filter((item) => item.sheet);
  }

  get hasUnsaved() {
    return Object.keys(this.unsaved).some((key) => key.startsWith(HERO_KEY));
  }

  /** The items that no backup holds as they are now. */
  get changed() {
    return this.items.filter(({ id, text }) => this.stored[BACKUP_KEY + id] !== text);
  }

  /** @param {string} id */
  find(id) {
    return this.items.find((item) => item.id === id);
  }

  /** @param {string} id */
  has(id) {
    return this.find(id)?.sheet !== undefined;
  }

  /** @param {string} id */
  sheetOf(id) {
    return this.has(id) ? { id, ...structuredClone(this.find(id)?.sheet) } : null;
  }

  /** Reads the store again. An item whose text is the same keeps its sheet as it was typed. */
  refresh() {
    this.stored = { ...this.store.read(), ...this.unsaved };
    const keys = Object.keys(this.stored).filter((key) => key.startsWith(HERO_KEY));
    this.items = keys.sort().map((key) => {
      const [id, text] = [key.slice(HERO_KEY.length), this.stored[key]];
      const known = this.find(id);
      const sheet = known?.text === text ? known.sheet : this.parse(text);
      const name = text.match(/"name"\s*:\s*"([^"]*)/)?.[1];
      return { id, text, sheet, title: sheet ? titleOf(sheet) : heroName({ name }) };
    });
    const titles = this.items.map(({ title }) => folded(title));
    for (const [n, item] of this.items.entries())
      if (titles.indexOf(titles[n]) !== titles.lastIndexOf(titles[n]))
        item.title += ` (${item.id.slice(-4)})`;
  }

  /** In a form, replaces a copy of a saved hero with its id, and removes a deleted hero's id.
   * @param {Field[]} fields @param {Form} form */
  referTo(fields, form) {
    for (const holder of heroHolders(fields, form)) {
      const { hero } = holder;
      if (typeof hero === "string") holder.hero = this.has(hero) ? hero : null;
      else {
        const sameIdFirst = [...this.saved.filter(({ id }) => id === hero.id), ...this.saved];
        const copy = { ...hero, id: LINKED + hero.id.replace(LINKED, "") };
        holder.hero = this.twinOf(this.toText(hero), sameIdFirst)?.id ?? copy;
      }
    }
  }

  /** The sheet in an item's text, or undefined. @param {string} text */
  parse(text) {
    try {
      const { version, hero } = JSON.parse(text);
      return version === VERSION ? this.fromJson(hero) : undefined;
    } catch {
      return undefined;
    }
  }

  /** The sheet for the API's JSON, or undefined if the form has no place for some of it. */
  fromJson(json) {
    const extras = [];
    const sheet = conform(this.fields, json, extras);
    return extras.length > 0 ? undefined : sheet;
  }

  /** @param {Form} sheet */
  toJson(sheet) {
    return requestOf(this.fields, sheet);
  }

  /** @param {Form} sheet */
  toText(sheet) {
    return JSON.stringify({ version: VERSION, hero: this.toJson(sheet) });
  }

  /** The item that holds the same hero as this text. @param {string} text */
  twinOf(text, among = this.items) {
    const sheet = this.parse(text);
    const usual = sheet && this.toText(sheet);
    return among.find((item) =>
      item.sheet ? this.toText(item.sheet) === usual : item.text === text,
    );
  }

  /** Stores a hero that was edited. @param {Form} hero */
  save({ id, ...sheet }) {
    const text = this.toText(sheet);
    Object.assign(this.find(id) ?? {}, { text, sheet });
    this.write(HERO_KEY + id, text);
  }

  /** Stores a new item, and returns it. It never overwrites one.
   * @param {string} text @returns {Item} */
  add(text, wantedId = "") {
    const id = wantedId && !this.find(wantedId) ? wantedId : this.newId();
    this.write(HERO_KEY + id, text);
    return /** @type {Item} */ (this.find(id));
  }

  /** Ids sort by age. */
  newId() {
    let time = Date.now();
    while (this.items.some(({ id }) => id.startsWith(time.toString(36)))) time += 1;
    return `${time.toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  }

  /** @param {string} id */
  remove(id) {
    for (const key of [HERO_KEY + id, BACKUP_KEY + id]) {
      delete this.unsaved[key];
      this.store.remove(key);
    }
    this.refresh();
  }

  /** @param {Item} item */
  markAsBackedUp({ id, text }) {
    this.write(BACKUP_KEY + id, text);
  }

  /** @param {string} key @param {string} text */
  write(key, text) {
    if (this.store.write(key, text)) delete this.unsaved[key];
    else this.unsaved[key] = text;
    this.refresh();
  }
}
