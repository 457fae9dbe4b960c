// Checks dice with no service.
//   node verify.mjs SEED [COUNT] [SIDES] [INDEX...]   an INDEX steps down to an item or a participant
//   node verify.mjs --log chat.json                   a list of the entries of fair-table.mjs
import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";

const sha256 = (text) => createHash("sha256").update(text).digest();

function facesOf(seed, count, sides = 20) {
  const faces = [];
  for (let k = 0; faces.length < count; k++)
    for (const b of sha256(`rollcheck:${k}:${seed}`))
      if (b < 256 - (256 % sides)) faces.push((b % sides) + 1);
  return faces.slice(0, count);
}

// Players' text must not reach the terminal as control keys.
const shown = (value) => `${JSON.stringify(value)}`.replace(/[\p{Cc}\p{Cf}]/gu, "?");

function* problemsIn(log) {
  const all = (...types) => log.filter((entry) => types.includes(entry.type));
  const entries = all("commit", "post", "roll", "refusal", "reveal");
  if (entries[0]?.type !== "commit" || all("commit").length > 1)
    return yield "The log must open with one commitment.";
  if (entries.at(-1).type !== "reveal" || all("reveal").length > 1)
    return yield "The log must close with one secret.";
  const secret = `${entries.at(-1).secret}`;
  if (sha256(secret).toString("hex") !== entries[0].hash)
    return yield "The secret is not the one that was committed to.";

  const posts = [];
  const answered = new Set();
  for (const entry of entries.slice(1, -1)) {
    const { type, number, dice } = entry;
    if (type === "post") posts.push(entry);
    else if (!Number.isInteger(number) || !posts[number - 1])
      yield `Roll ${shown(number)} follows no post.`;
    else if (answered.has(number)) yield `Post ${number} was rolled again.`;
    else if (answered.add(number) && type === "roll") {
      const seed = createHmac("sha256", secret)
        .update(`${number}:${posts[number - 1].nonce}`)
        .digest("hex");
      const faces = facesOf(seed, dice?.length ?? 0);
      if (entry.seed !== seed) yield `Roll ${number} is from another seed.`;
      else if (shown(dice) !== shown(faces))
        yield `Roll ${number} shows ${shown(dice)}, not ${shown(faces)}.`;
    }
  }
  for (const [index, { command }] of posts.entries())
    if (!answered.has(index + 1)) yield `Post ${index + 1}, ${shown(command)}, has no roll.`;
}

const given = process.argv.slice(2);
if (given[0] === "--log") {
  const log = JSON.parse(new TextDecoder().decode(readFileSync(given[1])));
  const problems = [...problemsIn(log)];
  // Only the service can say that a line was really wrong, so each refusal is put on show.
  const posts = log.filter(({ type }) => type === "post");
  for (const { type, number } of log)
    if (type === "refusal")
      console.log(
        `Not checked: post ${shown(number)}, ${shown(posts[number - 1]?.command)}, was refused.`,
      );
  const rolls = log.filter(({ type }) => type === "roll").length;
  console.log(problems.join("\n") || `All ${rolls} rolls have the dice that were committed to.`);
  process.exitCode = problems.length ? 1 : 0;
} else {
  const [root, count = 1, sides = 20, ...indexes] = given;
  if (!root || !(count > 0 && sides > 1 && sides <= 256))
    throw "Give: SEED [COUNT] [SIDES] [INDEX...]";
  const seed = indexes.reduce((s, i) => sha256(`child:${i}:${s}`).toString("hex", 0, 16), root);
  console.log(facesOf(seed, count, sides).join(" "));
}
