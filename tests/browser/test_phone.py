"""The playground by touch, on a small screen."""

import pytest

from tests.browser.table import STORED_HERO

pytestmark = pytest.mark.slow


def test_a_shared_roll_is_in_view_when_its_link_opens(phone, expect):
    phone.open("#fdb/opposed").roll()
    phone.open(phone.link())
    for part in (".tally", "#headline"):
        expect(phone(part)).to_be_in_viewport(ratio=1)
    assert phone("#sections").bounding_box()["height"] < 720 * 0.15


@pytest.mark.parametrize("width", [320, 390])
def test_a_tap_on_the_sheet_shows_its_result_and_moves_nothing(phone, expect, width):
    phone.page.set_viewport_size({"width": width, "height": 720})
    phone.store(ana=STORED_HERO)
    entry = phone.open("#fdb/hero")("#entry-skill-recall-wisdom")
    entry.evaluate("entry => entry.scrollIntoView({block: 'center'})")
    before = entry.bounding_box()
    entry.tap()
    expect(phone(".summary")).to_contain_text("Ana's recall check")
    expect(phone("#verdict")).to_be_in_viewport(ratio=1)
    assert entry.bounding_box() == before
    assert min(before["width"], before["height"]) >= 44
    phone("#to-roll").tap()
    expect(phone(".summary")).to_be_in_viewport(ratio=1)


def test_a_tap_with_the_network_down_shows_the_error_and_not_the_last_result(phone, expect):
    phone.store(ana=STORED_HERO)
    phone.open("#fdb/hero").roll()
    phone.page.context.set_offline(True)
    phone("#entry-skill-swim-strength").tap()
    expect(phone("#failure")).to_contain_text("Not rolled.")
    expect(phone("#failure")).to_be_in_viewport(ratio=1)
    expect(phone("#roll")).to_be_hidden()
    phone.page.context.set_offline(False)
    phone("#entry-skill-swim-strength").press("Enter")
    expect(phone(".summary")).to_contain_text("swim check")
    expect(phone("#rolls li")).to_have_count(2)


def test_an_import_error_is_in_view(phone, expect):
    phone.store(ana=STORED_HERO)
    phone.open("#fdb/hero")("#entry-skill-sixth-wisdom").scroll_into_view_if_needed()
    phone.upload("{")
    expect(phone("#notice")).to_contain_text("not a Rollcheck hero")
    expect(phone("#notice")).to_be_in_viewport(ratio=1)


def test_a_partys_short_result_names_those_who_failed_or_counts_them(phone, expect):
    phone.open("#fdb/party").fill(DC=99)
    phone.field("Name").last.fill("Brother Aldous")
    phone.roll()
    expect(phone(".tally")).to_have_text("Failed: #1, #2 Brother Aldous")
    for _ in range(6):
        phone.press("Add participant")
        phone.page.keyboard.type("A hero with a long name")
    phone.roll()
    expect(phone(".tally")).to_have_text("Failed: 8 of 8")
    expect(phone(".tally")).to_be_in_viewport(ratio=1)
