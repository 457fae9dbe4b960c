// The heroes that this browser keeps. Each is its own item, so that tabs cannot undo each other:
//   localStorage["rollcheck.hero.ID"] = {"version": 1, "hero": the API's own JSON}
// An item that cannot be read is never changed or removed.
import { conform, requestOf } from "./fields.js";
import { HERO } from "./views.js";

const PREFIX = "rollcheck.hero.";
const VERSION = 1;
const unsaved = new Map(); // What the browser would not take, for as long as the page is open.

function items() {
  let stored = [];
  try {
    stored = Object.entries(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .sort();
  } catch {
    // Storage is switched off.
  }
  return Array.from(new Map([...stored, ...unsaved]), ([key, text]) => {
    const id = key.slice(PREFIX.length);
    try {
      const [{ version, hero }, extras] = [JSON.parse(text), []];
      const form = conform(HERO, hero, extras);
      if (version === VERSION && !extras.length) return { id, hero: { id, ...form } };
    } catch {
      // Unreadable.
    }
    return { id, text };
  });
}

export const savedHeroes = () => items().flatMap((item) => item.hero ?? []);
export const unreadable = () => items().filter((item) => !item.hero);
export const isKept = (hero) => savedHeroes().some(({ id }) => id === hero.id);
export const allSaved = () => unsaved.size === 0;
export const jsonOf = (hero) => requestOf(HERO, hero);

export function save(hero) {
  const [key, text] = [PREFIX + hero.id, JSON.stringify({ version: VERSION, hero: jsonOf(hero) })];
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** Saves the API's JSON as a new hero. Ids sort by age. */
export function keep(json) {
  const id = `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  const hero = { id, ...conform(HERO, json) };
  save(hero);
  return hero;
}

export function forget({ id }) {
  if (!unsaved.delete(PREFIX + id) || items().some((item) => item.id === id))
    localStorage.removeItem(PREFIX + id);
}
