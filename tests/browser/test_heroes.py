"""Heroes in the playground: rolled, typed, kept, exported and played."""

import json
import re

import pytest

from tests.browser.table import FROM_2_0_0, FROM_3_0_0, FROM_4_0_0, HOSTILE, STORED_HERO, Table
from tests.support.harness import need
from tests.support.strategies import ANA

pytestmark = pytest.mark.slow

FACES = "6 6 6, 5 5 5, 4 4 4, 3 3 3, 2 2 2, 1 1 1, 1 2 4"
NOT_OURS = "not a Rollcheck hero or backup"


def exported(table):
    table.expect(table("#notice")).not_to_have_text("Reading the file…")
    return json.loads(table.download("Export"))


def test_scores_are_assigned_by_tapping_and_the_link_has_the_same_sheet(phone, expect):
    phone.open("#fdb/attributes").fill(Dice_already_rolled=FACES)
    phone.roll()
    phone("summary").first.tap()
    for index in (6, 1, 2, 3, 0, 4):
        phone(f"#score-{index}").tap()
    for part in (".scores", ".slots"):
        expect(phone(part)).to_be_in_viewport(ratio=1)
    phone("#slot-strength").tap()
    phone("#score-0").tap()  # Strength and Wisdom swap.
    uses = ["Strength", "Dexterity", "Constitution", "Intelligence", "Charisma", "Set aside"]
    expect(phone.open(phone.link())(".scores small")).to_have_text([*uses, "Wisdom"])
    expect(phone.page.get_by_role("button", name="Save as a hero")).to_be_in_viewport(ratio=1)
    phone.press("Save as a hero")
    assert list(exported(phone)["scores"].values()) == [18, 15, 12, 9, 7, 6]
    phone.turn_to("fdb/attributes")
    expect(phone(".scores")).to_have_count(0)


def test_an_earlier_set_of_scores_does_not_get_the_later_sets_assignment(table, expect):
    table.open("#fdb/attributes").roll()
    table.roll()
    table("#score-0").press("Enter")
    table("#rolls a").first.click()
    expect(table(".scores .taken")).to_have_count(1)
    table("#rolls a").last.click()
    expect(table("#slot-strength b")).to_have_text("\N{EN DASH}")


def test_the_service_judges_an_assignment_from_a_link(table, expect):
    scores = "&".join(f"assign/{name}=13" for name in ANA["scores"])
    table.open(f"#fdb/attributes?{scores}&seed=42")
    expect(table("#headline .error")).to_contain_text("That score is not free")
    expect(table("#headline .primary")).to_have_count(0)


def test_an_assignment_is_not_rerolled_without_asking(table, expect):
    first = table.open("#fdb/attributes").roll()
    table("#score-0").press("Enter")
    table.agrees = False
    table.unfold(table.field("Label")).press("Enter")
    assert len(table.questions) == 1
    expect(table("#slot-strength b")).to_have_text(str(first["rolls"][0]["score"]))
    table.agrees = True
    assert table.roll()["seed"] != first["seed"]
    expect(table(".scores .taken")).to_have_count(0)


def type_a_hero_and_tap_its_sheet(table):
    table.open("#fdb/hero").press("Type a hero")
    table.fill(Name="Bo", Level=5, Strength=16)
    table("summary", has_text="Ranks in skills").click()
    table.field("Climb").select_option("trained")
    table.fill(Seed=42)
    assert table.roll("Climb with strength: +5 50%")["result"] == 17
    table.expect(table(".summary")).to_contain_text("Bo's climb check")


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
    assert table.stored()["rollcheck.hero.ana"] == STORED_HERO


def test_what_cannot_be_read_is_never_discarded(table, expect):
    odd = {
        "a": STORED_HERO[:-9],
        "b": STORED_HERO.replace(":1,", ":2,"),
        "c": STORED_HERO.replace("known", "hp"),
    }
    table.store(**odd)
    table.open("#fdb/hero").press("Type a hero")
    table.press("Delete")
    expect(table("#roster .error")).to_have_count(3)
    assert table.stored() == {f"rollcheck.hero.{name}": text for name, text in odd.items()}


def test_an_unreadable_item_has_a_name_and_can_be_corrected_and_removed(table, expect):
    table.store(odd=STORED_HERO[:-1])
    expect(table.open("#fdb/hero")("#roster .error")).to_contain_text("Ana cannot be read")
    file = table.download("Download it")
    table.press("Delete it")
    assert table.stored() == {}
    table.upload(file + "}")
    assert exported(table) == ANA


def test_a_browser_that_will_not_save_says_so_and_keeps_the_hero_on_screen(table, expect):
    table.open("#fdb/hero").page.evaluate(
        "() => { Storage.prototype.setItem = () => { throw 1; }; }"
    )
    table.press("Type a hero")
    table.fill(Name="Bo")
    expect(table("#warning")).to_contain_text("would not save")
    assert exported(table)["name"] == "Bo"


@pytest.mark.parametrize(
    "text", ['{"name": "Ana", "flags": {}}', "\x89PNG\r\n\xff", "null", "[]", ""]
)
def test_a_file_from_elsewhere_gets_one_message(table, expect, text):
    table.open("#fdb/hero").upload(text, "latin-1")
    expect(table("#notice")).to_contain_text(NOT_OURS)
    expect(table("#notice")).to_be_visible()


def test_a_file_is_imported_as_the_api_reads_it_or_not_at_all(table, expect):
    table.open("#fdb/hero")
    for bad, words in (
        ("{", NOT_OURS),
        (json.dumps(ANA | {"skills": {"snaek": "expert"}}), "“sneak”"),
    ):
        table.upload(bad)
        expect(table("#notice")).to_contain_text(words)
    table.upload(json.dumps(ANA | {"name": "Zoë Müller"}, ensure_ascii=False), "cp1252")
    expect(table("#notice")).to_contain_text("Save it as UTF-8")
    assert table.stored() == {}
    typed = ANA | {"name": HOSTILE, "saves": {"DEX": "Familiar"}, "level": "5"}
    table.upload(json.dumps(typed), "utf-16")
    assert exported(table) == ANA | {"name": HOSTILE}
    assert table("main img").count() == 0


def test_going_back_or_opening_an_old_link_never_undoes_a_saved_hero(table, expect):
    table.store(ana=STORED_HERO)
    rolled, link = table.open("#fdb/hero").roll(), table.link()
    table("summary", has_text="Edit this hero").click()
    table.fill(Strength=3)
    assert table.open(link).response() == rolled
    assert exported(table)["scores"]["strength"] == 16
    table.field("Hero").select_option("ana")
    assert exported(table)["scores"]["strength"] == 3


def test_a_links_hero_is_an_identical_saved_one_or_is_edited_only_after_it_is_saved(table, expect):
    table.store(ana=STORED_HERO.replace('"level":5', '"level":6'))
    table.open("#fdb/hero").roll()
    link, heroes = table.link(), table('[name="hero"] option')
    table.store(ana=STORED_HERO)
    table.open(link)
    expect(heroes).to_have_text(["Ana, level 5", "Ana, level 6 (not saved here)"])
    expect(table.field("Level")).to_be_disabled()
    assert table.roll()["bonus"] == 2
    table.press("Save this hero")
    expect(table.field("Level")).to_be_enabled()
    table.open(link)
    expect(heroes).to_have_text(["Ana, level 5", "Ana, level 6"])
    expect(table("#panel h2")).to_have_text("Ana, level 6")


def test_a_deleted_heros_title_goes_to_no_other(table, expect):
    table.store(**{"1-aaaa": STORED_HERO, "2-bbbb": STORED_HERO.replace(":16", ":17")})
    heroes = table.open("#fdb/hero")('[name="hero"] option')
    expect(heroes).to_have_text(["Ana, level 5 (aaaa)", "Ana, level 5 (bbbb)"])
    table.press("Delete")
    expect(heroes).to_have_text(["Ana, level 5"])
    expect(table("#notice")).to_have_text("“Ana, level 5 (aaaa)” was deleted.")


def test_a_row_says_whose_sheet_it_rolled_and_a_sheet_says_what_is_in_effect(table, expect):
    table.store(bo=STORED_HERO.replace("Ana", "Bo"))
    table.open("#fdb/hero").fill(Modifier=-2, Disadvantage=1)
    expect(table("#panel")).to_contain_text("includes modifier -2, disadvantage 1.")
    table.turn_to("fdb/party")
    table.field("Name").first.fill("Ana")
    table.field("Hero").first.select_option("bo")
    table.field("Kind").first.select_option("attribute")
    table.field("Attribute").select_option("wisdom")
    table.roll()
    expect(table("#roll h3").first).to_have_text("#1 AnaBo's sheet")


def test_a_saved_hero_joins_a_party_and_a_command(table, expect):
    table.store(ana=STORED_HERO)
    table.open("#fdb/party").field("Hero").first.select_option(label="Ana, level 5")
    expect(table.field("Kind").first).to_have_value("skill")
    table.field("Kind").first.select_option("plain")
    expect(table.field("Kind").first).to_have_accessible_description(re.compile("does not use"))
    table.field("Kind").first.select_option("save")
    expect(table.field("Attribute")).to_have_accessible_description(
        re.compile("Choose the attribute")
    )
    table.field("Attribute").select_option("dexterity")
    assert table.roll()["participants"][0]["breakdown"][0]["value"] == 1
    table.turn_to("command")
    table.fill(Command="sneak dex")
    table.field("Hero").select_option(label="Ana, level 5")
    assert table.roll()["bonus"] == 6


@pytest.mark.parametrize("section", ["#fdb/party", "#fdb/opposed"])
@pytest.mark.parametrize(
    ("typed", "name", "bonus"),
    [({}, "Ana", 5), ({"Name": "Ana"}, "Ana", 5), ({"Name": "Guard", "Modifier": "1"}, "Guard", 6)],
)
def test_a_participant_has_only_the_heros_sheet_and_what_was_typed(
    table, section, typed, name, bonus
):
    table.store(ana=STORED_HERO)
    table.open(section)
    for label, text in typed.items():
        table.field(label).first.fill(text)
    table.field("Hero").first.select_option(label="Ana, level 5")
    table.field("Skill").select_option("climb")
    table.field("Attribute").select_option("strength")
    first = table.roll()["participants"][0]
    assert (first["name"], first["bonus"]) == (name, bonus)


def test_heroes_saved_by_2_0_0_open_whole(table):
    saved = {key.rpartition(".")[2]: text for key, text in FROM_2_0_0["storage"].items()}
    table.store(**saved)
    table.open("#fdb/hero")
    for key, text in saved.items():
        table.field("Hero").select_option(key)
        assert exported(table) == json.loads(text)["hero"]


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_heroes_and_a_backup_from_3_0_0_open_whole(table, expect, source):
    saved = json.loads(FROM_3_0_0["backup"])["heroes"]
    if source == "storage":
        table.open().page.evaluate("all => Object.assign(localStorage, all)", FROM_3_0_0["storage"])
        expect(table.open("#fdb/hero")("#backups")).to_contain_text("No hero has changed")
    else:
        table.open("#fdb/hero").upload(FROM_3_0_0["backup"])
        expect(table("#notice")).to_contain_text("3 restored, 1 cannot be read")
    assert table.download("Download it") == saved.pop("odd")
    for key, text in saved.items():
        table.field("Hero").select_option(key)
        assert exported(table) == json.loads(text)["hero"]
    table.upload(FROM_3_0_0["exported"])
    expect(table("#notice")).to_contain_text("already here")


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_heroes_and_a_backup_from_4_0_0_open_whole(table, expect, source):
    if source == "storage":
        table.open().page.evaluate("all => Object.assign(localStorage, all)", FROM_4_0_0["storage"])
        table.open("#fdb/hero")
    else:
        table.open("#fdb/hero").upload(FROM_4_0_0["backup"])
    expect(table('[name="hero"] option')).to_have_text(["Zoë 🎲, level 5", "Zoë 🎲, level 9"])
    for key, text in json.loads(FROM_4_0_0["backup"])["heroes"].items():
        table.field("Hero").select_option(key)
        assert exported(table) == json.loads(text)["hero"]
    table.upload(FROM_4_0_0["exported"])
    expect(table("#notice")).to_contain_text("already here")


def test_a_hero_that_is_deleted_and_imported_again_is_not_rolled_with_old_numbers(table, expect):
    table.store(ana=STORED_HERO)
    table.open("#command").field("Hero").select_option(label="Ana, level 5")
    table.turn_to("fdb/hero")
    table.press("Delete")
    table.upload(json.dumps(ANA | {"level": 20}))
    expect(table("#notice")).to_contain_text("was added")
    table.turn_to("command")
    expect(table.field("Hero").locator("option")).to_have_text(["None", "Ana, level 20"])
    table.field("Hero").select_option(label="Ana, level 20")
    table.fill(Command="climb str")
    assert table.roll()["bonus"] == 2 + 6


def test_an_exported_hero_with_mistakes_comes_back_with_them_marked(table, expect):
    table.open("#fdb/hero").upload(FROM_2_0_0["exported"])
    for label in ("Strength", "Wisdom"):
        expect(table.field(label)).to_have_attribute("aria-invalid", "true")
        expect(table.field(label)).to_be_visible()
    assert table.download("Export") == FROM_2_0_0["exported"]


def test_a_modifier_typed_as_a_score_is_marked(table, expect):
    table.open("#fdb/check").set_climb().fill(Score="+2")
    expect(table.field("Score")).to_have_accessible_description(re.compile("not its modifier"))


def test_usual_attributes_are_set_marked_exported_and_imported(table, expect):
    table.store(ana=STORED_HERO)
    table.unfold(table.open("#fdb/hero").field("Sneak uses")).select_option("dexterity")
    table.fill(Level=6)
    file = table.download("Export")
    assert json.loads(file)["skill_attributes"] == {"sneak": "dexterity"}
    table.press("Delete")
    table.upload(file)
    expect(table(".usual")).to_have_accessible_name("Sneak with dexterity (usual): +6 55%")
    table.turn_to("command")
    table.fill(Command="sneak")
    table.field("Hero").select_option(label="Ana, level 6")
    assert table.roll()["attribute"] == "dexterity"


def test_a_backup_restores_every_hero_and_overwrites_none(table, expect):
    table.store(ana=STORED_HERO, bo=STORED_HERO.replace("Ana", "Bo"), odd="{")
    before = table.open("#fdb/hero").stored()
    table.download("Export")
    expect(table("#backups")).to_contain_text("not in a backup: Ana, level 5; Bo, level 5; Unnamed")
    backup = table.download("Back up all")
    expect(table("#backups")).to_contain_text("Check that you have its file")
    table.fill(Level=6)
    expect(table("#backups")).to_contain_text("not in a backup: Ana, level 6")
    for report in ("1 added beside a changed copy, 1 already here", "2 already here"):
        table.upload(backup)
        expect(table("#notice")).to_contain_text(report)
    expect(table('[name="hero"] option')).to_have_text(
        ["Ana, level 6", "Bo, level 5", "Ana, level 5"]
    )
    table.page.evaluate("localStorage.clear()")
    table.open("#fdb/hero").upload(backup)
    expect(table("#notice")).to_contain_text("2 restored, 1 cannot be read")
    assert before.items() <= table.stored().items()


def test_a_double_click_makes_one_hero_and_asks_the_browser_to_keep_it(table, expect):
    table.open("#fdb/hero").page.evaluate(
        "() => { navigator.storage.persist = async () => (window.asked = true); }"
    )
    expect(table("#manage")).to_contain_text("only in this browser")
    table("button", has_text="Type a hero").dblclick()
    assert (len(table.stored()), table.page.evaluate("asked")) == (1, True)


def test_the_sheet_is_always_that_of_the_chosen_hero(table, expect):
    table.store(ana=STORED_HERO, bo=STORED_HERO.replace("Ana", "Bo").replace(":16", ':"x"'))
    expect(table.open("#fdb/hero")("#panel h2")).to_have_text("Ana, level 5")
    table.field("Hero").select_option("bo")
    expect(table.field("Strength")).to_have_attribute("aria-invalid", "true")
    expect(table(".sheet")).to_have_count(0)
    expect(table("#headline")).to_contain_text("Strength: Enter a whole number")


def test_a_rename_in_another_tab_reaches_the_list(table, live, expect):
    table.store(ana=STORED_HERO, bo=STORED_HERO.replace("Ana", "Bo"))
    table.open("#fdb/hero").field("Hero").select_option("bo")
    Table(table.page.context.new_page(), live.url, expect).open("#fdb/hero").fill(Name="Anna")
    expect(table('[name="hero"] option')).to_have_text(["Anna, level 5", "Bo, level 5"])
