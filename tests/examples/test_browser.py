"""The JavaScript module and the Foundry macro, in Chromium, from another origin."""

import re
import socket

import pytest

from tests.support.harness import example, serve
from tests.support.nginx import nginx
from tests.support.strategies import ANA

pytestmark = pytest.mark.slow

ASK = """async ([url, path, body]) => {
  const { rollcheck } = await import("/rollcheck.js");
  return rollcheck(url)(path, body).catch((error) => ({ ...error, message: error.message }));
}"""
# Foundry runs a macro as the body of an async function. Its chat renders `flavor` as HTML.
FOUNDRY = """async ([macro, scope, typed, hero]) => {
  const seen = {};
  const rendered = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent;
  const prompt = async ({ content, ok }) => {
    document.body.innerHTML = `<form>${content}<button></button></form>`;
    document.querySelector("input").value = typed;
    return typed === null ? null : ok.callback({}, document.querySelector("button"));
  };
  // As in version 12, with no escapeHTML.
  window.foundry = { utils: {}, applications: { api: { DialogV2: { prompt } } } };
  window.ui = { notifications: { error: (html) => (seen.error = rendered(html)) } };
  window.Roll = {
    fromData: (roll) => ({
      toMessage: async (message) =>
        Object.assign(seen, { roll, ...message, flavor: rendered(message.flavor) }),
    }),
  };
  const AsyncFunction = (async () => {}).constructor;
  const names = ["speaker", "actor", "scope", ...Object.keys(scope)];
  const run = new AsyncFunction(...names, `{${macro}\\n}`);
  const actor = hero && { flags: { world: { hero } } };
  await run({ alias: "Thief" }, actor, scope, ...Object.values(scope));
  return seen;
}"""


@pytest.fixture
def vtt(page, origin):
    page.goto(origin)
    return page


@pytest.fixture
def macro(vtt, live):
    return lambda url=live.url, typed=None, hero=None, **scope: vtt.evaluate(
        FOUNDRY, [example("foundry-macro.js", url), scope, typed, hero]
    )


def test_the_module_rolls(vtt, live):
    response = vtt.evaluate(ASK, [f"{live.url}/", "/pte/check", {"success_rating": 12, "seed": 42}])
    assert (response["outcome"], response["result"]) == ("success", 12)


def test_the_module_reads_a_refusal_and_its_id(vtt, live):
    error = vtt.evaluate(ASK, [live.url, "/fdb/check", {"dc": 1.5}])
    assert (error["status"], error["errors"][0]["pointer"]) == (422, "/dc")
    assert "whole number" in error["message"]
    assert re.fullmatch("[0-9a-f]{32}", error["requestId"])


@pytest.mark.parametrize("listed", [True, False])
def test_a_list_of_origins_holds_in_the_browser(vtt, origin, listed):
    with serve("--cors-origins", origin if listed else "https://vtt.example") as service:
        response = vtt.evaluate(ASK, [service.url, "/fdb/check", {"seed": 42}])
    assert response.get("result") == (12 if listed else None)


def test_the_macro_posts_the_services_dice_and_keeps_a_label_as_text(macro):
    label = "<b>Climb</b> &amp; <img src=x>"
    posted = macro(command=f"-2 dis # {label}", seed=42)
    assert posted["flavor"].startswith(f"{label}: Thief rolled")
    assert macro(command="str", hero=ANA)["flavor"].startswith("Ana's")
    assert posted["speaker"] == {"alias": "Thief"}
    assert posted["flags"] == {"world": {"rollcheckSeed": "42"}}
    die, operator, number = terms = posted["roll"]["terms"]
    assert die["results"] == [
        {"result": 12, "active": False, "discarded": True},
        {"result": 5, "active": True, "discarded": False},
    ]
    assert (operator["operator"], number["number"]) == ("-", 2)
    assert all(each["evaluated"] for each in [posted["roll"], *terms])


@pytest.mark.parametrize(
    ("command", "formula", "total"),
    [
        ("", "1d20", 12),
        ("!fdb adv -20", "2d20kh - 20", -8),
        ("climb str", "1d20 + 5", 17),
        ("PTE 9 adv 2 bane 3", "3d20kl + 3", 7),
        ("! pte 9 dis 3", "20", 20),
    ],
)
def test_the_macros_formula_gives_its_total(macro, command, formula, total):
    roll = macro(command=command, seed=42, hero=ANA)["roll"]
    assert (roll["formula"], roll["total"]) == (formula, total)


def test_the_macro_asks_for_a_line_and_can_be_dismissed(macro):
    assert macro(typed="+3 adv")["roll"]["formula"] == "2d20kh + 3"
    assert macro() == {}


def test_the_macro_shows_an_error_only_to_its_player(macro, origin):
    [(seen, told)] = macro(command="<i>").items()
    assert (seen, told[:38]) == ("error", 'Rollcheck: "<i>" is not a word of !fdb')
    assert list(macro(url=origin, command="")) == ["error"]


def test_the_module_never_sends_a_rounded_seed(vtt, live):
    def seed_for(source):
        return vtt.evaluate(
            ASK.replace("body).catch", f"{{ seed: {source} }}).catch"),
            [live.url, "/fdb/check", None],
        )

    assert seed_for("9007199254740993n")["seed"] == "9007199254740993"
    assert seed_for("9007199254740991")["seed"] == "9007199254740991"
    for unsafe in ("9007199254740993", "-1e21", "NaN"):
        assert "Pass text or a BigInt" in seed_for(unsafe)["message"]


# The Content-Type makes the browser ask first, and each address is new to its memory of that.
PREFLIGHTED = """async ([url, count, size]) => {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", body: " ".repeat(size), headers };
  let response;
  for (let n = 0; n < count; n++) response = await fetch(`${url}/fdb/check?n=${n}`, request);
  return [(await response.json()).status, response.headers.get("Retry-After")];
}"""


def test_a_browser_can_read_each_of_nginxs_own_refusals(vtt, live):
    with nginx(live.port, live.port, rate="1r/m") as url:
        assert vtt.evaluate(PREFLIGHTED, [url, 1, 1_100_000]) == [413, None]
        assert vtt.evaluate(PREFLIGHTED, [url, 30, 0]) == [None, None]
        assert vtt.evaluate(PREFLIGHTED, [url, 30, 0]) == [429, "1"]
        assert vtt.evaluate(ASK, [url, "/fdb/check", {}])["retryAfter"] == 1
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with nginx(*[not_listening.getsockname()[1]] * 2) as url:
            assert vtt.evaluate(PREFLIGHTED, [url, 1, 0]) == [502, "1"]
