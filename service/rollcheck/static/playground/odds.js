// The odds, as the service gives them.
import { counted, h, signed, words } from "./dom.js";

// What is possible never reads as 0%, and what is uncertain never as 100%.
function percent({ probability, fraction }) {
  const shown = Number((probability * 100).toFixed(2));
  if (shown === 0 && fraction !== "0/1") return "<0.01%";
  return shown === 100 && fraction !== "1/1" ? ">99.99%" : `${shown}%`;
}

/** The chance of the outcome that a player hopes for, to stand beside the button. */
export function headline(odds) {
  if (odds.all_succeed) return `${percent(odds.all_succeed)} that all succeed`;
  const chance = odds.success ?? odds.outcomes?.success;
  return chance && `${percent(chance)} to succeed`;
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

// Why the chance beside the button is not the one beside "Success".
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

// One who stands alone has the same chances as their side.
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

function facts({ mode, bonus, mean, boosts = [] }) {
  const lines = [
    mode !== "normal" && words(mode),
    bonus != null && `Bonus ${signed(bonus)}`,
    `Mean result ${mean.toFixed(1)}`,
    ...boosts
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
    const mark = h("span.target", { "--along": (nearest + 0.5) / columns.length }, h("b", flag));
    mark.classList.toggle("beyond", flag !== name);
    columns[nearest].append(mark);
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

export const nameOf = ({ name, side }, index) =>
  h("h3", h("bdi", name?.trim() || `Participant ${index + 1}`), side && h("small", h("bdi", side)));

export function oddsView(odds, request) {
  const heading = h("h2", "Odds");
  if (odds.participants) {
    return [
      heading,
      odds.sides ? sideList(odds.sides) : tally(odds),
      odds.participants.map((each, index) =>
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
        ),
      ),
    ];
  }
  const target = odds.success ? ["Success Rating", request.success_rating] : ["DC", request.dc];
  return [
    heading,
    odds.outcomes && outcomeList(odds.outcomes),
    odds.success && successInAll(odds),
    chart(odds.distribution, target),
    facts(odds),
    table(odds.distribution),
  ];
}
