// The buttons that make, import, export, back up and delete heroes.
import { button, h } from "./dom.js";
import { FileError, backUpHeroes, download, exportHero, readFile } from "./files.js";
import { control, unfold } from "./form.js";
import { allSaved, forget, heroName, isKept, items, jsonOf, keep, notBackedUp } from "./heroes.js";
import { ATTRIBUTES } from "./names.js";
import { change, page, state } from "./state.js";

const WHERE =
  "Heroes are saved only in this browser, for this address. Clearing the site's data deletes " +
  "them, and Safari deletes them after a week without a visit. Keep a backup.";

/** Saves a new hero, and shows it under Heroes. */
export function openHero(json, { toEdit = true } = {}) {
  change(
    () => {
      Object.assign(state, { view: "fdb/hero", notice: "" });
      page().form.hero = keep(json);
    },
    { step: true },
  );
  if (toEdit) unfold(control("hero/name"));
  control(toEdit ? "hero/name" : "hero").focus();
}

async function importFile(file) {
  try {
    const { hero, report } = await readFile(file);
    if (hero) openHero(hero, { toEdit: false });
    else change(() => (state.notice = report));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    change(() => (state.notice = `Nothing was imported. ${error.message}`));
  }
}

function deleteHero() {
  if (!confirm(`Delete ${heroName(page().form.hero)} from this browser?`)) return;
  const remove = ({ form }) => {
    forget(form.hero);
    form.hero = null;
  };
  change(remove, { step: true });
}

/** Everything that the roster shows, so that it is rebuilt only when this changes. */
export function rosterInputs(hero) {
  return {
    isChosen: Boolean(hero),
    isSaved: Boolean(hero) && isKept(hero),
    count: items().length,
    changed: notBackedUp().map(heroName),
    unreadable: items().filter((item) => !item.hero),
    canSave: allSaved(),
  };
}

export function rosterView({ isChosen, isSaved, count, changed, unreadable, canSave }) {
  const scores = Object.fromEntries(ATTRIBUTES.map((name) => [name, 10]));
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.onchange = () => importFile(picker.files[0]).then(() => (picker.value = ""));
  const action = (text, onclick) =>
    button(text, onclick, { id: `roster-${text.replaceAll(" ", "-")}` });
  const backups = changed.length
    ? ["Changed since the last backup: ", h("bdi", changed.join(", "))]
    : "Every hero is backed up.";
  return [
    count > 0 &&
      h(
        "div.backup",
        h("p.note", { id: "backups" }, backups),
        action("Back up all", () => change(backUpHeroes)),
      ),
    h(
      "details",
      { id: "manage", open: isSaved ? null : "" },
      h("summary", "Add, import or remove heroes"),
      h(
        "div.buttons",
        action("Roll a hero", () => change(() => (state.view = "fdb/attributes"), { step: true })),
        action("Type a hero", () => openHero({ level: 1, scores })),
        action("Import or restore", () => picker.click()),
        picker,
        isChosen && action("Export", () => change(({ form }) => exportHero(form.hero))),
        isSaved && action("Delete", deleteHero),
        isChosen &&
          !isSaved &&
          action("Save this hero", () => openHero(jsonOf(page().form.hero), { toEdit: false })),
      ),
      h("p.note", WHERE),
    ),
    !canSave && h("p.error", "This browser would not save a hero. Back up before you leave."),
    unreadable.map(({ id, text }) =>
      h(
        "p.error",
        "A saved hero cannot be read here. It has not been changed. ",
        button("Download it", () => download(id, text)),
      ),
    ),
  ];
}
