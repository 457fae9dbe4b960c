// Making, importing, exporting and deleting heroes.
import { button, h } from "./dom.js";
import { control, heroName, unfold } from "./form.js";
import { allSaved, forget, isKept, jsonOf, keep, unreadable } from "./heroes.js";
import { ask } from "./service.js";
import { change, page, state } from "./state.js";
import { ATTRIBUTES } from "./views.js";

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

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The service reads the file, so every spelling that the API takes is taken here too. */
async function importHero(file) {
  const refuse = (why) => change(() => (state.notice = `Nothing was imported. ${why}`));
  // A FileReader follows a byte order mark, which Notepad and PowerShell write.
  const text = await new Promise((resolve) =>
    Object.assign(new FileReader(), {
      onloadend: ({ target }) => resolve(target.result),
    }).readAsText(file),
  );
  let hero;
  try {
    hero = JSON.parse(text);
  } catch {
    return refuse("The file is not JSON.");
  }
  // As text, so that the service sees a field that the file holds twice.
  const { response, errors } = await ask({ path: "fdb/sheet", body: `{"hero": ${text}}` });
  if (!response)
    return refuse(
      errors
        ? `${errors[0].pointer.slice("/hero/".length) || "The file"}: ${errors[0].detail}`
        : "The service did not answer.",
    );
  const each = (entries, part) =>
    Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, entry[part]]));
  const known = Array.from(hero.known ?? [], (subject) => subject.replace(/[\r\n]+/g, " "));
  const [scores, saves, skills] = [
    each(response.attributes, "score"),
    each(response.saves, "rank"),
    each(response.skills, "rank"),
  ];
  openHero(
    { name: response.name, level: response.level, scores, saves, skills, known },
    { toEdit: false },
  );
}

export function rosterView(hero) {
  const average = Object.fromEntries(ATTRIBUTES.map((name) => [name, 10]));
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.onchange = () => importHero(picker.files[0]).then(() => (picker.value = ""));
  const remove = () =>
    confirm(`Delete ${heroName(page().form.hero)} from this browser?`) &&
    change(
      ({ form }) => {
        forget(form.hero);
        form.hero = null;
      },
      { step: true },
    );
  const json = () => jsonOf(page().form.hero);
  return [
    button("Roll a hero", () => change(() => (state.view = "fdb/attributes"), { step: true })),
    button("Type a hero", () => openHero({ level: 1, scores: average })),
    button("Import", () => picker.click()),
    picker,
    hero &&
      button("Export", () => download(heroName(page().form.hero), JSON.stringify(json(), null, 2))),
    hero &&
      (isKept(hero)
        ? button("Delete", remove)
        : button("Keep this hero", () => openHero(json(), { toEdit: false }))),
    !allSaved() && h("p.error", "This browser would not save a hero. Export it before you leave."),
    unreadable().map(({ id, text }) =>
      h(
        "p.error",
        "A saved hero cannot be read here. It is untouched. ",
        button("Download it", () => download(id, text)),
      ),
    ),
  ];
}
