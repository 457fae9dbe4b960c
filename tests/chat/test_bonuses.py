"""No line loses a part of its roll to a label, or counts a hero's bonus twice."""

import json

import pytest

from tests.support.harness import EXAMPLES

ANA = json.loads((EXAMPLES / "ana.json").read_bytes())  # Her sneak is +6, and her climb +5.


def reasons_for(api, line, hero):
    """The reasons for refusing a line, which are the same for a participant and in a batch."""
    game, body = line[:3], {"command": line[4:]} | ({"hero": hero} if line[0] == "f" else {})
    requests = [
        (f"/{game}/command", body),
        (f"/{game}/command/odds", body),
        ("/batch", {"requests": [{"path": f"/{game}/command", "body": body}]}),
    ]
    if game == "fdb":
        requests.append(("/fdb/party", {"dc": 15, "participants": [body]}))
    found = set()
    for path, sent in requests:
        response = api.post(path, sent)
        errors = [] if response.status_code == 200 else api.problem(response, 422)["errors"]
        assert all(each["pointer"].endswith("/command") for each in errors)
        found.add(" ".join(each["reason"] for each in errors))
    [reasons] = found
    return reasons


# Each refused line stands beside the nearest line that rolls.
@pytest.mark.parametrize(
    ("refused", "reason", "rolls"),
    [
        ("fdb d20 # sneak", "bonus_in_label", "+0 # sneak"),
        ("fdb d20 # climb +3", "bonus_in_label", "d20+3 # climb"),
        ("fdb d20 # rounds 2 -3", "bonus_in_label", "d20 # rounds 2-3"),
        ("fdb adv # for the climb", "bonus_in_label", "adv # for the climber"),
        ("fdb dc 15 # dex save", "bonus_in_label", "dc 15 # luck"),
        ("fdb d20 # 1d6+2 damage", "bonus_in_label", "club str # 1d6+2 damage"),
        ("fdb d20 # \uff0b2", "bonus_in_label", "luck # +2"),
        ("fdb /r # sneak", "roll_in_label", "/r # Initiative"),
        (
            "fdb +5 # advantage from flanking",
            "phrase_after_label",
            "+5 adv # advantage from it",
        ),
        ("fdb +5 adv # dis: fog", "phrase_after_label", "+5 adv # disarm"),
        ("fdb +5 # advantage +2", "phrase_after_label", "+5 # press the advantage +2"),
        ("fdb +5 # at disadvantage now", "phrase_after_label", "+5 # not at disadvantage now"),
        ("fdb +5 # advantage off a wall", "phrase_after_label", "+5 # take advantage of a wall"),
        ("fdb +5 # no adv, but dis here", "phrase_after_label", "+5 # no adv, no dis here"),
        (
            "pte 12 bane 1 # bane 2 from poison",
            "phrase_after_label",
            "12 bane 2 # bane 2 now",
        ),
        ("pte 12 bane 3 # bane 4", "phrase_after_label", "12 bane 3 # bane 2"),
        ("pte 12 # crit 2 to hit", "phrase_after_label", "12 # crit 2d6 to hit, sr 14"),
        (
            "pte 12 adv # double advantage now",
            "phrase_after_label",
            "12 adv 2 # double advantage",
        ),
        ("pte 12 dis 2 # total dis here", "phrase_after_label", "12 dis 3 # total dis here"),
        ("pte 12 adv # adv 2 now", "phrase_after_label", "12 adv # adv 2nd try"),
        ("fdb sneak +6 dc 15", "bonus_copied_from_sheet", "sneak, +6 dc 15"),
        ("fdb +6, sneak", "bonus_copied_from_sheet", "+5 sneak"),
        ("fdb sneak, -1 +6", "bonus_copied_from_sheet", "sneak +7"),
        ("fdb climb +5", "bonus_copied_from_sheet", "climb +3 +2"),
        ("fdb climb int +3", "bonus_copied_from_sheet", "str +2"),  # Her strength is +2.
        ("pte 12 crit 13", "critical_above_rating", "12 crit 12"),
        ("fdb sneak - 5", "dash_before_number", "sneak - 4"),
        ("fdb sneak -9 - 5", "dash_before_number", "sneak -9 - 4"),
        ("fdb sneak \u20145", "dash_before_number", "sneak \u20145 dc 15"),
        ("fdb +1001", "word_out_of_range", "+1000"),
        ("fdb -1001", "word_out_of_range", "-1000"),
        ("pte 12 crit 1001", "word_out_of_range", "1000 crit 1000"),
        ("pte 12 dis 1000, dis", "sum_out_of_range", "12 dis 999, dis"),
        ("fdb " + "+1" * 21, "too_many_modifiers", "+1" * 20),
        ("fdb +1 #" + "x" * 201, "word_too_long", "+1 #" + "x" * 200),
        ("pte 12" + " " * 399, "text_too_long", "12" + " " * 398),
        ("pte 12\n# x", "several_lines", "12 # x\n"),
    ],
    ids=lambda text: text[:40],
)
def test_both_sides_of_a_boundary(api, refused, reason, rolls):
    assert reasons_for(api, refused, ANA) == reason
    assert reasons_for(api, refused[:4] + rolls, ANA) == ""


def test_with_no_hero_a_label_may_name_a_skill_but_not_a_bonus(api):
    assert reasons_for(api, "fdb d20 # sneak", None) == ""
    assert reasons_for(api, "fdb d20 # sneak +6", None) == "bonus_in_label"


@pytest.mark.parametrize(
    ("line", "offers", "bonuses"),
    [
        ("sneak +6 dc 20", ["sneak", "sneak, +6"], [6, 12]),
        ("+3 climb INT", ["climb INT", "climb INT, +3"], [3, 6]),
        ("dc 15 # Dex save", ["Dex save", "+0 # ..."], [1, 0]),
    ],
)
def test_the_advice_offers_both_meanings(api, line, offers, bonuses):
    [error] = api.errors("/fdb/command", {"command": line, "hero": ANA})
    first, second = (error["detail"].rindex(f'"{each}"') for each in offers)
    assert first < second
    rolled = [api.ok("/fdb/command", {"command": each, "hero": ANA}) for each in offers]
    assert [each["bonus"] for each in rolled] == bonuses


def test_a_check_still_takes_any_ratings(api):
    check = {"success_rating": 12, "critical_rating": 19, "faces": [19]}
    assert api.ok("/pte/check", check)["outcome"] == "critical_success"
