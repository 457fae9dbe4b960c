// A hero's sheet. Each entry shows its bonus and chance, and rolls when it is tapped.
import { button, h, signed, words } from "./dom.js";
import { ATTRIBUTES, SKILLS } from "./views.js";

// Whole percents fit a phone. What is possible never reads as 0%, nor what is uncertain as 100%.
function rounded(share) {
  if (share > 0 && share < 0.01) return "<1%";
  return share > 0.99 && share < 1 ? ">99%" : `${Math.round(share * 100)}%`;
}

export function sheetView(sheet, roll) {
  function entry({ bonus, success }, title, check) {
    const chance = success === null ? "" : rounded(success);
    const face = [h("b", signed(bonus)), " ", h("small", chance)];
    return h(
      "td",
      button(face, () => roll(check), {
        "aria-label": `${title}: ${signed(bonus)} ${chance}`.trim(),
      }),
    );
  }
  const row = (name, note, cell) =>
    h("tr", h("th", { scope: "row" }, name, note && h("small", note)), ATTRIBUTES.map(cell));
  const heading = (name) =>
    h(
      "tr",
      h("th", { scope: "col" }, name),
      ATTRIBUTES.map((each) =>
        h("th", { scope: "col" }, h("abbr", { title: words(each) }, words(each.slice(0, 3)))),
      ),
    );
  const skillRow = ({ name: skill }) => {
    const { rank, attributes } = sheet.skills[skill];
    return row(words(skill), rank !== "unfamiliar" && rank, (attribute) =>
      entry(attributes[attribute], `${words(skill)} with ${attribute}`, {
        kind: "skill",
        skill,
        attribute,
      }),
    );
  };
  const groups = [...new Set(SKILLS.map(({ group }) => group))];
  const chances =
    sheet.dc === null ? "Give a DC to see each chance." : `Chances are of beating DC ${sheet.dc}.`;
  return [
    h("h2", "Sheet"),
    h("p.note", `Level ${sheet.level}, proficiency ${signed(sheet.proficiency_bonus)}. ${chances}`),
    h(
      "table.sheet",
      h(
        "tbody",
        heading("Attribute"),
        row("Score", "", (name) => h("td", sheet.attributes[name].score)),
        row("Check", "", (attribute) =>
          entry(sheet.attributes[attribute], `${words(attribute)} check`, {
            kind: "attribute",
            attribute,
          }),
        ),
        row("Save", "", (attribute) =>
          entry(sheet.saves[attribute], `${words(attribute)} save`, { kind: "save", attribute }),
        ),
      ),
      groups.map((name) =>
        h(
          "tbody",
          heading(words(name)),
          SKILLS.filter(({ group }) => group === name).map(skillRow),
        ),
      ),
    ),
  ];
}
