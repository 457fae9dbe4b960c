// Draws the current roll, with the ways to share it, and the log of earlier rolls.
import { addressOf } from "../model/address.js";
import { fieldsOf, rollRequest } from "../model/forms.js";
import { seedClaim } from "../model/screen.js";
import { DISPLAYS } from "./displays.js";
import { button, byId, h, say, unfold } from "./dom.js";

/**
 * @import {Roll} from "../model/forms.js"
 * @import {Table} from "../model/table.js"
 */

/** A curl command in pure ASCII, so that no label can end its quotes or control a terminal.
 * It has no `\\` either, because the fish shell would turn that into one backslash. */
function curl(url, request) {
  const escape = (found) => `\\u${found.charCodeAt().toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(request).replace(/\\\\|[^ -~]|'/g, escape);
  return `curl '${url.replaceAll("'", "%27")}' -H 'Content-Type: application/json' -d '${json}'`;
}

const copied = new Map(); // What each copy button says for a moment, by the text that it copied.

/** @param {Table} table */
function copier(table, title, id, text) {
  return button(copied.get(text) ?? title, async () => {
    try {
      await navigator.clipboard.writeText(text);
      copied.set(text, "Copied");
    } catch {
      // A page that is not on HTTPS or localhost has no clipboard.
      unfold(byId(id));
      getSelection()?.selectAllChildren(byId(id));
      copied.set(text, "Selected: now copy it");
    }
    say(copied.get(text));
    table.change();
    setTimeout(() => table.change(() => copied.delete(text)), 2500);
  });
}

/** The verdict stands outside the part that scrolls, so that it is always in view.
 * @param {Table} table @param {{roll: Roll, response: any, isEarlier: boolean}} shown
 * @param {boolean} isRolling */
export function rollView(table, { roll, response, isEarlier }, isRolling) {
  const { view, isExpanded } = table;
  const request = rollRequest(view, roll);
  const { verdict, details } = DISPLAYS[request.shownBy]?.result?.(response) ?? {};
  const { assign } = table.page.form; // A new hero's assignment is shared together with the roll.
  const form = { ...fieldsOf(view, roll), ...(assign && { assign }) };
  const link = new URL(addressOf(view, { form, roll }), location.href).href;
  const command = curl(new URL(request.path, location.href).href, request.body);
  const claim = seedClaim(response);
  const seed = ["Seed ", h("code", { id: "seed" }, response.seed), ` ${claim}`];
  const toggle = () => {
    table.change(() => (table.isExpanded = !isExpanded));
    byId("details").scrollTop = 0;
  };
  const useFields = () => {
    if (confirm("Replace the fields on the page with those of this roll?")) table.useFieldsOfRoll();
  };
  const classes = [isEarlier ? "earlier" : "", isExpanded ? "expanded" : ""].join(" ").trim();
  return h(
    "div",
    { id: "roll", class: classes, "aria-busy": isRolling },
    h(
      "div.title",
      h("h2", isEarlier ? "Earlier roll, with other fields" : "Roll"),
      button(isExpanded ? "Less" : "Details", toggle, {
        id: "expand",
        class: "quiet",
        "aria-expanded": isExpanded,
      }),
    ),
    verdict,
    h(
      "div",
      { id: "details" },
      h("p.summary", response.summary),
      details,
      view.line && h("p.note", "Typed: ", h("code", { id: "typed" }, roll.form[view.line])),
      h("p.note", claim ? seed : "The service rolled no dice."),
      h(
        "div.buttons",
        copier(table, "Copy link", "link", link),
        copier(table, "Copy as curl", "curl", command),
        isEarlier && button("Use its fields", useFields),
      ),
      h(
        "details",
        h("summary", "Link, command and response"),
        h("pre", h("code", { id: "link" }, link)),
        h("pre", h("code", { id: "curl" }, command)),
        h("pre", JSON.stringify(response, null, 2)),
      ),
    ),
  );
}

/** @param {Table} table */
export function logView(table) {
  const entry = ({ address = "", summary }) => {
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      table.pick(address);
    };
    return h("li", address ? h("a", { href: address, onclick }, summary) : h("p", summary));
  };
  const list = h("ol", table.log.map(entry));
  const attributes = { id: "rolls", "aria-label": "This table's rolls" };
  return table.log.length > 0 && h("section.card", attributes, h("h2", "This table's rolls"), list);
}
