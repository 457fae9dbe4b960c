// Draws the whole page from the state.
import { assignmentOf } from "../model/assignment.js";
import { cancelRolls, roll } from "../model/rolling.js";
import { resultArea } from "../model/screen.js";
import { assignmentView, saveButton } from "./assignment.js";
import { DISPLAYS } from "./displays.js";
import { button, byId, h, render, say } from "./dom.js";
import { control, focusOn, formView } from "./form.js";
import { logView, rollView } from "./roll.js";
import { rosterView } from "./roster.js";
import { sheetView } from "./sheet.js";

/**
 * @import {Table} from "../model/table.js"
 * @typedef {ReturnType<typeof resultArea>} Area
 */

const NEW_SCORES = "Roll seven new scores? This clears the scores that you assigned.";
const START_OVER = "Reset the fields on this page? Saved heroes and earlier rolls are kept.";

/** Rolls, and then shows what follows from it, unless the player has moved on.
 * @param {Table} table @param {object} [entry] */
async function rollAndFollow(table, entry) {
  if (assignmentOf(table)?.isStarted && !confirm(NEW_SCORES)) return;
  const { line } = table.view;
  if (line) focusOn(line);
  const focused = document.activeElement;
  const { isRolled, mistakeAt } = await roll(table, entry);
  if (isRolled && assignmentOf(table)) byId("panel").scrollIntoView({ block: "nearest" });
  if (!mistakeAt || document.activeElement !== focused) return;
  focusOn(mistakeAt);
  // A refused line is back in the box. A next line must replace it, and not be joined to it.
  if (line) control(line)?.select();
}

/** @param {Table} table */
function tabs(table) {
  const tab = ({ name, tab: title }) => {
    const [checked, onchange] = [name === table.view.name, () => table.turnTo(name)];
    return h(
      "label",
      h("input", { type: "radio", name: "view", value: name, checked, onchange }),
      title,
    );
  };
  return h(
    "nav",
    { id: "views", "aria-label": "What to roll" },
    Object.values(table.views).map(tab),
  );
}

/** @param {Table} table */
function requestCard(table) {
  const { about, hasRoster } = table.view;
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

/** What stands beside the Roll button. A mistake comes before everything else.
 * @param {Table} table @param {Area} area */
function headline(table, { mistake, odds, usesEnteredDice, isRolling, shown, notice, failure }) {
  if (mistake) return h("span.error", mistake);
  if (table.view.hasRoster && isRolling && !shown && !failure) return "Rolling…";
  const isQuiet = !shown && !notice && !failure;
  const display = odds && DISPLAYS[odds.request.shownBy ?? ""];
  return [
    display?.headline && h("span", display.headline(odds?.response)),
    table.view.hasRoster && odds && isQuiet && "Tap an entry to roll it.",
    saveButton(table),
    usesEnteredDice && h("small", "Uses the dice that you entered"),
  ];
}

/** @param {Table} table @param {Area} area */
function dock(table, area) {
  const { failure, notice, warning, isRolling, shown } = area;
  const submit = h(
    "button.primary",
    { id: "submit", form: "request" },
    isRolling ? "Rolling…" : "Roll",
  );
  return h(
    "section.card",
    { id: "dock", "aria-label": "The roll" },
    h(
      "div",
      { id: "go" },
      !table.view.hasRoster && submit,
      h("span", { id: "headline", "aria-busy": table.live.isBusy }, headline(table, area)),
    ),
    h("p.error", { id: "warning", role: "alert" }, warning),
    h("p", { id: "notice", role: "alert" }, notice),
    h(
      "div",
      { id: "status" },
      h("p.error", { id: "failure", role: "alert" }, failure),
      table.isDown && button("Cancel", () => cancelRolls(table), { id: "cancel" }),
    ),
    shown && rollView(table, shown, isRolling),
  );
}

/** @param {Table} table */
function oddsCard({ live }) {
  const { request, response } = live.answered ?? {};
  const odds = DISPLAYS[request?.shownBy ?? ""]?.odds;
  const state = { class: (live.errors || live.isDown) && "old", "aria-busy": live.isBusy };
  const attributes = { id: "odds", "aria-label": "The odds", ...state };
  return odds && h("section.card", attributes, h("h2", "Odds"), odds(response));
}

/** @param {Table} table */
function panel(table) {
  const rollEntry = (entry) => rollAndFollow(table, entry);
  const content = table.view.hasRoster ? sheetView(table, rollEntry) : assignmentView(table);
  return content && h("section.card", { id: "panel", "aria-label": "The hero" }, content);
}

let lastResponse;

/** @param {Table} table */
export function drawPage(table) {
  const area = resultArea(table);
  render(
    byId("page"),
    tabs(table),
    requestCard(table),
    h(
      "div",
      { id: "responses" },
      dock(table, area),
      h("div", { id: "rest" }, oddsCard(table), logView(table)),
    ),
    panel(table),
  );
  const response = area.shown?.response;
  if (response && response !== lastResponse) {
    say(response.summary);
    byId("details").scrollTop = 0;
  }
  lastResponse = response;
}

/** @param {string} text */
export function showStartupFailure(text) {
  render(byId("page"), h("p.error", { id: "failure", role: "alert" }, text));
}

/** On a phone the dock is fixed over the page, so the page needs that much room at its end. */
export function keepDockInView() {
  const setPixels = (name, value) => document.documentElement.style.setProperty(name, `${value}px`);
  new ResizeObserver(() => setPixels("--dock", byId("dock").offsetHeight)).observe(byId("dock"));
  const viewport = /** @type {VisualViewport} */ (visualViewport);
  // A chat box keeps the keyboard open, so the dock must rise above it.
  viewport.onresize = viewport.onscroll = () => {
    const covered = innerHeight - viewport.height - viewport.offsetTop;
    const isTyping = document.activeElement === control("command") && viewport.scale === 1;
    setPixels("--keyboard", isTyping ? Math.max(covered, 0) : 0);
  };
}
