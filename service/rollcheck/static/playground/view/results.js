// Draws each kind of response to a roll. A renderer returns `{verdict, details}`. The verdict is
// always in view, and must be short.
import { counted, signed, words } from "../model/text.js";
import { h } from "./dom.js";

const MAX_NAMED = 12;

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
  const total = added.reduce((sum, { value }) => sum + value, 0);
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
    // A phone's short result has no room for the parts, but its sum must still be true.
    total !== 0 &&
      h("span.total", term(signed(total), added.length > 1 ? "bonus" : added[0].label)),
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

/** Names the participants that have an outcome. It is empty if none has. */
function having({ participants }, outcome, title) {
  const names = participants.flatMap((each, index) =>
    each.outcome === outcome ? [`#${index + 1} ${each.name?.trim() ?? ""}`.trim()] : [],
  );
  const shown = names.slice(0, MAX_NAMED).map((name, n) => [n > 0 && ", ", h("bdi.who", name)]);
  const rest = names.length > MAX_NAMED && ` and ${names.length - MAX_NAMED} more`;
  return names.length > 0 && [`${title}: `, shown, rest];
}

export const opposedResult = (response) => ({
  verdict: h("p.tally", having(response, "win", "Win") || having(response, "tie", "Tie")),
  details: participantRows(response),
});

export function partyResult(response) {
  const { successes, ties, failures } = response;
  const tally = `${successes.length} succeeded, ${ties.length} tied, ${failures.length} failed`;
  const groups = [having(response, "tie", "Tied"), having(response, "failure", "Failed")];
  return {
    verdict: h(
      "div",
      h("p.tally", tally),
      groups.map((each) => each && h("p.group", each)),
    ),
    details: participantRows(response),
  };
}

export const scoresResult = ({ rolls }) => ({
  verdict: h("p.tally", rolls.map(({ score }) => score).join(" · ")),
});
