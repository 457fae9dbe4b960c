// Draws the buttons that make, import, export, back up and delete heroes.
import { ATTRIBUTES } from "../model/forms.js";
import * as roster from "../model/roster.js";
import { backupNote } from "../model/screen.js";
import { button, byId, h } from "./dom.js";
import { focusOn } from "./form.js";

/** @import {Table} from "../model/table.js" */

const WHERE =
  "Heroes are saved only in this browser, for this address. Clearing the site's data deletes " +
  "them, and Safari deletes them after a week without a visit. Keep a backup.";
const UNREADABLE = " cannot be read. Download it, correct the file, and import it.";
const FILE_TYPES = ".json,application/json";

/** Saves a new hero, and lets the player name it. @param {Table} table @param {object} scores */
export function startHero(table, scores) {
  roster.createHero(table, scores);
  focusOn("hero/name");
}

/** @param {Table} table */
export function rosterView(table) {
  const { heroes } = table;
  const { hero } = table.filledForm();
  const chosen = heroes.find(hero?.id);
  const remove = (item) => {
    if (confirm(`Delete ${item.title} from this browser?`)) roster.deleteItem(table, item);
  };
  const onchange = async ({ target }) => {
    const reading = target.files[0].arrayBuffer().then((buffer) => new Uint8Array(buffer));
    roster.importFile(table, reading);
    await Promise.allSettled([reading]);
    target.value = ""; // So that the same file can be picked again.
  };
  const unreadable = (item) =>
    h(
      "div.unreadable",
      h("p.error", h("bdi", item.title), UNREADABLE),
      h(
        "div.buttons",
        button("Download it", () => roster.download(table, item.title, item.text)),
        button("Delete it", () => remove(item)),
      ),
    );
  const tens = Object.fromEntries(ATTRIBUTES.map((name) => [name, 10]));
  return h(
    "div",
    { id: "roster" },
    heroes.items.length > 0 &&
      h(
        "div.backup",
        h("p.note", { id: "backups" }, backupNote(table)),
        button("Back up all", () => roster.backUp(table)),
      ),
    h(
      "details",
      { id: "manage", open: !hero },
      h("summary", "Add, import or remove heroes"),
      h(
        "div.buttons",
        button("Roll a hero", () => table.turnTo("fdb/attributes")),
        button("Type a hero", () => startHero(table, tens)),
        button("Import or restore", () => byId("file").click()),
        h("input", { id: "file", type: "file", accept: FILE_TYPES, hidden: true, onchange }),
        hero && button("Export", () => roster.exportHero(table, hero)),
        chosen && button("Delete", () => remove(chosen)),
      ),
      h("p.note", WHERE),
    ),
    heroes.items.filter((item) => !item.sheet).map(unreadable),
  );
}
