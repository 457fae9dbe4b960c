"""The address, the form, the odds and the result all follow one state."""

import json
import re
from pathlib import Path

import pytest

from tests.browser.table import HOSTILE, STORED_HERO, VIEWS

pytestmark = pytest.mark.slow

# Made in release 1.0.0's own playground. Never edit them to make a test pass.
OLD_LINKS = json.loads(Path(__file__).with_name("links-1.0.0.json").read_bytes())


@pytest.mark.parametrize("old", OLD_LINKS, ids=range(len(OLD_LINKS)))
def test_a_link_from_release_1_opens_its_roll(table, expect, old):
    response, expected = table.open(old["link"]).response(), dict(old["reply"])
    if sheet := expected.pop("attributes", None):
        for name, each in sheet.items():
            expect(table.field(name.title())).to_have_value(str(each["score"]))
        aside = table(".scores > div", has_text="Set aside")
        expect(aside).to_contain_text(f"{expected.pop('set_aside')['score']} (")
    assert {name: response[name] for name in expected} == expected
    expect(table("#notice")).to_be_empty()


@pytest.mark.parametrize("view", VIEWS)
def test_a_link_replays_its_roll_and_then_each_roll_is_new(table, view):
    table.store(ana=STORED_HERO)
    table.open(f"#{view}").fill(Seed=HOSTILE)
    rolled, link = table.roll(), table.link()
    table.page.evaluate("localStorage.clear()")
    assert table.open(link).response() == rolled
    seeds = [rolled["seed"], table.roll()["seed"], table.roll()["seed"]]
    table("#rolls a").last.click()
    assert table.response()["seed"] == seeds[1]
    table.page.get_by_role("link", name="Replay").click()
    table.fill(Seed=" ")
    assert len({*seeds, " ", table.roll()["seed"], table.roll()["seed"]}) == 6


def test_a_reload_back_and_another_game_all_keep_what_was_on_screen(page, table, expect):
    first = table.open("#fdb/check").roll()
    table.fill(Score=7)
    table.field("Kind").select_option("luck")
    second = table.roll()
    page.reload()
    assert table.response() == second
    table.turn_to("pte/check")
    table.fill(Bane=7)
    page.reload()
    table.turn_to("fdb/check")
    assert table.response() == second
    page.go_back()
    expect(table.field("Bane")).to_have_value("7")
    page.go_back()
    page.go_back()
    expect(table("#roll h2")).to_contain_text("Old roll")
    assert table.response() == first
    table.field("Kind").select_option("skill")
    expect(table.field("Score")).to_have_value("7")  # Though it was hidden all along.


def test_a_roll_is_marked_old_while_the_fields_differ_from_it(table, expect):
    table.open("#fdb/check").roll()
    table.fill(DC=9)
    expect(table("#roll h2")).to_have_text("Old roll: the fields have changed since")
    table.fill(DC=15)
    expect(table("#roll h2")).to_have_text("Roll")


def test_a_link_that_is_cut_anywhere_says_so_and_rolls_nothing(table, expect):
    table.open("#fdb/check").roll()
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


def test_a_service_that_is_down_is_reported_and_the_page_recovers_by_itself(page, table, expect):
    everything = re.compile("/(pte|fdb)/")
    for breaks in (
        lambda route: route.abort(),
        lambda route: route.fulfill(status=502, body="<h1>"),
    ):
        expect(table.open()("#headline")).to_have_text("84% to succeed")
        page.route(everything, breaks)
        table.fill(Advantage=0)
        table.press("Roll")
        expect(table("#failure")).to_contain_text("did not answer")
        expect(table("#odds")).to_contain_class("old")
        page.unroute(everything)
        expect(table("#headline")).to_have_text("60% to succeed")
        expect(table(".summary")).to_be_visible()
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
    page.reload()
    expect(table("#failure")).to_have_text("Log in.")
    page.unroute("**/fdb/attributes")
    page.reload()
    assert table.response() == rolled
