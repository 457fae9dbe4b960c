// A form is plain data that mirrors a request, with each value as it was typed. A field's path,
// such as "participants/1/level", is its place in both, and the pointer of an error in it.
// Only the service decides whether a value is valid, and what it does.
//
// A field's options include:
//   when(form)      whether it applies. If not, it is neither shown nor sent, but keeps its value.
//   sentWhen(form)  whether it is sent, for a field that is always shown.
//   hidden          it is sent but not shown, because something else on the page sets it.
//   once            its value serves one roll, and is cleared when that roll succeeds.
//
// A hero field holds null, the id of a saved hero, or a copy of a hero with its `id`.
import { words } from "./text.js";

/**
 * @typedef {Record<string, any>} Form
 * @typedef {{type: string, name: string, label: string, fields: Field[], [option: string]: any}} Field
 */

/** @type {(type: string) => (name: string, options?: object) => Field} */
const maker = (type) => (name, options) => ({
  type,
  name,
  label: words(name),
  fields: [],
  ...options,
});
const TYPES = ["text", "whole", "wholes", "lines", "choice", "group", "rows", "hero"];
export const [text, whole, wholes, lines, choice, group, rows, hero] = TYPES.map(maker);
/** Folds fields away. It has no place of its own in the form.
 * @param {string} label @param {Field[]} fields */
export const more = (label, fields) => maker("more")(label, { fields });

export const applies = (field, form) => field.when?.(form) ?? true;
/** @type {(fields: Field[], form?: Form) => Field[]} */
const unfolded = (fields, form) =>
  fields
    .filter((field) => !form || applies(field, form))
    .flatMap((field) => (field.type === "more" ? unfolded(field.fields, form) : field));
export const isObject = (value) => value?.constructor === Object;
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Each field that applies, at any depth, with its `path` and the form that is its `holder`.
 * @param {Field[]} fields @param {Form} holder
 * @returns {Generator<{field: Field, path: string, holder: Form}>} */
export function* walk(fields, holder, at = "") {
  for (const field of unfolded(fields, holder)) {
    const [path, value] = [at + field.name, holder[field.name]];
    yield { field, path, holder };
    if (field.type === "rows")
      for (const [n, row] of value.entries()) yield* walk(field.fields, row, `${path}/${n}/`);
    else if (isObject(value)) yield* walk(field.fields, value, `${path}/`);
  }
}

/** The form and the rows in it that have a hero, even one that does not apply just now.
 * @param {Field[]} fields @param {Form} form @returns {Form[]} */
export function heroHolders(fields, form) {
  return unfolded(fields).flatMap((field) => {
    if (field.type === "rows")
      return form[field.name].flatMap((row) => heroHolders(field.fields, row));
    return field.type === "hero" && form.hero ? [form] : [];
  });
}

/** A whole form from one that may lack fields. What it has no place for goes into `extras`.
 * @param {Field[]} fields @param {string[]} extras @returns {Form} */
export function conform(fields, given, extras = [], at = "") {
  const all = unfolded(fields);
  const extra = (path) => void extras.push(path);
  if (!isObject(given)) given = extra(at.slice(0, -1)) ?? {};
  for (const name of Object.keys(given))
    if (!all.some((field) => field.name === name)) extra(at + name);

  function fitted(field, value, path) {
    const inner = (each, step = "") => conform(field.fields, each, extras, `${path}/${step}`);
    if (field.type === "group") return inner(value ?? {});
    if (field.type === "rows") {
      const list = Array.isArray(value ?? []) ? value : extra(path);
      return (list ?? []).map((row, n) => inner(row, `${n}/`));
    }
    if (field.type === "hero") {
      if (typeof value === "string") return value || null;
      const { id, ...sheet } = value ?? {};
      return value ? { id: String(id), ...inner(sheet) } : null;
    }
    if (field.type === "lines" && Array.isArray(value)) value = value.join("\n");
    if (value instanceof Object || (value != null && field.names?.includes(value) === false))
      value = extra(path);
    return String(value ?? field.names?.[0] ?? "");
  }
  return Object.fromEntries(
    all.map((field) => [field.name, fitted(field, given[field.name], at + field.name)]),
  );
}

// Anything but a plain integer goes as it was typed, for the service to read or refuse.
const number = (typed) => (/^\s*[+-]?\d{1,15}\s*$/.test(typed) ? Number(typed) : typed);
const READERS = {
  whole: number,
  wholes: (typed) =>
    typed
      .split(/[\s,，、]+/)
      .filter(Boolean)
      .map(number),
  lines: (typed) => typed.split("\n").filter((line) => line.trim()),
};

/** The request for a form: the fields that apply and are not blank.
 * @param {Field[]} fields @param {Form} form @returns {Record<string, any>} */
export function requestOf(fields, form) {
  const read = (field, value) => {
    if (field.type === "rows")
      return value.length ? value.map((row) => requestOf(field.fields, row)) : undefined;
    if (field.fields.length > 0) {
      const inner = value && requestOf(field.fields, value);
      return inner && !(field.optional && !Object.keys(inner).length) ? inner : undefined;
    }
    if (field.sentWhen?.(form) === false) return undefined;
    if (field.unsigned && value.includes("+")) return value; // The service asks what it means.
    if (!value.trim() || value === field.default) return field.blank;
    return (READERS[field.type] ?? String)(value);
  };
  const sent = unfolded(fields, form).map((field) => [field.name, read(field, form[field.name])]);
  return Object.fromEntries(sent.filter(([, value]) => value !== undefined));
}

/** The values that serve one roll, each with its place.
 * @param {Field[]} fields @param {Form} form */
export const usedOnce = (fields, form) =>
  [...walk(fields, form)]
    .filter(({ field }) => field.once)
    .map(({ field: { name }, path, holder }) => ({ name, path, holder, value: holder[name] }));
