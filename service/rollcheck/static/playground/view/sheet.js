// Draws a hero's sheet. Each entry shows its bonus and chance, and rolls when it is pressed.
import { ATTRIBUTES } from "../model/forms.js";
import { titleOf } from "../model/heroes.js";
import { percent, signed, words } from "../model/text.js";
import { button, h } from "./dom.js";

const row = (name, note, cell) =>
  h("div.row", h("p", name, note && h("small", note)), ATTRIBUTES.map(cell));

/** It never shows another hero's sheet.
 * @param {import("../model/table.js").Table} table @param {(check: object) => void} roll */
export function sheetView(table, roll) {
  const { answered, errors, isBusy } = table.live;
  const { hero } = table.filledForm();
  if (hero && errors?.[0].code)
    return h("p.note", "The sheet appears when the marked mistake is fixed.");
  if (!hero || !answered || answered.request.heroId !== hero.id) return null;
  const [sheet, { skills }] = [answered.response, table];

  function entry({ bonus, success }, title, check, isUsual = false) {
    const chance = success === null ? "" : percent({ probability: success });
    return button([h("b", signed(bonus)), " ", h("small", chance)], () => roll(check), {
      id: `entry-${Object.values(check).join("-")}`,
      class: isUsual && "usual",
      "aria-label": `${title}${isUsual ? " (usual)" : ""}: ${signed(bonus)} ${chance}`.trim(),
    });
  }

  function skillRow({ name: skill }) {
    const { rank, attributes, usual_attribute: usual } = sheet.skills[skill];
    return row(words(skill), rank !== "unfamiliar" && rank, (attribute) => {
      const check = { kind: "skill", skill, attribute };
      const title = `${words(skill)} with ${attribute}`;
      return entry(attributes[attribute], title, check, attribute === usual);
    });
  }

  const groups = [...new Set(skills.map(({ group }) => group))];
  const chances =
    sheet.dc === null ? "Give a DC to see each chance." : `Chances are of beating DC ${sheet.dc}.`;
  const { body } = answered.request;
  const inEffect = ["modifier", "advantage", "disadvantage"]
    .flatMap((name) => (body[name] ? `${name} ${body[name]}` : []))
    .join(", ");
  const hasUsual = Object.values(sheet.skills).some((each) => each.usual_attribute);
  const heading = (name) =>
    h("span", words(name.slice(0, 3)), h("small", sheet.attributes[name].score));
  const own = (kind, entries, noun) => (attribute) =>
    entry(entries[attribute], `${words(attribute)} ${noun}`, { kind, attribute });
  return [
    h("h2.name", h("bdi", table.heroes.find(hero.id)?.title ?? titleOf(hero))),
    h(
      "p.note",
      `Proficiency ${signed(sheet.proficiency_bonus)}. ${chances}`,
      inEffect && h("b", ` Every entry includes ${inEffect}.`),
      hasUsual && " A thick border marks a skill's usual attribute.",
    ),
    h(
      "div.sheet",
      { "aria-busy": isBusy },
      h("div.row.heading", h("p"), ATTRIBUTES.map(heading)),
      row("Check", "", own("attribute", sheet.attributes, "check")),
      row("Save", "", own("save", sheet.saves, "save")),
      groups.map((name) => [
        h("h3", words(name)),
        skills.filter(({ group }) => group === name).map(skillRow),
      ]),
    ),
  ];
}
