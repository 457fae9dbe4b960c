// Draws a hero's sheet. Each entry shows its bonus and chance, and rolls when it is pressed.
import { button, h, signed, words } from "./dom.js";
import { heroName } from "./heroes.js";
import { ATTRIBUTES, SKILLS } from "./names.js";
import { roll } from "./rolling.js";

/** Whole percents fit a phone. Only what is impossible is 0%, and only what is certain 100%. */
function rounded(share) {
  if (share > 0 && share < 0.01) return "<1%";
  return share > 0.99 && share < 1 ? ">99%" : `${Math.round(share * 100)}%`;
}

function entry({ bonus, success }, title, check, isUsual = false) {
  const chance = success === null ? "" : rounded(success);
  return button([h("b", signed(bonus)), " ", h("small", chance)], () => roll(check), {
    id: `entry-${Object.values(check).join("-")}`,
    class: isUsual ? "usual" : null,
    "aria-label": `${title}${isUsual ? " (usual)" : ""}: ${signed(bonus)} ${chance}`.trim(),
  });
}

const row = (name, note, cell) =>
  h("div.row", h("p", name, note && h("small", note)), ATTRIBUTES.map(cell));

function skillRow(skill, { rank, attributes, usual_attribute: usual }) {
  return row(words(skill), rank !== "unfamiliar" && rank, (attribute) => {
    const check = { kind: "skill", skill, attribute };
    const title = `${words(skill)} with ${attribute}`;
    return entry(attributes[attribute], title, check, attribute === usual);
  });
}

function sheetView(sheet) {
  const groups = [...new Set(SKILLS.map(({ group }) => group))];
  const chances =
    sheet.dc === null ? "Give a DC to see each chance." : `Chances are of beating DC ${sheet.dc}.`;
  const hasUsual = Object.values(sheet.skills).some((each) => each.usual_attribute);
  const heading = (name) =>
    h("span", words(name.slice(0, 3)), h("small", sheet.attributes[name].score));
  const own = (kind, entries, noun) => (attribute) =>
    entry(entries[attribute], `${words(attribute)} ${noun}`, { kind, attribute });
  return [
    h("h2.name", h("bdi", heroName(sheet))),
    h(
      "p.note",
      `Level ${sheet.level}, proficiency ${signed(sheet.proficiency_bonus)}. ${chances}`,
      hasUsual && " A thick border marks a skill's usual attribute.",
    ),
    h(
      "div.sheet",
      h("div.row.heading", h("p"), ATTRIBUTES.map(heading)),
      row("Check", "", own("attribute", sheet.attributes, "check")),
      row("Save", "", own("save", sheet.saves, "save")),
      groups.map((name) => [
        h("h3", words(name)),
        SKILLS.filter(({ group }) => group === name).map((skill) =>
          skillRow(skill.name, sheet.skills[skill.name]),
        ),
      ]),
    ),
  ];
}

/** The panel under Heroes, as `[inputs, build]`. It never shows another hero's sheet. */
export function sheetPanel({ form }, { response, answered, errors }) {
  if (form.hero && errors)
    return ["errors", () => h("p.note", "The sheet appears when the marked mistake is fixed.")];
  const isOwn = response && answered.heroId === form.hero?.id;
  return [isOwn && response, () => sheetView(response)];
}
