// A roll, as the service gives it, and the ways to take it elsewhere.
import { button, counted, h, signed, words } from "./dom.js";
import { nameOf } from "./odds.js";

const dice = (all) =>
  h("span.dice", all.map(({ sides, value, kept }) =>
    h(`span.die.d${sides}${kept ? "" : ".dropped"}`,
      { role: "img", "aria-label": `d${sides}: ${value}${kept ? "" : ", dropped"}` }, value)));

const term = (value, label) => h("span.term", h("b", value), h("small", h("bdi", label)));

/** One character's check: the dice, what was added, and how it went. */
function working({ outcome, boosts, breakdown = [], bane, result, ...roll }) {
  const added = bane ? [{ value: bane, label: "Bane" }] : breakdown;
  return h("div.working",
    dice(roll.dice),
    added.map(({ value, label }) => term(signed(value), label)),
    h("span.result", term(roll.dice.length ? `= ${result}` : result, "result")),
    h("span.verdict",
      outcome && h("b.outcome", { "data-outcome": outcome }, words(outcome)),
      boosts > 0 && h("b.boosts", counted(boosts, "boost"))));
}

function hero({ rolls, attributes, set_aside }, assign) {
  const score = (each, label) => term(each.score, `${label} ${signed(each.modifier)}`);
  return [
    h("div.scores", rolls.map((each) => h("div", dice(each.dice), score(each, "modifier")))),
    attributes
      ? h("div.scores.sheet", Object.entries(attributes).map(([name, each]) =>
          score(each, words(name))), term(set_aside.score, "set aside"))
      : button("Share these out", assign),
  ];
}

/** Pure ASCII in single quotes: no label can end the quoting or send a terminal a control key. */
export function curl(url, request) {
  const escape = (unit) => `\\u${unit.charCodeAt().toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(request).replace(/[^ -~]|'/g, escape);
  return `curl '${url.replaceAll("'", "%27")}' -H 'Content-Type: application/json' -d '${json}'`;
}

function copier(title, source, say) {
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

export function rollView(reply, { link, command, assign, say }) {
  const sources = [h("code", { id: "link" }, link), h("code", { id: "curl" }, command)];
  const entrant = (each, index) => h("article", nameOf(each, index), working(each));
  return [
    h("h2", "Roll"),
    reply.rolls ? hero(reply, assign) : (reply.participants?.map(entrant) ?? working(reply)),
    h("p.summary", reply.summary),
    h("div.share",
      h("p.note", reply.seed === null ? "No seed" : ["Seed ", h("code", { id: "seed" }, reply.seed)]),
      h("a", { href: link }, "Replay"),
      copier("Copy link", sources[0], say),
      copier("Copy as curl", sources[1], say)),
    h("details", h("summary", "Link, command and reply"),
      [...sources, JSON.stringify(reply, null, 2)].map((each) => h("pre", each))),
  ];
}
