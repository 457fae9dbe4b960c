// A player at one tab. It does each action, and remembers what the page must then show and keep.
// What it expects comes from its own records, the stored text and the service, not from the model.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Tab, askService, model, settle } from "./world.js";

const { walk } = await model("fields");
const { cancelRolls, roll } = await model("rolling");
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
const at = (list, n) => list[n % list.length];

function heroIn(text) {
  try {
    return JSON.parse(text).hero;
  } catch {
    return undefined;
  }
}

export class Player {
  rolls = []; // The rolls that were asked for and have no response yet.
  imports = [];
  latest = {}; // The latest action.
  linkedHeroes = new Set(); // The ids of heroes that came in links.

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
    const { fields, hasRoster } = this.table.view;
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
    const name = at(Object.keys(this.table.views), n);
    const isNew = !this.table.pages[name];
    this.table.turnTo(name);
    this.latest = {};
    for (const [path, value] of Object.entries(isNew ? this.values() : {}))
      if (/^participants.*(name|modifier)$/.test(path))
        promise(1, !value, "a row starts with a value");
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

  /** Types a line if there is a chat box, and rolls. */
  play(n, m) {
    this.edit(0, m, ({ path }) => path === "command");
    this.roll();
  }

  roll() {
    const { table } = this;
    const values = this.values();
    if (values.command?.trim() === "" || (table.view.hasRoster && !values.hero)) return;
    const queued = table.queue.length;
    roll(table, table.view.hasRoster ? { kind: "attribute", attribute: "strength" } : {});
    if (table.queue.length === queued) {
      const action = table.queue.findIndex((job) => job.action === table.latestAction);
      this.latest = Object.assign(this.rolls[action], { isEdited: false });
      return;
    }
    const heroes = {};
    for (const [path, id] of Object.entries(values)) {
      if (!/(^|\/)hero$/.test(path) || !id) continue;
      heroes[path] = heroIn(this.stored()[id]);
      promise(1, heroes[path] || this.linkedHeroes.has(id), "a deleted hero is rolled");
    }
    this.latest = { kind: "roll", values, heroes, job: table.queue.at(-1) };
    this.rolls.push(this.latest);
  }

  /** One waiting request gets its response, or fails. */
  async respond(n, m) {
    const { waiting } = this.tab;
    if (waiting.length === 0) return;
    const [{ request, respond }] = waiting.splice(n % waiting.length, 1);
    const before = this.values();
    const answer = m % 5 === 4 ? {} : await askService(request);
    const { queue } = this.table;
    const [first, logged] = [queue[0], this.table.log[0]];
    const stored = this.stored();
    respond(answer);
    await settle();
    if (first && queue[0] !== first) this.checkRoll(this.rolls.shift(), request, answer, logged);
    if (typeof request.body === "string")
      this.checkImport(
        this.imports.find((each) => each.request === request),
        stored,
        answer,
      );
    else if (request.path !== "fdb/attributes")
      for (const [path, value] of Object.entries(this.values()))
        promise(2, !before[path] || value === before[path], `a response changed ${path}`);
  }

  async respondToAll() {
    while (this.tab.waiting.length > 0) await this.respond(0, 0);
  }

  cancel() {
    if (!this.table.isDown) return;
    cancelRolls(this.table);
    this.rolls = [];
    this.latest = { kind: "message", text: /Nothing was rolled/ };
  }

  go(n) {
    const line = this.table.pages.command?.form.command ?? "";
    if (!this.tab.go(n % 3 === 0 ? 1 : -1)) return;
    this.latest = {};
    const { command = line } = this.values();
    promise(2, command === line, "Back changed the chat box");
  }

  reload() {
    if (this.table.heroes.hasUnsaved) return; // The page warns against this.
    this.tab.load();
    Object.assign(this, { rolls: [], imports: [], latest: {} });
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
    const data = Buffer.from(address.split("/").at(-1), "base64url").toString();
    for (const [, id] of data.matchAll(/"id":"(.*?)"/g))
      if (!this.stored()[id]) this.linkedHeroes.add(id);
    this.tab.openLink(address);
    this.latest = { kind: "link", response };
  }

  async import(n) {
    const file = at(Object.values(FILES), n);
    const stored = this.stored();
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
    roster.deleteItem(this.table, item);
    promise(5, !this.stored()[item.id], "an item cannot be removed");
    this.latest = { kind: "message", text: /deleted/ };
  }

  /** A backup that is restored into an empty browser gives every item back. */
  async backUp() {
    roster.backUp(this.table);
    this.latest = { kind: "message", text: /Check that/ };
    const other = new Tab(new this.shared.store.constructor());
    await roster.importFile(other.table, Promise.resolve(utf8(this.tab.downloads.at(-1))));
    const texts = other.table.heroes.items.map(({ text }) => text);
    promise(5, equal(texts.sort(), Object.values(this.stored()).sort()), "a backup lost a hero");
  }

  assign(n) {
    giveRoll(this.table, n % 7);
  }

  fillStorage() {
    this.shared.store.isFull = !this.shared.store.isFull;
  }

  // Checks.

  checkRoll(asked, { body }, answer, loggedBefore) {
    for (const [path, hero] of Object.entries(asked.heroes)) {
      const sent = path.split("/").reduce((holder, step) => holder[step], body);
      if (hero) promise(1, equal(sent, hero), "a roll did not use the current sheet");
    }
    for (const [path, typed] of Object.entries(asked.values)) {
      if (!/^(participants\/\d+\/)?(name|modifier|dc|command|bane)$/.test(path)) continue;
      const sent = path.split("/").reduce((holder, step) => holder[step], body) ?? "";
      promise(1, String(sent).trim() === typed.trim(), `${path} was not sent as it was typed`);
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
    if (latest.answer?.errors && !latest.isEdited)
      promise(3, /ot rolled\./.test(area.failure) && !shown, "a refusal is not shown");
    if (!latest.answer?.errors)
      promise(3, !/ot rolled\./.test(area.failure), "an old refusal is shown");
    if (latest.kind === "roll" && !latest.answer)
      promise(3, area.isRolling, "a roll is not shown as busy");
    if (latest.text && !latest.isEdited)
      promise(3, latest.text.test(area.notice), "a message is not shown");
    if (table.live.errors)
      promise(3, area.mistake || /ot rolled/.test(area.failure), "a mistake is hidden");
    const isLost = ([id, text]) => this.shared.store.items[KEY + id] !== text;
    if (Object.entries(this.stored()).some(isLost))
      promise(3, area.warning, "an unsaved hero has no warning");

    promise(4, !/(is|are) backed up/.test(backupNote(table)), "a download is said to be saved");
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
