// Which fields each check has. What they may hold, and what they do, is the service's to say.
import { button, h, words } from "./dom.js";

export const ATTRIBUTES =
  "strength dexterity constitution intelligence wisdom charisma".split(" ");

let count = 0;

const changed = (node) => node.dispatchEvent(new Event("input", { bubbles: true }));

/** `when` is "kind save skill": the field applies while its neighbour `kind` is one of those. */
function field(control, { label = words(control.name), when, wide, value }, shown = control) {
  control.id = `field-${count++}`;
  if (value) control.value = value;
  return h(wide ? "div.field.wide" : "div.field", { "data-when": when },
    h("label", { for: control.id }, label), shown);
}

const text = (name, options = {}) =>
  field(h("input", { name, "data-as": options.as, placeholder: options.hint }), options);

// Not type="number", which would hand over a typo as an empty field.
function whole(name, options = {}) {
  const { least = -Infinity, hint } = options;
  const input = h("input", { name, "data-as": "whole", placeholder: hint });
  if (least >= 0) input.inputMode = "numeric"; // A phone's number pad has no minus.
  const step = (by) => {
    const next = Number(input.value) + by;
    if (Number.isInteger(next)) input.value = Math.max(least, next);
    changed(input);
    return false;
  };
  input.onkeydown = ({ key }) =>
    key === "ArrowUp" ? step(1) : key === "ArrowDown" ? step(-1) : true;
  const stepper = (sign, by) => button(sign, () => step(by), { tabindex: -1, "aria-hidden": true });
  return field(input, options, h("div.stepper", stepper("−", -1), input, stepper("+", 1)));
}

function choice(name, names, options = {}) {
  const entries = names.map((each) => new Option(each ? words(each) : "Not named", each));
  return field(h("select", { name }, entries), options);
}

/** A list of objects. `addRow` lets a link add rows as the button does. */
function rows(name, noun, make, when) {
  const list = h("ol");
  const edited = (focus) => {
    changed(list);
    focus.focus();
  };
  const addRow = () => {
    const remove = () => {
      row.remove();
      edited(add);
    };
    const row = h("li.fields", make(), button("×", remove, { "aria-label": `Remove ${noun}` }));
    return list.appendChild(row);
  };
  const add = button(`Add ${noun}`, () => edited(addRow().querySelector("input")));
  const group = h("fieldset.wide", { name, "aria-label": words(name), "data-when": when }, list, add);
  return Object.assign(group, { addRow });
}

const more = (title, ...fields) => h("details.wide", h("summary", title), h("div.fields", fields));
const sources = () => ["advantage", "disadvantage"].map((name) => whole(name, { least: 0, hint: 0 }));
const faces = (hint) => text("faces", { label: "Dice already rolled", as: "wholes", hint });
const label = () => text("label", { hint: "What it is for" });
const seed = () => text("seed", { hint: "Random" });

/** One FDB character's fields: those that most checks need, and the rest. */
function attempt(skills) {
  const scored = "kind attribute save skill";
  const modified = "kind plain attribute save skill";
  const learned = `skill ${skills.filter((s) => s.needs_knowledge).map((s) => s.name).join(" ")}`;
  const modifier = () => [whole("value", { value: "1" }), text("label", { label: "Cause" })];
  return [
    [
      choice("kind", ["plain", "luck", "attribute", "save", "skill"]),
      choice("skill", ["", ...skills.map((skill) => skill.name)], { when: "kind skill" }),
      choice("attribute", ["", ...ATTRIBUTES], { when: scored }),
      whole("score", { when: scored, least: 0, value: "10" }),
      choice("rank", ["unfamiliar", "familiar", "trained", "expert"], { when: "kind save skill" }),
      whole("level", { when: "rank trained expert", least: 1, value: "1" }),
      text("subject", { when: learned, wide: true }),
      field(h("textarea", { name: "known", "data-as": "lines" }),
        { label: "Known subjects, one to a line", when: learned, wide: true }),
      whole("modifier", { when: modified, hint: 0 }),
    ],
    [...sources(), rows("modifiers", "named modifier", modifier, modified)],
  ];
}

/** By path. `start` is the example that a check opens with, as a link would give it. */
export const CHECKS = {
  "pte/check": {
    start: "success_rating=12&critical_rating=2&advantage=1",
    fields: () => [
      whole("success_rating", { label: "Success Rating", least: 0 }),
      whole("critical_rating", { label: "Critical Rating", least: 0, hint: 0 }),
      sources(),
      whole("bane", { least: 0, hint: 0 }),
      faces("Such as 12, 5"),
      label(),
      seed(),
    ],
  },
  "fdb/check": {
    start: "kind=skill&skill=climb&attribute=strength&score=16&rank=trained&level=5&dc=15",
    fields(skills) {
      const [main, rest] = attempt(skills);
      const dc = whole("dc", { label: "DC", least: 0, hint: "None" });
      return [main, dc, rest, label(), seed(), faces("Such as 14")];
    },
  },
  "fdb/opposed": {
    start: [
      "participants/0/name=Thief&participants/0/modifier=4",
      "participants/1/name=Guard&participants/1/side=Watch&participants/1/modifier=1",
      "participants/2/name=Hound&participants/2/side=Watch",
    ].join("&"),
    fields(skills) {
      const participant = () => {
        const [main, rest] = attempt(skills);
        const side = text("side", { hint: "Alone" });
        return [text("name"), side, main, more("Advantage and more", rest, faces("Such as 14"))];
      };
      return [rows("participants", "participant", participant), label(), seed()];
    },
  },
  "fdb/attributes": {
    start: "",
    fields: () => [
      h("p.wide.note", "Roll, then share the scores out. With the seed, Roll checks your sheet."),
      h("fieldset.wide.fields", { name: "assign", "aria-label": "Assigned scores" },
        ATTRIBUTES.map((name) => whole(name, { least: 0 }))),
      label(),
      seed(),
      faces("All 21"),
    ],
  },
};
