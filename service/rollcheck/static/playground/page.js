// Draws the whole page from the state, and asks the service for what the state needs.
import { DAMAGED } from "./address.js";
import { h, part, present, same, say, show } from "./dom.js";
import { firstMessage, messagesFor } from "./errors.js";
import { walk } from "./fields.js";
import { control, drawForm } from "./form.js";
import { ignoreRepeatedPresses } from "./presses.js";
import { logView, matchesForm, rollView } from "./roll.js";
import { cancelRolls, roll, rollOf, rolling } from "./rolling.js";
import { rosterInputs, rosterView } from "./roster.js";
import { NO_ANSWER, Query } from "./service.js";
import { change, freshForm, logRoll, page, responseOf, start, state } from "./state.js";
import { VIEWS, oddsRequest, rollRequest } from "./views.js";

const live = new Query(draw, 120); // The odds, the sheet or the assignment, as the form changes.
const replay = new Query(onReplay); // The response to a roll from a link.
let drawnView;

function onReplay() {
  const { busy, errors, response } = replay;
  // An error with no code, such as a gateway's 401, says nothing about the roll.
  if (busy || (errors && !errors[0].code)) return draw();
  change((own) => {
    if (errors?.[0].pointer === "/command") {
      state.notice = "This link's line is no longer accepted. Correct it to get the link's dice.";
      own.form = { ...structuredClone(own.roll.form), seed: own.roll.seed ?? "" };
      own.roll = null;
    } else if (errors || response.seed !== own.roll.seed) {
      // The link lacks a field, or it lacks the seed, so these would be new dice.
      state.notice = DAMAGED;
      own.roll = null;
    } else {
      logRoll(state.view, own.roll, response);
      say(response.summary);
    }
  });
}

/** The last roll's refusal, unless the player has since started to correct the form. */
function currentRefusal() {
  const { refusal } = rolling;
  const request = rollRequest(state.view, rollOf(page().form));
  return refusal && (refusal.isStale || same(refusal.request, request)) ? refusal : null;
}

function drawDock(view, refusal) {
  const { form, roll } = page();
  const isRolling = rolling.queue.length > 0;
  const otherErrors = live.errors ?? replay.errors;
  const failure =
    (rolling.down && `Not rolled yet. ${NO_ANSWER}`) ||
    refusal?.text ||
    ((live.down || replay.down) && NO_ANSWER) ||
    (otherErrors && !otherErrors[0].code && otherErrors[0].detail);
  show(part.failure, failure);
  show(part.notice, state.notice);
  part.cancel.hidden = !rolling.down;
  part.submit.hidden = Boolean(view.hasRoster);
  show(part.submit, isRolling ? "Rolling…" : "Roll");

  // After a roll that failed, the one before it would look like its result.
  const response = roll && !rolling.down && !refusal && responseOf(state.view, roll);
  const inputs = response && {
    view: state.view,
    roll,
    response,
    assign: form.assign,
    isEarlier: !view.clearedByRoll && !matchesForm(state.view, page()),
    expanded: state.expanded,
  };
  present(part.roll, inputs, () => rollView(inputs));
  part.roll.classList.toggle("earlier", Boolean(inputs?.isEarlier));
  part.roll.classList.toggle("expanded", state.expanded);
  part.roll.ariaBusy = isRolling;
  const hint = view.hasRoster && form.hero && !response && !failure && "Tap an entry to roll it.";
  show(part.headline, hint || headline(view));
  part.go.hidden = part.submit.hidden && !part.headline.textContent;
}

/** The text beside the Roll button: the first mistake, or else the chance. */
function headline({ fields, panel }) {
  const { form } = page();
  if (live.errors?.[0].code && !form.assign) {
    const { text } = firstMessage(fields, form, live.errors);
    return !currentRefusal() && h("span.error", text);
  }
  const hasFaces = ({ field, holder }) => field.name === "faces" && holder.faces.trim();
  const note =
    [...walk(fields, form)].some(hasFaces) && h("small", "Uses the dice that you entered");
  const isCurrent = !panel && live.response && !live.down && !live.errors;
  return [isCurrent && VIEWS[live.answered.shownBy].headline(live.response), note];
}

function drawLive(view) {
  const { response, answered } = live;
  const odds = !view.panel && response;
  present(part.odds, odds, () => [h("h2", "Odds"), VIEWS[answered.shownBy].odds(response)]);
  part.odds.classList.toggle("old", Boolean(live.errors || live.down));
  part.odds.ariaBusy = Boolean(live.busy);
  present(part.panel, ...(view.panel?.(page(), live) ?? [null]));
}

function draw() {
  const view = VIEWS[state.view];
  const { form, roll } = page();
  if (state.view !== drawnView) {
    live.want(null);
    rolling.refusal = null;
    drawnView = state.view;
  }
  live.want(view.query ? view.query(page()) : oddsRequest(state.view, form));
  replay.want(roll && !responseOf(state.view, roll) ? rollRequest(state.view, roll) : null);

  part.views.querySelector(`[value="${state.view}"]`).checked = true;
  show(part.about, view.about);
  const roster = view.hasRoster && rosterInputs(form.hero);
  present(part.roster, roster, () => rosterView(roster));
  const refusal = currentRefusal();
  drawForm(
    messagesFor(view.fields, form, refusal && !refusal.isStale ? refusal.errors : live.errors),
  );
  drawLive(view);
  drawDock(view, refusal);
  const log = state.rolls.map(({ address, summary }) => ({ address, summary }));
  present(part.rolls, log.length > 0 && log, () => logView(log));
}

const tab = ([name, view]) =>
  h("label", h("input", { type: "radio", name: "view", value: name }), view.tab);
show(part.views, Object.entries(VIEWS).map(tab));
part.views.onchange = ({ target }) => {
  const values = { view: target.value, notice: "", expanded: false };
  change(() => Object.assign(state, values), { step: true });
};
part.restart.onclick = () => {
  if (!confirm("Reset the fields on this page? Saved heroes and earlier rolls are kept.")) return;
  change((own) => Object.assign(own, { form: freshForm(state.view), roll: null }), { step: true });
};
part.request.onsubmit = (event) => {
  event.preventDefault();
  if (!VIEWS[state.view].hasRoster) roll();
  control(VIEWS[state.view].clearedByRoll)?.focus();
};
part.cancel.onclick = cancelRolls;

// On a phone the dock is fixed over the page, so the page needs that much room at its end.
const setPixels = (name, value) => document.documentElement.style.setProperty(name, `${value}px`);
new ResizeObserver(() => setPixels("--dock", part.dock.offsetHeight)).observe(part.dock);
// A chat box keeps the keyboard open, so the dock must rise above it.
visualViewport.onresize = visualViewport.onscroll = () => {
  const covered = innerHeight - visualViewport.height - visualViewport.offsetTop;
  const isTyping = document.activeElement === control("command") && visualViewport.scale === 1;
  setPixels("--keyboard", isTyping ? Math.max(covered, 0) : 0);
};

ignoreRepeatedPresses();
start(draw);
