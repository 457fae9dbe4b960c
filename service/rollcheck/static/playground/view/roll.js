// Draws the current roll, with the ways to share it, and the log of earlier rolls.
import { addressOf } from "../model/address.js";
import { fieldsOf, rollRequest } from "../model/forms.js";
import { seedClaim } from "../model/screen.js";
import { DISPLAYS } from "./displays.js";
import { button, byId, goTo, h, say, unfold } from "./dom.js";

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

/** @param {Table} table */
function copier(table, title, id, text) {
  const { copied } = table;
  return button(copied && copied.text === text ? copied.note : title, async () => {
    let note = "Copied";
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A page that is not on HTTPS or localhost has no clipboard.
      unfold(byId(id));
      getSelection()?.selectAllChildren(byId(id));
      note = "Selected: now copy it";
    }
    say(note);
    table.noteCopy({ text, note });
    setTimeout(() => table.noteCopy(null), 2500);
  });
}

/** @param {Table} table @param {{roll: Roll, response: any, isEarlier: boolean}} shown */
export function rollView(table, { roll, response, isEarlier }) {
  const { section } = table;
  const { path, body, shownBy } = rollRequest(section, roll);
  const { assign } = table.state.form; // A new hero's assignment is shared together with the roll.
  const form = { ...fieldsOf(section, roll), ...(assign && { assign }) };
  const link = new URL(addressOf(section, { form, roll }), location.href).href;
  const command = curl(new URL(path, location.href).href, body);
  const claim = seedClaim(response);
  const seed = ["Seed ", h("code", { id: "seed" }, response.seed), ` ${claim}`];
  const copiers = [["Copy link", "link", link], ["Copy as curl", "curl", command]];
  return h(
    "section.card",
    { id: "roll", tabindex: -1, "aria-label": "The roll", "aria-busy": table.isRolling },
    isEarlier ? h("h2.error", "Earlier roll, with other fields") : h("h2", "Roll"),
    h("p.summary", response.summary),
    DISPLAYS[shownBy]?.result?.(response, body),
    section.line && h("p.note", "Typed: ", h("code", { id: "typed" }, roll.form[section.line])),
    h("p.note", claim ? seed : "The service rolled no dice."),
    h("div.buttons", copiers.map(([title, id, text]) => copier(table, title, id, text))),
    h(
      "details",
      h("summary", "Link, command and response"),
      copiers.map(([, id, text]) => h("pre", h("code", { id }, text))),
      h("pre", JSON.stringify(response, null, 2)),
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
      goTo("roll");
    };
    return h("li", address ? h("a", { href: address, onclick }, summary) : h("p", summary));
  };
  const list = h("ol", table.log.map(entry));
  const attributes = { id: "rolls", tabindex: -1, "aria-label": "This table's rolls" };
  return table.log.length > 0 && h("section.card", attributes, h("h2", "This table's rolls"), list);
}
