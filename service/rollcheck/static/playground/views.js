// Declares each view of the page. To add a view, add an entry to VIEWS:
//   tab, about       its name in the tabs, and the line above its form
//   fields, start    its form (see fields.js), and the example that the form opens with
//   result           draws the response to a roll (results.js)
//   odds, headline   draw the odds, and the chance beside the Roll button (odds.js)
// These are optional:
//   path(form)       the endpoint, if that is not the view's own name
//   shownBy(form)    another view whose `result`, `odds` and `headline` are used
//   query(page)      the request that is sent as the form changes, if that is not for the odds
//   panel            draws that request's response under the form
//   beforeRoll, afterRoll, clearedByRoll   see rolling.js
import { assignmentPanel, startAssignment, confirmNewScores, isComplete } from "./assignment.js";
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
import { ATTRIBUTES, RANKS, SKILLS } from "./names.js";
import * as odds from "./odds.js";
import * as results from "./results.js";
import { sheetPanel } from "./sheet.js";
import { state } from "./state.js";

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

const scores = ATTRIBUTES.map((name) => whole(name, { least: 0, unsigned: true }));
const ranks = (names, ending = "") =>
  names.map((name) =>
    choice(name, { label: words(name) + ending, names: RANKS, default: RANKS[0] }),
  );
const known = (when) =>
  lines("known", { label: "Known subjects, one to a line", wide: true, when });
export const HERO = [
  text("name"),
  whole("level", { least: 1 }),
  group("scores", { fields: scores }),
  more("Ranks in saves", [group("saves", { fields: ranks(ATTRIBUTES, " save") })]),
  more("Ranks in skills", [group("skills", { fields: ranks(SKILL_NAMES) }), known()]),
  more("Usual attributes of skills", [
    group("skill_attributes", {
      label: "Usual attributes",
      optional: true,
      fields: SKILL_NAMES.map((name) =>
        choice(name, { label: `${words(name)} uses`, names: ["", ...ATTRIBUTES] }),
      ),
    }),
  ]),
];

const sources = (help = []) =>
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
const pick = (options) => hero("hero", { fields: HERO, wide: true, ...options });

const action = (kinds) => [
  choice("kind", {
    names: kinds,
    help: ({ hero, kind }) =>
      hero && ["plain", "luck"].includes(kind) && "This kind does not use the hero's sheet.",
  }),
  choice("skill", { names: ["", ...SKILL_NAMES], when: kind("skill") }),
  choice("attribute", { names: ["", ...ATTRIBUTES], when: scored }),
];
const modifier = whole("modifier", { hint: 0, when: modified });
const subject = text("subject", { wide: true, when: learned });
function useHero(form) {
  if (!form.hero) return;
  // A player who picks a hero wants to use the hero's sheet, which a plain roll does not.
  if (form.kind === "plain") form.kind = "skill";
  // The hero replaces an example participant, and must not get that one's name or bonus.
  const example = VIEWS[state.view].start.participants?.find(({ name }) => name === form.name);
  if (example) form.name = "";
  if (example && form.modifier === String(example.modifier)) form.modifier = "";
}
const attempt = [
  pick({ onEdit: useHero }),
  ...action(["plain", "luck", "attribute", "save", "skill"]),
  whole("score", { least: 0, unsigned: true, when: byHand(scored) }),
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
const participants = (own = [], start = () => ({})) =>
  rows("participants", {
    noun: "participant",
    start: (all) => ({ score: 10, level: 1, ...start(all) }),
    fields: [
      text("name"),
      ...own,
      ...attempt,
      more("Advantage and more", [...situation, faces("Such as 14")]),
    ],
  });

const side = text("side", {
  hint: "Alone",
  offers: (form) => [...new Set(form.participants.map((each) => each.side.trim()))].filter(Boolean),
});

const gameOf = (form) =>
  form.command
    .normalize("NFKC")
    .match(/^\s*[!/]?\s*(pte|fdb)/i)?.[1]
    .toLowerCase() ?? form.game;
/** The lines that this tab has rolled, latest first. */
const earlierLines = () =>
  [
    ...new Set(state.rolls.map(({ request }) => request && JSON.parse(request).body.command)),
  ].filter(Boolean);
const withHero = (fields) =>
  fields.map((field) => ({
    ...field,
    when: (form) => !!form.hero && (field.when?.(form) ?? true),
  }));
const FDB = "The Fire Down Below. Roll high: a d20 plus a bonus must beat";

export const VIEWS = {
  "pte/check": {
    tab: "PtE check",
    about: "Paths to Eternity. Roll low: at or under the Success Rating. 20 or more always fails.",
    start: { success_rating: 12, critical_rating: 2, advantage: 1 },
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
    result: results.pteResult,
    odds: odds.pteOdds,
    headline: odds.pteHeadline,
  },
  "fdb/check": {
    tab: "FDB check",
    about: `${FDB} the DC.`,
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
    result: results.fdbResult,
    odds: odds.fdbOdds,
    headline: odds.fdbHeadline,
  },
  "fdb/opposed": {
    tab: "Opposed",
    about: `${FDB} every other side.`,
    start: {
      participants: [
        { name: "Thief", modifier: 4 },
        { name: "Guard", side: "Watch", modifier: 1 },
        { name: "Hound", side: "Watch" },
      ],
    },
    // A new participant joins the side of the last one, as one more guard usually should.
    fields: [participants([side], (all) => ({ side: all.at(-1)?.side })), label, seed],
    result: results.opposedResult,
    odds: odds.opposedOdds,
    headline: odds.opposedHeadline,
  },
  "fdb/party": {
    tab: "Party",
    about: `${FDB} the DC, for each member.`,
    start: { dc: 12, participants: [{ name: "Scout", modifier: 4 }, { name: "Priest" }] },
    fields: [dc(), participants(), label, seed],
    result: results.partyResult,
    odds: odds.partyOdds,
    headline: odds.partyHeadline,
  },
  "fdb/attributes": {
    tab: "New hero",
    about: "The Fire Down Below. Roll seven scores, and give one to each attribute.",
    start: {},
    fields: [
      group("assign", { fields: ATTRIBUTES.map((name) => whole(name)), hidden: true }),
      more("Label, seed or your own dice", [label, seed, faces("All 21")]),
    ],
    result: results.scoresResult,
    query({ form, roll }) {
      if (!roll || !isComplete(form.assign)) return null;
      const { path, body } = rollRequest("fdb/attributes", roll);
      return { path, body: { ...body, assign: form.assign } };
    },
    panel: assignmentPanel,
    beforeRoll: confirmNewScores,
    afterRoll: startAssignment,
  },
  "fdb/hero": {
    tab: "Heroes",
    about: "The Fire Down Below. Tap an entry on the sheet to roll it.",
    start: { attribute: "strength", dc: 15 },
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
    result: results.fdbResult,
    query({ form }) {
      const { hero, dc, modifier, advantage, disadvantage } = checkRequest("fdb/hero", form).body;
      const body = { hero, dc, modifier, advantage, disadvantage };
      return hero && { path: "fdb/sheet", body, heroId: form.hero.id };
    },
    panel: sheetPanel,
  },
  command: {
    tab: "Chat line",
    about: "Either game. Type a roll as in chat, and press Enter. Up brings back earlier lines.",
    start: {},
    fields: [
      text("command", {
        wide: true,
        blank: "",
        hint: "pte 12 adv # Pick the lock",
        recall: earlierLines,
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
    query: ({ form }) => (form.command.trim() ? oddsRequest("command", form) : null),
    beforeRoll: ({ form }) => form.command.trim() !== "",
    clearedByRoll: "command",
  },
};

/** The check that a form describes. The seed and a new hero's assignment are not part of it. */
export function checkRequest(view, form) {
  const { seed, assign, game, ...body } = requestOf(VIEWS[view].fields, form);
  const { path, shownBy } = VIEWS[view];
  return { path: path?.(form) ?? view, body, shownBy: shownBy?.(form) ?? view };
}

export function rollRequest(view, { form, seed }) {
  const request = checkRequest(view, form);
  return seed === null ? request : { ...request, body: { ...request.body, seed } };
}

export function oddsRequest(view, form) {
  const request = checkRequest(view, form);
  return { ...request, path: `${request.path}/odds` };
}
