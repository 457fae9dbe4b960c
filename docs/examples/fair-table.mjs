// Rolls that a player cannot fish for. It runs in a browser, and the service keeps no secret.
// `say` puts an entry in the table's chat, and `ask` is from rollcheck.js.
//
//   a player's client:  say(post("fdb", "+3 dc 15"));
//   the GM's client:    const table = await openTable(ask, say);
//                       onChat((entry) => entry.type === "post" && table.roll(entry));
//                       table.close();
//   anyone, afterwards: node verify.mjs --log chat.json
const utf8 = (text) => new TextEncoder().encode(text);
const hex = (bytes) =>
  Array.from(new Uint8Array(bytes), (b) => b.toString(16).padStart(2, "0")).join("");
const random = (bytes) => hex(crypto.getRandomValues(new Uint8Array(bytes)));

/** The nonce keeps the GM, who knows the secret, from knowing the dice beforehand. */
export const post = (game, command, hero) => ({
  type: "post",
  game,
  command,
  hero,
  nonce: random(16),
});

/** To go on after a reload, keep `secret` and `posts`, and pass them back. */
export async function openTable(ask, say, { secret, posts = 0 } = {}) {
  if (!crypto.subtle)
    throw new Error("A fair table needs a page on HTTPS or localhost. Browsers hide SHA-256 elsewhere.");
  if (!secret) {
    secret = random(32);
    await say({ type: "commit", hash: hex(await crypto.subtle.digest("SHA-256", utf8(secret))) });
  }
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", utf8(secret), hmac, false, ["sign"]);
  const table = {
    secret,
    posts,
    /** Call it for every post, in chat order. If the service is down, call it again with the number. */
    async roll({ game, command, hero, nonce }, number = ++table.posts) {
      const seed = hex(await crypto.subtle.sign("HMAC", key, utf8(`${number}:${nonce}`)));
      const path = game === "pte" ? "/pte/command" : "/fdb/command";
      try {
        const { dice, summary } = await ask(path, { command, hero, seed });
        await say({ type: "roll", number, seed, dice: dice.map((die) => die.value), summary });
      } catch (error) {
        if (error.status !== 422) throw Object.assign(error, { number });
        await say({ type: "refusal", number, detail: error.errors[0].detail });
      }
    },
    close: () => say({ type: "reveal", secret }),
  };
  return table;
}
