// The actions that make, import, export, back up and delete heroes.
import { conform, same } from "./fields.js";
import { FileError, backupText, parseFile, readHero, restore } from "./files.js";
import { heroName } from "./heroes.js";

/**
 * @import {Form} from "./fields.js"
 * @import {Item} from "./heroes.js"
 * @import {Table} from "./table.js"
 */

/** Shows a saved hero under Heroes. @param {Table} table @param {Item} item */
function openHero(table, { id }) {
  table.open(table.sections["fdb/hero"]);
  table.state.form.hero = id;
}

/** Saves a hero that the player will go on to edit. @param {Table} table @param {object} scores */
export function createHero(table, scores) {
  const { heroes, section } = table;
  table.step(() => {
    if (!section.hasRoster) delete table.states[section.name]; // Its scores are now used.
    openHero(table, heroes.add(heroes.toText(conform(heroes.fields, { level: 1, scores }))));
  });
}

/** Saves a hero from elsewhere, unless the same one is here.
 * @param {Table} table @param {number} action @param {Form} sheet */
function keep(table, action, sheet) {
  const { heroes } = table;
  const twin = heroes.twinOf(heroes.toText(sheet));
  const item = twin ?? heroes.add(heroes.toText(sheet));
  table.report(action, { text: `“${item.title}” ${twin ? "is already here" : "was added"}.` });
  return item;
}

/** Saves a hero that came in a link. @param {Table} table @param {Form} hero */
export function saveLinkedHero(table, hero) {
  table.step((action) => keep(table, action, hero));
}

/** @param {Table} table @param {Promise<Uint8Array>} reading The file's bytes. */
export async function importFile(table, reading) {
  const { heroes } = table;
  const [action, formBefore] = [table.begin(), table.filledForm()];
  table.change(() => table.report(action, { text: "Reading the file…" }));
  // The hero is not opened if the player has gone on to something else.
  const isWaiting = () => action === table.latestAction && same(formBefore, table.filledForm());
  try {
    const file = parseFile(await reading);
    if (file.json.rollcheck_backup) {
      table.change(() => {
        table.report(action, { text: restore(heroes, file.json) });
        if (isWaiting()) table.open(table.section);
      });
    } else {
      const sheet = await readHero(heroes, table.ports.service, file);
      const add = () => {
        const item = keep(table, action, sheet);
        if (isWaiting()) openHero(table, item);
      };
      table.change(add, true);
    }
  } catch (error) {
    const cause = error instanceof FileError ? error.message : "The file cannot be opened.";
    table.change(() => table.report(action, { text: `Nothing was imported. ${cause}` }));
  }
}

/** @param {Table} table @param {Item} item */
export function deleteItem(table, { id, title }) {
  table.step((action) => {
    table.heroes.remove(id);
    table.heroes.referTo(table.section.fields, table.state.form);
    table.open(table.section);
    table.report(action, { text: `“${title}” was deleted.` });
  });
}

/** A page cannot know whether a download was saved, so it must not say that it was.
 * @param {Table} table @param {string} name @param {string} text */
export function download(table, name, text) {
  table.ports.download(`${name}.json`, text);
  const message = { text: `Check that your browser has saved “${name}.json”.` };
  table.change(() => table.report(table.begin(), message));
}

/** @param {Table} table @param {Form} hero */
export const exportHero = (table, hero) =>
  download(table, heroName(hero), JSON.stringify(table.heroes.toJson(hero), null, 2));

/** @param {Table} table */
export function backUp(table) {
  const { heroes } = table;
  heroes.refresh();
  for (const item of heroes.items) heroes.markAsBackedUp(item);
  download(table, `rollcheck-heroes-${new Date().toISOString().slice(0, 10)}`, backupText(heroes));
}
