// Draws the whole page from the state.
import { assignmentOf } from "../model/assignment.js";
import { roll } from "../model/rolling.js";
import { resultArea } from "../model/screen.js";
import { assignmentView } from "./assignment.js";
import { barView } from "./bar.js";
import { DISPLAYS } from "./displays.js";
import { button, byId, h, render, say } from "./dom.js";
import { control, focusOn, formView } from "./form.js";
import { logView, rollView } from "./roll.js";
import { rosterView } from "./roster.js";
import { sheetView } from "./sheet.js";

/** @import {Table} from "../model/table.js" */

const NEW_SCORES = "Roll seven new scores? This clears the scores that you assigned.";
const START_OVER = "Reset the fields on this page? Saved heroes and earlier rolls are kept.";

/** Rolls, and then shows what follows from it, unless the player has moved on.
 * @param {Table} table @param {object} [entry] */
async function rollAndFollow(table, entry) {
  if (table.isRolling || (assignmentOf(table)?.isStarted && !confirm(NEW_SCORES))) return;
  const { line } = table.section;
  if (line) focusOn(line);
  const focused = document.activeElement;
  const { isRolled, mistakeAt } = await roll(table, entry);
  if (isRolled && assignmentOf(table)) byId("panel").scrollIntoView({ block: "nearest" });
  if (!mistakeAt || document.activeElement !== focused) return;
  focusOn(mistakeAt);
  // A refused line is back in the box. A next line must replace it, and not be joined to it.
  if (mistakeAt === line) control(line)?.select();
}

/** @param {Table} table */
function tabs(table) {
  const tab = ({ name, tab: title }) => {
    const [checked, onchange] = [name === table.section.name, () => table.turnTo(name)];
    const radio = h("input", { type: "radio", name: "section", value: name, checked, onchange });
    return h("label", { class: checked && "chosen" }, radio, title);
  };
  const all = Object.values(table.sections).map(tab);
  return h("nav", { id: "sections", "aria-label": "What to roll" }, all);
}

/** @param {Table} table */
function requestCard(table) {
  const { about, hasRoster } = table.section;
  const onsubmit = (event) => {
    event.preventDefault();
    if (!hasRoster) rollAndFollow(table);
  };
  const startOver = () => {
    if (confirm(START_OVER)) table.startOver();
  };
  return h(
    "form.card",
    { id: "request", "aria-label": "The check", autocomplete: "off", onsubmit },
    h(
      "div.intro",
      h("p.note", { id: "about" }, about),
      button("Start over", startOver, { class: "quiet" }),
    ),
    hasRoster && rosterView(table),
    formView(table),
  );
}

/** While a form has a mistake, its last odds stay, greyed. @param {Table} table */
function oddsCard({ live, section }) {
  if (!live.answered || (section.line && live.errors)) return null;
  const { request, response } = live.answered;
  const odds = DISPLAYS[request.shownBy ?? ""]?.odds?.(response, request.body);
  const state = { class: (live.errors || live.isDown) && "old", "aria-busy": live.isBusy };
  const attributes = { id: "odds", tabindex: -1, "aria-label": "The odds", ...state };
  return odds && h("section.card", attributes, h("h2", "Odds"), odds);
}

/** @param {Table} table */
function panel(table) {
  const rollEntry = (entry) => rollAndFollow(table, entry);
  const content = table.section.hasRoster ? sheetView(table, rollEntry) : assignmentView(table);
  return content && h("section.card", { id: "panel", "aria-label": "The hero" }, content);
}

let lastResponse;

/** @param {Table} table */
export function draw(table) {
  const area = resultArea(table);
  const responses = [area.shown && rollView(table, area.shown), oddsCard(table), logView(table)];
  render(
    byId("page"),
    tabs(table),
    h("div.column", requestCard(table), barView(table, area), panel(table)),
    h("div.column", { id: "responses" }, responses),
  );
  const response = area.shown?.response;
  if (response && response !== lastResponse) say(response.summary);
  lastResponse = response;
}

/** @param {string} text */
export function showStartupFailure(text) {
  render(byId("page"), h("p.error", { id: "failure", role: "alert" }, text));
}
