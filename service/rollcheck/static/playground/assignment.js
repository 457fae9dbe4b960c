// Lets a player assign a new hero's rolls by tapping. The service judges the assignment.
import { button, h, part, signed, words } from "./dom.js";
import { sentenceOf } from "./errors.js";
import { ATTRIBUTES } from "./names.js";
import { dice, term } from "./results.js";
import { openHero } from "./roster.js";
import { change, responseOf, state } from "./state.js";

let chosen; // The attribute that the player has picked to get the next score, if any.
const tapped = {}; // For each attribute, the index of the roll that was tapped for it.

const isBlank = (text) => !text.trim();

export function isComplete(assign) {
  return !Object.values(assign).some(isBlank);
}

/** For each roll, the attribute that shows its score. This only decides what the tiles say. */
function ownersOf(rolls, assign) {
  const owners = [];
  const hasScore = (name, n) => !owners[n] && assign[name].trim() === String(rolls[n]?.score);
  // Of two equal scores, the one that was tapped is marked. A link does not say which that was.
  for (const name of ATTRIBUTES) if (hasScore(name, tapped[name])) owners[tapped[name]] = name;
  for (const name of ATTRIBUTES.filter((each) => !owners.includes(each))) {
    const index = rolls.findIndex((roll, n) => hasScore(name, n));
    if (index >= 0) owners[index] = name;
  }
  return owners;
}

/** Gives a score to an attribute. If another attribute had that roll, the two swap. */
function give(score, index, target, owner) {
  chosen = undefined;
  if (owner) tapped[owner] = tapped[target];
  tapped[target] = index;
  change(({ form: { assign } }) => {
    if (owner) assign[owner] = assign[target];
    assign[target] = String(score);
  });
}

function assignmentView({ rolls, assign, owners, target, judged, errors }) {
  const tile = ({ score, modifier, dice: rolled }, n) => {
    const use = owners[n] ? words(owners[n]) : judged ? "Set aside" : "Free";
    const face = [dice(rolled), term(`${score} (${signed(modifier)})`, use)];
    return button(face, () => target && give(score, n, target, owners[n]), {
      id: `score-${n}`,
      class: owners[n] ? "taken" : null,
    });
  };
  const slot = (name) =>
    button(term(assign[name].trim() || "–", words(name)), () => change(() => (chosen = name)), {
      id: `slot-${name}`,
      "aria-pressed": name === target,
    });
  const scores = () => Object.fromEntries(ATTRIBUTES.map((name) => [name, judged[name].score]));
  return [
    h(
      "p.prompt",
      target ? `Tap a score for ${words(target)}.` : "To change a score, tap its attribute.",
    ),
    h("div.scores", rolls.map(tile)),
    h("div.slots", ATTRIBUTES.map(slot)),
    errors?.map((each) =>
      h("p.error", `${words(each.pointer.split("/").at(-1) || "error")}: ${sentenceOf(each)}`),
    ),
    judged &&
      button("Save as a hero", () => openHero({ level: 1, scores: scores() }), {
        class: "primary",
      }),
  ];
}

/** The panel under New hero, as `[inputs, build]`. `query` has the service's judgement. */
export function assignmentPanel({ form: { assign }, roll }, query) {
  const rolls = roll && responseOf(state.view, roll)?.rolls;
  const inputs = rolls && {
    rolls,
    assign,
    owners: ownersOf(rolls, assign),
    target: chosen ?? ATTRIBUTES.find((name) => isBlank(assign[name])),
    judged: !query.busy && !query.errors && query.response?.attributes,
    errors: query.errors,
  };
  return [inputs, () => assignmentView(inputs)];
}

/** New scores end the assignment of the old ones, so the player is asked first. */
export function confirmNewScores({ form, roll }) {
  const isStarted = roll && !Object.values(form.assign).every(isBlank);
  return !isStarted || confirm("Roll seven new scores? This clears the scores that you assigned.");
}

/** Clears the assignment, and brings the new scores into view. */
export function startAssignment({ form }, roll) {
  chosen = undefined;
  requestAnimationFrame(() => part.panel.scrollIntoView({ block: "nearest" }));
  for (const name of ATTRIBUTES) form.assign[name] = roll.form.assign[name] = "";
}
