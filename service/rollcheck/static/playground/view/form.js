// Draws a form, and turns what is done to it into changes of the state.
import { applies, conform, walk } from "../model/fields.js";
import { heroName } from "../model/heroes.js";
import { earlierLines, fieldMessages } from "../model/screen.js";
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

/** @param {Place} place */
function labelled({ field, path, holder, messages }, ...shown) {
  return h(
    field.wide ? "div.field.wide" : "div.field",
    h("label", { for: idOf(path) }, field.label),
    shown,
    h("p.error", { id: `error-${path}` }, messages.get(path)),
    h(
      "small",
      { id: `help-${path}` },
      field.help instanceof Function ? field.help(holder) : field.help,
    ),
  );
}

/** @param {Place} place */
function line(place) {
  const { table, form, field, path, value } = place;
  const plain = { placeholder: field.hint, autocapitalize: "off", spellcheck: false };
  const chat = path === table.view.line && {
    enterkeyhint: "send",
    autocorrect: "off",
    onkeydown: (event) => recall(table, event),
  };
  const offers = field.offers?.(form).filter((each) => each !== value.trim()) ?? [];
  const join = (text) => button(["Join ", h("bdi", text)], () => table.edit(path, () => text));
  return labelled(
    place,
    h("input", { ...common(place), ...plain, ...chat }),
    offers.length > 0 && h("div.offers", offers.map(join)),
  );
}

const recalled = { position: 0, draft: "" };

/** Up and Down go through the earlier lines, and come back to what was being typed.
 * @param {Table} table */
function recall(table, event) {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by || event.isComposing) return;
  event.preventDefault();
  const { name, value } = event.target;
  const lines = () => [recalled.draft, ...earlierLines(table)];
  if (lines()[recalled.position] !== value) Object.assign(recalled, { position: 0, draft: value });
  recalled.position = Math.min(Math.max(recalled.position + by, 0), lines().length - 1);
  table.edit(name, () => lines()[recalled.position]);
}

/** It is not type="number", which would hand over a typo as an empty field.
 * @param {Place} place */
function whole(place) {
  const { least = -Infinity, hint } = place.field;
  const step = (by) =>
    place.table.edit(place.path, (typed) =>
      Number.isInteger(+typed) ? String(Math.max(least, +typed + by)) : typed,
    );
  const onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || event.isComposing) return;
    event.preventDefault();
    step(by);
  };
  const stepper = (sign, by) =>
    button(sign, () => step(by), { class: "repeats", tabindex: -1, "aria-hidden": true });
  const inputmode = least >= 0 ? "numeric" : null; // A phone's number pad has no minus.
  const input = h("input", { ...common(place), placeholder: hint, inputmode, onkeydown });
  return labelled(place, h("div.stepper", stepper("−", -1), input, stepper("+", 1)));
}

const option = (value, title) => h("option", { value }, title);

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
    isFromLink && option(value.id, `${heroName(value)} (not saved here)`),
  );
  const editor = { label: "Edit this hero", fields: field.fields };
  return [
    labelled(place, select),
    field.editable && value && fold(place, editor, value, `${path}/`),
  ];
}

/** @param {Place} place */
function rows(place) {
  const { table, field, path, value, messages } = place;
  const remove = (index) => {
    table.edit(path, (all) => all.filter((row, n) => n !== index), { isStep: true });
    byId(idOf(`${path}+`)).focus({ preventScroll: true });
  };
  const add = () => {
    table.edit(path, (all) => [...all, conform(field.fields, field.start?.(all) ?? {})]);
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
    h("p.error", { id: `error-${path}` }, messages.get(path)),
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
function fold(context, { label, fields }, holder, at) {
  const reasons = [...walk(fields, holder, at)].filter(
    (each) =>
      context.messages.has(each.path) ||
      (!at.startsWith("hero/") && each.holder[each.field.name].length > 0),
  );
  const open = reasons.map(({ path }) => path).join();
  const inside = h("div.fields", drawn(context, fields, holder, at));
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
  return h(
    "div.fields",
    { id: `fields-${table.view.name}` },
    drawn(context, table.view.fields, context.form),
  );
}
