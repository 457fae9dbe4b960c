// Describes elements as plain values, and brings the real ones up to date with a description.
//
// An element is known by its position in the description, its tag and its id. While those stay the
// same it is never replaced or moved, so it keeps its focus, its caret and any half-typed word.
// An empty child, such as `false`, keeps its position. Text only ever becomes a text node.

/** @typedef {{tag: string, attributes: Record<string, any>, children: any[]}} Description */

/** `h("p.note", {title: "x"}, child, ...)`. The attributes are optional.
 * @param {string} selector @returns {Description} */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const hasAttributes = children[0]?.constructor === Object && !children[0].tag;
  const given = hasAttributes ? children.shift() : {};
  const allClasses = [...classes, given.class].filter(Boolean).join(" ");
  return { tag, attributes: { ...given, class: allClasses || null }, children };
}

export const button = (text, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, text);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** For each node that `render` made: its position, and the attributes that it was last given. */
const made = new WeakMap();

/** Makes an element's children fit the descriptions. @param {Element} parent */
export function render(parent, ...children) {
  const wanted = new Map(positioned(children));
  for (const node of [...parent.childNodes]) if (!wanted.has(made.get(node)?.key)) node.remove();
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    let node = next;
    if (node && made.get(node).key === key) {
      next = node.nextSibling;
    } else {
      node = child.tag ? document.createElement(child.tag) : document.createTextNode("");
      made.set(/** @type {Node} */ (node), { key, attributes: {} });
      parent.insertBefore(/** @type {Node} */ (node), next);
    }
    update(node, child);
  }
}

/** Each child that is not empty, at any depth of lists, with its key.
 * @returns {Generator<[string, any]>} */
function* positioned(children, at = "") {
  for (const [n, child] of children.entries()) {
    if (Array.isArray(child)) yield* positioned(child, `${at}${n}.`);
    else if (child || child === 0) yield [`${at}${n} ${child.tag} ${child.attributes?.id}`, child];
  }
}

function update(node, child) {
  if (!child.tag) {
    // The same text again would be read out again.
    if (node.data !== String(child)) node.data = child;
    return;
  }
  const { value, checked, ...attributes } = child.attributes;
  const before = made.get(node).attributes;
  for (const name of Object.keys({ ...before, ...attributes }))
    if (attributes[name] !== before[name]) setAttribute(node, name, attributes[name]);
  made.get(node).attributes = attributes;
  render(node, child.children);
  // The player can change these two, so they are compared with the real element.
  if (checked !== undefined) node.checked = checked;
  if (value !== undefined && node.value !== value) node.value = value;
}

function setAttribute(element, name, value) {
  if (name.startsWith("on")) element[name] = value ?? null;
  else if (name.startsWith("--")) element.style.setProperty(name, value);
  else if (name === "hidden") element.hidden = Boolean(value);
  // A fold opens each time that it gets a new reason to. Only the player closes it.
  else if (name === "open") element.open ||= Boolean(value);
  else if (value == null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** Opens every fold around an element. @param {Element} element */
export function unfold(element) {
  for (let at = element.parentElement; at; at = at.parentElement)
    if (at instanceof HTMLDetailsElement) at.open = true;
}

/** Scrolls the page to an element, and moves the keyboard there. @param {string} id */
export function goTo(id) {
  byId(id)?.scrollIntoView();
  byId(id)?.focus({ preventScroll: true });
}

/** Tells a screen reader. @param {string} text */
export const say = (text) => render(byId("said"), text);
