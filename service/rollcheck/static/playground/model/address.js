// The address holds the section on screen, its form and its roll. They are in the fragment, so that
// no server logs a seed. Users keep links, so every format must open in every later release.
//
//   2: #2/SECTION/DATA, where DATA is {form, roll: {seed, form}} as base64url JSON. A link that was
//      cut short is never valid JSON. The roll's form is left out if it is the page's.
//   1: #SECTION?PATH=VALUE&..., the form of one roll, with its seed.
import { conform, heroHolders, isObject, same, walk } from "./fields.js";
import { fieldsOf } from "./forms.js";

/** @import {Section, SectionState} from "./forms.js" */

export const DAMAGED = "This link is damaged, perhaps cut short, so its roll cannot be shown.";
export const SHORT_SEED =
  "This link's seed is shorter than usual. If the link was cut short, these are other dice.";

const unblank = (name, value) => (value === "" || value?.length === 0 ? undefined : value);

/** @param {Section} section @param {SectionState} state */
export function addressOf(section, { form, roll }) {
  const shortened = roll && same(roll.form, form) ? { seed: roll.seed } : roll;
  const json = JSON.stringify({ form, roll: shortened }, unblank);
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  return `#2/${section.name}/${btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Returns undefined if the address is damaged. An address that names only a section has no state.
 * @param {Record<string, Section>} sections @param {string} hash
 * @returns {{section: Section, state?: SectionState, isDoubtful?: boolean} | undefined} */
export function readAddress(sections, hash) {
  const [, name, data] =
    hash.match(/^#2\/(.+)\/([\w-]+)$/) ?? hash.match(/^#([^?]*)\??(.*)$/) ?? [];
  if (!Object.hasOwn(sections, name)) return;
  const [section, extras] = [sections[name], []];
  const fit = (form) => conform(section.fields, form, extras);
  try {
    const found = (hash.startsWith("#2/") ? readVersion2 : readVersion1)(data, fit, section);
    if (found.state?.roll) checkRoll(section, found.state);
    if (extras.length === 0) return { section, ...found };
  } catch {
    // Damaged.
  }
}

/** Older releases kept a roll's entered dice and its line in the form, and took "+16" as a score. */
function checkRoll(section, state) {
  const { form } = state.roll;
  if (!heroHolders(section.fields, form).every(({ hero }) => isObject(hero)))
    throw new Error("A roll must hold its own copy of each hero.");
  const isOwnForm = same(state.form, form);
  for (const { field, holder } of walk(section.fields, form))
    if (field.unsigned) holder[field.name] = holder[field.name].replace(/^\s*[+\uff0b]/, "");
  if (isOwnForm) state.form = fieldsOf(section, state.roll);
}

function readVersion2(data, fit) {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
    each.charCodeAt(0),
  );
  const { form, roll } = JSON.parse(new TextDecoder().decode(bytes));
  const seed = roll?.seed == null ? null : String(roll.seed);
  return { state: { form: fit(form), roll: roll ? { form: fit(roll.form ?? form), seed } : null } };
}

function readVersion1(query, fit, section) {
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
    Array.from(walk(section.fields, form), (each) => [each.path, each.holder[each.field.name]]),
  );
  if (entries.some(([path, value]) => held.get(path) !== value)) throw new Error(query);
  const seed = form.seed || null;
  form.seed = "";
  // The service draws 32 hex digits. Fewer, at the very end, may be a cut or a seed that was typed.
  const isDoubtful = /&?seed=(?=\d*[a-f])[0-9a-f]{2,31}$/.test(query);
  return { state: { form, roll: { form: structuredClone(form), seed } }, isDoubtful };
}
