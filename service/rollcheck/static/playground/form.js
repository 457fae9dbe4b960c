// The form mirrors the request: a control's path, such as "participants/1/level", is its place in
// the body, its key in a link, and the pointer of a fault in it.
import { h } from "./dom.js";

const root = document.getElementById("fields");
const owner = (node) => node.parentElement.closest("li, fieldset, #fields");
const rowsOf = (group) => [...group.firstElementChild.children];
const controls = () => [...root.querySelectorAll(":is(input, select, textarea):enabled")];

function pathOf(node) {
  if (node === root) return [];
  return [...pathOf(owner(node)), node.matches("li") ? rowsOf(owner(node)).indexOf(node) : node.name];
}

function child(scope, step) {
  if (scope.addRow) return /^\d+$/.test(step) ? rowsOf(scope)[step] : undefined;
  return [...scope.querySelectorAll("[name]")].find((n) => n.name === step && owner(n) === scope);
}

/** Hide and disable what does not apply. */
export function reveal() {
  for (const part of root.querySelectorAll("[data-when]")) {
    const [name, ...values] = part.dataset.when.split(" ");
    const decider = child(owner(part), name);
    part.hidden = decider.disabled || !values.includes(decider.value);
    (part.name ? part : part.querySelector("[name]")).disabled = part.hidden;
  }
}

// Anything but a plain integer goes as it was typed, for the service to read or refuse.
const whole = (text) => (/^\s*[+-]?\d{1,15}\s*$/.test(text) ? Number(text) : text);
const READERS = {
  whole,
  wholes: (text) => text.split(/[\s,]+/).filter(Boolean).map(whole),
  lines: (text) => text.split("\n").filter((line) => line.trim()),
};
const isBlank = ({ value, dataset }) => !(dataset.as ? value.trim() : value);

export function body() {
  const request = {};
  for (const control of controls()) {
    const steps = pathOf(control);
    const name = steps.pop();
    // A blank row is still sent, so that the rows after it keep their numbers.
    if (isBlank(control) && !owner(control).matches("li")) continue;
    const next = (index) => (typeof steps[index + 1] === "number" ? [] : {});
    const holder = steps.reduce((at, step, index) => (at[step] ??= next(index)), request);
    if (!isBlank(control)) holder[name] = (READERS[control.dataset.as] ?? String)(control.value);
  }
  return request;
}

export function entries() {
  const filled = controls().filter((control) => !isBlank(control));
  return new URLSearchParams(filled.map((control) => [pathOf(control).join("/"), control.value]));
}

/** Fill new fields from `entries`. Returns the paths that they have no place for. */
export function fill(wanted) {
  const grow = (scope, step) =>
    scope?.addRow && step === String(rowsOf(scope).length) ? scope.addRow() : scope && child(scope, step);
  const given = new Set();
  for (const [path, value] of wanted) {
    const control = path.split("/").reduce(grow, root);
    if (control?.matches("input, select, textarea")) given.add(Object.assign(control, { value }));
  }
  reveal();
  for (const control of controls()) {
    if (given.has(control)) unfold(control);
    else if (!control.matches("select")) control.value = "";
  }
  const held = entries();
  return [...wanted].filter(([path, value]) => (held.get(path) ?? "") !== value).map(([path]) => path);
}

function unfold(node) {
  node.closest("details")?.setAttribute("open", "");
}

export const control = (path) => path.split("/").reduce(child, root);

/** Put each fault of a 422 beside its field, in place of the last ones. Returns those fields. */
export function markFaults(errors = []) {
  for (const old of root.querySelectorAll(".fault")) old.remove();
  for (const old of root.querySelectorAll("[aria-describedby]")) {
    old.removeAttribute("aria-describedby");
    old.ariaInvalid = null;
  }
  return errors.map(({ pointer, detail }, index) => {
    // As deep as the form goes: "/faces/1" is beside "faces".
    const node = pointer.split("/").slice(1).reduce((at, step) => child(at, step) ?? at, root);
    const field = node.closest(".field");
    (field ?? node).append(h("p.fault.wide", { id: `fault-${index}` }, detail));
    const earlier = node.getAttribute("aria-describedby") ?? "";
    node.setAttribute("aria-describedby", `${earlier} fault-${index}`.trim());
    if (field) node.ariaInvalid = "true";
    unfold(node);
    return node;
  });
}
