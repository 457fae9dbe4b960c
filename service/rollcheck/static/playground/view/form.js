// Draws a form, and turns what is done to it into changes of the state.
import { applies, conform, walk } from "../model/fields.js";
import { titleOf } from "../model/heroes.js";
import { recallLine } from "../model/rolling.js";
import { saveLinkedHero } from "../model/roster.js";
import { fieldMessages } from "../model/screen.js";
import { words } from "../model/text.js";
import { button, byId, h, unfold } from "./dom.js";

/**
 * @import {Field, Form} from "../model/fields.js"
 * @import {Table} from "../model/table.js"
 *
 * @typedef {{table: Table, form: Form, messages: Map<string, string>}} Context
 * @typedef {Context & {field: Field, path: string, holder: Form, value: any}} Place
 */

const idOf = (path) => `field-${path}`;

/** @param {string} path */
export const control = (path) => /** @type {HTMLInputElement | null} */ (byId(idOf(path)));

/** @param {string} path */
export function focusOn(path) {
  const input = control(path);
  if (input) unfold(input);
  input?.focus();
}

/** The attributes that every control has. @param {Place} place */
function common({ table, path, value, messages }) {
  return {
    id: idOf(path),
    name: path,
    value,
    oninput: ({ target }) => table.edit(path, () => target.value),
    "aria-describedby": `error-${path} help-${path}`,
    "aria-invalid": messages.has(path) ? "true" : null,
  };
}

/** A chat line's error is shown once, in the bar. @param {Place} place */
function labelled({ table, field, path, holder, messages }, ...shown) {
  const error = path !== table.section.line && messages.get(path);
  const help = field.help instanceof Function ? field.help(holder) : field.help;
  return h(
    field.wide ? "div.field.wide" : "div.field",
    h("label", { for: idOf(path) }, field.label),
    shown,
    error && h("p.error", { id: `error-${path}` }, error),
    help && h("small", { id: `help-${path}` }, help),
  );
}

/** Makes a key handler that calls `step` with 1 for Up, and -1 for Down. */
const onArrows = (step) => (event) => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by || event.isComposing) return;
  event.preventDefault();
  step(by);
};

const option = (value, title) => h("option", { value }, title);

/** @param {Place} place */
function line(place) {
  const { table, form, field, path, holder } = place;
  const plain = { placeholder: field.hint, autocapitalize: "off", spellcheck: false };
  const chat = path === table.section.line && {
    enterkeyhint: "send",
    autocorrect: "off",
    "aria-describedby": `failure help-${path}`,
    onkeydown: onArrows((by) => recallLine(table, path, by)),
  };
  const list = field.suggests && `list-${path}`;
  const suggested = [...new Set(field.suggests?.(form, holder))];
  return labelled(
    place,
    h("input", { ...common(place), ...plain, ...chat, list }),
    list && h("datalist", { id: list }, suggested.map((each) => each && option(each))),
  );
}

/** It is not type="number", which would hand over a typo as an empty field.
 * @param {Place} place */
function whole(place) {
  const { least = -Infinity, hint } = place.field;
  const step = (by) =>
    place.table.edit(place.path, (typed) =>
      Number.isInteger(+typed) ? String(Math.max(least, +typed + by)) : typed,
    );
  const onkeydown = onArrows(step);
  const stepper = (sign, by) =>
    button(sign, () => step(by), { class: "repeats", tabindex: -1, "aria-hidden": true });
  const inputmode = least >= 0 ? "numeric" : null; // A phone's number pad has no minus.
  const input = h("input", { ...common(place), placeholder: hint, inputmode, onkeydown });
  return labelled(place, h("div.stepper", stepper("−", -1), input, stepper("+", 1)));
}

/** @param {Place} place */
function choice(place) {
  const { names = [], titles = {} } = place.field;
  const options = names.map((name) => option(name, titles[name] ?? words(name || "not chosen")));
  return labelled(place, h("select", common(place), options));
}

/** @param {Place} place */
function hero(place) {
  const { table, field, path, value } = place;
  const isFromLink = value && !table.heroes.has(value.id);
  if (!value && table.heroes.saved.length === 0) return null;
  const oninput = ({ target }) =>
    table.edit(path, (now) => (now?.id === target.value ? now : target.value || null));
  const select = h(
    "select",
    { ...common(place), value: value?.id ?? "", oninput },
    !(field.editable && value) && option("", "None"),
    table.heroes.saved.map(({ id, title }) => option(id, title)),
    isFromLink && option(value.id, `${titleOf(value)} (not saved here)`),
  );
  const save = isFromLink && button("Save this hero", () => saveLinkedHero(table, value));
  const label = isFromLink ? "View this hero. Save it first to edit it." : "Edit this hero";
  return [
    labelled(place, select, save),
    field.editable && value && fold(place, { ...field, label }, value, `${path}/`, isFromLink),
  ];
}

/** @param {Place} place */
function rows(place) {
  const { table, field, path, value, messages } = place;
  const remove = (index) => {
    table.edit(path, (all) => all.filter((row, n) => n !== index), true);
    byId(idOf(`${path}+`)).focus({ preventScroll: true });
  };
  const add = () => {
    table.edit(path, (all) => [...all, conform(field.fields, {})]);
    focusOn(`${path}/${value.length}/${field.fields[0].name}`);
  };
  const row = (each, n) =>
    h(
      "li.fields",
      h(
        "div.wide.row-title",
        h("b", `#${n + 1}`),
        button("×", () => remove(n), { "aria-label": `Remove ${field.noun} ${n + 1}` }),
      ),
      drawn(place, field.fields, each, `${path}/${n}/`),
    );
  const description = { "aria-label": field.label, "aria-describedby": `error-${path}` };
  return h(
    "fieldset.wide",
    { id: idOf(path), tabindex: -1, ...description },
    h("ol", value.map(row)),
    button(`Add ${field.noun}`, add, { id: idOf(`${path}+`) }),
    messages.has(path) && h("p.error", { id: `error-${path}` }, messages.get(path)),
  );
}

/** @param {Place} place */
function group(place) {
  const { field, path, value } = place;
  const fields = drawn(place, field.fields, value, `${path}/`);
  return h("fieldset.wide.fields", { "aria-label": field.label }, fields);
}

/** A fold opens for a mistake. Outside a hero's sheet, it also opens for any value, so that no
 * roll uses one that the player has not seen.
 * @param {Context} context */
function fold(context, { label, fields }, holder, at, isDisabled = false) {
  const reasons = [...walk(fields, holder, at)].filter(
    (each) =>
      context.messages.has(each.path) ||
      (!at.startsWith("hero/") && each.holder[each.field.name].length > 0),
  );
  const open = reasons.map(({ path }) => path).join();
  const disabled = isDisabled || null;
  const inside = h("fieldset.fields", { disabled }, drawn(context, fields, holder, at));
  return h("details.wide", { open }, h("summary", label), inside);
}

const lines = (place) => labelled(place, h("textarea", common(place)));
const DRAW = { text: line, wholes: line, lines, whole, choice, hero, rows, group };

/** @param {Context} context @param {Field[]} fields @param {Form} holder */
function drawn(context, fields, holder, at = "") {
  return fields.map((field) => {
    if (field.hidden || !applies(field, holder)) return null;
    if (field.type === "more") return fold(context, field, holder, at);
    const place = { field, path: at + field.name, holder, value: holder[field.name] };
    return DRAW[field.type]({ ...context, ...place });
  });
}

/** @param {Table} table */
export function formView(table) {
  const context = { table, form: table.filledForm(), messages: fieldMessages(table) };
  const { name, fields } = table.section;
  return h("div.fields", { id: `fields-${name}` }, drawn(context, fields, context.form));
}
