// Draws each kind of response to a roll. A verdict stands in the bar, so it must be short.
import { scored } from "../model/forms.js";
import { heroName } from "../model/heroes.js";
import { counted, signed, words } from "../model/text.js";
import { h } from "./dom.js";

// Up to these many letters fit into the bar of a small phone. Longer names give way to numbers.
const [MAX_NAME, MAX_NAMES] = [20, 40];

export const dice = (all) =>
  h(
    "span.dice",
    all.map(({ sides, value, kept }) =>
      h(
        `span.die.d${sides}${kept ? "" : ".dropped"}`,
        { role: "img", "aria-label": `d${sides}: ${value}${kept ? "" : ", dropped"}` },
        value,
      ),
    ),
  );

export const term = (value, label) => h("span.term", h("b", value), h("small", h("bdi", label)));

/** An article for each participant. The summary uses the same row numbers. */
export const participantRows = ({ participants }, body, draw) =>
  participants.map((each, index) => {
    const sent = body.participants[index];
    const sheet = sent.name && sent.hero && scored(sent) && `${heroName(sent.hero)}'s sheet`;
    const notes = [each.side, sheet];
    const title = h(
      "h3",
      h("span.number", `#${index + 1} `),
      h("bdi", each.name?.trim() || "Participant"),
      notes.map((note) => note && h("small", h("bdi", note))),
    );
    return h("article", title, draw(each));
  });

/** The name of a participant's side, or else its own. */
export function shortName({ side, name }, index) {
  const text = side?.trim() || name?.trim();
  return text && text.length <= MAX_NAME ? text : `#${index + 1}${side ? "'s side" : ""}`;
}

/** One character's check: the outcome, the dice, what was added, and the result. */
const working = ({ outcome, boosts, result, margin, seed, dice: rolled }, added) =>
  h(
    "div.working",
    outcome && h("b.verdict.outcome", { "data-outcome": outcome }, words(outcome)),
    boosts > 0 && h("b.verdict", counted(boosts, "boost")),
    rolled.length > 0 && dice(rolled),
    seed === null && rolled.length > 0 && h("small.entered", "entered by hand"),
    added.map(({ value, label }) => h("span.added", term(signed(value), label))),
    h("span.result", term(rolled.length ? `= ${result}` : result, "result")),
    margin != null && term(margin ? signed(margin) : 0, "margin"),
  );

/** The same without the dropped dice and the margin. */
function shortWorking({ outcome, boosts, result, dice: rolled }, added) {
  const kept = rolled.filter((die) => die.kept);
  return working({ outcome, boosts, result, dice: kept, margin: null, seed: undefined }, added);
}

/** Names the participants that have an outcome, or counts them. It is empty if none has. */
function having({ participants }, outcome, title) {
  const names = participants.flatMap((each, index) =>
    each.outcome === outcome ? [`#${index + 1} ${each.name?.trim() ?? ""}`.trim()] : [],
  );
  const named = names.map((name, n) => [n > 0 && ", ", h("bdi", name)]);
  const count = names.join().length > MAX_NAMES && `${names.length} of ${participants.length}`;
  return names.length > 0 && h("p.tally", `${title}: `, count || named);
}

const pteTerms = ({ bane }) => [{ value: bane, label: "Bane" }].filter(({ value }) => value);

export const pte = {
  verdict: (check) => shortWorking(check, pteTerms(check)),
  result: (check) => working(check, pteTerms(check)),
};

export const fdb = {
  verdict: (check) =>
    shortWorking(check, check.bonus ? [{ value: check.bonus, label: "bonus" }] : []),
  result: (check) => working(check, check.breakdown),
};

export const opposed = {
  verdict(response) {
    const index = response.participants.findIndex(({ outcome }) => outcome === "win");
    if (index < 0) return having(response, "tie", "Tie");
    return h("p.tally", "Win: ", h("bdi", shortName(response.participants[index], index)));
  },
  result: (response, body) => participantRows(response, body, fdb.result),
};

export const party = {
  verdict: (response) => [
    response.successes.length === response.participants.length && h("p.tally", "All succeeded"),
    having(response, "failure", "Failed"),
    having(response, "tie", "Tied"),
  ],
  result: opposed.result,
};

export const scores = {
  verdict: ({ rolls }) => h("p.tally", rolls.map(({ score }) => score).join(" · ")),
};
