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
  table.open(table.views["fdb/hero"]);
  table.page.form.hero = id;
}

/** Saves a hero that the player will go on to edit. @param {Table} table @param {object} json */
export function createHero(table, json) {
  const { heroes } = table;
  table.step(() => openHero(table, heroes.add(heroes.toText(conform(heroes.fields, json)))));
}

/** Saves a hero from elsewhere, unless the same one is here.
 * @param {Table} table @param {number} action @param {Form} sheet */
function keep(table, action, sheet) {
  const { heroes } = table;
  const twin = heroes.twinOf(heroes.toText(sheet));
  const item = twin ?? heroes.add(heroes.toText(sheet));
  let text = `“${item.title}” was added.`;
  if (twin) text = `“${item.title}” is already here.`;
  else if (item.title !== item.name) text += " A different hero here has the same name.";
  table.report(action, { text });
  return item;
}

/** Saves the hero that came in a link. @param {Table} table */
export function saveLinkedHero(table) {
  table.step((action) => openHero(table, keep(table, action, table.filledForm().hero)));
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
    if (file.json?.rollcheck_backup) {
      table.change(() => {
        table.report(action, { text: restore(heroes, file.json) });
        if (isWaiting()) table.open(table.view);
      });
    } else {
      const sheet = await readHero(heroes, table.ports.service, file);
      const add = () => {
        const item = keep(table, action, sheet);
        if (isWaiting()) openHero(table, item);
      };
      table.change(add, { isStep: true });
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
    table.referToSavedHeroes(table.view, table.page.form);
    table.open(table.view);
    table.report(action, { text: `“${title}” was deleted.` });
  });
}

/** A page cannot know whether a download was saved, so it must not say that it was.
 * @param {Table} table @param {string} name @param {string} text @param {Item[]} items */
function offer(table, name, text, items) {
  table.ports.download(`${name}.json`, text);
  for (const item of items) table.heroes.markAsInFile(item);
  table.report(table.begin(), { text: `Check that your browser has saved “${name}.json”.` });
}

/** @param {Table} table */
export function exportHero(table) {
  table.change(() => {
    const { hero } = table.filledForm();
    if (!hero) return; // Another tab has just deleted it.
    const text = JSON.stringify(table.heroes.toJson(hero), null, 2);
    const items = table.heroes.saved.filter(({ id }) => id === hero.id);
    offer(table, items[0]?.title ?? heroName(hero), text, items);
  });
}

/** @param {Table} table @param {Item} item */
export function downloadItem(table, { title, text }) {
  table.change(() => offer(table, title, text, []));
}

/** @param {Table} table */
export function backUp(table) {
  const name = `rollcheck-heroes-${new Date().toISOString().slice(0, 10)}`;
  table.change(() => offer(table, name, backupText(table.heroes), table.heroes.items));
}
