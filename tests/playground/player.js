// A player at one tab. It does each action, and remembers what the page must then show and keep.
// What it expects comes from its own records, the stored text and the service, not from the model.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Tab, askService, model, settle } from "./world.js";

const { walk } = await model("fields");
const { roll } = await model("rolling");
const { giveRoll } = await model("assignment");
const roster = await model("roster");
const { backupNote, resultArea, seedClaim } = await model("screen");
const { percent } = await model("text");

export const OLD = JSON.parse(
  readFileSync(new URL("../browser/made-by-3.0.0.json", import.meta.url)),
);
const KEY = "rollcheck.hero.";
const ZOE = JSON.parse(OLD.exported);
const utf8 = (json) => Buffer.from(typeof json === "string" ? json : JSON.stringify(json));

// Each file, and the hero in it. A backup lists how many of its items cannot be read.
export const FILES = {
  hero: { bytes: utf8(OLD.exported), hero: ZOE },
  stronger: { bytes: utf8({ ...ZOE, level: 20 }), hero: { ...ZOE, level: 20 } },
  mistaken: { bytes: utf8({ ...ZOE, level: "x" }), hero: { ...ZOE, level: "x" } },
  corrected: { bytes: utf8(`${OLD.unreadable}}`), hero: JSON.parse(`${OLD.unreadable}}`).hero },
  utf16: { bytes: Buffer.from(`\ufeff${OLD.exported}`, "utf16le"), hero: ZOE },
  windows1252: { bytes: Buffer.from(JSON.stringify({ ...ZOE, name: "Zoë" }), "latin1") },
  foreign: { bytes: utf8({ name: "Ana", flags: {} }) },
  broken: { bytes: utf8("{") },
  backup: { bytes: utf8(OLD.backup), unreadable: 1 },
};
const TYPED = {
  whole: ["3", "", "x", "1.0", "12"],
  wholes: ["14", "", "7 9"],
  lines: ["Reed\n", ""],
};
const TEXTS = ["Ana", "Guard", "Scout", " ", "42"];
const LINES = ["+3 dc 12", "pte 12 adv", "str dc 10", "snaek", "sneak", "pte 5 adv 3"];

const promise = (number, isKept, what) => assert.ok(isKept, `Promise ${number}: ${what}`);
const equal = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const isLinked = (id) => id.startsWith("link:");
const isDiceOrSeed = (path) => /(^|\/)(faces|seed)$/.test(path);
const at = (list, n) => list[n % list.length];

/** Each value of a request as text, by its path. A hero is left out. */
function leavesOf(value, path = []) {
  const isLeaf = !(value instanceof Object) || ["faces", "known"].includes(path.at(-1));
  if (isLeaf) return [[path.join("/"), [value].flat().join(" ")]];
  const inner = Object.entries(value).filter(([key]) => key !== "hero");
  return inner.flatMap(([key, each]) => leavesOf(each, [...path, key]));
}

function heroIn(text) {
  try {
    return JSON.parse(text).hero;
  } catch {
    return undefined;
  }
}

export class Player {
  pending = null; // The roll that was asked for and has no response yet.
  imports = [];
  latest = {}; // The latest action.

  /** `shared` has the storage, and every roll that any player has seen, by its address. */
  constructor(shared) {
    this.shared = shared;
    this.tab = new Tab(shared.store);
  }

  get table() {
    return this.tab.table;
  }

  /** The text of each hero, by id. It includes what only this page holds, as storage is full. */
  stored() {
    const all = Object.entries({ ...this.shared.store.items, ...this.table.heroes.unsaved });
    const heroes = all.filter(([key]) => key.startsWith(KEY));
    return Object.fromEntries(heroes.map(([key, text]) => [key.slice(KEY.length), text]));
  }

  places() {
    const { fields, hasRoster } = this.table.section;
    const all = [...walk(fields, this.table.filledForm())];
    return all.filter(({ path }) => hasRoster || !path.includes("hero/"));
  }

  /** What each box and list of the form shows. */
  values() {
    const plain = this.places().filter(({ field }) => !["rows", "group"].includes(field.type));
    const shown = (value) => value?.id ?? value ?? "";
    return Object.fromEntries(
      plain.map((each) => [each.path, shown(each.holder[each.field.name])]),
    );
  }

  // Actions. Each takes two numbers that choose among its options.

  turn(n) {
    const name = at(Object.keys(this.table.sections), n);
    const isNew = !this.table.states[name];
    this.table.turnTo(name);
    this.latest = {};
    for (const [path, value] of Object.entries(isNew ? this.values() : {}))
      if (!/(dc|success_rating|kind|game)$|^hero/.test(path))
        promise(1, !value, `${path} starts with a value`);
  }

  edit(n, m, wanted = () => true) {
    const places = this.places().filter(({ field }) => field.type !== "group" && !field.hidden);
    const place = at(places.filter(wanted), n);
    if (!place) return;
    const { field, path } = place;
    this.latest.isEdited = true;
    if (field.type === "rows") return this.table.edit(path, (all) => all.slice(m % 2));
    let choices = field.names ?? TYPED[field.type] ?? TEXTS;
    if (field.type === "hero") choices = [...this.table.heroes.saved.map(({ id }) => id), null];
    if (path === "command") choices = LINES.map((line) => `${line} # n${++this.shared.count}`);
    const [before, value] = [this.values(), at(choices, m)];
    if (path.startsWith("hero/")) this.mayChange = before.hero;
    this.table.edit(path, () => value);
    const after = this.values();
    if (path.startsWith("hero/") && isLinked(before.hero))
      return promise(5, equal(before, after), "a hero was edited before it was saved");
    promise(2, after[path] === (value ?? ""), `${path} does not hold what was typed`);
    // Picking a hero shows that hero's sheet, and turns a plain roll into a skill check.
    const follows = (other) => field.type === "hero" && /kind$|hero\//.test(other);
    for (const other of Object.keys(before))
      if (other !== path && other in after && !follows(other))
        promise(1, after[other] === before[other], `an edit of ${path} changed ${other}`);
  }

  editMain(n, m) {
    this.edit(n, m, ({ path }) => /(^|\/)(hero|command|faces|dc|level|name)$/.test(path));
  }

  useOwnDice(n, m) {
    this.edit(n, m % 2 ? 0 : m, ({ path }) => isDiceOrSeed(path));
    this.play(n, m);
  }

  /** Types a line if there is a chat box, and rolls. */
  play(n, m) {
    this.edit(0, m, ({ path }) => path === "command");
    this.roll();
  }

  roll() {
    const { table, tab } = this;
    const entry = table.section.hasRoster ? { kind: "attribute", attribute: "strength" } : {};
    const [before, asked] = [this.values(), tab.waiting.length];
    if (before.command?.trim() === "" || (table.section.hasRoster && !before.hero)) return;
    roll(table, entry);
    const after = this.values();
    if (this.pending) {
      promise(1, tab.waiting.length === asked, "two rolls are on their way");
      return promise(2, equal(after, before), "a second Roll changed the form");
    }
    const [heroes, values] = [{}, before.command ? before : after];
    for (const [path, id] of Object.entries(values)) {
      if (isDiceOrSeed(path)) promise(2, after[path] === before[path], `${path} was cleared too early`);
      if (!/(^|\/)hero$/.test(path) || !id) continue;
      heroes[path] = heroIn(this.stored()[id]);
      promise(1, heroes[path] || isLinked(id), "a deleted hero is rolled");
    }
    if (before.command)
      promise(2, table.lines[0] === before.command && !after.command, "a line was not sent");
    const { request } = tab.waiting.at(-1);
    this.latest = this.pending = { kind: "roll", values, heroes, request, section: table.section };
  }

  /** One waiting request gets its response, or fails. */
  async respond(n, m) {
    const { waiting } = this.tab;
    if (waiting.length === 0) return;
    const [{ request, respond }] = waiting.splice(n % waiting.length, 1);
    const before = this.values();
    const answer = m % 5 === 4 ? {} : await askService(request);
    const [logged, stored] = [this.table.log[0], this.stored()];
    respond(answer);
    await settle();
    const isRoll = request === this.pending?.request;
    if (isRoll) this.checkRoll(answer, before, logged);
    if (typeof request.body === "string")
      this.checkImport(
        this.imports.find((each) => each.request === request),
        stored,
        answer,
      );
    else if (request.path !== "fdb/attributes")
      for (const [path, value] of Object.entries(this.values()))
        if (!(isRoll && answer.response && isDiceOrSeed(path)))
          promise(2, !before[path] || value === before[path], `a response changed ${path}`);
  }

  async respondToAll() {
    while (this.tab.waiting.length > 0) await this.respond(0, 0);
  }

  go(n) {
    const line = this.table.states.command?.form.command ?? "";
    if (!this.tab.go(n % 3 === 0 ? 1 : -1)) return;
    this.latest = {};
    const { command = line } = this.values();
    promise(2, command === line, "Back changed the chat box");
  }

  reload() {
    if (this.table.heroes.hasUnsaved) return; // The state warns against this.
    this.tab.load();
    Object.assign(this, { pending: null, imports: [], latest: {} });
  }

  pick(n) {
    const { address } = at(this.table.log, n) ?? {};
    if (!address) return;
    this.table.pick(address);
    this.latest = { kind: "pick", response: this.shared.seen.get(address) };
  }

  link(n) {
    const old = OLD.links.filter((each) => each.response).map((each) => [each.link, each.response]);
    const [address, response] = at([...this.shared.seen, ...old], n);
    this.tab.openLink(address);
    this.latest = { kind: "link", response };
  }

  async import(n) {
    const file = at(Object.values(FILES), n);
    const stored = this.stored();
    this.shared.hasBackup ||= file === FILES.backup;
    this.latest = { kind: "message", text: /./, file };
    const asked = this.tab.waiting.length;
    roster.importFile(this.table, Promise.resolve(file.bytes));
    await settle();
    const sent = this.tab.waiting
      .slice(asked)
      .find(({ request }) => typeof request.body === "string");
    if (sent) this.imports.push(Object.assign(this.latest, sent));
    else this.checkImport(this.latest, stored);
  }

  delete(n) {
    const item = at(this.table.heroes.items, n);
    if (!item) return;
    this.mayChange = item.id;
    const { title } = item;
    roster.deleteItem(this.table, item);
    promise(5, !this.stored()[item.id], "an item cannot be removed");
    const titles = this.table.heroes.items.map((each) => each.title);
    promise(5, !titles.includes(title), "another hero took the deleted one's title");
    this.latest = { kind: "message", text: /deleted/ };
  }

  /** A backup that is restored into an empty browser gives every item back. */
  async backUp() {
    roster.backUp(this.table);
    this.shared.hasBackup = true;
    this.latest = { kind: "message", text: /Check that/ };
    const other = new Tab(new this.shared.store.constructor());
    await roster.importFile(other.table, Promise.resolve(utf8(this.tab.downloads.at(-1))));
    const texts = other.table.heroes.items.map(({ text }) => text);
    promise(5, equal(texts.sort(), Object.values(this.stored()).sort()), "a backup lost a hero");
  }

  export() {
    const { hero } = this.table.filledForm();
    if (!hero) return;
    roster.exportHero(this.table, hero);
    this.latest = { kind: "message", text: /Check that/ };
  }

  assign(n) {
    giveRoll(this.table, n % 7);
  }

  fillStorage() {
    this.shared.store.isFull = !this.shared.store.isFull;
  }

  // Checks.

  checkRoll(answer, valuesBefore, loggedBefore) {
    const [asked, { body }] = [this.pending, this.pending.request];
    this.pending = null;
    for (const [path, hero] of Object.entries(asked.heroes)) {
      const sent = path.split("/").reduce((holder, step) => holder[step], body);
      if (hero) promise(1, equal(sent, hero), "a roll did not use the current sheet");
    }
    const sent = Object.fromEntries(leavesOf(body));
    const words = (text = "") => text.split(/[\s,]+/).filter(Boolean);
    for (const path of Object.keys({ ...sent, ...asked.values })) {
      // These choose the endpoint or follow the roll, and a sheet's subject is only for two skills.
      if (/(^|\/)hero(\/|$)|^game$|^assign/.test(path)) continue;
      if (path === "subject" && asked.section.hasRoster) continue;
      const isSame = equal(words(sent[path]), words(asked.values[path]));
      promise(1, isSame, `${path} was not sent as it was typed`);
    }
    if (asked.section === this.table.section)
      for (const [path, value] of Object.entries(this.values())) {
        const wasSent = valuesBefore[path] === asked.values[path];
        if (answer.response && isDiceOrSeed(path) && wasSent)
          promise(1, !value, `${path} would be used twice`);
        if (!answer.response && path === "command")
          promise(2, value === (valuesBefore[path] || asked.values[path]), "a line was lost");
      }
    asked.answer = answer;
    asked.isEdited = false;
    const [line] = this.table.log;
    if (answer.response) this.shared.seen.set(line.address, answer.response);
    if (answer.response || asked !== this.latest)
      promise(3, line !== loggedBefore, "the result of a roll was dropped");
  }

  checkImport(action, before, answer) {
    const { hero, unreadable } = action.file;
    const added = Object.keys(this.stored()).filter((id) => !before[id]);
    const { notice } = resultArea(this.table);
    if (unreadable) {
      const counts = [...notice.matchAll(/(\d+) (restored|added)/g)].map((each) => Number(each[1]));
      const readable = added.filter((id) => heroIn(this.stored()[id]));
      promise(
        4,
        counts.reduce((a, b) => a + b, 0) === readable.length,
        `a false report: ${notice}`,
      );
      promise(4, notice.includes(`${unreadable} cannot be read`), `a false report: ${notice}`);
    } else if (!hero) {
      promise(5, added.length === 0, "a damaged file was stored");
    } else if (answer) {
      const holds = (texts) => Object.values(texts).some((text) => equal(heroIn(text), hero));
      promise(5, holds(this.stored()), "a good file was not stored whole");
      promise(5, added.length === (holds(before) ? 0 : 1), "the same hero was stored twice");
    } else {
      promise(5, false, `a good file was refused: ${notice}`);
    }
  }

  /** The promises that must hold after every step. */
  check() {
    const { table, latest } = this;
    const area = resultArea(table);
    const shown = area.shown?.response;
    const expected = latest.response ?? latest.answer?.response;
    const dice = (response) => [
      response?.seed,
      response?.result,
      response?.participants?.map((each) => each.result),
    ];
    const isLoading = latest.kind === "link" && table.replay.isBusy;
    if (expected && !isLoading) {
      promise(3, shown, "the latest roll is not shown");
      promise(
        latest.kind === "roll" ? 3 : 1,
        equal(dice(shown), dice(expected)),
        "another roll is shown",
      );
    }
    const hasFailed = latest.answer && !latest.answer.response;
    if (hasFailed && !latest.isEdited)
      promise(3, /ot rolled\./.test(area.failure) && !shown, "a refusal is not shown");
    if (!hasFailed) promise(3, !/ot rolled\./.test(area.failure), "an old refusal is shown");
    if (latest.kind === "roll" && !latest.answer)
      promise(3, table.isRolling, "a roll is not shown as busy");
    if (latest.text && !latest.isEdited)
      promise(3, latest.text.test(area.notice), "a message is not shown");
    if (table.section.line) promise(2, !area.mistake, "a line has an error before Enter");
    else if (table.live.errors)
      promise(3, area.mistake || /ot rolled/.test(area.failure), "a mistake is hidden");
    const isLost = ([id, text]) => this.shared.store.items[KEY + id] !== text;
    if (Object.entries(this.stored()).some(isLost))
      promise(3, area.warning, "an unsaved hero has no warning");

    promise(4, !/(is|are) backed up/.test(backupNote(table)), "a download is said to be saved");
    if (!this.shared.hasBackup && table.heroes.items.length > 0)
      promise(4, !/last backup/.test(backupNote(table)), "a backup is said to exist");
    const { hero } = table.filledForm();
    const isSaved = (text) => equal(heroIn(text), table.heroes.toJson(hero));
    if (hero && isLinked(hero.id))
      promise(4, !Object.values(this.stored()).some(isSaved), "a saved hero is called unsaved");
    if (shown && /these dice again/.test(seedClaim(shown)))
      promise(4, !/supplied/.test(shown.summary), "a seed is said to give dice that were entered");
    const odds = area.odds?.response;
    const chance = odds?.all_succeed ?? odds?.success ?? odds?.outcomes?.success;
    if (chance)
      promise(4, odds.summary.includes(` ${percent(chance)}`), "a chance is rounded otherwise");

    const titles = table.heroes.items.map(({ title }) => title.trim().toLowerCase());
    promise(5, new Set(titles).size === Object.keys(this.stored()).length, "two heroes look alike");
    promise(5, titles.every(Boolean), "an item has no name");
  }
}
