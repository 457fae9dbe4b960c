// Ties the form to the service. Every URL is relative, so the page works under a path prefix.
import { show } from "./dom.js";
import { ATTRIBUTES, CHECKS } from "./fields.js";
import * as form from "./form.js";
import { headline, oddsView } from "./odds.js";
import { curl, rollView } from "./roll.js";

const page = Object.fromEntries([...document.querySelectorAll("[id]")].map((e) => [e.id, e]));
const say = (text) => show(page.said, text);
const drafts = {};
const latest = {}; // For each panel, the request whose reply it waits for.
let skills, check, pause;

/** The reply, or undefined after showing why there is none. A newer call silences this one. */
async function call(panel, path, request) {
  const ticket = (latest[panel] = {});
  let reply, problem;
  try {
    const post = request && { method: "POST", body: JSON.stringify(request) };
    const response = await fetch(path, { ...post, signal: AbortSignal.timeout(15_000) });
    if (response.ok) reply = await response.json();
    else problem = await response.json();
  } catch {
    problem = {};
  }
  if (latest[panel] !== ticket) return;
  const [faulty] = form.markFaults(problem?.errors);
  show(page.trouble, problem && !faulty && (problem.detail ?? "The service did not answer."));
  if (panel === "roll" && faulty) {
    faulty.focus();
    page.fields.querySelector(".fault").scrollIntoView({ block: "nearest" });
    say(problem.detail);
  }
  page[panel]?.classList.toggle("stale", !reply);
  if (panel === "odds") show(page.headline, reply ? headline(reply) : faulty && "Mend what is marked");
  return reply;
}

function present(panel, view) {
  const open = page[panel].querySelector("details")?.open;
  show(page[panel], view);
  page[panel].querySelector("details")?.toggleAttribute("open", Boolean(open));
  page[panel].hidden = !view;
}

async function weigh() {
  if (check === "fdb/attributes") return;
  const request = form.body();
  const odds = await call("odds", `${check}/odds`, request);
  if (odds) present("odds", oddsView(odds, request));
}

async function roll() {
  const [request, entries] = [form.body(), form.entries()];
  const reply = await call("roll", check, request);
  if (!reply) return;
  if (reply.seed !== null) entries.set("seed", (request.seed = reply.seed));
  const query = `${entries}`.replaceAll("%2F", "/");
  present("roll", rollView(reply, {
    link: new URL(`#${check}?${query}`, location).href,
    command: curl(new URL(check, location).href, request),
    assign() {
      ATTRIBUTES.forEach((name, index) => entries.set(`assign/${name}`, reply.rolls[index].score));
      lay(entries);
      form.control(`assign/${ATTRIBUTES[0]}`).focus();
    },
    say,
  }));
  say(reply.summary);
  page.roll.scrollIntoView({ block: "nearest" });
}

function lay(entries) {
  show(page.fields, CHECKS[check].fields(skills));
  return form.fill(entries);
}

/** Turn to a check. Returns the entries that its form has no place for. */
function turnTo(path, entries = drafts[path] ?? CHECKS[path].start) {
  if (check) drafts[check] = form.entries();
  check = path;
  page.checks.querySelector(`[value="${path}"]`).checked = true;
  for (const panel of ["roll", "odds"]) present(panel, (latest[panel] = null));
  for (const line of [page.trouble, page.headline]) show(line);
  return lay(new URLSearchParams(entries));
}

// A link is "#path?entries". It is in the fragment, so that no log on the way sees the seed.
async function followLink() {
  const [, path, query] = location.hash.match(/^#?([^?]*)\??(.*)/);
  const known = Object.hasOwn(CHECKS, path);
  const strays = known ? turnTo(path, query || undefined) : turnTo("pte/check");
  if (location.hash && !known) strays.push(location.hash);
  await weigh();
  if (strays.length) {
    show(page.trouble, `Nothing was rolled: the page cannot use the link's ${strays.join(", ")}.`);
  } else if (query) await roll();
}

skills = (await call("skills", "fdb/skills"))?.skills;
if (skills) {
  page.checks.onchange = ({ target }) => {
    turnTo(target.value);
    weigh();
  };
  page.restart.onclick = () => {
    turnTo(check, CHECKS[check].start);
    weigh();
  };
  page.request.oninput = () => {
    form.reveal();
    clearTimeout(pause);
    pause = setTimeout(weigh, 120);
  };
  onhashchange = followLink;
  followLink();
}
page.request.onsubmit = (event) => {
  event.preventDefault();
  if (skills) roll();
};
