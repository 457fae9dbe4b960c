"""A roll is a fixed record of its own fields, and one action makes exactly one."""

import re

import pytest

from tests.browser.table import STORED_HERO

pytestmark = pytest.mark.slow

SERVICE = re.compile("/(pte|fdb)/")


@pytest.mark.parametrize("section", ["fdb/check", "fdb/hero", "fdb/party"])
def test_entered_dice_serve_one_roll_here_and_for_whoever_opens_its_link(table, section):
    def first_check(response):
        return response.get("participants", [response])[0]

    table.store(ana=STORED_HERO)
    table.unfold(table.open(f"#{section}").field("Dice already rolled").first).fill("19")
    entered, link = first_check(table.roll()), table.link()
    assert (entered["natural"], entered["seed"]) == (19, None)
    assert first_check(table.roll())["seed"]
    assert first_check(table.open(link).response()) == entered
    assert first_check(table.roll())["seed"]


def test_a_refused_roll_keeps_its_dice_and_hides_the_roll_before(table, expect):
    table.open("#fdb/check").roll()
    table.fill(Dice_already_rolled=19, DC="x")
    table.press("Roll")
    expect(table("#failure")).to_contain_text("Not rolled. DC: Enter a whole number")
    expect(table("#roll")).to_be_hidden()
    table.fill(DC=15)
    assert table.roll()["natural"] == 19


@pytest.mark.parametrize("outage", [False, True])
def test_back_and_forward_show_each_roll_with_its_own_fields(page, table, expect, outage):
    first = table.open("#fdb/check").roll()
    table.fill(DC=20)
    second = table.roll()
    if outage:
        page.route(SERVICE, lambda route: route.abort())
    for move, dc, rolled in [(page.go_back, "15", first), (page.go_forward, "20", second)]:
        move()
        expect(table.field("DC")).to_have_value(dc)
        assert table.response() == rolled


def test_a_double_click_a_double_tap_and_a_held_key_each_roll_once(table, phone, expect):
    table.open()("#submit").dblclick(delay=60)
    expect(table("#rolls li")).to_have_count(1)
    table.field("Bane").focus()
    for _ in range(3):
        table.page.keyboard.down("Enter")
        table.page.wait_for_timeout(60)
    box = phone.open()("#submit").bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    table.page.wait_for_timeout(500)
    assert (table("#rolls li").count(), phone("#rolls li").count()) == (2, 1)


def test_an_edit_does_not_drop_the_roll_on_its_way(table, expect):
    held = table.open("#fdb/party").hold("**/fdb/party")
    table.field("Name").first.fill("Scout")
    table.press("Roll")
    table.field("Name").first.fill("Ranger")
    table.release(held)
    expect(table(".summary")).to_contain_text("Scout")
    expect(table.field("Name").first).to_have_value("Ranger")


def test_a_second_enter_does_nothing_until_the_first_roll_ends(page, table, expect):
    held, line = table.open("#command").hold("**/command"), table.field("Command")
    line.focus()
    page.keyboard.type("+1 # First\n+2 # Second\n")
    table.release(held)
    expect(table("#rolls li")).to_have_text([re.compile("^First")])
    expect(line).to_have_value("+2 # Second")
    assert held == []


def test_up_brings_back_every_line_that_was_sent(page, table, expect):
    line = table.open("#command").field("Command")
    table.fill(Command="+1 # First")
    table.roll()
    page.keyboard.type("snaek\n")
    expect(line).to_have_value("snaek")
    expect(table("#failure")).to_contain_text("Not rolled.")
    page.keyboard.type("+3")  # The refused line is selected, so this replaces it.
    page.reload()
    for key, text in [("Up", "snaek"), ("Up", "+1 # First"), ("Down", "snaek"), ("Down", "+3")]:
        line.press(f"Arrow{key}")
        expect(line).to_have_value(text)


def test_a_line_has_no_error_until_enter_and_then_has_it_once(page, table, expect):
    line = table.open("#command").field("Command")
    for key in "pte 12 adv crit 2":
        line.press_sequentially(key)
        expect(table('[aria-busy="true"]')).to_have_count(0)
        expect(table(".error:visible, [aria-invalid]")).to_have_count(0)
    expect(table("#headline")).to_have_text("84% to succeed")
    line.fill("pte help")
    line.press("Enter")
    expect(page.get_by_text("Start with the Success Rating")).to_have_count(1)
    page.keyboard.type("help\n")
    expect(table("#failure")).to_have_text("Not rolled.")
    table.press("Read the message")
    expect(page.get_by_text("The skills are")).to_be_in_viewport()


def test_a_game_whose_lines_have_no_odds_shows_no_error(page, table, expect):
    page.route("**/odds", lambda route: route.fulfill(status=404, json={"detail": "Nothing."}))
    table.open("#command").fill(Command="+3")
    expect(table('[aria-busy="true"]')).to_have_count(0)
    expect(table(".error:visible")).to_have_count(0)


def test_a_mistake_in_a_lines_dice_is_corrected_without_losing_the_line(page, table, expect):
    table.open("#command").fill(Dice_already_rolled="4", Command="+3 adv")
    table.field("Command").press("Enter")
    expect(table.field("Dice already rolled")).to_be_focused()
    page.keyboard.press("End")
    page.keyboard.type(" 9")
    assert table.roll()["result"] == 12


def test_a_reload_during_a_roll_keeps_the_entered_dice(page, table, expect):
    table.open("#fdb/check").hold("**/fdb/check")
    table.fill(Dice_already_rolled=19)
    table.press("Roll")
    page.reload()
    expect(table.field("Dice already rolled")).to_have_value("19")


def test_an_earlier_roll_leaves_the_form_alone_and_its_link_brings_back_its_fields(table, expect):
    first = table.open("#fdb/opposed").roll()
    table.press("Add participant")
    table.roll()
    table("#rolls a").last.click()
    assert table.response() == first
    expect(table.field("Name")).to_have_count(3)
    table.page.goto(table.link())
    expect(table.field("Name")).to_have_count(2)
