// Draws each kind of odds, and the one chance that is shown beside the Roll button.
import { counted, percent, rounded, signed, words } from "../model/text.js";
import { h } from "./dom.js";
import { nameOf } from "./results.js";

export const pteHeadline = ({ success }) => `${percent(success)} to succeed`;

export const fdbHeadline = ({ outcomes, mean }) =>
  outcomes ? `${percent(outcomes.success)} to succeed` : `Mean result ${rounded(mean)}`;

export const partyHeadline = ({ all_succeed }) => `${percent(all_succeed)} that all succeed`;

/** The three sides that are most likely to have a winner. */
export function opposedHeadline({ sides, participants }) {
  const likeliest = [...sides].sort((a, b) => b.any_win.probability - a.any_win.probability);
  const chances = likeliest.slice(0, 3).map(({ side, participants: [first], any_win }, n) => {
    const name = side?.trim() || participants[first].name?.trim() || `#${first + 1}`;
    return [n > 0 && " · ", h("bdi", name), ` ${percent(any_win)}`];
  });
  return ["To win: ", chances];
}

// An outcome has a pattern as well as a colour.
const swatch = (outcome, share) => h("span.swatch", { "data-outcome": outcome, "--share": share });

const outcomeList = (outcomes) =>
  h(
    "dl.outcomes",
    Object.entries(outcomes).map(([outcome, chance]) =>
      h(
        "div",
        { title: chance.fraction },
        h("dt", swatch(outcome), words(outcome)),
        h(
          "dd",
          h("b", percent(chance)),
          chance.fraction.length < 12 && h("small", chance.fraction),
        ),
      ),
    ),
  );

const chanceList = (chances) =>
  h(
    "dl.outcomes",
    Object.entries(chances).map(([name, chance]) =>
      h("div", { title: chance.fraction }, h("dt", name), h("dd", h("b", percent(chance)))),
    ),
  );

// Explains why the chance beside the button differs from the one beside "Success".
const successInAll = ({ success, outcomes }) =>
  outcomes.critical_success.probability > 0 &&
  h(
    "p.note",
    `The ${percent(success)} to succeed is ${percent(outcomes.critical_success)} critical `,
    `plus ${percent(outcomes.success)} ordinary success.`,
  );

const tally = ({ all_succeed, any_succeed, none_fail, successes }) =>
  h(
    "article",
    h("h3", "The party"),
    chanceList({
      "All succeed": all_succeed,
      "Any succeeds": any_succeed,
      "None fails": none_fail,
    }),
    h(
      "p.note",
      "A tie is neither success nor failure. ",
      successes
        .map((each) => `${each.value} succeed${each.value === 1 ? "s" : ""}: ${percent(each)}`)
        .join(" · "),
    ),
  );

// A side of one has the same chances as its member, so it is not listed.
const sideList = (sides) =>
  sides
    .filter((each) => each.participants.length > 1)
    .map(({ side, all_win, any_win, none_lose }) =>
      h(
        "article",
        h("h3", "Side ", h("bdi", side)),
        chanceList({ "All win": all_win, "Any wins": any_win, "None loses": none_lose }),
      ),
    );

function facts({ mode, bonus, mean, boosts }) {
  const lines = [
    mode !== "normal" && words(mode),
    bonus != null && `Bonus ${signed(bonus)}`,
    `Mean result ${rounded(mean)}`,
    ...(boosts ?? [])
      .filter(({ value }) => value)
      .map((each) => `${counted(each.value, "boost")}: ${percent(each)}`),
  ];
  return h("p.note", lines.filter(Boolean).join(" · "));
}

function chart(distribution, [targetName, target]) {
  const tallest = Math.max(...distribution.map((each) => each.probability));
  const [low, high] = [distribution[0].value, distribution.at(-1).value];
  const columns = distribution.map((each) =>
    h(
      "div",
      { title: `${each.value}: ${percent(each)}`, "data-value": each.value },
      h("span.bar", swatch(each.outcome, each.probability / tallest)),
      h(each.value % 5 && low < high ? "span.tick.minor" : "span.tick", each.value),
    ),
  );
  let about = `The chance of each result from ${low} to ${high}`;
  if (target != null) {
    const name = `${targetName} ${target}`;
    const nearest = Math.min(Math.max(target, low), high) - low;
    const flag = target < low ? `← ${name}` : target > high ? `${name} →` : name;
    const mark = { "--along": (nearest + 0.5) / columns.length, class: flag !== name && "beyond" };
    columns[nearest].children.push(h("span.target", mark, h("b", flag)));
    about += `, against ${name}`;
  }
  const crowded = Math.max(`${low}`.length, `${high}`.length) > 2;
  return h(
    crowded ? "div.chart.crowded" : "div.chart",
    { role: "img", "aria-label": about },
    columns,
  );
}

const table = (distribution) =>
  h(
    "details",
    h("summary", "Each result, exactly"),
    h(
      "table",
      h(
        "tr",
        ["Result", "Chance", "Fraction", "Outcome"].map((heading) => h("th", heading)),
      ),
      distribution.map((each) =>
        h(
          "tr",
          [each.value, percent(each), each.fraction, each.outcome ? words(each.outcome) : "—"].map(
            (cell) => h("td", cell),
          ),
        ),
      ),
    ),
  );

const participantOdds = (each, index) =>
  h(
    "article",
    nameOf(each, index),
    h(
      "div.split",
      Object.entries(each.outcomes).map(
        ([outcome, { probability }]) => probability > 0 && swatch(outcome, probability),
      ),
    ),
    outcomeList(each.outcomes),
    facts(each),
  );

export const pteOdds = (odds) => [
  outcomeList(odds.outcomes),
  successInAll(odds),
  chart(odds.distribution, ["Success Rating", odds.success_rating]),
  facts(odds),
  table(odds.distribution),
];

export const fdbOdds = (odds) => [
  odds.outcomes && outcomeList(odds.outcomes),
  chart(odds.distribution, ["DC", odds.dc]),
  facts(odds),
  table(odds.distribution),
];

export const opposedOdds = (odds) => [sideList(odds.sides), odds.participants.map(participantOdds)];

export const partyOdds = (odds) => [tally(odds), odds.participants.map(participantOdds)];
