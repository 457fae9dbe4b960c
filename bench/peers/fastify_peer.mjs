// Peer 3: Fastify and rpg-dice-roller. Requests are validated by Ajv, and responses are written by
// fast-json-stringify, which is Fastify's fastest form.
import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import Fastify from "fastify";

const integer = { type: "integer" };
const string = { type: "string" };
const count = { ...integer, minimum: 0, default: 0 };
const level = { ...integer, minimum: 1 };
const object = (properties, required = []) => ({ type: "object", properties, required });
const array = (items, limits) => ({ type: "array", items, ...limits });

const { generator, engines } = NumberGenerator;
function useSeed(seed) {
  generator.engine = seed === undefined ? engines.nativeMath : engines.MersenneTwister19937.seed(seed);
}

// Paths to Eternity

const pteRequest = object(
  {
    success_rating: integer,
    critical_rating: { ...integer, default: 0 },
    advantage: count,
    disadvantage: count,
    bane: count,
    seed: integer,
  },
  ["success_rating"],
);
const pteResponse = object({ outcome: string, result: integer, text: string });

function rollPte({ success_rating, critical_rating, advantage, disadvantage, bane }) {
  const net = advantage - disadvantage;
  let result = net > 0 ? 1 : 20;
  let text = String(result);
  if (Math.abs(net) < 3) {
    const dice = net ? `${Math.abs(net) + 1}d20k${net > 0 ? "l" : "h"}1` : "1d20";
    const roll = new DiceRoll(bane ? `${dice}+${bane}` : dice);
    [result, text] = [roll.total, roll.output];
  }
  let outcome = result <= success_rating ? "success" : "failure";
  if (result <= critical_rating) outcome = "critical_success";
  if (result >= 20) outcome = "critical_failure";
  return { outcome, result, text };
}

// The Fire Down Below

const attempt = {
  name: string,
  kind: { enum: ["plain", "luck", "attribute", "save", "skill"], default: "plain" },
  attribute: string,
  score: integer,
  rank: { enum: ["unfamiliar", "familiar", "trained", "expert"] },
  level,
  modifiers: array(object({ value: integer, label: string }, ["value"]), { default: [] }),
  advantage: count,
  disadvantage: count,
};
const fdbResponse = object({
  name: string,
  outcome: string,
  result: integer,
  bonus: integer,
  margin: integer,
  boosts: integer,
  text: string,
});

const stepsReached = (steps, value) => steps.filter((step) => value >= step).length;
const proficiency = (level) => stepsReached([1, 2, 4, 7, 12, 20], level);

function rollFdb({ name, score, rank, level, modifiers, advantage, disadvantage }) {
  let bonus = score === undefined ? 0 : stepsReached([3, 6, 9, 13, 16, 19], score) - 3;
  if (rank === "unfamiliar") bonus = Math.min(bonus, 0);
  if (rank === "expert") bonus = Math.max(bonus, 0) + 2;
  if (rank === "trained" || rank === "expert") bonus += proficiency(level);
  for (const { value } of modifiers) bonus += value;
  const dice = !advantage === !disadvantage ? "1d20" : `2d20k${advantage ? "h" : "l"}1`;
  const roll = new DiceRoll(bonus ? `${dice}${bonus > 0 ? "+" : ""}${bonus}` : dice);
  return { name, result: roll.total, bonus, text: roll.output };
}

function judge(roll, target, [over, under]) {
  roll.margin = roll.result - target;
  roll.outcome = roll.margin > 0 ? over : roll.margin < 0 ? under : "tie";
  roll.boosts = Math.max(Math.floor(roll.margin / 10), 0);
  return roll;
}

// Routes

const app = Fastify();
const post = (path, body, response, handler) =>
  app.post(path, { schema: { body, response: { 200: response } } }, ({ body }) => {
    useSeed(body.seed);
    return handler(body);
  });

post("/pte/check", pteRequest, pteResponse, rollPte);
post("/fdb/check", object({ ...attempt, dc: integer, seed: integer }), fdbResponse, (check) =>
  check.dc === undefined ? rollFdb(check) : judge(rollFdb(check), check.dc, ["success", "failure"]),
);
post(
  "/fdb/opposed",
  object({ participants: array(object(attempt), { minItems: 2 }), seed: integer }, ["participants"]),
  object({ participants: array(fdbResponse) }),
  ({ participants }) => {
    const rolls = participants.map(rollFdb);
    const [best, second] = rolls.map(({ result }) => result).sort((a, b) => b - a);
    for (const roll of rolls) judge(roll, roll.result === best ? second : best, ["win", "loss"]);
    return { participants: rolls };
  },
);
const item = object({ path: string, body: pteRequest }, ["path", "body"]);
post(
  "/batch",
  object({ seed: integer, requests: array(item) }, ["requests"]),
  object({ results: array(pteResponse) }),
  ({ requests }) => ({
    results: requests.map(({ body }) => {
      if (body.seed !== undefined) useSeed(body.seed);
      return rollPte(body);
    }),
  }),
);
app.get(
  "/fdb/proficiency/:level",
  {
    schema: {
      params: object({ level }),
      response: { 200: object({ level, proficiency_bonus: integer }) },
    },
  },
  ({ params: { level } }) => ({ level, proficiency_bonus: proficiency(level) }),
);
app.setErrorHandler(({ validation, message }, request, response) => {
  const errors = validation?.map((each) => ({ pointer: each.instancePath, detail: each.message }));
  response.code(validation ? 422 : 500).send({ detail: message, errors });
});
await app.listen({ host: "127.0.0.1", port: Number(process.argv[2]) });
