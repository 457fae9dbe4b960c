// The address holds the view on screen, its form and its roll. It is all in the fragment, so that
// no log on the way sees a seed. Links are kept by users: every format must open for ever.
//
//   2: #2/VIEW/DATA, where DATA is {form, roll: {seed, form}} as base64url JSON. A link that was
//      cut short is never whole JSON. The roll's form is left out if it is the page's.
//   1: #VIEW?PATH=VALUE&..., the form of one roll, with its seed.
import { conform, isObject, walk } from "./fields.js";
import { VIEWS } from "./views.js";

export const DAMAGED = "This link is damaged, perhaps cut short, so its roll cannot be shown.";

const unblank = (name, value) => (value === "" || value?.length === 0 ? undefined : value);

export function addressOf(view, { form, roll }) {
  const same = JSON.stringify(roll?.form) === JSON.stringify(form);
  const json = JSON.stringify({ form, roll: same ? { seed: roll.seed } : roll }, unblank);
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  return `#2/${view}/${btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** `{view, page, doubt}`, or undefined if the address is damaged. */
export function readAddress(hash) {
  const [, view, data] = hash.match(/^#2\/(.+)\/([\w-]+)$/) ?? hash.match(/^#([^?]*)\??(.*)$/);
  if (!Object.hasOwn(VIEWS, view)) return;
  const extras = [];
  const fit = (form) => conform(VIEWS[view].fields, form, extras);
  try {
    const found = hash.startsWith("#2/") ? second(data, fit) : first(view, data, fit);
    if (!extras.length) return { view, ...found };
  } catch {
    // Damaged.
  }
}

function second(data, fit) {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
    each.charCodeAt(),
  );
  const { form, roll } = JSON.parse(new TextDecoder().decode(bytes));
  const seed = roll?.seed == null ? null : String(roll.seed);
  return { page: { form: fit(form), roll: roll ? { form: fit(roll.form ?? form), seed } : null } };
}

function first(view, query, fit) {
  if (!query) return {};
  const entries = [...new URLSearchParams(query)];
  const given = {};
  for (const [path, value] of entries) {
    const steps = path.split("/");
    steps.reduce((holder, step, n) => {
      const inner = n === steps.length - 1 ? value : /^\d+$/.test(steps[n + 1]) ? [] : {};
      const fits = Array.isArray(holder) ? step <= holder.length : isObject(holder);
      if (!fits || step === "__proto__") throw new Error(path);
      return Object.hasOwn(holder, step) ? holder[step] : (holder[step] = inner);
    }, given);
  }
  const form = fit(given);
  const held = new Map(
    Array.from(walk(VIEWS[view].fields, form), (each) => [each.path, each.holder[each.field.name]]),
  );
  if (entries.some(([path, value]) => held.get(path) !== value)) throw new Error(query);
  const seed = form.seed || null;
  form.seed = "";
  // The service draws 32 hex digits. Fewer, at the very end, may be a cut or a seed that was typed.
  const doubt = /&?seed=(?=\d*[a-f])[0-9a-f]{2,31}$/.test(query);
  return { page: { form, roll: { form: structuredClone(form), seed } }, doubt };
}
