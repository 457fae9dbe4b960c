// The page's one state, and how it is kept in the address, the browser's history and the tab.
//
// A roll is a fixed record, `{form, seed}`: a copy of the fields that made it, and its seed. Editing
// the form never changes it. Its response depends on nothing else, so the log can supply it.
import { DAMAGED, addressOf, addressOfRoll, fieldsOf, readAddress } from "./address.js";
import { same } from "./dom.js";
import { conform, walk } from "./fields.js";
import { jsonOf, savedHeroes } from "./heroes.js";
import { VIEWS, rollRequest } from "./views.js";

const TAB = "rollcheck.tab"; // The other views and the log last as long as the tab.
const MAX_ROLLS = 50;
const SHORT_SEED =
  "This link's seed is shorter than usual. If the link was cut short, these are other dice.";

export const state = {
  view: "pte/check",
  pages: {}, // By view: {form, roll}.
  rolls: [], // The log, latest first: {address, summary, request, response}.
  notice: "",
  expanded: false, // On a phone: whether all of the roll is shown.
};

export const freshForm = (view) => conform(VIEWS[view].fields, VIEWS[view].start);
export const page = (view = state.view) =>
  (state.pages[view] ??= { form: freshForm(view), roll: null });

export function responseOf(view, roll) {
  const request = JSON.stringify(rollRequest(view, roll));
  return state.rolls.find((each) => each.request === request)?.response;
}

export function logRoll(view, roll, response) {
  const request = JSON.stringify(rollRequest(view, roll));
  const entry = {
    address: addressOfRoll(view, roll),
    summary: response.summary,
    request,
    response,
  };
  state.rolls = [entry, ...state.rolls].slice(0, MAX_ROLLS);
}

let redraw;

/** Changes the state, and draws it. A `step` is a change that Back undoes. */
export function change(edit = () => {}, { step = false } = {}) {
  edit(page());
  refreshHeroes();
  // A roll has a history entry of its own, so that Back shows it with the fields that made it.
  const address = addressOf(state.view, page());
  if (address !== location.hash) writeHistory(address, step || history.state?.isRoll, false);
  finish();
}

/** Makes a new roll its view's current one. The form may have been edited since it was sent. */
export function showNewRoll(view, roll, response) {
  logRoll(view, roll, response);
  page(view).roll = roll;
  if (view === state.view) writeHistory(state.rolls[0].address, history.state?.isRoll, true);
  change();
}

/** Follows the address after Back, Forward, a reload or a new link. */
function follow() {
  const found = location.hash.length > 1 ? adopt(location.hash) : {};
  state.view = found?.view ?? state.view;
  state.notice = found ? (found.doubt ? SHORT_SEED : "") : DAMAGED;
  if (!found) page().roll = null;
  const { form, roll } = page();
  state.expanded = Boolean(roll) && !responseOf(state.view, roll);
  refresh(Boolean(roll) && same(form, fieldsOf(state.view, roll)));
}

/** Brings the current history entry up to date, without adding one. */
function refresh(isRoll = history.state?.isRoll) {
  refreshHeroes();
  writeHistory(addressOf(state.view, page()), false, isRoll);
  finish();
}

function writeHistory(address, isNewEntry, isRoll) {
  try {
    history[isNewEntry ? "pushState" : "replaceState"]({ isRoll }, "", address);
  } catch {
    // Browsers limit how often this may be called. The next change catches up.
  }
}

function finish() {
  try {
    const pages = Object.entries(state.pages).map((entry) => addressOf(...entry));
    sessionStorage.setItem(TAB, JSON.stringify({ pages, rolls: state.rolls }));
  } catch {
    // Storage is full or turned off.
  }
  redraw();
}

/** A form holds a copy of each hero, for its link. This updates the copies of saved heroes. */
function refreshHeroes() {
  const [saved, { form }] = [savedHeroes(), page()];
  if (VIEWS[state.view].hasRoster) form.hero ??= saved[0] ?? null;
  for (const { field, holder } of walk(VIEWS[state.view].fields, form)) {
    const own = field.type === "hero" && saved.find(({ id }) => id === holder.hero?.id);
    if (own && !same(jsonOf(own), jsonOf(holder.hero))) holder.hero = own;
  }
}

function adopt(address) {
  const found = readAddress(address);
  if (found?.page) state.pages[found.view] = found.page;
  return found;
}

export function start(draw) {
  redraw = draw;
  try {
    const { pages, rolls } = JSON.parse(sessionStorage.getItem(TAB));
    pages.forEach(adopt);
    state.rolls = rolls;
  } catch {
    // This is a new tab.
  }
  addEventListener("popstate", follow);
  addEventListener("storage", () => refresh());
  follow();
}
