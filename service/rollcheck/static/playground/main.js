// Draws the page from its state, and asks the service for what that state needs.
import { DAMAGED, addressOf } from "./address.js";
import { assignmentView, shares } from "./assignment.js";
import { h, part, say, show } from "./dom.js";
import { faultsIn } from "./errors.js";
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
  const { reply, errors } = attempt;
  if (!reply || errors) {
    const [[path, message] = []] = draw();
    control(path)?.focus();
    return say(message);
  }
  const made = { ...wanted(page()), seed: reply.seed };
  attempt.settle(null);
  result.settle(rollOf(state.view, made), { reply });
  change(
    ({ form, roll: last }) => {
      // New scores void the last ones' assignment, unless these dice were asked for.
      if (form.assign && last && !(form.seed + form.faces).trim()) {
        for (const name in form.assign) form.assign[name] = made.form.assign[name] = "";
      }
      form.seed = state.notice = ""; // Or every later roll would have the same dice.
      record(made, reply.summary);
    },
    { step: true },
  );
  reveal();
}

function reveal() {
  toReveal = false;
  say(result.reply.summary);
  if (!part.odds.contains(document.activeElement)) part.roll.scrollIntoView({ block: "nearest" });
}

function replayed() {
  const { busy, errors, reply } = result;
  // A refusal with no code, such as a gateway's 401, says nothing of the roll.
  if (busy || (errors && !errors[0].code)) return draw();
  if (errors || reply.seed !== page().roll.seed) {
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
  const reply = roll && !result.errors && result.reply;
  const isOld = Boolean(reply) && !same(checkOf(view, form), checkOf(view, roll.form));
  present(part.roll, reply && [reply, roll, form.assign, isOld], () => {
    const shared = { ...roll.form, ...(form.assign && { assign: form.assign }) };
    const address = addressOf(view, { form: shared, roll: { ...roll, form: shared } });
    const { path, body } = rollOf(view, roll);
    const assign = reply.rolls && shares(reply.rolls, form.assign).scores;
    return rollView(reply, {
      isOld,
      link: new URL(address, location).href,
      command: curl(new URL(path, location).href, { ...body, assign }),
      scores: reply.rolls && assignmentView(reply.rolls, form.assign),
    });
  });
  part.roll.classList.toggle("old", isOld);
  part.roll.ariaBusy = attempt.busy || result.busy;
  // The sheet is long, so the roll that a tap made is told at its foot too.
  show(part.latest, view === "fdb/hero" && !isOld && reply?.summary);
}

function drawOdds({ form }, faults) {
  const { reply, answered } = odds;
  present(part.odds, reply && [reply, answered], () =>
    reply.skills ? sheetView(reply, rollEntry) : oddsView(reply, answered.body),
  );
  part.odds.classList.toggle("old", Boolean(odds.errors || odds.down));
  part.odds.ariaBusy = odds.busy;
  const entered = JSON.stringify(checkOf(state.view, form)).includes('"faces":[');
  const chance = reply && !odds.down && !odds.errors && headline(reply);
  show(
    part.headline,
    faults.size ? "Mend what is marked" : entered ? "Uses the dice that you entered" : chance,
  );
}

/** Returns the faults that it has marked. */
function draw() {
  const { view, notice, rolls } = state;
  const { form, roll } = page();
  if (view !== drawnView) for (const query of [odds, result, attempt]) query.settle(null);
  drawnView = view;
  // A roll that was refused, or is still unanswered, is given up once the form moves on.
  if (attempt.request && !same(attempt.request, rollOf(view, wanted(page())))) attempt.settle(null);
  odds.want(oddsOf(view, form));
  result.want(roll && rollOf(view, roll));

  const faults = faultsIn(VIEWS[view].fields, form, attempt.errors ?? odds.errors ?? result.errors);
  if (roll && result.reply?.rolls && !result.busy) {
    for (const fault of shares(result.reply.rolls, form.assign).faults) faults.set(...fault);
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
  drawForm(faults);
  part.go.hidden = isSheet && !form.hero;
  show(part.submit, attempt.busy ? "Rolling…" : "Roll");
  part.submit.ariaDisabled = attempt.busy;
  show(
    part.trouble,
    [odds, result, attempt].some((query) => query.down) ? NO_ANSWER : faults.get(""),
  );
  drawRoll(page());
  drawOdds(page(), faults);
  present(part.rolls, rolls.length > 0 && rolls, () => [
    h("h2", "This table's rolls"),
    h("p.note", "Pick one to replay it."),
    h(
      "ol",
      rolls.map(({ address, summary }) => h("li", h("a", { href: address }, summary))),
    ),
  ]);
  return faults;
}

part.views.onchange = ({ target }) =>
  change(() => Object.assign(state, { view: target.value, notice: "" }), { step: true });
part.restart.onclick = () =>
  change((own) => Object.assign(own, freshPage(state.view)), { step: true });
part.request.onsubmit = (event) => {
  event.preventDefault();
  roll();
};
part.replies.onclick = (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  result.settle(null); // Ask again, even for the roll that is on show.
  toReveal = true;
  go(link.hash, { step: true });
};
start(draw);
