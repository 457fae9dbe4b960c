// FDB's names, as the API spells them.
export const ATTRIBUTES = "strength dexterity constitution intelligence wisdom charisma".split(" ");
export const RANKS = ["unfamiliar", "familiar", "trained", "expert"];

/** From `GET /fdb/skills`. main.js fills it before any view is loaded. */
export const SKILLS = [];
