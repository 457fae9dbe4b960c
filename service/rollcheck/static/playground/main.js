// Draws the page from its state, and asks the service for what that state needs.
import { DAMAGED, addressOf } from "./address.js";
import { assignmentView, shares } from "./assignment.js";
import { h, part, say, show } from "./dom.js";
import { messagesFor } from "./errors.js";
import { control, drawForm } from "./form.js";
import { allSaved, isKept, unreadable } from "./heroes.js";
import { headline, oddsView } from "./odds.js";
import { curl, rollView } from "./roll.js";
import { rosterView } from "./roster.js";
import { NO_ANSWER, Query } from "./service.js";
import { sheetView } from "./sheet.js";
import { change, freshPage, go, page, record, start, state } from "./state.js";
import { VIEWS, checkOf, oddsOf, rollOf } from "./views.js";

const odds = new Query(draw, 120);
const result = new Query(replayed); // The dice of the page's roll.
const attempt = new Query(rolled); // A new roll, which is the page's only once it has worked.
let drawnView, toReveal;

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The roll that the form asks for. A blank seed is none. */
const wanted = ({ form }) => ({
  form: { ...structuredClone(form), seed: "" },
  seed: form.seed.trim() ? form.seed : null,
});

function roll() {
  if (attempt.busy) return;
  attempt.settle(null);
  attempt.want(rollOf(state.view, wanted(page())));
  draw();
}

function rolled() {
  const { response, errors } = attempt;
  if (!response || errors) {
    const [[path, message] = []] = draw();
    control(path)?.focus();
    return say(message);
  }
  const made = { ...wanted(page()), seed: response.seed };
  attempt.settle(null);
  result.settle(rollOf(state.view, made), { response });
  change(
    ({ form, roll: last }) => {
      // New scores void the last ones' assignment, unless these dice were asked for.
      if (form.assign && last && !(form.seed + form.faces).trim()) {
        for (const name in form.assign) form.assign[name] = made.form.assign[name] = "";
      }
      form.seed = state.notice = ""; // Or every later roll would have the same dice.
      record(made, response.summary);
    },
    { step: true },
  );
  reveal();
}

function reveal() {
  toReveal = false;
  say(result.response.summary);
  if (!part.odds.contains(document.activeElement)) part.roll.scrollIntoView({ block: "nearest" });
}

function replayed() {
  const { busy, errors, response } = result;
  // A refusal with no code, such as a gateway's 401, says nothing of the roll.
  if (busy || (errors && !errors[0].code)) return draw();
  if (errors || response.seed !== page().roll.seed) {
    // Its link lacks a field, or the seed without which these would be new dice.
    state.notice = DAMAGED;
    return change((own) => (own.roll = null));
  }
  draw();
  if (toReveal) reveal();
}

function rollEntry(check) {
  change(({ form }) => Object.assign(form, check));
  roll();
}

/** Makes a panel anew only when what it shows has changed, so that focus and folds stay. */
function present(panel, inputs, view) {
  const key = JSON.stringify(inputs);
  if (panel.key === key) return;
  const open = panel.querySelector("details")?.open;
  show(Object.assign(panel, { key, hidden: !inputs }), inputs && view());
  panel.querySelector("details")?.toggleAttribute("open", Boolean(open));
}

function drawRoll({ form, roll }) {
  const { view } = state;
  const response = roll && !result.errors && result.response;
  const isOld = Boolean(response) && !same(checkOf(view, form), checkOf(view, roll.form));
  present(part.roll, response && [response, roll, form.assign, isOld], () => {
    const shared = { ...roll.form, ...(form.assign && { assign: form.assign }) };
    const address = addressOf(view, { form: shared, roll: { ...roll, form: shared } });
    const { path, body } = rollOf(view, roll);
    const assign = response.rolls && shares(response.rolls, form.assign).scores;
    return rollView(response, {
      isOld,
      link: new URL(address, location).href,
      command: curl(new URL(path, location).href, { ...body, assign }),
      scores: response.rolls && assignmentView(response.rolls, form.assign),
    });
  });
  part.roll.classList.toggle("old", isOld);
  part.roll.ariaBusy = attempt.busy || result.busy;
  // The sheet is long, so the roll that a tap made is told at its foot too.
  show(part.latest, view === "fdb/hero" && !isOld && response?.summary);
}

function drawOdds({ form }, messages) {
  const { response, answered } = odds;
  present(part.odds, response && [response, answered], () =>
    response.skills ? sheetView(response, rollEntry) : oddsView(response, answered.body),
  );
  part.odds.classList.toggle("old", Boolean(odds.errors || odds.down));
  part.odds.ariaBusy = odds.busy;
  const entered = JSON.stringify(checkOf(state.view, form)).includes('"faces":[');
  const chance = response && !odds.down && !odds.errors && headline(response);
  show(
    part.headline,
    messages.size ? "Fix what is marked" : entered ? "Uses the dice that you entered" : chance,
  );
}

/** Returns the messages that it has marked. */
function draw() {
  const { view, notice, rolls } = state;
  const { form, roll } = page();
  if (view !== drawnView) for (const query of [odds, result, attempt]) query.settle(null);
  drawnView = view;
  // A roll that was refused, or is still unanswered, is given up once the form moves on.
  if (attempt.request && !same(attempt.request, rollOf(view, wanted(page())))) attempt.settle(null);
  odds.want(oddsOf(view, form));
  result.want(roll && rollOf(view, roll));

  const messages = messagesFor(VIEWS[view].fields, form, attempt.errors ?? odds.errors ?? result.errors);
  if (roll && result.response?.rolls && !result.busy) {
    for (const error of shares(result.response.rolls, form.assign).messages) messages.set(...error);
  }
  part.views.querySelector(`[value="${view}"]`).checked = true;
  show(part.about, VIEWS[view].about);
  show(part.notice, notice);
  const isSheet = view === "fdb/hero";
  const roster = isSheet && [
    form.hero?.id,
    form.hero && isKept(form.hero),
    allSaved(),
    unreadable(),
  ];
  present(part.roster, roster, () => rosterView(form.hero));
  drawForm(messages);
  part.go.hidden = isSheet && !form.hero;
  show(part.submit, attempt.busy ? "Rolling…" : "Roll");
  part.submit.ariaDisabled = attempt.busy;
  show(
    part.failure,
    [odds, result, attempt].some((query) => query.down) ? NO_ANSWER : messages.get(""),
  );
  drawRoll(page());
  drawOdds(page(), messages);
  present(part.rolls, rolls.length > 0 && rolls, () => [
    h("h2", "This table's rolls"),
    h("p.note", "Pick one to replay it."),
    h(
      "ol",
      rolls.map(({ address, summary }) => h("li", h("a", { href: address }, summary))),
    ),
  ]);
  return messages;
}

part.views.onchange = ({ target }) =>
  change(() => Object.assign(state, { view: target.value, notice: "" }), { step: true });
part.restart.onclick = () =>
  change((own) => Object.assign(own, freshPage(state.view)), { step: true });
part.request.onsubmit = (event) => {
  event.preventDefault();
  roll();
};
part.responses.onclick = (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  result.settle(null); // Ask again, even for the roll that is on show.
  toReveal = true;
  go(link.hash, { step: true });
};
start(draw);
