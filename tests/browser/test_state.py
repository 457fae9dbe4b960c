"""The address, the form, the odds and the result all follow one state."""

import json
import re
from pathlib import Path

import pytest

from tests.browser.table import (
    FROM_2_0_0,
    FROM_3_0_0,
    FROM_4_0_0,
    HOSTILE,
    SECTIONS,
    STORED_HERO,
    Table,
)
from tests.support.harness import serve, until

pytestmark = pytest.mark.slow

# Made in release 1.0.0's own playground. Never edit them to make a test pass.
OLD_LINKS = json.loads(Path(__file__).with_name("links-1.0.0.json").read_bytes())


@pytest.mark.parametrize("old", OLD_LINKS, ids=range(len(OLD_LINKS)))
def test_a_link_from_release_1_opens_its_roll(table, expect, old):
    response, expected = table.open(old["link"]).response(), dict(old["reply"])
    if sheet := expected.pop("attributes", None):
        for name, each in sheet.items():
            expect(table(f"#slot-{name} b")).to_have_text(str(each["score"]))
        aside = table(".scores > button", has_text="Set aside")
        expect(aside).to_contain_text(f"{expected.pop('set_aside')['score']} (")
    assert holds(response, expected)
    expect(table("#notice")).to_be_empty()


@pytest.mark.parametrize("section", SECTIONS)
def test_a_link_replays_its_roll_and_then_each_roll_is_new(table, section):
    def roll():
        if section == "command":
            table.fill(Command="+3")
        return table.roll()

    table.store(ana=STORED_HERO)
    table.open(f"#{section}").fill(Seed=HOSTILE)
    rolled, link = roll(), table.link()
    table.page.evaluate("localStorage.clear()")
    assert table.open(link).response() == rolled
    seeds = [rolled["seed"], roll()["seed"], roll()["seed"]]
    table("#rolls a").nth(1).click()
    assert table.response()["seed"] == seeds[1]
    table.fill(Seed=" ")
    assert len({*seeds, " ", roll()["seed"], roll()["seed"]}) == 6


def holds(whole, part):
    """Whether a response has all that an older release returned. A summary may be reworded."""
    if isinstance(part, dict):
        return all(holds(whole[name], part[name]) for name in part.keys() - {"summary"})
    if isinstance(part, list):
        return all(holds(*pair) for pair in zip(whole, part, strict=True))
    return whole == part


@pytest.mark.parametrize(
    "old",
    [link for each in (FROM_2_0_0, FROM_3_0_0, FROM_4_0_0) for link in each["links"]],
    ids=lambda old: old["name"],
)
def test_a_link_from_release_2_3_or_4_opens_whole(table, expect, old):
    table.open(old["link"])
    if old["response"]:
        assert holds(table.response(), old["response"])
    for name, value in old["fields"].items():
        if name == "command" and old["response"]:  # A line that was rolled is shown with its roll.
            expect(table("#typed")).to_have_text(value)
        else:
            expect(table(f'[name="{name}"]')).to_have_value(
                re.compile(f"^(link:)?{re.escape(value)}$")
            )
    expect(table(".slots b")).to_have_text(list(map(str, old.get("assigned", []))))
    expect(table("#notice")).to_be_empty()


@pytest.mark.parametrize(
    ("old", "typed", "error"),
    [
        (FROM_2_0_0, "fdb +3 dc 15+2", "as one number"),
        (FROM_3_0_0, "d20+5 a", 'Type "adv"'),
        (FROM_4_0_0, "d20 # sneak", "sneak"),
    ],
    ids=["2.0.0", "3.0.0", "4.0.0"],
)
def test_a_link_whose_line_is_now_refused_opens_with_its_error(table, expect, old, typed, error):
    line = table.open(old["refused_link"]).field("Command")
    expect(table("#notice")).to_contain_text(re.compile(f"no longer accepted.*{error}"))
    expect(line).to_have_value(typed)
    expect(table.field("Seed")).to_have_value(re.compile("[0-9a-f]{32}"))
    expect(table("#roll")).to_be_hidden()


def test_a_reload_back_and_another_game_all_keep_what_was_on_screen(page, table, expect):
    table.open("#fdb/check").set_climb().fill(Score=7)
    table.field("Kind").select_option("luck")
    rolled = table.roll()
    page.reload()
    assert table.response() == rolled
    table.turn_to("pte/check")
    table.fill(Bane=7)
    page.reload()
    table.turn_to("fdb/check")
    assert table.response() == rolled
    page.go_back()
    expect(table.field("Bane")).to_have_value("7")
    page.go_back()
    table.field("Kind").select_option("skill")
    expect(table.field("Score")).to_have_value("7")  # Although it was hidden all the time.


def test_a_roll_is_marked_as_earlier_while_the_fields_differ_from_it(table, expect):
    table.open("#fdb/check").roll()
    table.fill(DC=9)
    expect(table("#roll h2")).to_have_text("Earlier roll, with other fields")
    table.fill(DC=15)
    expect(table("#roll h2")).to_have_text("Roll")


def test_a_link_that_is_cut_anywhere_says_so_and_rolls_nothing(table, expect):
    table.open("#fdb/check").set_climb().roll()
    link = table.link()
    for end in [link.index("#") + 2, link.rindex("/"), link.rindex("/") + 1, *range(-1, -200, -23)]:
        expect(table.open(link[:end])("#notice")).to_contain_text("damaged")
        expect(table("#roll")).to_be_hidden()


@pytest.mark.parametrize(
    "address",
    [
        "fdb/check?dc=5",  # Its seed was cut off.
        "pte/check?bane=1&seed=1",
        "fdb/check?seed=1&<img>=1",
        "fdb/check?seed=1&kind=magic",
        "fdb/check?seed=1&kind=luck&score=5",
        "fdb/check?seed=1&dc=5&dc=6",
        "fdb/check?seed=1&modifiers/99999999/value=1",
        "fdb/check?seed=1&__proto__/x=1",
        "constructor?dc=5",
    ],
)
def test_a_damaged_link_of_release_1_rolls_nothing(table, expect, address):
    expect(table.open(f"#{address}")("#notice")).to_contain_text("damaged")
    expect(table("#roll")).to_be_hidden()


def test_a_link_of_release_1_that_may_be_cut_within_its_seed_says_so(table, expect):
    expect(table.open(OLD_LINKS[0]["link"][:-5])("#notice")).to_contain_text("cut short")


def test_a_slow_service_shows_as_busy(page, table, expect):
    held = []
    table.open()
    page.route("**/pte/check", lambda route: held.append(route))
    with page.expect_request("**/pte/check"):
        table.press("Roll")
    expect(table("#submit")).to_have_text("Rolling…")
    page.wait_for_timeout(50)
    held[0].continue_()
    expect(table(".summary")).to_be_visible()
    expect(table("#submit")).to_have_text("Roll")


def test_when_the_service_is_down_the_odds_recover_by_themselves_but_no_roll_is_retried(
    page, table, expect
):
    everything = re.compile("/(pte|fdb)/")
    for breaks in (
        lambda route: route.abort(),
        lambda route: route.fulfill(status=502, body="<h1>"),
    ):
        expect(table.open()("#headline")).to_have_text("60% to succeed")
        page.route(everything, breaks)
        table.fill(Advantage=1, Seed=42)
        table.press("Roll")
        expect(table("#failure")).to_have_text("Not rolled. The service did not answer.")
        expect(table("#odds")).to_contain_class("old")
        page.unroute(everything)
        expect(table("#headline")).to_have_text("84% to succeed")
        expect(table("#roll")).to_be_hidden()
        assert table.roll()["seed"] == "42"
        expect(table("#failure")).to_be_empty()
    page.route(everything, breaks)
    page.reload()
    expect(table("#failure")).to_contain_text("did not answer")
    page.unroute(everything)
    expect(table(".summary")).to_be_visible()


def test_a_gateways_refusal_is_shown_and_costs_no_roll(page, table, expect):
    rolled = table.open("#fdb/attributes").roll()
    page.route(
        "**/fdb/attributes", lambda route: route.fulfill(status=401, json={"detail": "Log in."})
    )
    table.open(table.link())
    expect(table("#failure")).to_have_text("Log in.")
    page.unroute("**/fdb/attributes")
    page.reload()
    assert table.response() == rolled


def test_the_page_never_takes_the_table_of_skills_from_the_browsers_cache(page, expect):
    with serve() as service:
        for _ in range(2):
            Table(page, service.url, expect).open()
        until(lambda: service.output().count('"/fdb/skills"') == 2)
