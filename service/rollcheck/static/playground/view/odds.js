// Draws each kind of odds, and the one chance that is shown in the bar.
import { counted, percent, rounded, signed, words } from "../model/text.js";
import { h } from "./dom.js";
import { participantRows, shortName } from "./results.js";

/** The three sides that are most likely to have a winner. */
function likeliestSides({ sides, participants }) {
  const likeliest = [...sides].sort((a, b) => b.any_win.probability - a.any_win.probability);
  const chances = likeliest.slice(0, 3).map(({ participants: [first], any_win }, n) => {
    const name = shortName(participants[first], first);
    return [n > 0 && " · ", h("bdi", name), ` ${percent(any_win)}`];
  });
  return ["To win: ", chances];
}

// An outcome has a pattern as well as a colour.
const swatch = (outcome, share) => h("span.swatch", { "data-outcome": outcome, "--share": share });

/** A list of chances. `titleOf` draws the title for each key. */
function chanceList(chances, titleOf = (key) => key) {
  const item = ([key, chance]) => {
    const exact = chance.fraction.length < 12 && h("small", chance.fraction);
    const value = h("dd", h("b", percent(chance)), exact);
    return h("div", { title: chance.fraction }, h("dt", titleOf(key)), value);
  };
  return h("dl.outcomes", Object.entries(chances).map(item));
}

const outcomeList = (outcomes) => chanceList(outcomes, (each) => [swatch(each), words(each)]);

// Explains why the chance beside the button differs from the one beside "Success".
const successInAll = ({ success, outcomes }) =>
  outcomes.critical_success.probability > 0 &&
  h(
    "p.note",
    `The ${percent(success)} to succeed is ${percent(outcomes.critical_success)} critical `,
    `plus ${percent(outcomes.success)} ordinary success.`,
  );

function tally({ all_succeed: all, any_succeed: any, none_fail: none, successes }) {
  const count = (each) => `${each.value} succeed${each.value === 1 ? "s" : ""}: ${percent(each)}`;
  return h(
    "article",
    h("h3", "The party"),
    chanceList({ "All succeed": all, "Any succeeds": any, "None fails": none }),
    h("p.note", "A tie is neither success nor failure. ", successes.map(count).join(" · ")),
  );
}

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
  return h("div.chart", { class: crowded && "crowded", role: "img", "aria-label": about }, columns);
}

function table(distribution) {
  const row = (tag, cells) => h("tr", cells.map((cell) => h(tag, cell)));
  const rows = distribution.map((each) =>
    row("td", [each.value, percent(each), each.fraction, words(each.outcome ?? "—")]),
  );
  const headings = row("th", ["Result", "Chance", "Fraction", "Outcome"]);
  return h("details", h("summary", "Each result, exactly"), h("table", headings, rows));
}

const oneCheck = (odds, target) => [
  chart(odds.distribution, target),
  facts(odds),
  table(odds.distribution),
];

function oneParticipant(odds) {
  const share = ([outcome, { probability }]) => probability > 0 && swatch(outcome, probability);
  const split = h("div.split", Object.entries(odds.outcomes).map(share));
  return [split, outcomeList(odds.outcomes), facts(odds)];
}

export const pte = {
  headline: ({ success }) => `${percent(success)} to succeed`,
  odds: (odds) => [
    outcomeList(odds.outcomes),
    successInAll(odds),
    oneCheck(odds, ["Success Rating", odds.success_rating]),
  ],
};

export const fdb = {
  headline: ({ outcomes, mean }) =>
    outcomes ? `${percent(outcomes.success)} to succeed` : `Mean result ${rounded(mean)}`,
  odds: (odds) => [odds.outcomes && outcomeList(odds.outcomes), oneCheck(odds, ["DC", odds.dc])],
};

export const opposed = {
  headline: likeliestSides,
  odds: (odds, body) => [sideList(odds.sides), participantRows(odds, body, oneParticipant)],
};

export const party = {
  headline: ({ all_succeed }) => `${percent(all_succeed)} that all succeed`,
  odds: (odds, body) => [tally(odds), participantRows(odds, body, oneParticipant)],
};
