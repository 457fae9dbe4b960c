// The heroes that this browser keeps. Each is its own item, so that tabs cannot undo each other:
//   localStorage["rollcheck.hero.ID"]   = {"version": 1, "hero": the API's own JSON}
//   localStorage["rollcheck.backup.ID"] = that item's text when it was last written to a file
// An item that cannot be read is never changed or removed.
import { conform, requestOf } from "./fields.js";
import { HERO } from "./views.js";

const HERO_KEY = "rollcheck.hero.";
const BACKUP_KEY = "rollcheck.backup.";
const VERSION = 1;
const unsaved = new Map(); // What the browser refused to store. It lasts while the page is open.
const parsed = new Map(); // For speed: the last item read for each id. Every redraw needs them all.

function stored() {
  try {
    return new Map([...Object.entries(localStorage), ...unsaved]);
  } catch {
    return unsaved; // Storage is turned off.
  }
}

function write(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** A hero's form from the API's JSON, or undefined if the form has no place for some of it. */
export function formOf(json) {
  const extras = [];
  const form = conform(HERO, json, extras);
  return extras.length ? undefined : form;
}

function parse(id, text) {
  try {
    const { version, hero } = JSON.parse(text);
    const form = version === VERSION && formOf(hero);
    return { id, text, hero: form ? { id, ...form } : undefined };
  } catch {
    return { id, text };
  }
}

/** Every item, oldest first, as `{id, text, hero}`. One that cannot be read has no `hero`. */
export function items() {
  const heroes = [...stored()].filter(([key]) => key.startsWith(HERO_KEY)).sort();
  return heroes.map(([key, text]) => {
    const id = key.slice(HERO_KEY.length);
    if (parsed.get(id)?.text !== text) parsed.set(id, parse(id, text));
    return parsed.get(id);
  });
}

export const savedHeroes = () => structuredClone(items().flatMap((item) => item.hero ?? []));
export const isKept = ({ id }) => items().some((item) => item.id === id && item.hero);
export const allSaved = () => unsaved.size === 0;
export const jsonOf = (hero) => requestOf(HERO, hero);
export const heroName = (hero) => hero.name?.trim() || "Unnamed hero";

const itemText = (hero) => JSON.stringify({ version: VERSION, hero: jsonOf(hero) });

export function save(hero) {
  write(HERO_KEY + hero.id, itemText(hero));
}

/** Stores an item's text, by default under a new id. Returns the id. Ids sort by age. */
export function addItem(text, id = newId()) {
  write(HERO_KEY + id, text);
  navigator.storage?.persist?.().catch(() => {}); // Asks the browser not to delete it by itself.
  return id;
}

function newId() {
  return `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

/** Saves the API's JSON as a new hero. */
export function keep(json) {
  const id = addItem(itemText(conform(HERO, json)));
  return savedHeroes().find((hero) => hero.id === id);
}

export function forget({ id }) {
  for (const key of [HERO_KEY + id, BACKUP_KEY + id]) {
    unsaved.delete(key);
    if (stored().has(key)) localStorage.removeItem(key);
  }
}

export function markBackedUp(ids) {
  for (const { id, text } of items()) if (ids.includes(id)) write(BACKUP_KEY + id, text);
}

/** The heroes that are new or changed since they were last written to a file. */
export function notBackedUp() {
  const all = stored();
  return items().flatMap(({ id, text, hero }) =>
    hero && all.get(BACKUP_KEY + id) !== text ? [hero] : [],
  );
}
