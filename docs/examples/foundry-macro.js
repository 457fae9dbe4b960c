// A script macro for Foundry VTT 12 and 13: asks for a line, rolls it, and posts those dice to chat.
// Or pass the line: macro.execute({ command: "pte 12 adv # Pick the lock" }).
const SERVICE = "http://127.0.0.1:8000";
const GAME = "fdb"; // For a line that names neither.
const escapeHTML = (text) => new Option(text).innerHTML; // Foundry 12 has none of its own.

const command = scope.command ?? await foundry.applications.api.DialogV2.prompt({
  window: { title: "Rollcheck" },
  content: '<input name="line" type="text" placeholder="+3 adv dc 15 # Climb" autofocus>',
  ok: { label: "Roll", callback: (event, button) => button.form.elements.line.value },
  rejectClose: false,
});
if (typeof command !== "string") return;
const rules = command.match(/^\s*[!/]?\s*(pte|fdb)/i)?.[1].toLowerCase() ?? GAME;
// Give an actor a sheet with actor.setFlag("world", "hero", { level: 5, ... }).
const hero = rules === "fdb" ? actor?.flags.world?.hero : undefined;
const name = hero ? undefined : speaker.alias;

let check;
try {
  const body = JSON.stringify({ command, hero, name, seed: scope.seed });
  const request = { method: "POST", body, signal: AbortSignal.timeout(5000) };
  const response = await fetch(`${SERVICE}/${rules}/command`, request);
  check = await response.json();
  const [first] = check.errors ?? [];
  if (!response.ok) throw new Error(first?.pointer === "/command" ? first.detail : check.detail);
} catch (error) {
  return ui.notifications.error(escapeHTML(`Rollcheck: ${error.message}`)); // To this player alone.
}

// Every term is marked as evaluated, so Foundry shows these dice and rolls none of its own.
const terms = [];
let formula = "";
const add = (text, term) => {
  formula += text;
  terms.push({ ...term, evaluated: true });
};
const { dice, natural, result } = check;
if (dice.length) {
  const keep = natural === Math.max(...dice.map((die) => die.value)) ? "kh" : "kl";
  const modifiers = dice.length > 1 ? [keep] : [];
  const results = dice.map(({ value, kept }) => ({ result: value, active: kept, discarded: !kept }));
  const die = { class: "Die", number: dice.length, faces: 20, modifiers, results };
  add(`${dice.length}d20${modifiers}`, die);
}
const rest = result - (natural ?? 0); // The bonus or the Bane, or a total's whole result.
if (rest) {
  const operator = rest < 0 ? "-" : "+";
  if (dice.length) add(` ${operator} `, { class: "OperatorTerm", operator });
  add(Math.abs(rest), { class: "NumericTerm", number: Math.abs(rest) });
}

// The summary goes in `flavor`, which is HTML. In `content`, a label's [[1d6]] would be rolled.
await Roll.fromData({ formula, terms, total: result, evaluated: true }).toMessage({
  speaker,
  flavor: escapeHTML(check.summary),
  flags: { world: { rollcheckSeed: check.seed } },
});
