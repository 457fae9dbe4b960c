// Assigns a new hero's rolls to the attributes. The service judges the assignment.
import { ATTRIBUTES } from "./forms.js";

/** @import {Table} from "./table.js" */

const isBlank = (text) => !text.trim();

/** The rolls and where they have gone, or null if there are no rolls to assign.
 * @param {Table} table */
export function assignmentOf(table) {
  const { form, roll, tapped = {}, chosen } = table.state;
  const rolls = form.assign && roll && table.responseOf(roll)?.rolls;
  if (!rolls) return null;
  const { assign } = form;
  const { isBusy, errors, answered } = table.live;
  return {
    rolls,
    assign,
    errors,
    owners: ownersOf(rolls, assign, tapped),
    target: chosen ?? ATTRIBUTES.find((name) => isBlank(assign[name])),
    isStarted: !Object.values(assign).every(isBlank),
    judged: isBusy || errors ? undefined : answered?.response.attributes,
  };
}

/** For each roll, the attribute that shows its score. This only decides what the tiles say. */
function ownersOf(rolls, assign, tapped) {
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

/** Picks the attribute that gets the next score. @param {Table} table @param {string} name */
export function chooseAttribute(table, name) {
  table.change(() => (table.state.chosen = name));
}

/** Gives a roll to the target attribute. If another attribute had that roll, the two swap.
 * @param {Table} table @param {number} index */
export function giveRoll(table, index) {
  const assignment = assignmentOf(table);
  if (!assignment?.target) return;
  const { rolls, assign, owners, target } = assignment;
  const owner = owners[index];
  table.change(() => {
    const tapped = (table.state.tapped ??= {});
    if (owner) [tapped[owner], assign[owner]] = [tapped[target], assign[target]];
    [tapped[target], assign[target]] = [index, String(rolls[index].score)];
    table.state.chosen = undefined;
  });
}
