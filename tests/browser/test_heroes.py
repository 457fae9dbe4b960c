"""Heroes in the playground: rolled, typed, kept, exported and played."""

import json
import re

import pytest

from tests.browser.table import HOSTILE, STORED_HERO, Table
from tests.harness import need
from tests.strategies import ANA

pytestmark = pytest.mark.slow

FACES = "6 6 6, 5 5 5, 4 4 4, 3 3 3, 2 2 2, 1 1 1, 1 2 4"


def exported(table):
    with table.page.expect_download() as download:
        table.press("Export")
    return json.loads(download.value.path().read_bytes())


def test_scores_are_shared_out_and_the_link_has_the_same_sheet(table, expect):
    table.open("#fdb/attributes").fill(Dice_already_rolled=FACES)
    table.roll()
    table.fill(Strength=7, Wisdom=7)
    expect(table.field("Wisdom")).to_have_accessible_description(
        "Another attribute has that score."
    )
    table.fill(Wisdom=18)
    expect(table(".left")).to_have_text("Left to give: 15, 12, 9, 6, 3")
    table.press("Fill the blanks in order")
    uses = [
        "Wisdom",
        "Dexterity",
        "Constitution",
        "Intelligence",
        "Charisma",
        "Set aside",
        "Strength",
    ]
    expect(table.open(table.link())(".scores small")).to_have_text(uses)
    table.press("Keep as a hero")
    assert list(exported(table)["scores"].values()) == [7, 15, 12, 9, 18, 6]


def type_a_hero_and_tap_its_sheet(table):
    table.open("#fdb/hero").press("Type a hero")
    table.fill(Name="Bo", Level=5, Strength=16)
    table("summary", has_text="Ranks in skills").click()
    table.field("Climb").select_option("trained")
    table.fill(Seed=42)
    assert table.roll("Climb with strength: +5 50%")["result"] == 17
    table.expect(table("#latest")).to_contain_text("Bo's climb check")


def test_a_hero_is_typed_played_and_still_there_after_a_restart(browser, live, expect, tmp_path):
    for restarted in (False, True):
        with browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=need("chromium")
        ) as context:
            table = Table(context.new_page(), live.url, expect)
            if restarted:
                assert table.open("#fdb/hero").roll("Climb with strength: +5 50%")["bonus"] == 5
            else:
                type_a_hero_and_tap_its_sheet(table)


def test_a_hero_stored_in_format_1_opens_whole_and_is_stored_so_again(table):
    table.store(ana=STORED_HERO)
    assert exported(table.open("#fdb/hero")) == ANA
    table("summary", has_text="Edit this hero").click()
    table.fill(Level=6)
    table.fill(Level=5)
    assert table.stored() == {"rollcheck.hero.ana": STORED_HERO}


def test_what_cannot_be_read_is_never_discarded(table, expect):
    odd = {
        "a": STORED_HERO[:-9],
        "b": STORED_HERO.replace(":1,", ":2,"),
        "c": STORED_HERO.replace("known", "hp"),
    }
    table.store(**odd)
    table.open("#fdb/hero").press("Type a hero")
    table.page.once("dialog", lambda dialog: dialog.accept())
    table.press("Delete")
    expect(table("#roster .error")).to_have_count(3)
    assert table.stored() == {f"rollcheck.hero.{name}": text for name, text in odd.items()}


def test_a_browser_that_will_not_save_says_so_and_keeps_the_hero_on_screen(table, expect):
    table.open("#fdb/hero").page.evaluate(
        "() => { Storage.prototype.setItem = () => { throw 1; }; }"
    )
    table.press("Type a hero")
    table.fill(Name="Bo")
    expect(table("#roster .error")).to_contain_text("would not save")
    assert exported(table)["name"] == "Bo"


def test_a_file_is_imported_as_the_api_reads_it_or_not_at_all(table, expect):
    def choose(text, encoding="utf-8"):
        file = {
            "name": "hero.json",
            "mimeType": "application/json",
            "buffer": text.encode(encoding),
        }
        table('[type="file"]').set_input_files(file)

    table.open("#fdb/hero")
    for bad, words in (
        ("{", "not JSON"),
        (json.dumps(ANA | {"skills": {"snaek": "expert"}}), '"sneak"'),
    ):
        choose(bad)
        expect(table("#notice")).to_contain_text(words)
    assert table.stored() == {}
    typed = ANA | {"name": HOSTILE, "saves": {"DEX": "Familiar"}, "level": "5"}
    choose(json.dumps(typed), "utf-16")
    assert exported(table) == ANA | {"name": HOSTILE}
    assert table("main img").count() == 0


def test_going_back_or_opening_an_old_link_never_undoes_a_saved_hero(table, expect):
    table.store(ana=STORED_HERO)
    rolled, link = table.open("#fdb/hero").roll(), table.link()
    table("summary", has_text="Edit this hero").click()
    table.fill(Strength=3)
    assert table.open(link).response() == rolled
    expect(table("#roll h2")).to_contain_text("Old roll")
    assert exported(table)["scores"]["strength"] == 3


def test_a_saved_hero_joins_a_party_and_a_command(table, expect):
    table.store(ana=STORED_HERO)
    table.open("#fdb/party").field("Hero").first.select_option(label="Ana")
    table.field("Kind").first.select_option("save")
    expect(table.field("Attribute")).to_have_accessible_description(
        re.compile("Choose the attribute")
    )
    table.field("Attribute").select_option("dexterity")
    assert table.roll()["participants"][0]["breakdown"][0]["value"] == 1
    table.turn_to("command")
    table.fill(Command="sneak dex")
    table.field("Hero").select_option(label="Ana")
    assert table.roll()["bonus"] == 6
