// The page's one state. The address, the form, the odds and the result all follow it.
import { DAMAGED, addressOf, readAddress } from "./address.js";
import { conform, walk } from "./fields.js";
import { jsonOf, savedHeroes } from "./heroes.js";
import { VIEWS } from "./views.js";

const TAB = "rollcheck.tab"; // What the address has no room for lasts as long as the tab.
const MOST_ROLLS = 12;

export const state = {
  view: "pte/check",
  pages: {}, // By view: {form, roll}. A roll is {form, seed}, from which its dice can be had again.
  rolls: [], // The latest first: {address, summary}.
  notice: "",
};
export const freshPage = (view) => ({
  form: conform(VIEWS[view].fields, VIEWS[view].start),
  roll: null,
});
export const page = () => (state.pages[state.view] ??= freshPage(state.view));

let follow;

/** The only way to change the state. A `step` is one that Back undoes. */
export function change(edit = () => {}, { step = false } = {}) {
  edit(page());
  takeSavedHeroes();
  const address = addressOf(state.view, page());
  const pages = Object.entries(state.pages).map((entry) => addressOf(...entry));
  try {
    history[step && address !== location.hash ? "pushState" : "replaceState"](null, "", address);
    sessionStorage.setItem(TAB, JSON.stringify({ pages, rolls: state.rolls }));
  } catch {
    // A browser may ration either. The next change catches up.
  }
  follow();
}

export function record(roll, summary) {
  page().roll = roll;
  const address = addressOf(state.view, { form: roll.form, roll });
  state.rolls = [{ address, summary }, ...state.rolls].slice(0, MOST_ROLLS);
}

/** A form holds a copy of each hero, for its link. One that this browser keeps is kept current. */
function takeSavedHeroes() {
  const [saved, { form }] = [savedHeroes(), page()];
  if (state.view === "fdb/hero") form.hero ??= saved[0] ?? null;
  for (const { field, holder } of walk(VIEWS[state.view].fields, form)) {
    const own = field.type === "hero" && saved.find(({ id }) => id === holder.hero?.id);
    if (own && JSON.stringify(jsonOf(own)) !== JSON.stringify(jsonOf(holder.hero)))
      holder.hero = own;
  }
}

function adopt(address) {
  const found = readAddress(address);
  if (found?.page) state.pages[found.view] = found.page;
  return found;
}

export function go(address, options) {
  change(() => {
    const found = address.length > 1 ? adopt(address) : {};
    state.view = found?.view ?? state.view;
    const doubt =
      "This link's seed is shorter than usual. If the link was cut short, these are other dice.";
    state.notice = found ? (found.doubt ? doubt : "") : DAMAGED;
    if (!found) page().roll = null;
  }, options);
}

export function start(onChange) {
  follow = onChange;
  try {
    const { pages, rolls } = JSON.parse(sessionStorage.getItem(TAB));
    pages.forEach(adopt);
    state.rolls = rolls;
  } catch {
    // A new tab.
  }
  addEventListener("popstate", () => go(location.hash));
  addEventListener("storage", () => change());
  go(location.hash);
}
