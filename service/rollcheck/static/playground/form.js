// Draws a form, and turns what is done to it into changes of the state.
import { button, h, part, show, words } from "./dom.js";
import { applies, conform, walk } from "./fields.js";
import { isKept, save, savedHeroes } from "./heroes.js";
import { change, page, state } from "./state.js";
import { VIEWS } from "./views.js";

const places = () => [...walk(VIEWS[state.view].fields, page().form)];
const idOf = (path) => `field-${path}`;
export const control = (path) => document.getElementById(idOf(path));
export const heroName = (hero) => hero.name.trim() || "Unnamed hero";

/** `make` is given the field's value, and returns its next. */
function edit(path, make, options) {
  change(({ form }) => {
    const { field, holder } = places().find((place) => place.path === path);
    holder[field.name] = make(holder[field.name]);
    if (path.startsWith("hero/") && isKept(form.hero)) save(form.hero);
    state.notice = "";
  }, options);
}

function labelled({ label, wide, help }, path, input, shown = input) {
  input.id = idOf(path);
  input.name = path;
  input.oninput ??= () => edit(path, () => input.value);
  input.setAttribute("aria-describedby", `error-${path}${help ? ` help-${path}` : ""}`);
  return h(
    wide ? "div.field.wide" : "div.field",
    h("label", { for: input.id }, label),
    shown,
    h("p.error", { id: `error-${path}` }),
    help && h("small", { id: `help-${path}` }, help),
  );
}

const line = (field, path) =>
  labelled(
    field,
    path,
    h("input", { placeholder: field.hint, autocapitalize: "off", spellcheck: false }),
  );

// Not type="number", which would hand over a typo as an empty field.
function whole(field, path) {
  const { least = -Infinity, hint } = field;
  const input = h("input", { placeholder: hint });
  if (least >= 0) input.inputMode = "numeric"; // A phone's number pad has no minus.
  const step = (by) => {
    edit(path, (typed) =>
      Number.isInteger(+typed) ? String(Math.max(least, +typed + by)) : typed,
    );
    return false;
  };
  input.onkeydown = ({ key }) =>
    key === "ArrowUp" ? step(1) : key === "ArrowDown" ? step(-1) : true;
  const stepper = (sign, by) => button(sign, () => step(by), { tabindex: -1, "aria-hidden": true });
  return labelled(field, path, input, h("div.stepper", stepper("−", -1), input, stepper("+", 1)));
}

function choice(field, path) {
  const title = (name) => field.titles?.[name] ?? (name ? words(name) : "Not named");
  return labelled(
    field,
    path,
    h(
      "select",
      field.names.map((name) => new Option(title(name), name)),
    ),
  );
}

function hero(field, path, value) {
  const saved = savedHeroes();
  const all = [...saved, ...(value && !isKept(value) ? [value] : [])];
  if (!all.length) return null;
  const title = (each) => heroName(each) + (saved.includes(each) ? "" : " (not kept here)");
  const select = h(
    "select",
    { oninput: () => edit(path, () => all.find(({ id }) => id === select.value) ?? null) },
    !field.editable && new Option("None", ""),
    all.map((each) => new Option(title(each), each.id)),
  );
  const editor =
    field.editable &&
    value &&
    folded("Edit this hero", path, drawn(field.fields, value, `${path}/`));
  return [labelled(field, path, select), editor];
}

function rows(field, path, value) {
  const remove =
    (index) =>
    ({ detail: clicks }) => {
      if (clicks > 1) return; // The next row's × has just slid under the pointer.
      edit(path, (all) => all.toSpliced(index, 1), { step: true });
      control(`${path}+`).focus({ preventScroll: true });
    };
  const add = () => {
    edit(path, (all) => [...all, conform(field.fields, field.start ?? {})]);
    control(path).firstChild.lastChild.querySelector("input").focus();
  };
  return h(
    "fieldset.wide",
    {
      id: idOf(path),
      "aria-label": field.label,
      "aria-describedby": `error-${path}`,
      tabindex: -1,
    },
    h(
      "ol",
      value.map((row, n) =>
        h(
          "li.fields",
          drawn(field.fields, row, `${path}/${n}/`),
          button("×", remove(n), { "aria-label": `Remove ${field.noun}` }),
        ),
      ),
    ),
    button(`Add ${field.noun}`, add, { id: idOf(`${path}+`) }),
    h("p.error", { id: `error-${path}` }),
  );
}

const group = (field, path, value) =>
  h("fieldset.wide.fields", { "aria-label": field.label }, drawn(field.fields, value, `${path}/`));

const folded = (title, key, fields) =>
  h("details.wide", { id: `more-${key}` }, h("summary", title), h("div.fields", fields));

const DRAW = {
  text: line,
  wholes: line,
  lines: (field, path) => labelled(field, path, h("textarea")),
  whole,
  choice,
  hero,
  rows,
  group,
};

const drawn = (fields, form, at = "") =>
  fields
    .filter((field) => applies(field, form))
    .map((field) =>
      field.type === "more"
        ? folded(field.label, at + field.label.replaceAll(" ", "-"), drawn(field.fields, form, at))
        : DRAW[field.type](field, at + field.name, form[field.name]),
    );

export function unfold(node) {
  for (let at = node; (at = at?.parentElement.closest("details"));) at.open = true;
}

let shape;

/** Elements are made anew only when fields come or go, so that typing is never disturbed. */
export function drawForm(messages) {
  const all = places();
  const heroes = all
    .filter(({ field }) => field.type === "hero")
    .map(({ holder }) => holder.hero?.id);
  const now = JSON.stringify([
    state.view,
    all.map(({ path }) => path),
    heroes,
    savedHeroes().map(({ id }) => id),
  ]);
  const anew = now !== shape;
  if (anew) {
    shape = now;
    const kept = [document.activeElement, ...part.fields.querySelectorAll("details[open]")].map(
      ({ id }) => id,
    );
    show(part.fields, drawn(VIEWS[state.view].fields, page().form));
    for (const details of part.fields.querySelectorAll("details"))
      details.open = kept.includes(details.id);
    document.getElementById(kept[0])?.focus({ preventScroll: true });
  }
  for (const { field, path, holder } of all) {
    const [input, value] = [control(path), holder[field.name]];
    if (!input) continue;
    show(document.getElementById(`error-${path}`), messages.get(path));
    if (messages.has(path)) unfold(input);
    if (field.type === "rows") continue;
    input.ariaInvalid = messages.has(path) || null;
    const text = field.type === "hero" ? (value?.id ?? "") : value;
    if (input.value !== text) input.value = text;
    if (field.type === "hero" && value && isKept(value))
      input.selectedOptions[0].text = heroName(value);
    if (anew && text && path.startsWith("participants/")) unfold(input);
  }
}
