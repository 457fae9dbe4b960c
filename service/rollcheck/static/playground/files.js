// Writes heroes to files, and reads them back. There are two kinds of file:
//   one hero:  the API's own JSON
//   a backup:  {"rollcheck_backup": 1, "heroes": {ID: the text of that saved item}}
// A backup holds each item exactly as it is stored, so it also keeps those that cannot be read.
import { h } from "./dom.js";
import { sentenceOf } from "./errors.js";
import { isObject } from "./fields.js";
import { addItem, formOf, heroName, items, jsonOf, markBackedUp } from "./heroes.js";
import { ask } from "./service.js";

const BACKUP_VERSION = 1;

export class FileError extends Error {}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportHero(hero) {
  download(heroName(hero), JSON.stringify(jsonOf(hero), null, 2));
  markBackedUp([hero.id]);
}

export function backUpHeroes() {
  const heroes = Object.fromEntries(items().map(({ id, text }) => [id, text]));
  const name = `rollcheck-heroes-${new Date().toISOString().slice(0, 10)}`;
  download(name, JSON.stringify({ rollcheck_backup: BACKUP_VERSION, heroes }, null, 2));
  markBackedUp(Object.keys(heroes));
}

/** Returns `{hero}` for one hero's file. A backup is restored at once, and gives `{report}`. */
export async function readFile(file) {
  // A FileReader follows a byte order mark, which Notepad and PowerShell write.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => (reader.onloadend = resolve));
  let json;
  try {
    json = JSON.parse(reader.result);
  } catch {
    throw new FileError("The file is not JSON.");
  }
  if (json?.rollcheck_backup) return { report: restore(json) };
  return { hero: await readHero(json, reader.result) };
}

/** Never overwrites: if a saved hero differs from the backup's, both are kept. */
function restore({ rollcheck_backup: version, heroes }) {
  if (version !== BACKUP_VERSION) throw new FileError("This backup is from a later release.");
  if (!isObject(heroes) || Object.values(heroes).some((text) => typeof text !== "string"))
    throw new FileError("This backup is damaged.");
  const counts = { restored: 0, "already here": 0, "added beside a changed copy": 0 };
  for (const [id, text] of Object.entries(heroes)) {
    const saved = items();
    const isTaken = saved.some((item) => item.id === id);
    const twin = saved.find((item) => item.text === text && (isTaken || item.id === id));
    counts[twin ? "already here" : isTaken ? "added beside a changed copy" : "restored"] += 1;
    markBackedUp([twin?.id ?? addItem(text, isTaken ? undefined : id)]);
  }
  const parts = Object.entries(counts).filter(([, count]) => count);
  return `Heroes in the backup: ${parts.map(([what, n]) => `${n} ${what}`).join(", ") || "none"}.`;
}

/** The service reads the file, so that every spelling which the API accepts works here too. */
async function readHero(json, text) {
  // It is sent as text, so that the service sees a field that the file has twice.
  const { response, errors } = await ask({ path: "fdb/sheet", body: `{"hero": ${text}}` });
  if (response) return heroOnSheet(response, json.known);
  // Export also writes a hero with mistakes. It comes back as it was, and the form marks them.
  const repeated = errors?.find(({ reason }) => reason === "field_sent_twice");
  if (isObject(json?.scores) && formOf(json) && !repeated) return json;
  if (!errors) throw new FileError("The service did not answer.");
  const error = repeated ?? errors[0];
  const place = error.pointer.slice("/hero/".length) || "The file";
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
