// A roll, as the service gives it, and the ways to take it elsewhere.
import { button, counted, h, say, signed, words } from "./dom.js";
import { nameOf } from "./odds.js";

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

/** One character's check: the dice, what was added, and how it went. */
function working({ outcome, boosts, breakdown = [], bane, result, margin, ...roll }) {
  const added = bane ? [{ value: bane, label: "Bane" }] : breakdown;
  return h(
    "div.working",
    dice(roll.dice),
    added.map(({ value, label }) => term(signed(value), label)),
    h("span.result", term(roll.dice.length ? `= ${result}` : result, "result")),
    margin != null && h("span.margin", term(margin ? signed(margin) : 0, "margin")),
    h(
      "span.verdict",
      outcome && h("b.outcome", { "data-outcome": outcome }, words(outcome)),
      boosts > 0 && h("b.boosts", counted(boosts, "boost")),
    ),
  );
}

/** Pure ASCII in single quotes: no label can end the quoting or send a terminal a control key.
 * There is no `\\` either, which fish alone would halve. */
export function curl(url, request) {
  const escape = (found) => `\\u${found.charCodeAt().toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(request).replace(/\\\\|[^ -~]|'/g, escape);
  return `curl '${url.replaceAll("'", "%27")}' -H 'Content-Type: application/json' -d '${json}'`;
}

function copier(title, source) {
  return button(title, async ({ target }) => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      say((target.textContent = "Copied"));
    } catch {
      // A page that is not on HTTPS or localhost has no clipboard.
      source.closest("details").open = true;
      getSelection().selectAllChildren(source);
      say((target.textContent = "Selected: now copy it"));
    }
    setTimeout(() => (target.textContent = title), 2500);
  });
}

export function rollView(response, { isOld, link, command, scores }) {
  const sources = [h("code", { id: "link" }, link), h("code", { id: "curl" }, command)];
  const entrant = (each, index) => h("article", nameOf(each, index), working(each));
  return [
    h("h2", isOld ? "Old roll: the fields have changed since" : "Roll"),
    response.failures &&
      h(
        "p.tally",
        `${response.successes.length} succeeded, ${response.ties.length} tied, ${response.failures.length} failed`,
      ),
    scores ?? response.participants?.map(entrant) ?? working(response),
    h("p.summary", response.summary),
    h(
      "div.share",
      h(
        "p.note",
        response.seed === null
          ? "No seed"
          : ["Seed ", h("code", { id: "seed" }, response.seed), " gives these dice again."],
      ),
      h("a", { href: link }, "Replay"),
      copier("Copy link", sources[0]),
      copier("Copy as curl", sources[1]),
    ),
    h(
      "details",
      h("summary", "Link, command and response"),
      [...sources, JSON.stringify(response, null, 2)].map((each) => h("pre", each)),
    ),
  ];
}
