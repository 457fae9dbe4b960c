// Draws each kind of response to a roll. A renderer returns `{verdict, details}`. The verdict is
// always in view, and must be short.
import { counted, h, signed, words } from "./dom.js";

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

/** A participant's row number, name and side. The summary uses the same numbers. */
export const nameOf = ({ name, side }, index) =>
  h(
    "h3",
    h("span.number", `#${index + 1} `),
    h("bdi", name?.trim() || "Participant"),
    side && h("small", h("bdi", side)),
  );

/** One character's check: the outcome, the dice, what was added, and the result. */
function working(check, added) {
  const { outcome, boosts, result, margin } = check;
  return h(
    "div.working",
    h(
      "span.verdict",
      outcome && h("b.outcome", { "data-outcome": outcome }, words(outcome)),
      boosts > 0 && h("b.boosts", counted(boosts, "boost")),
    ),
    dice(check.dice),
    check.seed === null && check.dice.length > 0 && h("small.entered", "entered by hand"),
    h(
      "span.added",
      added.map(({ value, label }) => term(signed(value), label)),
    ),
    h("span.result", term(check.dice.length ? `= ${result}` : result, "result")),
    margin != null && h("span.margin", term(margin ? signed(margin) : 0, "margin")),
  );
}

const participantRows = ({ participants }) =>
  participants.map((each, index) =>
    h("article", nameOf(each, index), working(each, each.breakdown)),
  );

export const pteResult = (check) => ({
  verdict: working(check, check.bane ? [{ value: check.bane, label: "Bane" }] : []),
});

export const fdbResult = (check) => ({ verdict: working(check, check.breakdown) });

export function opposedResult(response) {
  const having = (outcome) =>
    response.participants.flatMap((each, index) =>
      each.outcome === outcome ? [`#${index + 1} ${each.name?.trim() ?? ""}`.trim()] : [],
    );
  const [title, names] = having("win").length ? ["Win", having("win")] : ["Tie", having("tie")];
  const shown = names.slice(0, 3).map((name, n) => [n > 0 && ", ", h("bdi", name)]);
  const rest = names.length > 3 && ` and ${names.length - 3} more`;
  return {
    verdict: h("p.tally", `${title}: `, shown, rest),
    details: participantRows(response),
  };
}

export function partyResult(response) {
  const { successes, ties, failures } = response;
  const tally = `${successes.length} succeeded, ${ties.length} tied, ${failures.length} failed`;
  return { verdict: h("p.tally", tally), details: participantRows(response) };
}

export const scoresResult = ({ rolls }) => ({
  verdict: h("p.tally", rolls.map(({ score }) => score).join(" · ")),
});
