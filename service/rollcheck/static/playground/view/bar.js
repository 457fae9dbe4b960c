// Draws the bar that is always in view. It has the Roll button, the chance, and the latest action's
// verdict, error or message. All the rest is in the flow of the page, and the bar links to it.
import { rollRequest } from "../model/forms.js";
import { saveButton } from "./assignment.js";
import { DISPLAYS } from "./displays.js";
import { button, byId, goTo, h } from "./dom.js";
import { control } from "./form.js";

/**
 * @import {Table} from "../model/table.js"
 * @typedef {ReturnType<typeof import("../model/screen.js").resultArea>} Area
 */

const linkTo = (id, text) => button(text, () => goTo(id), { id: `to-${id}`, class: "quiet" });

/** What stands beside the Roll button. @param {Table} table @param {Area} area */
function headline(table, { mistake, odds, usesEnteredDice }) {
  if (mistake) return h("span.error", mistake);
  const chance = odds && DISPLAYS[odds.request.shownBy ?? ""]?.headline?.(odds.response);
  const prompt = table.isRolling ? "Rolling…" : odds && "Tap an entry to roll it.";
  return [
    chance && linkTo("odds", chance),
    table.section.hasRoster && prompt,
    saveButton(table),
    usesEnteredDice && h("small", "Uses the dice that you entered"),
  ];
}

/** @param {Table} table @param {NonNullable<Area["shown"]>} shown */
function verdict(table, { roll, response, isEarlier }) {
  const short = DISPLAYS[rollRequest(table.section, roll).shownBy]?.verdict?.(response);
  return h(
    "div",
    { id: "verdict", "aria-busy": table.isRolling },
    h("div", short ?? response.summary),
    linkTo("roll", isEarlier ? "Earlier roll" : "Details"),
  );
}

/** @param {Table} table @param {Area} area */
export function barView(table, area) {
  const { section, isRolling, live } = table;
  const alert = (id, tag) => h(tag, { id, role: "alert", hidden: !area[id] }, area[id]);
  const title = isRolling ? "Rolling…" : "Roll";
  const hasNews = area.warning || area.notice || area.failure || area.shown;
  const hasControls = !section.hasRoster || table.state.form.hero;
  return h(
    "section",
    { id: "bar", "aria-label": "Roll and result", hidden: !hasNews && !hasControls },
    h(
      "div",
      { id: "go", hidden: !hasControls },
      !section.hasRoster && h("button.primary", { id: "submit", form: "request" }, title),
      h("span", { id: "headline", "aria-busy": live.isBusy }, headline(table, area)),
    ),
    h(
      "div",
      { id: "news", hidden: !hasNews },
      [alert("warning", "p.error"), alert("notice", "p"), alert("failure", "p.error")],
      table.message?.isInLog && linkTo("rolls", "Read the message"),
      area.shown && verdict(table, area.shown),
    ),
  );
}

/** The bar is fixed over the page, so the page needs that much room at its end. */
export function keepBarInView() {
  const setPixels = (name, value) => document.documentElement.style.setProperty(name, `${value}px`);
  new ResizeObserver(() => setPixels("--bar", byId("bar").offsetHeight)).observe(byId("bar"));
  const viewport = /** @type {VisualViewport} */ (visualViewport);
  // A chat box keeps a phone's keyboard open, so the bar must rise above it.
  viewport.onresize = viewport.onscroll = () => {
    const covered = innerHeight - viewport.height - viewport.offsetTop;
    const isTyping = document.activeElement === control("command") && viewport.scale === 1;
    setPixels("--keyboard", isTyping ? Math.max(covered, 0) : 0);
  };
}
