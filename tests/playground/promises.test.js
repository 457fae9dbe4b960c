// Seeded random sequences of actions in two tabs. Every promise is checked after each step.
import assert from "node:assert/strict";
import test from "node:test";
import * as fc from "fast-check";
import { Player } from "./player.js";
import { Store, askService, model, settle } from "./world.js";

const { percent } = await model("text");

// How often each action is chosen.
const WEIGHTS = {
  ...{ turn: 5, edit: 4, editMain: 8, play: 8, roll: 2, respond: 8, respondToAll: 8 },
  ...{
    go: 3,
    reload: 1,
    pick: 2,
    link: 2,
    import: 5,
    delete: 2,
    backUp: 1,
    export: 1,
    useOwnDice: 4,
    assign: 1,
    fillStorage: 1,
  },
};
const actions = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));
const step = fc.tuple(
  fc.noBias(fc.constantFrom(0, 0, 0, 0, 0, 1)),
  fc.noBias(fc.constantFrom(...actions)),
  fc.noBias(fc.nat(839)),
  fc.noBias(fc.nat(839)),
);

async function play(steps) {
  const shared = { store: new Store(), seen: new Map(), count: 0, hasBackup: false };
  const players = [new Player(shared), new Player(shared)];
  for (const [tab, action, n, m] of steps) {
    const player = players[tab];
    const before = player.stored();
    player.mayChange = null;
    await player[action](n, m);
    for (const [id, text] of Object.entries(before))
      assert.ok(
        id === player.mayChange || player.stored()[id] === text,
        "Promise 5: a hero was changed",
      );
    players[1 - tab].table.change(); // The browser tells the other tab about the storage.
    await settle();
    for (const each of players) each.check();
  }
}

test("the promises hold after every step", async () => {
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 80, size: "max" }), play), {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 300),
    includeErrorInReport: true,
    endOnFailure: "NO_SHRINK" in process.env,
  });
});

test("the page rounds every chance as the service does", async () => {
  for (let count = 1; count <= 7; count++)
    for (let dc = 0; dc <= 20; dc++) {
      const body = { dc, participants: Array(count).fill({}) };
      const { response: odds } = await askService({ path: "fdb/party/odds", body });
      const [all, any] = [percent(odds.all_succeed), percent(odds.any_succeed)];
      const ending = `All succeed: ${all}. At least one succeeds: ${any}.`;
      assert.ok(odds.summary.endsWith(ending), `Promise 4: ${ending} is not in ${odds.summary}`);
    }
});
