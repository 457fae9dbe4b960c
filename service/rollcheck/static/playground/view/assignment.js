// Draws a new hero's rolls, which the player assigns by tapping.
import { assignmentOf, chooseAttribute, giveRoll } from "../model/assignment.js";
import { ATTRIBUTES } from "../model/forms.js";
import { signed, words } from "../model/text.js";
import { button, h } from "./dom.js";
import { dice, term } from "./results.js";
import { startHero } from "./roster.js";

/** @import {Table} from "../model/table.js" */

/** @param {Table} table */
export function assignmentView(table) {
  const assignment = assignmentOf(table);
  if (!assignment) return null;
  const { rolls, assign, owners, target, judged } = assignment;
  const tile = ({ score, modifier, dice: rolled }, n) => {
    const use = words(owners[n] ?? (judged ? "set aside" : "free"));
    const face = [dice(rolled), term(`${score} (${signed(modifier)})`, use)];
    return button(face, () => giveRoll(table, n), {
      id: `score-${n}`,
      class: owners[n] && "taken",
    });
  };
  const slot = (name) =>
    button(term(assign[name].trim() || "–", words(name)), () => chooseAttribute(table, name), {
      id: `slot-${name}`,
      "aria-pressed": name === target,
    });
  const prompt = target
    ? `Tap a score for ${words(target)}.`
    : "To change a score, tap its attribute.";
  return [
    h("p.prompt", prompt),
    h("div.scores", rolls.map(tile)),
    h("div.slots", ATTRIBUTES.map(slot)),
  ];
}

/** It stands in the bar, which is always in view. @param {Table} table */
export function saveButton(table) {
  const judged = assignmentOf(table)?.judged;
  if (!judged) return null;
  const scores = Object.fromEntries(ATTRIBUTES.map((name) => [name, judged[name].score]));
  return button("Save as a hero", () => startHero(table, scores), { class: "primary" });
}
