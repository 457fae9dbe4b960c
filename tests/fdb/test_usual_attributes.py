"""A hero's `skill_attributes`."""

import pytest

from tests.support.strategies import ANA

HERO = ANA | {"skill_attributes": {"Sneak": " DEX", "sixth sense": "wisdom", "climb": ""}}


@pytest.mark.parametrize(
    ("fields", "line", "attribute", "bonus"),
    [
        ({"skill": "sneak"}, "sneak", "dexterity", 1 + 3 + 2),
        ({"skill": "sneak", "attribute": "str"}, "sneak str", "strength", 2 + 3 + 2),
        ({"skill": "sixth"}, "sixth sense", "wisdom", 0),
    ],
)
def test_it_is_used_unless_an_attribute_is_named(api, fields, line, attribute, bonus):
    by_fields, by_line = fields | {"hero": HERO}, {"command": line, "hero": HERO}
    party = api.ok("/fdb/party", {"dc": 9, "participants": [by_fields, by_line]})["participants"]
    for each in [api.ok("/fdb/check", by_fields), api.ok("/fdb/command", by_line), *party]:
        assert (each["attribute"], each["bonus"]) == (attribute, bonus)


def test_a_skill_with_no_attribute_at_all_is_refused(api):
    assert api.error_codes("/fdb/check", {"hero": HERO, "skill": "climb"}) == {
        "/attribute": "required"
    }
    errors = api.error_codes("/fdb/check", {"hero": HERO, "kind": "save", "skill": "sneak"})
    assert errors == {"/attribute": "required", "/skill": "conflict"}


def test_the_sheet_shows_it(api):
    skills = api.ok("/fdb/sheet", {"hero": HERO})["skills"]
    usual = {name: each["usual_attribute"] for name, each in skills.items()}
    assert usual == dict.fromkeys(skills) | {"sneak": "dexterity", "sixth": "wisdom"}


def test_its_keys_and_values_are_checked(api):
    hero = ANA | {"skill_attributes": {"snaek": "dex", "climb": "speed"}}
    assert api.error_codes("/fdb/sheet", {"hero": hero}) == {
        "/hero/skill_attributes/snaek": "unknown_field",
        "/hero/skill_attributes/climb": "unknown_name",
    }
