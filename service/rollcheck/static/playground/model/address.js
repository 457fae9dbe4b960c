// The address holds the view on screen, its form and its roll. They are in the fragment, so that
// no server logs a seed. Users keep links, so every format must open in every later release.
//
//   2: #2/VIEW/DATA, where DATA is {form, roll: {seed, form}} as base64url JSON. A link that was
//      cut short is never valid JSON. The roll's form is left out if it is the page's.
//   1: #VIEW?PATH=VALUE&..., the form of one roll, with its seed.
import { conform, heroHolders, isObject, same, walk } from "./fields.js";
import { fieldsOf } from "./forms.js";

/** @import {Page, View} from "./forms.js" */

export const DAMAGED = "This link is damaged, perhaps cut short, so its roll cannot be shown.";
export const SHORT_SEED =
  "This link's seed is shorter than usual. If the link was cut short, these are other dice.";

const unblank = (name, value) => (value === "" || value?.length === 0 ? undefined : value);

/** @param {View} view @param {Page} page */
export function addressOf(view, { form, roll }) {
  const shortened = roll && same(roll.form, form) ? { seed: roll.seed } : roll;
  const json = JSON.stringify({ form, roll: shortened }, unblank);
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  return `#2/${view.name}/${btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Returns undefined if the address is damaged. An address that names only a view has no page.
 * @param {Record<string, View>} views @param {string} hash
 * @returns {{view: View, page?: Page, isDoubtful?: boolean} | undefined} */
export function readAddress(views, hash) {
  const [, name, data] =
    hash.match(/^#2\/(.+)\/([\w-]+)$/) ?? hash.match(/^#([^?]*)\??(.*)$/) ?? [];
  if (!Object.hasOwn(views, name)) return;
  const [view, extras] = [views[name], []];
  const fit = (form) => conform(view.fields, form, extras);
  try {
    const found = hash.startsWith("#2/") ? readVersion2(data, fit) : readVersion1(view, data, fit);
    if (found.page?.roll) checkRoll(view, found.page);
    if (extras.length === 0) return { view, ...found };
  } catch {
    // Damaged.
  }
}

/** Older releases kept a roll's entered dice and its line in the form, and took "+16" as a score. */
function checkRoll(view, page) {
  const { form } = page.roll;
  if (!heroHolders(view.fields, form).every(({ hero }) => isObject(hero)))
    throw new Error("A roll must hold its own copy of each hero.");
  const isOwnForm = same(page.form, form);
  for (const { field, holder } of walk(view.fields, form))
    if (field.unsigned) holder[field.name] = holder[field.name].replace(/^\s*[+\uff0b]/, "");
  if (isOwnForm) page.form = fieldsOf(view, page.roll);
}

function readVersion2(data, fit) {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
    each.charCodeAt(0),
  );
  const { form, roll } = JSON.parse(new TextDecoder().decode(bytes));
  const seed = roll?.seed == null ? null : String(roll.seed);
  return { page: { form: fit(form), roll: roll ? { form: fit(roll.form ?? form), seed } : null } };
}

function readVersion1(view, query, fit) {
  if (!query) return {};
  const entries = [...new URLSearchParams(query)];
  const given = {};
  for (const [path, value] of entries) {
    const steps = path.split("/");
    steps.reduce((holder, step, n) => {
      const inner = n === steps.length - 1 ? value : /^\d+$/.test(steps[n + 1]) ? [] : {};
      const fits = Array.isArray(holder) ? Number(step) <= holder.length : isObject(holder);
      if (!fits || step === "__proto__") throw new Error(path);
      return Object.hasOwn(holder, step) ? holder[step] : (holder[step] = inner);
    }, given);
  }
  const form = fit(given);
  const held = new Map(
    Array.from(walk(view.fields, form), (each) => [each.path, each.holder[each.field.name]]),
  );
  if (entries.some(([path, value]) => held.get(path) !== value)) throw new Error(query);
  const seed = form.seed || null;
  form.seed = "";
  // The service draws 32 hex digits. Fewer, at the very end, may be a cut or a seed that was typed.
  const isDoubtful = /&?seed=(?=\d*[a-f])[0-9a-f]{2,31}$/.test(query);
  return { page: { form, roll: { form: structuredClone(form), seed } }, isDoubtful };
}
