// Declares each section of the page, and turns its form into requests.
import {
  choice, group, hero, lines, more, requestOf, rows, text, usedOnce, whole, wholes,
} from "./fields.js";
import { words } from "./text.js";

/**
 * @import {Field, Form} from "./fields.js"
 * @import {Request} from "./query.js"
 *
 * @typedef {{name: string, group: string, needs_knowledge: boolean}} Skill
 * @typedef {{form: Form, seed: string | null}} Roll A seed of null asks for new dice.
 *
 * @typedef {object} SectionState What one section holds.
 * @property {Form} form
 * @property {Roll | null} roll
 * @property {number} [action] The number of the action that chose the roll.
 * @property {string} [chosen] For a new hero: the attribute that gets the next score.
 * @property {Record<string, number>} [tapped] For a new hero: the roll that each attribute got.
 *
 * @typedef {object} Section To add a section, add one of these in `makeSections`.
 * @property {string} name It is in links, and by default it is the endpoint's path.
 * @property {string} tab Its title in the tabs.
 * @property {string} about The line above its form.
 * @property {Field[]} fields Its form. It must include `seed`.
 * @property {object} start The values that the form opens with. An example's value could be rolled
 *   by mistake, so give only the target number.
 * @property {(form: Form) => string} [path] The endpoint, if that is not the name.
 * @property {(form: Form) => string} [shownBy] Its key in view/displays.js, if that is not the name.
 * @property {(state: SectionState) => Request | null} [query] What is sent as the form changes, if
 *   that is not a request for the odds.
 * @property {(form: Form) => boolean} [canRoll]
 * @property {(form: Form) => void} [afterRoll] Clears what belonged to the roll before.
 * @property {string} [line] The field that is a chat box.
 * @property {boolean} [hasRoster] Whether it manages the heroes, and rolls from a sheet.
 */

// FDB's names, as the API spells them.
export const ATTRIBUTES = "strength dexterity constitution intelligence wisdom charisma".split(" ");
const RANKS = ["unfamiliar", "familiar", "trained", "expert"];

const kind =
  (...kinds) =>
  (form) =>
    kinds.includes(form.kind);
const byHand = (when) => (form) => !form.hero && when(form);
/** Whether a check uses a score. If it has a hero, it then uses that hero's sheet. */
export const scored = kind("attribute", "save", "skill");
const ranked = kind("save", "skill");
const modified = (form) => form.kind !== "luck";

const ranks = (names, ending = "") =>
  names.map((name) =>
    choice(name, { label: words(name) + ending, names: RANKS, default: RANKS[0] }),
  );
const known = (when) =>
  lines("known", { label: "Known subjects, one to a line", wide: true, when });
const sources = (help = ["", ""]) =>
  ["advantage", "disadvantage"].map((name, n) => whole(name, { least: 0, hint: 0, help: help[n] }));
const label = text("label", { hint: "What it is for" });
const seed = text("seed", { hint: "Random", once: true, help: "Fixes the dice of the next roll." });
const faces = (hint) =>
  wholes("faces", {
    label: "Dice already rolled",
    hint,
    once: true,
    help: "From your table or Roll20, for the next roll.",
  });
const dc = (hint) =>
  whole("dc", { label: "DC", least: 0, hint, help: "The number to beat. Meeting it is a tie." });
const modifier = whole("modifier", { hint: 0, when: modified });
const situation = [
  ...sources(),
  rows("modifiers", {
    noun: "named modifier",
    fields: [whole("value", { hint: 0, blank: 0 }), text("label", { label: "Cause" })],
    when: modified,
  }),
];
const side = text("side", {
  hint: "Alone",
  suggests: ({ participants }, row) => participants.map((each) => each !== row && each.side.trim()),
});

// A player who picks a hero wants to use the hero's sheet, which a plain roll does not.
function useSheet(form) {
  if (form.hero && form.kind === "plain") form.kind = "skill";
}
const withHero = (fields) =>
  fields.map((field) => ({
    ...field,
    when: (form) => !!form.hero && (field.when?.(form) ?? true),
  }));
const gameOf = (form) =>
  form.command
    .normalize("NFKC")
    .match(/^\s*[!/]?\s*(pte|fdb)/i)?.[1]
    .toLowerCase() ?? form.game;
const FDB = "The Fire Down Below. Roll high: a d20 plus a bonus must beat";

/** The fields that depend on the service's list of skills. @param {Skill[]} skills */
function fieldsWith(skills) {
  const names = skills.map((skill) => skill.name);
  const learned = (form) =>
    form.kind === "skill" &&
    skills.some((each) => each.name === form.skill && each.needs_knowledge);
  const heroFields = [
    text("name"),
    whole("level", { least: 1 }),
    group("scores", {
      fields: ATTRIBUTES.map((name) => whole(name, { least: 0, unsigned: true })),
    }),
    more("Ranks in saves", [group("saves", { fields: ranks(ATTRIBUTES, " save") })]),
    more("Ranks in skills", [group("skills", { fields: ranks(names) }), known()]),
    more("Usual attributes of skills", [
      group("skill_attributes", {
        label: "Usual attributes",
        optional: true,
        fields: names.map((name) =>
          choice(name, { label: `${words(name)} uses`, names: ["", ...ATTRIBUTES] }),
        ),
      }),
    ]),
  ];
  const pick = (options) => hero("hero", { fields: heroFields, wide: true, ...options });
  const action = (kinds) => [
    choice("kind", {
      names: kinds,
      help: (form) => form.hero && !scored(form) && "This kind does not use the hero's sheet.",
    }),
    choice("skill", { names: ["", ...names], when: kind("skill") }),
    choice("attribute", { names: ["", ...ATTRIBUTES], when: scored }),
  ];
  const attempt = [
    pick({ onEdit: useSheet }),
    ...action(["plain", "luck", "attribute", "save", "skill"]),
    whole("score", { least: 0, unsigned: true, when: byHand(scored) }),
    choice("rank", { names: RANKS, when: byHand(ranked) }),
    whole("level", {
      least: 1,
      when: byHand((form) => ranked(form) && RANKS.indexOf(form.rank) > 1),
    }),
    text("subject", { wide: true, when: learned }),
    known(byHand(learned)),
    modifier,
  ];
  const participants = (own) =>
    rows("participants", {
      noun: "participant",
      fields: [
        text("name", { hint: "Such as Scout" }),
        ...own,
        ...attempt,
        more("Advantage and more", [...situation, faces("Such as 14")]),
      ],
    });
  return { heroFields, learned, pick, action, attempt, participants };
}

/** @param {Skill[]} skills */
export function makeSections(skills) {
  const { heroFields, learned, pick, action, attempt, participants } = fieldsWith(skills);
  /** @type {Section[]} */
  const list = [
    {
      name: "pte/check",
      tab: "PtE check",
      about:
        "Paths to Eternity. Roll low: at or under the Success Rating. 20 or more always fails.",
      start: { success_rating: 12 },
      fields: [
        whole("success_rating", { label: "Success Rating", least: 0 }),
        whole("critical_rating", {
          label: "Critical Rating",
          least: 0,
          hint: 0,
          help: "At or under this is a critical success.",
        }),
        ...sources(["Each adds a die. The lowest counts.", "Each adds a die. The highest counts."]),
        whole("bane", { least: 0, hint: 0, help: "Added to the die, so it hurts." }),
        faces("Such as 12, 5"),
        label,
        seed,
      ],
    },
    {
      name: "fdb/check",
      tab: "FDB check",
      about: `${FDB} the DC.`,
      start: { dc: 15 },
      fields: [...attempt, dc("None"), ...situation, label, seed, faces("Such as 14")],
    },
    {
      name: "fdb/opposed",
      tab: "Opposed",
      about: `${FDB} every other side.`,
      start: { participants: [{}, {}] },
      fields: [participants([side]), label, seed],
    },
    {
      name: "fdb/party",
      tab: "Party",
      about: `${FDB} the DC, for each member.`,
      start: { dc: 12, participants: [{}, {}] },
      fields: [dc(), participants([]), label, seed],
    },
    {
      name: "fdb/attributes",
      tab: "New hero",
      about: "The Fire Down Below. Roll seven scores, and give one to each attribute.",
      start: {},
      fields: [
        group("assign", { fields: ATTRIBUTES.map((name) => whole(name)), hidden: true }),
        more("Label, seed or your own dice", [label, seed, faces("All 21")]),
      ],
      query({ form: { assign }, roll }) {
        if (!roll || ATTRIBUTES.some((name) => !assign[name].trim())) return null;
        const { path, body } = rollRequest(this, roll);
        return { path, body: { ...body, assign } };
      },
      afterRoll({ assign }) {
        for (const name of ATTRIBUTES) assign[name] = "";
      },
    },
    {
      name: "fdb/hero",
      tab: "Heroes",
      about: "The Fire Down Below. Tap an entry on the sheet to roll it.",
      start: { dc: 15 },
      hasRoster: true,
      fields: [
        pick({ editable: true }),
        ...withHero([
          // The sheet sets these. If they were shown, a tap would move the sheet.
          ...action(["attribute", "save", "skill"]).map((field) => ({ ...field, hidden: true })),
          whole("dc", { label: "DC", least: 0, hint: "None" }),
          modifier,
          ...sources(),
          more("Subject, label, seed or your own dice", [
            text("subject", { sentWhen: learned, help: "For Create and Recall." }),
            label,
            seed,
            faces("Such as 14"),
          ]),
        ]),
      ],
      path: () => "fdb/check",
      shownBy: () => "fdb/check",
      canRoll: (form) => form.hero !== null,
      query({ form }) {
        if (!form.hero) return null;
        const { hero, dc, modifier, advantage, disadvantage } = checkRequest(this, form).body;
        const body = { hero, dc, modifier, advantage, disadvantage };
        return { path: "fdb/sheet", body, heroId: form.hero.id };
      },
    },
    {
      name: "command",
      tab: "Chat line",
      about: "Either game. Type a roll as in chat, and press Enter. Up brings back earlier lines.",
      start: {},
      line: "command",
      fields: [
        text("command", {
          wide: true,
          blank: "",
          once: true,
          hint: "pte 12 adv # Pick the lock",
          help: "Such as “pte 12 adv crit 2”, “fdb +3 dc 15” or, with a hero, “fdb climb str dc 15”.",
        }),
        choice("game", {
          label: "Game, if the line names none",
          names: ["fdb", "pte"],
          titles: { fdb: "The Fire Down Below", pte: "Paths to Eternity" },
          wide: true,
        }),
        pick({ when: (form) => gameOf(form) === "fdb" }),
        seed,
        faces("Such as 14"),
      ],
      path: (form) => `${gameOf(form)}/command`,
      shownBy: (form) => `${gameOf(form)}/check`,
      canRoll: (form) => form.command.trim() !== "",
      query({ form }) {
        return form.command.trim() ? oddsRequest(this, form) : null;
      },
    },
  ];
  return { sections: Object.fromEntries(list.map((each) => [each.name, each])), heroFields };
}

/** A roll's fields without its seed, its entered dice and its line, which served that roll only.
 * @param {Section} section @param {Roll} roll */
export function fieldsOf(section, roll) {
  const form = structuredClone(roll.form);
  for (const { holder, name } of usedOnce(section.fields, form)) holder[name] = "";
  return form;
}

/** The check that a form describes. The seed and a new hero's assignment are not part of it.
 * @param {Section} section @param {Form} form */
export function checkRequest({ name, fields, path, shownBy }, form) {
  const body = requestOf(fields, form);
  for (const own of ["seed", "assign", "game"]) delete body[own];
  return { path: path?.(form) ?? name, body, shownBy: shownBy?.(form) ?? name };
}

/** @param {Section} section @param {Roll} roll */
export function rollRequest(section, { form, seed }) {
  const request = checkRequest(section, form);
  return seed === null ? request : { ...request, body: { ...request.body, seed } };
}

/** @param {Section} section @param {Form} form */
export function oddsRequest(section, form) {
  const request = checkRequest(section, form);
  return { ...request, path: `${request.path}/odds` };
}
