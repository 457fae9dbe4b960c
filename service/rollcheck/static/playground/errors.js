// The service's messages, in the page's own words.
import { counted } from "./dom.js";
import { walk } from "./fields.js";

function sentence({ type, name, label }, { code, detail }) {
  const numbers = detail.match(/-?\d+/g)?.map(Number) ?? [];
  const [first, second] = numbers;
  if (type === "hero") return "This hero's sheet has a mistake. Fix it under Heroes.";
  if (name === "command") return detail; // It is already worded for a player.
  if (name === "faces") {
    if (code === "conflict") return "Give dice or a seed, not both.";
    if (code !== "wrong_length") return `Each die is a whole number from ${first} to ${second}.`;
    if (first === 100) return "That is too many dice.";
    return first
      ? `This roll takes ${first} ${first === 1 ? "die" : "dice"}, not ${numbers.at(-1)}.`
      : "This check rolls no dice.";
  }
  if (type === "rows") {
    if (code === "conflict") return "Everyone is on one side. Put someone on another.";
    return code === "required"
      ? "Add someone."
      : detail.replace(/^Send a list of (.*) items.*/, "There can be $1 of these.");
  }
  if (code === "unknown_subject") return "That is not one of the known subjects.";
  if (type === "whole") return `Enter a whole number from ${first} to ${second}.`;
  if (type === "choice") return `Choose the ${label.toLowerCase()}.`;
  if (code === "required")
    return name === "known" ? "List what is known, or clear the subject." : "Name the subject.";
  if (code !== "wrong_length") return "This text has a broken character.";
  return detail.includes("list")
    ? "That is too many lines."
    : `Use at most ${counted(name === "seed" ? second : first, "character")}.`;
}

/** Each message by its field's path. "" has one that belongs to no field. */
export function messagesFor(fields, form, errors = []) {
  const all = new Map(Array.from(walk(fields, form), ({ path, field }) => [`/${path}/`, field]));
  const messages = new Map();
  for (const error of errors) {
    // As deep as the form goes: "/faces/1" is at "faces". A hero that is not on show is one field.
    const along = [...all.keys()].filter((path) => `${error.pointer}/`.startsWith(path));
    const path =
      along.find((each) => all.get(each).type === "hero" && !all.get(each).editable) ??
      along.at(-1);
    messages.set(path?.slice(1, -1) ?? "", path ? sentence(all.get(path), error) : error.detail);
  }
  return messages;
}
