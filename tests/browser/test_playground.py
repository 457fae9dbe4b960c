"""The playground's fields, rolls and odds, in Chromium. Seed 42's d20s are 12, 5, 4 and 7."""

import json
import re
from urllib.parse import urlencode

import pytest

from tests.browser.table import HOSTILE, SECTIONS, STORED_HERO
from tests.support.harness import need, run

pytestmark = pytest.mark.slow


@pytest.fixture
def visit(table):
    def visit(section, **entries):
        named = {name.replace("__", "/"): value for name, value in entries.items()}
        table.open(f"#{section}?{urlencode(named | {'seed': 42}) if named else ''}")

    return visit


def test_the_odds_follow_the_fields(page, table, live, expect):
    page.goto(live.url)
    table.field("Success Rating").fill("10")
    table.fill(Advantage=2, Critical_Rating=2)
    expect(page.locator("#headline")).to_have_text("87.5% to succeed")
    table.field("Advantage").fill("")
    expect(page.locator("#headline")).to_have_text("50% to succeed")
    expect(page.locator(".outcomes b")).to_have_text(["10%", "40%", "45%", "5%"])
    bars = page.locator(".bar .swatch").evaluate_all("all => all.map(bar => bar.dataset.outcome)")
    assert bars == [
        *["critical_success"] * 2,
        *["success"] * 8,
        *["failure"] * 9,
        "critical_failure",
    ]
    expect(page.locator('[data-value="10"] .target')).to_have_text("Success Rating 10")


def test_fdbs_headline_is_the_chance_of_success(table, expect):
    table.open("#fdb/check").fill(Modifier=2)  # 14 to 20 succeed, 13 ties, and 1 to 12 fail.
    expect(table("#headline")).to_have_text("35% to succeed")


@pytest.mark.parametrize("section", SECTIONS)
def test_a_form_starts_with_only_its_target_number(table, section):
    boxes = table.open(f"#{section}")(".field input")
    filled = boxes.evaluate_all("all => all.filter(box => box.value).map(box => box.name)")
    assert filled in ([], ["dc"], ["success_rating"])


def test_bars_are_as_tall_as_their_results_are_likely(page, table, visit):
    visit("fdb/check", advantage=1)
    heights = [
        page.locator(f'[data-value="{result}"] .swatch').bounding_box()["height"]
        for result in (10, 20)
    ]
    assert heights[0] / heights[1] == pytest.approx(19 / 39, abs=0.01)


@pytest.mark.parametrize(("dc", "at", "flag"), [(30, 20, "DC 30 →"), (-4, 1, "← DC -4")])
def test_a_target_off_the_chart_is_marked_at_its_edge(page, table, visit, expect, dc, at, flag):
    visit("fdb/check", dc=dc)
    expect(page.locator(f'[data-value="{at}"] .target')).to_have_text(flag)


def test_a_tiny_chance_is_not_shown_as_0_or_100_percent(page, table, visit, expect):
    rivals = {f"participants__{n}__advantage": 1 for n in (1, 2, 3)}
    visit("fdb/opposed", participants__0__modifier=-18, **rivals)
    expect(page.locator("#odds article").first.locator(".outcomes b")).to_have_text(
        ["<0.01%", "<0.01%", ">99.99%"]
    )


@pytest.mark.parametrize(
    ("choices", "shown"),
    [
        ({"Kind": "luck"}, ""),
        ({"Kind": "plain"}, "modifier"),
        ({"Kind": "attribute"}, "attribute score modifier"),
        ({"Kind": "save", "Rank": "familiar"}, "attribute score rank modifier"),
        ({"Kind": "save", "Rank": "expert"}, "attribute score rank level modifier"),
        ({"Skill": "sneak"}, "skill attribute score rank level modifier"),
        ({"Skill": "recall"}, "skill attribute score rank level subject known modifier"),
    ],
)
def test_only_the_fields_that_apply_are_shown_and_sent(page, table, visit, expect, choices, shown):
    table.open("#fdb/check").set_climb().press("Add named modifier")
    for label, value in choices.items():
        table.field(label).select_option(value)
    visible = page.locator(".field [name]:visible:not(li *)")
    always = {"kind", "dc", "advantage", "disadvantage", "label", "seed", "faces"}
    assert set(visible.evaluate_all("all => all.map(e => e.name)")) == always | set(shown.split())
    assert table.field("Cause").is_visible() is ("modifier" in shown)
    table.press("Roll")
    expect(page.locator(".summary")).to_be_visible()  # A stray field would have been a 422.


def test_a_roll_shows_its_dice_breakdown_outcome_boosts_and_seed(page, table, visit, expect):
    table.open("#fdb/check").set_climb()
    for label, value in {"Advantage": "1", "DC": "5", "Seed": "42"}.items():
        table.field(label).fill(value)
    table.press("Roll")
    expect(page.locator("#roll .die")).to_have_text(["12", "5"])
    expect(page.locator(".die.dropped")).to_have_accessible_name("d20: 5, dropped")
    expect(page.locator("#roll .term")).to_have_text(
        ["+2strength", "+3proficiency", "= 17result", "+12margin"]
    )
    expect(page.locator("#roll .verdict")).to_have_text(["Success", "1 boost"])
    expect(page.locator("#bar .working")).to_have_text("Success1 boost12+5bonus= 17result")
    expect(page.locator("#seed")).to_have_text("42")


def test_a_total_rolls_no_die(page, table, visit, expect):
    visit("pte/check", success_rating=5, disadvantage=3)
    expect(page.locator(".working")).to_have_text(["Critical failure20result"] * 2)


def test_participants_can_be_added_removed_and_put_on_sides(page, table, visit, expect):
    table.open("#fdb/opposed").set_scene()
    page.get_by_role("button", name="Remove participant").first.click()
    expect(page.locator("#error-participants")).to_contain_text("Everyone is on one side")
    table.press("Add participant")
    page.keyboard.type("Ghost")
    expect(table.field("Side").last).to_have_value("")
    table.field("Modifier").first.fill("")
    odds = page.locator("#odds article:has(.split)")
    expect(page.locator("#odds article").first).to_contain_text("Side WatchAll win")
    expect(odds.locator("h3")).to_have_text(["#1 GuardWatch", "#2 HoundWatch", "#3 Ghost"])
    expect(odds.first.locator("dd small")).to_have_text(["19/40", "1/20", "19/40"])
    side = table.field("Side").last
    assert side.evaluate("box => [...box.list.options].map(each => each.value)") == ["Watch"]
    side.focus()
    before = side.bounding_box()
    page.keyboard.type("Watchers")
    assert side.bounding_box() == before


def test_an_encounter_has_its_verdict_first_and_shows_whose_die_was_entered(table, expect):
    table.open("#fdb/opposed").set_scene().fill(Seed=42)
    table.unfold(table.field("Dice already rolled").nth(1)).fill("1")
    table.field("Modifier").first.fill("30")
    expect(table("#headline")).to_contain_text("To win: Thief 100% · Watch 0%")
    expect(table(".row-title b")).to_have_text(["#1", "#2", "#3"])
    table.roll()
    expect(table(".tally")).to_have_text("Win: Thief")
    expect(table("#roll article:has(.entered) h3")).to_have_text("#2 GuardWatch")
    expect(table("#roll")).to_contain_text("42 gives the dice that were not entered by hand")
    table.field("Modifier").first.fill("-30")
    table.roll()
    expect(table(".tally")).to_have_text("Win: Watch")


def test_without_a_clipboard_the_command_is_selected(page, table, visit):
    visit("pte/check", success_rating=5)
    page.evaluate("delete Navigator.prototype.clipboard")
    table.press("Copy as curl")
    assert page.evaluate("getSelection().toString()").startswith("curl 'http://127.0.0.1")


def test_text_from_a_link_stays_text(page, table, visit, expect):
    texts = ["name", "side", "modifiers__0__label"]
    entries = {f"participants__0__{name}": HOSTILE for name in texts}
    entries |= {"participants__0__modifiers__0__value": 2, "participants__1__kind": "luck"}
    visit("fdb/opposed", label=HOSTILE, **entries)
    expect(page.locator("#roll article bdi:visible", has_text="<img")).to_have_count(3)
    expect(page.locator("#odds bdi", has_text="<img")).to_have_count(2)
    assert page.locator("main img").count() == 0


def test_a_late_response_does_not_replace_a_newer_one(page, table, visit, expect):
    visit("pte/check")
    expect(page.locator("#headline")).to_have_text("60% to succeed")
    held = []
    page.route("**/odds", lambda route: held.append(route), times=1)
    with page.expect_request("**/odds"):
        table.field("Advantage").fill("3")
    table.field("Advantage").fill("1")
    expect(page.locator("#headline")).to_have_text("84% to succeed")
    with page.expect_request_finished():
        held[0].continue_()
    table.press("Roll")
    expect(page.locator(".summary")).to_be_visible()
    assert page.locator("#headline").text_content() == "84% to succeed"


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    run(need("npm"), "install", "--prefix", folder, "--ignore-scripts", "axe-core@4.14")
    return (folder / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def test_outcomes_differ_without_colour(page, table, visit):
    for check, count in (("pte/check", 4), ("fdb/check", 3)):
        visit(check)
        page.locator(".outcomes").wait_for()
        patterns = page.locator(".outcomes .swatch").evaluate_all(
            "all => all.map(each => getComputedStyle(each).backgroundImage)"
        )
        assert len(set(patterns)) == count


def test_two_chances_on_one_screen_are_explained(table, expect):
    table.open().fill(Advantage=1, Critical_Rating=2)
    expect(table("#odds")).to_contain_text("The 84% to succeed is 19% critical plus 65% ordinary")
    expect(table.field("Bane")).to_have_accessible_description(re.compile("Added to the die"))


def test_a_party_has_its_tally_and_odds(table, expect):
    table.open("#fdb/party").fill(Seed=42)
    table.field("Modifier").first.fill("4")
    expect(table("#odds article").first.locator("b")).to_have_text(["24%", "76%", "29.25%"])
    table.roll()
    expect(table(".tally")).to_have_text("Failed: #2")
    expect(table(".term:has-text('margin') b")).to_have_text(
        ["+9", "\N{MINUS SIGN}4"]
    )  # The children roll 17 and 8.


def test_a_command_is_rolled_and_its_mistake_shown(table, expect):
    table.open("#command").fill(Command="+3 dc 15 # Leap", Seed=42)
    assert table.roll()["summary"].startswith("Leap: Tie")
    table.fill(Command="pte 12 crti 2")
    table.press("Roll")
    expect(table.field("Command")).to_have_accessible_description(re.compile('mean "crit"'))


def test_a_new_modifier_is_what_is_typed_and_a_double_click_removes_one_row(table, expect):
    table.open("#fdb/check")
    for value in "234":
        table.press("Add named modifier")
        table.page.keyboard.type(value)
    table.page.get_by_role("button", name="Remove named modifier").first.dblclick()
    assert [line["value"] for line in table.roll()["breakdown"]] == [3, 4]


@pytest.mark.parametrize("section", SECTIONS[:5])
def test_the_copied_command_replays_a_roll_in_each_shell_whatever_its_label(table, expect, section):
    need("curl")
    table.open(f"#{section}").fill(Label=HOSTILE)
    rolled = table.roll()
    assert rolled["label"] == HOSTILE
    table.press("Copy as curl")
    expect(table("#said")).to_have_text("Copied")
    command = table.page.evaluate("navigator.clipboard.readText()")
    assert command.isascii()
    assert command.isprintable()
    for shell in ("sh", "bash", "zsh", "fish"):
        assert json.loads(run(need(shell), "-c", command)) == rolled


@pytest.mark.parametrize(
    ("section", "label", "index", "typed", "told"),
    [
        ("pte/check", "Success Rating", 0, "", "Enter a whole number from -1000 to 1000."),
        ("pte/check", "Bane", 0, "1.5", "Enter a whole number from 0 to 1000."),
        (
            "pte/check",
            "Dice already rolled",
            0,
            "4, 21",
            "Each die is a whole number from 1 to 20.",
        ),
        ("pte/check", "Dice already rolled", 0, "4 5", "This roll takes 1 die, not 2."),
        ("pte/check", "Seed", 0, "s" * 300, "Use at most 256 characters."),
        ("fdb/opposed", "Modifier", 1, "1e3", "Enter a whole number from -1000 to 1000."),
        ("fdb/attributes", "Dice already rolled", 0, "1 2", "This roll takes 21 dice, not 2."),
    ],
)
def test_an_error_is_beside_its_field_in_the_pages_words(
    table, expect, section, label, index, typed, told
):
    field = table.open(f"#{section}").field(label).nth(index)
    table.unfold(field).fill(typed)
    table.press("Roll")
    expect(field).to_have_accessible_description(re.compile(re.escape(told)))
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_be_focused()
    table.press("Start over")
    expect(table(".field .error:not(:empty)")).to_have_count(0)


def test_the_keyboard_alone_picks_a_check_and_rolls_it(page, table, expect):
    table.open()
    page.get_by_role("link", name="API reference").focus()
    for key in ["Tab", "ArrowRight", *["Tab"] * 4, "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(table(".summary")).to_contain_text("DC 14")


BROKEN_NUMBERS = """() => {
  const root = document.getElementById("page");
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const [range, broken] = [document.createRange(), []];
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.parentElement.closest("code, pre")) continue;
    for (const { 0: number, index } of node.data.matchAll(/[+\\u2212]?\\d[\\d.]*%?/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + number.length);
      if (range.getClientRects().length > 1) broken.push(number);
    }
  }
  return broken;
}"""


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1200)])
@pytest.mark.parametrize("section", SECTIONS)
def test_it_fits_the_screen_and_passes_axe(page, table, expect, axe, section, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 4000})
    table.store(ana=STORED_HERO)
    long = "w" * 200
    table.open(f"#{section}").fill(
        **({"Command": f"-999 dc 999 # {long}"} if section == "command" else {"Label": long})
    )
    table.roll()
    page.evaluate("document.querySelectorAll('details').forEach(each => (each.open = true))")
    expect(table('[aria-busy="true"]')).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.evaluate(BROKEN_NUMBERS) == []
    page.evaluate(axe)
    found = page.evaluate("axe.run({preload: false})")["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
