// Elements are only ever built here, from nodes and plain strings, so that text stays text.

/** `h("p.note", {title: "x"}, child, ...)`. The attributes are optional; empty children drop out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value != null) element.setAttribute(name, value);
  }
  show(element, children);
  return element;
}

export function show(element, ...children) {
  const kept = children.flat(Infinity).filter((child) => child || child === 0);
  // The same text again would be read out again.
  if (kept.length !== 1 || kept[0] !== element.textContent) element.replaceChildren(...kept);
}

export const button = (text, onclick, attributes) =>
  h("button", { type: "button", onclick, ...attributes }, text);

/** "critical_success" as "Critical success". */
export const words = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** The page's own elements, by id. */
export const part = Object.fromEntries(
  [...document.querySelectorAll("[id]")].map((e) => [e.id, e]),
);

/** Tells a screen reader. */
export const say = (text) => show(part.said, text);

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Rebuilds an element only when `inputs` change, and keeps its focus and its open folds.
 * The element is hidden if there are no inputs. */
export function present(element, inputs, build) {
  const key = JSON.stringify(inputs);
  if (element.key === key) return;
  Object.assign(element, { key, hidden: !inputs });
  rebuild(element, inputs && build());
}

/** Replaces an element's children. Those with an id keep their focus, and stay open. */
export function rebuild(element, children) {
  const focused = element.contains(document.activeElement) && document.activeElement.id;
  const open = Array.from(element.querySelectorAll("details[open]"), ({ id }) => id);
  show(element, children);
  for (const details of element.querySelectorAll("details"))
    details.open ||= open.includes(details.id);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
