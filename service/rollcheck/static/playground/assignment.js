// Sharing out a new hero's rolls.
import { button, h, signed, words } from "./dom.js";
import { control } from "./form.js";
import { dice, term } from "./roll.js";
import { openHero } from "./roster.js";
import { change } from "./state.js";
import { ATTRIBUTES } from "./views.js";

/** Which roll each attribute has `taken`, which are `left`, and the `messages` by path. */
export function shares(rolls, typed) {
  const [left, taken, messages] = [[...rolls], {}, new Map()];
  for (const name of ATTRIBUTES.filter((each) => typed[each].trim())) {
    const has = (roll) => roll.score === Number(typed[name]);
    if (left.some(has)) [taken[name]] = left.splice(left.findIndex(has), 1);
    else
      messages.set(
        `assign/${name}`,
        rolls.some(has) ? "Another attribute has that score." : "That score was not rolled.",
      );
  }
  const scores = Object.fromEntries(
    Object.entries(taken).map(([name, roll]) => [name, roll.score]),
  );
  return { left, taken, messages, scores: left.length === 1 ? scores : undefined };
}

export function assignmentView(rolls, typed) {
  const { left, taken, scores } = shares(rolls, typed);
  const owner = (roll) => ATTRIBUTES.find((name) => taken[name] === roll);
  const use = (roll) => (owner(roll) ? words(owner(roll)) : scores ? "Set aside" : "Left");
  const blanks = ATTRIBUTES.filter((name) => !typed[name].trim());
  const fill = () => {
    change(({ form }) => blanks.forEach((name, n) => (form.assign[name] = String(left[n].score))));
    control(`assign/${blanks[0]}`).focus();
  };
  return [
    h(
      "div.scores",
      rolls.map((roll) =>
        h(
          owner(roll) ? "div.taken" : "div",
          dice(roll.dice),
          term(`${roll.score} (${signed(roll.modifier)})`, use(roll)),
        ),
      ),
    ),
    h(
      "div.share",
      !scores && h("p.left", `Left to give: ${left.map((roll) => roll.score).join(", ")}`),
      blanks.length > 0 && button("Fill the blanks in order", fill),
      scores && button("Keep as a hero", () => openHero({ level: 1, scores })),
    ),
  ];
}
