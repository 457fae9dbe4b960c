// The heroes that this browser keeps. Each is its own item, so that tabs cannot undo each other:
//   localStorage["rollcheck.hero.ID"]   = {"version": 1, "hero": the API's own JSON}
//   localStorage["rollcheck.backup.ID"] = that item's text when it was last offered as a file
// An item that cannot be read is never changed, and only the player removes it.
import { conform, requestOf } from "./fields.js";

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
 * @property {string} name
 * @property {string} title The name, with a number if an older item has the same name.
 */

const HERO_KEY = "rollcheck.hero.";
const BACKUP_KEY = "rollcheck.backup.";
export const VERSION = 1;

/** @param {{name?: string | null}} hero */
export const heroName = ({ name }) => (name && folded(name) ? name.trim() : "Unnamed hero");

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

  /** The heroes that are new or changed since they were last offered as a file. */
  get changed() {
    return this.saved.filter(({ id, text }) => this.stored[BACKUP_KEY + id] !== text);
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
    const titles = new Set();
    this.items = keys.sort().map((key) => {
      const [id, text] = [key.slice(HERO_KEY.length), this.stored[key]];
      const known = this.find(id);
      const sheet = known?.text === text ? known.sheet : this.parse(text);
      const name = heroName(sheet ?? { name: text.match(/"name"\s*:\s*"([^"]*)/)?.[1] });
      let title = name;
      for (let count = 2; titles.has(folded(title)); count++) title = `${name} (${count})`;
      titles.add(folded(title));
      return { id, text, sheet, name, title };
    });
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
    const name = folded(heroName(this.parse(text) ?? {}));
    // Ids sort by age, so with a new id it is the newcomer whose title gets a number.
    const isTaken = this.items.some((item) => item.id === wantedId || folded(item.name) === name);
    const id = wantedId && !isTaken ? wantedId : this.newId();
    this.write(HERO_KEY + id, text);
    return /** @type {Item} */ (this.find(id));
  }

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
  markAsInFile({ id, text }) {
    this.write(BACKUP_KEY + id, text);
  }

  /** @param {string} key @param {string} text */
  write(key, text) {
    if (this.store.write(key, text)) delete this.unsaved[key];
    else this.unsaved[key] = text;
    this.refresh();
  }
}
