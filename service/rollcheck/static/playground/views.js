// Each view: its fields, the example that it opens with, and what it asks of the service.
import { words } from "./dom.js";
import {
  choice,
  group,
  hero,
  lines,
  more,
  requestOf,
  rows,
  text,
  whole,
  wholes,
} from "./fields.js";
import { fetchSkills } from "./service.js";

export const SKILLS = await fetchSkills();
export const ATTRIBUTES = "strength dexterity constitution intelligence wisdom charisma".split(" ");
const RANKS = ["unfamiliar", "familiar", "trained", "expert"];
const SKILL_NAMES = SKILLS.map((skill) => skill.name);

const kind =
  (...kinds) =>
  (form) =>
    kinds.includes(form.kind);
const byHand = (when) => (form) => !form.hero && when(form);
const scored = kind("attribute", "save", "skill");
const ranked = kind("save", "skill");
const modified = (form) => form.kind !== "luck";
const learned = (form) =>
  form.kind === "skill" &&
  SKILLS.some((skill) => skill.name === form.skill && skill.needs_knowledge);

const scores = ATTRIBUTES.map((name) => whole(name, { least: 0 }));
const ranks = (names, ending = "") =>
  names.map((name) =>
    choice(name, { label: words(name) + ending, names: RANKS, unsaid: RANKS[0] }),
  );
const known = (when) =>
  lines("known", { label: "Known subjects, one to a line", wide: true, when });
export const HERO = [
  text("name"),
  whole("level", { least: 1 }),
  group("scores", { fields: scores }),
  more("Ranks in saves", [group("saves", { fields: ranks(ATTRIBUTES, " save") })]),
  more("Ranks in skills", [group("skills", { fields: ranks(SKILL_NAMES) }), known()]),
];

const sources = (help = []) =>
  ["advantage", "disadvantage"].map((name, n) => whole(name, { least: 0, hint: 0, help: help[n] }));
const label = text("label", { hint: "What it is for" });
const seed = text("seed", { hint: "Random", help: "Text that fixes the dice of the next roll." });
const faces = (hint) =>
  wholes("faces", { label: "Dice already rolled", hint, help: "From your table or Roll20." });
const dc = (hint) =>
  whole("dc", { label: "DC", least: 0, hint, help: "The number to beat. Meeting it is a tie." });
const pick = (options) => hero("hero", { fields: HERO, wide: true, ...options });

const action = (kinds) => [
  choice("kind", { names: kinds }),
  choice("skill", { names: ["", ...SKILL_NAMES], when: kind("skill") }),
  choice("attribute", { names: ["", ...ATTRIBUTES], when: scored }),
];
const modifier = whole("modifier", { hint: 0, when: modified });
const subject = text("subject", { wide: true, when: learned });
const attempt = [
  pick(),
  ...action(["plain", "luck", "attribute", "save", "skill"]),
  whole("score", { least: 0, when: byHand(scored) }),
  choice("rank", { names: RANKS, when: byHand(ranked) }),
  whole("level", {
    least: 1,
    when: byHand((form) => ranked(form) && RANKS.indexOf(form.rank) > 1),
  }),
  subject,
  known(byHand(learned)),
  modifier,
];
const situation = [
  ...sources(),
  rows("modifiers", {
    noun: "named modifier",
    fields: [whole("value", { hint: 0, blank: 0 }), text("label", { label: "Cause" })],
    when: modified,
  }),
];
const participants = (...own) =>
  rows("participants", {
    noun: "participant",
    start: { score: 10, level: 1 },
    fields: [
      text("name"),
      ...own,
      ...attempt,
      more("Advantage and more", [...situation, faces("Such as 14")]),
    ],
  });

const gameOf = (form) =>
  form.command
    .normalize("NFKC")
    .match(/^\s*[!/]?(pte|fdb)/i)?.[1]
    .toLowerCase() ?? form.game;
const hasHero = (form) => Boolean(form.hero);
const HIGH = "Roll high: a d20 plus a bonus,";

export const VIEWS = {
  "pte/check": {
    about: "Roll low: a d20 at or under the Success Rating succeeds, and 20 or more always fails.",
    start: { success_rating: 12, critical_rating: 2, advantage: 1 },
    fields: [
      whole("success_rating", { label: "Success Rating", least: 0 }),
      whole("critical_rating", {
        label: "Critical Rating",
        least: 0,
        hint: 0,
        help: "At or under this is a critical success.",
      }),
      ...sources(["Each adds a die; the lowest counts.", "Each adds a die; the highest counts."]),
      whole("bane", { least: 0, hint: 0, help: "Added to the die, so it hurts." }),
      faces("Such as 12, 5"),
      label,
      seed,
    ],
  },
  "fdb/check": {
    about: `${HIGH} over the DC. Each full 10 over is a boost.`,
    start: {
      kind: "skill",
      skill: "climb",
      attribute: "strength",
      score: 16,
      rank: "trained",
      level: 5,
      dc: 15,
    },
    fields: [...attempt, dc("None"), ...situation, label, seed, faces("Such as 14")],
  },
  "fdb/opposed": {
    about: `${HIGH} over the best result on any other side.`,
    start: {
      participants: [
        { name: "Thief", modifier: 4 },
        { name: "Guard", side: "Watch", modifier: 1 },
        { name: "Hound", side: "Watch" },
      ],
    },
    fields: [participants(text("side", { hint: "Alone" })), label, seed],
  },
  "fdb/party": {
    about: `${HIGH} for each of the party, over one DC.`,
    start: { dc: 12, participants: [{ name: "Scout", modifier: 4 }, { name: "Priest" }] },
    fields: [dc(), participants(), label, seed],
  },
  "fdb/attributes": {
    about: "Roll 3d6 seven times, then give a score to each attribute. High is good.",
    start: {},
    fields: [
      group("assign", { label: "Assigned scores", fields: scores }),
      label,
      seed,
      faces("All 21"),
    ],
    odds: () => null,
  },
  "fdb/hero": {
    about: "Heroes are kept in this browser. Tap any entry on the sheet to roll it.",
    start: { attribute: "strength", dc: 15 },
    fields: [
      pick({ editable: true }),
      ...[
        ...action(["attribute", "save", "skill"]),
        subject,
        modifier,
        dc("None"),
        ...sources(),
        label,
        seed,
        faces("Such as 14"),
      ].map((field) => ({
        ...field,
        when: (form) => hasHero(form) && (field.when?.(form) ?? true),
      })),
    ],
    path: () => "fdb/check",
    odds: ({ hero, dc, modifier, advantage, disadvantage }) =>
      hero && { path: "fdb/sheet", body: { hero, dc, modifier, advantage, disadvantage } },
  },
  command: {
    about: "Type a roll as you would in chat, and press Enter.",
    start: { command: "pte 12 adv # Pick the lock" },
    fields: [
      text("command", {
        wide: true,
        blank: "",
        help: "Such as “pte 12 adv crit 2 bane 1”, “fdb +3 dc 15” or, with a hero, “fdb climb str dc 15”.",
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
  },
};

/** What a form would roll. The seed, and a new hero's assignment, are no part of that. */
export function checkOf(view, form) {
  const { seed, assign, game, ...body } = requestOf(VIEWS[view].fields, form);
  return { path: VIEWS[view].path?.(form) ?? view, body };
}

export function rollOf(view, { form, seed }) {
  const { path, body } = checkOf(view, form);
  return { path, body: seed === null ? body : { ...body, seed } };
}

export function oddsOf(view, form) {
  const { path, body } = checkOf(view, form);
  return VIEWS[view].odds ? VIEWS[view].odds(body) : { path: `${path}/odds`, body };
}
