// Draws a form, and turns what is done to it into changes of the state.
import { button, h, part, present, rebuild, show, words } from "./dom.js";
import { applies, conform, walk } from "./fields.js";
import { heroName, isKept, save, savedHeroes } from "./heroes.js";
import { change, page, state } from "./state.js";
import { VIEWS } from "./views.js";

const places = () => [...walk(VIEWS[state.view].fields, page().form)];
const idOf = (path) => `field-${path}`;
export const control = (path) => document.getElementById(idOf(path));

/** `make` gets the field's value, and returns the new one. */
function edit(path, make, options) {
  change(({ form }) => {
    const { field, holder } = places().find((place) => place.path === path);
    holder[field.name] = make(holder[field.name]);
    field.onEdit?.(holder);
    if (path.startsWith("hero/") && isKept(form.hero)) save(form.hero);
    state.notice = "";
  }, options);
}

function labelled({ label, wide }, path, input, shown = input) {
  input.id = idOf(path);
  input.name = path;
  input.oninput ??= () => edit(path, () => input.value);
  input.setAttribute("aria-describedby", `error-${path} help-${path}`);
  return h(
    wide ? "div.field.wide" : "div.field",
    h("label", { for: input.id }, label),
    shown,
    h("p.error", { id: `error-${path}` }),
    h("small", { id: `help-${path}` }),
  );
}

function line(field, path) {
  const input = h("input", { placeholder: field.hint, autocapitalize: "off", spellcheck: false });
  if (field.recall) makeChatBox(input, field.recall, (text) => edit(path, () => text));
  const offers = field.offers && h("div.offers", { id: `offers-${path}`, hidden: "" });
  return labelled(field, path, input, [input, offers]);
}

/** Up and Down go through the earlier lines, and come back to what was being typed. */
function makeChatBox(input, earlierLines, setText) {
  let [position, draft] = [0, ""];
  input.enterKeyHint = "send";
  input.setAttribute("autocorrect", "off");
  // A line from a link or from Back is replaced by typing, not joined to it.
  input.onfocus = () => earlierLines().includes(input.value) && input.select();
  input.onkeydown = ({ key }) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[key];
    if (!by) return true;
    if ([draft, ...earlierLines()][position] !== input.value) [position, draft] = [0, input.value];
    const lines = [draft, ...earlierLines()];
    position = Math.min(Math.max(position + by, 0), lines.length - 1);
    setText(lines[position]);
    return false;
  };
}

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
  const stepper = (sign, by) =>
    button(sign, () => step(by), { class: "repeats", tabindex: -1, "aria-hidden": true });
  return labelled(field, path, input, h("div.stepper", stepper("−", -1), input, stepper("+", 1)));
}

function choice(field, path) {
  const title = (name) => field.titles?.[name] ?? (name ? words(name) : "Not chosen");
  return labelled(
    field,
    path,
    h(
      "select",
      field.names.map((name) => new Option(title(name), name)),
    ),
  );
}

/** The saved heroes, and the form's own hero if it came from someone else's link. */
const heroChoices = (value) => [...savedHeroes(), ...(value && !isKept(value) ? [value] : [])];

function hero(field, path, value) {
  if (!heroChoices(value).length) return null;
  const pick = (current) => heroChoices(current).find(({ id }) => id === select.value) ?? null;
  const select = h("select", { oninput: () => edit(path, pick) });
  const editor =
    field.editable &&
    value &&
    folded("Edit this hero", path, drawn(field.fields, value, `${path}/`));
  return [labelled(field, path, select), editor];
}

function rows(field, path, value) {
  const remove = (index) => {
    edit(path, (all) => all.filter((row, n) => n !== index), { step: true });
    control(`${path}+`).focus({ preventScroll: true });
  };
  const add = () => {
    edit(path, (all) => [...all, conform(field.fields, field.start?.(all) ?? {})]);
    control(path).firstChild.lastChild.querySelector("input").focus();
  };
  const row = (each, n) =>
    h(
      "li.fields",
      h(
        "div.wide.row-title",
        h("b", `#${n + 1}`),
        button("×", () => remove(n), { "aria-label": `Remove ${field.noun} ${n + 1}` }),
      ),
      drawn(field.fields, each, `${path}/${n}/`),
    );
  const description = { "aria-label": field.label, "aria-describedby": `error-${path}` };
  return h(
    "fieldset.wide",
    { id: idOf(path), tabindex: -1, ...description },
    h("ol", value.map(row)),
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
    .filter((field) => applies(field, form) && !field.hidden)
    .map((field) =>
      field.type === "more"
        ? folded(field.label, at + field.label.replaceAll(" ", "-"), drawn(field.fields, form, at))
        : DRAW[field.type](field, at + field.name, form[field.name]),
    );

export function unfold(node) {
  for (let at = node; (at = at?.parentElement.closest("details"));) at.open = true;
}

let lastShape, lastMarked;

/** Elements are rebuilt only when fields appear or disappear, so typing is never disturbed. */
export function drawForm(messages) {
  const all = places();
  const heroes = all.filter(({ field }) => field.type === "hero");
  const shape = JSON.stringify([
    state.view,
    all.map(({ path }) => path),
    heroes.map(({ holder }) => heroChoices(holder.hero).length > 0),
  ]);
  const isRebuilt = shape !== lastShape;
  lastShape = shape;
  if (isRebuilt) rebuild(part.fields, drawn(VIEWS[state.view].fields, page().form));
  for (const place of all) {
    const input = control(place.path);
    if (!input) continue;
    const message = messages.get(place.path);
    show(document.getElementById(`error-${place.path}`), message);
    if (message && (isRebuilt || !lastMarked.has(place.path))) unfold(input);
    if (place.field.type === "rows") continue;
    input.ariaInvalid = message ? "true" : null;
    update(input, place);
    if (isRebuilt && input.value && place.path.startsWith("participants/")) unfold(input);
  }
  lastMarked = messages;
}

/** Shows a field's current value, and all else that depends on the state. */
function update(input, { field, path, holder }) {
  const value = holder[field.name];
  const help = field.help instanceof Function ? field.help(holder) : field.help;
  show(document.getElementById(`help-${path}`), help);
  if (field.type === "hero") {
    const title = (each) => heroName(each) + (isKept(each) ? "" : " (not saved here)");
    const options = heroChoices(value).map((each) => [title(each), each.id]);
    if (!field.editable) options.unshift(["None", ""]);
    present(input, options, () => options.map((each) => new Option(...each)));
  }
  if (field.offers) {
    const offers = field.offers(page().form).filter((each) => each !== value.trim());
    present(document.getElementById(`offers-${path}`), offers.length > 0 && offers, () =>
      offers.map((each) => button(["Join ", h("bdi", each)], () => edit(path, () => each))),
    );
  }
  const text = field.type === "hero" ? (value?.id ?? "") : value;
  if (input.value !== text) input.value = text;
}
