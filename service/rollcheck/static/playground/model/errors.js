// Turns the service's errors into messages for a player, from their `reason` and `params`.
import { walk } from "./fields.js";

/**
 * @import {Form} from "./fields.js"
 * @import {Section} from "./forms.js"
 * @import {Fault} from "./query.js"
 */

const wholeNumber = ({ min, max }, { type }) =>
  `${type === "wholes" ? "Each die is" : "Enter"} a whole number from ${min} to ${max}.`;
const fillIn = (params, { type, label }) =>
  `${type === "choice" ? "Choose" : "Enter"} the ${label.toLowerCase()}.`;

// Each is called with the error's params and the field. Other reasons show the service's `detail`.
const SENTENCES = {
  number_required: wholeNumber,
  not_whole_number: wholeNumber,
  number_out_of_range: wholeNumber,
  score_with_plus_sign: () => "Enter the score, such as 16, and not its modifier.",
  text_too_long: ({ max }) => `Use at most ${max} characters.`,
  lone_surrogate: () => "This text has a broken character.",
  list_required: () => "Add someone.",
  wrong_list_length: ({ min, max, length }) =>
    Number(length) < Number(min)
      ? `There must be at least ${min}.`
      : `There can be ${max} at most.`,
  wrong_face_count: ({ needed, length }) =>
    needed === "0"
      ? "This check rolls no dice."
      : `This roll takes ${needed} ${needed === "1" ? "die" : "dice"}, not ${length}.`,
  faces_with_seed: () => "Give dice or a seed, not both.",
  required_for_kind: fillIn,
  required_for_rank: fillIn,
  required_with_field: ({ field }) =>
    field === "known" ? "List what is known, or clear the subject." : "Name the subject.",
  unknown_subject: ({ subject }) => `“${subject}” is not one of the known subjects.`,
  only_one_side: () => "Everyone is on one side. Put someone on another side.",
  score_not_available: ({ scores }) => `That score is not free. These are left: ${scores}.`,
  misspelled_field: ({ field, suggestion }) => `“${field}” is unknown. Is it “${suggestion}”?`,
  unknown_field: ({ field }) => `“${field}” is unknown.`,
  misspelled_name: ({ text, suggestion }) => `“${text}” is unknown. Is it “${suggestion}”?`,
  unknown_name: ({ text, names }) => `“${text}” is not one of these: ${names}.`,
  field_sent_twice: () => "It is there twice.",
  not_an_object: () => "It is not written as a hero.",
};

/** @type {(error: Fault, field?: {label: string}) => string} */
export const sentenceOf = (error, field = { label: "value" }) =>
  SENTENCES[error.reason ?? ""]?.(error.params, field) ?? error.detail;

/** Each error as `{path, field, text}`. The path is "" if the error belongs to no field.
 * @param {Section} section @param {Form} form @param {Fault[]} errors */
function locate({ fields }, form, errors) {
  const places = [...walk(fields, form)];
  return errors.map((error) => {
    // The deepest field on the way to the error: "/faces/1" is at "faces".
    const along = places.filter(({ path }) => `${error.pointer}/`.startsWith(`/${path}/`));
    const hero = along.find(({ field }) => field.type === "hero" && !field.editable);
    if (hero) return { ...hero, text: "This hero has a mistake. Fix it under Heroes." };
    const { path = "", field } = along.at(-1) ?? {};
    return { path, field, text: sentenceOf(error, field) };
  });
}

/** The message for each field that has an error, by the field's path.
 * @param {Section} section @param {Form} form @param {Fault[]} errors */
export const messagesFor = (section, form, errors = []) =>
  new Map(locate(section, form, errors).map(({ path, text }) => [path, text]));

/** The first error, as `{path, text}`, where the text also says which field it is about.
 * @param {Section} section @param {Form} form @param {Fault[]} errors */
export function firstMessage(section, form, errors) {
  const [{ path, field, text }] = locate(section, form, errors);
  if (!field || path === section.line) return { path, text };
  const row = path.match(/^participants\/(\d+)/);
  return { path, text: `${row ? `#${Number(row[1]) + 1}, ` : ""}${field.label}: ${text}` };
}
