// Draws the current roll, with the ways to share it, and the log of earlier rolls.
import { addressOf, fieldsOf, readAddress } from "./address.js";
import { button, h, same, say } from "./dom.js";
import { change, page, state } from "./state.js";
import { VIEWS, checkRequest, rollRequest } from "./views.js";

/** A curl command in pure ASCII, so that no label can end its quotes or control a terminal.
 * It has no `\\` either, because the fish shell would turn that into one backslash. */
export function curl(url, request) {
  const escape = (found) => `\\u${found.charCodeAt().toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(request).replace(/\\\\|[^ -~]|'/g, escape);
  return `curl '${url.replaceAll("'", "%27")}' -H 'Content-Type: application/json' -d '${json}'`;
}

function copier(title, source) {
  return button(title, async ({ target }) => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      say((target.textContent = "Copied"));
    } catch {
      // A page that is not on HTTPS or localhost has no clipboard.
      source.closest("details").open = true;
      getSelection().selectAllChildren(source);
      say((target.textContent = "Selected: now copy it"));
    }
    setTimeout(() => (target.textContent = title), 2500);
  });
}

/** Whether the form still asks for the same check as the roll. */
export const matchesForm = (view, { form, roll }) =>
  same(...[{ form }, roll].map((each) => checkRequest(view, fieldsOf(view, each))));

function loadFields() {
  if (!confirm("Replace the fields on the page with those of this roll?")) return;
  change((own) => (own.form = fieldsOf(state.view, own.roll)), { step: true });
}

/** `assign` is a new hero's assignment, which is shared together with the roll. */
export function rollView({ view, roll, response, assign, isEarlier, expanded }) {
  const request = rollRequest(view, roll);
  const { verdict, details } = VIEWS[request.shownBy].result(response);
  const form = { ...fieldsOf(view, roll), ...(assign && { assign }) };
  const link = h("code", { id: "link" }, new URL(addressOf(view, { form, roll }), location).href);
  const command = h(
    "code",
    { id: "curl" },
    curl(new URL(request.path, location).href, request.body),
  );
  const toggle = () => change(() => (state.expanded = !expanded));
  const seed = ["Seed ", h("code", { id: "seed" }, response.seed), " gives these dice again."];
  return [
    h(
      "div.title",
      h("h2", isEarlier ? "Earlier roll, with other fields" : "Roll"),
      button(expanded ? "Less" : "Details", toggle, {
        id: "expand",
        class: "quiet",
        "aria-expanded": expanded,
      }),
    ),
    verdict,
    h("p.summary", response.summary),
    h(
      "div.details",
      details,
      roll.form.command && h("p.note", "Typed: ", h("code", roll.form.command)),
      h(
        "p.note",
        response.seed === null ? "The service rolled no dice, so there is no seed." : seed,
      ),
      h(
        "div.buttons",
        copier("Copy link", link),
        copier("Copy as curl", command),
        isEarlier && button("Use its fields", loadFields),
      ),
      h(
        "details",
        { id: "sources" },
        h("summary", "Link, command and response"),
        [link, command, JSON.stringify(response, null, 2)].map((each) => h("pre", each)),
      ),
    ),
  ];
}

/** Shows an earlier roll. The form is left as it is. */
function pick(event, address) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const found = readAddress(address);
  const show = () => {
    Object.assign(state, { view: found.view, notice: "", expanded: true });
    page().roll = found.page.roll;
  };
  change(show, { step: true });
  document.getElementById("responses").scrollTop = 0;
}

export const logView = (rolls) => [
  h("h2", "This table's rolls"),
  h(
    "ol",
    rolls.map(({ address, summary }) =>
      h("li", h("a", { href: address, onclick: (event) => pick(event, address) }, summary)),
    ),
  ),
];
