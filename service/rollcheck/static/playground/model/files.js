// Reads and writes the files that hold heroes. There are three kinds:
//   one hero:      the API's own JSON
//   a saved item:  {"version": 1, "hero": ...}, which is offered if the item cannot be read
//   a backup:      {"rollcheck_backup": 1, "heroes": {ID: the text of that saved item}}
// A backup holds each item exactly as it is stored, so it also keeps those that cannot be read.
import { sentenceOf } from "./errors.js";
import { conform, isObject } from "./fields.js";
import { VERSION } from "./heroes.js";
import { NO_ANSWER } from "./query.js";

/**
 * @import {Heroes} from "./heroes.js"
 * @import {Service} from "./query.js"
 */

const BACKUP_VERSION = 1;
const UTF_16_MARKS = { "255,254": "utf-16le", "254,255": "utf-16be" }; // Windows writes these.
const NOT_OURS = "The file is not a Rollcheck hero or backup, or it is damaged.";

export class FileError extends Error {}

/** @param {Heroes} heroes */
export function backupText({ items }) {
  const heroes = Object.fromEntries(items.map(({ id, text }) => [id, text]));
  return JSON.stringify({ rollcheck_backup: BACKUP_VERSION, heroes }, null, 2);
}

/** @param {Uint8Array} bytes */
export function parseFile(bytes) {
  const encoding = UTF_16_MARKS[bytes.slice(0, 2).join()] ?? "utf-8";
  let cause = NOT_OURS;
  try {
    const json = JSON.parse(new TextDecoder(encoding).decode(bytes));
    if (json.rollcheck_backup || isObject((json.hero ?? json).scores)) {
      cause = "Some letters in the file cannot be read. Save it as UTF-8.";
      return { json, text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
    }
  } catch {
    // `cause` says how far it got.
  }
  throw new FileError(cause);
}

/** Adds a backup's heroes, and returns a report. It never overwrites a hero.
 * @param {Heroes} heroes */
export function restore(heroes, { rollcheck_backup: version, heroes: texts }) {
  if (version !== BACKUP_VERSION) throw new FileError("This backup is from a later release.");
  if (!isObject(texts) || Object.values(texts).some((text) => typeof text !== "string"))
    throw new FileError("This backup is damaged.");
  const before = heroes.items;
  const counts = new Map();
  for (const [id, text] of Object.entries(texts)) {
    const twin = heroes.twinOf(text, before);
    const item = twin ?? heroes.add(text, id);
    heroes.markAsBackedUp(item);
    let what = "restored";
    if (!item.sheet) what = "cannot be read";
    else if (twin) what = "already here";
    else if (item.id !== id) what = "added beside a changed copy";
    counts.set(what, (counts.get(what) ?? 0) + 1);
  }
  const parts = Array.from(counts, ([what, count]) => `${count} ${what}`);
  return `Heroes in the backup: ${parts.join(", ") || "none"}.`;
}

/** Returns the hero in a file, as a sheet. The service reads the file, so that every spelling which
 * the API accepts works here too.
 * @param {Heroes} heroes @param {Service} service @param {{text: string, json: any}} file */
export async function readHero(heroes, service, { text, json }) {
  const isItem = isObject(json.hero) && "version" in json;
  if (isItem && json.version !== VERSION) throw new FileError("This hero is from a later release.");
  const hero = isItem ? json.hero : json;
  const asWritten = heroes.fromJson(hero);
  // It is sent as text, so that the service sees a field that the file has twice.
  const withoutVersion = text.replace(/"version"\s*:\s*1\s*,|,\s*"version"\s*:\s*1/, "");
  const body = isItem ? withoutVersion : `{"hero": ${text}}`;
  const { response, errors } = await service.ask({ path: "fdb/sheet", body });
  const repeated = errors?.find(({ reason }) => reason === "field_sent_twice");
  // Export also writes a hero with mistakes. It comes back as it was, and the form marks them.
  const isKnown = asWritten && heroes.twinOf(heroes.toText(asWritten));
  if (asWritten && !repeated && (isKnown || !response)) return asWritten;
  if (response) return conform(heroes.fields, heroOnSheet(response, hero.known));
  if (!errors) throw new FileError(NO_ANSWER);
  const error = repeated ?? errors[0];
  const place = error.pointer.replace(/^\/(hero\/?)?/, "") || "The file";
  throw new FileError(`${place}: ${sentenceOf(error)}`);
}

function heroOnSheet({ name, level, attributes, saves, skills }, known) {
  const each = (entries, key) =>
    Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, entry[key]]));
  return {
    name,
    level,
    scores: each(attributes, "score"),
    saves: each(saves, "rank"),
    skills: each(skills, "rank"),
    skill_attributes: each(skills, "usual_attribute"),
    known: Array.from(known ?? [], (subject) => subject.replace(/[\r\n]+/g, " ")),
  };
}
