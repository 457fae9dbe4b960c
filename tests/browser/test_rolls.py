"""A roll is a fixed record of its own fields, and one action makes exactly one."""

import re

import pytest

from tests.browser.table import STORED_HERO

pytestmark = pytest.mark.slow

SERVICE = re.compile("/(pte|fdb)/")


@pytest.mark.parametrize("view", ["fdb/check", "fdb/hero", "fdb/party"])
def test_entered_dice_serve_one_roll_here_and_for_whoever_opens_its_link(table, view):
    def first_check(response):
        return response.get("participants", [response])[0]

    table.store(ana=STORED_HERO)
    table.unfold(table.open(f"#{view}").field("Dice already rolled").first).fill("19")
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


def test_the_command_line_is_a_chat_box(page, table, expect):
    held, line = table.open("#command").hold("**/command"), table.field("Command")
    line.focus()
    page.keyboard.type("+1 # First\n+2 # Second\n\nsnaek\n+3")
    for _ in range(3):
        table.release(held)
    expect(table("#rolls li")).to_have_text([re.compile("^Second"), re.compile("^First")])
    expect(table("#failure")).to_contain_text("“snaek” was not rolled.")
    for key, text in [("Up", "+2 # Second"), ("Up", "+1 # First"), ("Down", "+2 # Second")]:
        line.press(f"Arrow{key}")
        expect(line).to_have_value(text)
    line.press("ArrowDown")
    expect(line).to_have_value("+3")


def test_looking_at_an_earlier_roll_leaves_the_form_alone(table, expect):
    first = table.open("#fdb/opposed").roll()
    table.press("Add participant")
    table.roll()
    table("#rolls a").last.click()
    assert table.response() == first
    table.agrees = False
    table.press("Use its fields")
    expect(table.field("Name")).to_have_count(3)
    table.agrees = True
    table.press("Use its fields")
    expect(table.field("Name")).to_have_count(2)
