"""Checks from a hero's sheet, against the same checks written by hand."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollcheck.games.fdb.schemas.checks import FdbCheckRequestSchema
from tests.support.strategies import ANA, ATTRIBUTES, SKILLS, heroes, situations
from tests.test_odds import fdb_naturals

CLIMB = {"hero": ANA, "skill": "climb", "attribute": "str"}


def by_hand(hero, kind, attribute, skill=None):
    check = {
        "kind": kind,
        "attribute": attribute,
        "score": hero["scores"][attribute],
        "level": hero["level"],
    }
    if kind == "save":
        check["rank"] = hero["saves"].get(attribute, "unfamiliar")
    if kind == "skill":
        check |= {"skill": skill, "rank": hero["skills"].get(skill, "unfamiliar")}
    return check


@given(
    heroes,
    situations,
    st.sampled_from(["attribute", "save", "skill"]),
    st.sampled_from(ATTRIBUTES),
    st.sampled_from(SKILLS),
)
def test_a_heros_check_is_the_check_written_by_hand(api, hero, situation, kind, attribute, skill):
    sent = (
        situation
        | {"hero": hero, "attribute": attribute}
        | ({"skill": skill} if kind == "skill" else {"kind": kind})
    )
    written = situation | by_hand(hero, kind, attribute, skill)
    assert FdbCheckRequestSchema().load(sent) == FdbCheckRequestSchema().load(written)
    for path in ("/fdb/check", "/fdb/check/odds"):
        assert api.ok(path, sent | {"dc": 12, "seed": 1}) == api.ok(
            path, written | {"dc": 12, "seed": 1}
        )
    for path in ("/fdb/opposed", "/fdb/opposed/odds"):
        one, other = (
            api.ok(path, {"participants": [each, {}], "seed": 1}) for each in (sent, written)
        )
        assert one == other


def test_the_heros_name_is_used_unless_a_participant_has_its_own(both):
    assert both.ok("/fdb/check", CLIMB | {"dc": 15, "seed": 42})["summary"] == (
        "Success. Ana's climb check rolled 12 + 2 strength + 3 proficiency = 17, over DC 15."
    )
    members = [CLIMB, CLIMB | {"name": "Her double"}, CLIMB | {"name": ""}]
    response = both.ok("/fdb/party", {"dc": 9, "participants": members})
    assert [each["name"] for each in response["participants"]] == ["Ana", "Her double", "Ana"]


def test_a_hero_is_read_as_typed_and_an_assignment_works_as_scores(api):
    assign = {name[:3].upper(): str(score) for name, score in ANA["scores"].items()}
    skills = {"Sixth Sense": "Expert", "swim": None, "sixth": "", "Climb": " "}
    typed = ANA | {"scores": assign, "skills": skills, "saves": [], "known": {}}
    clean = ANA | {"skills": {"sixth": "expert"}, "saves": {}}
    assert api.ok("/fdb/sheet", {"hero": typed}) == api.ok("/fdb/sheet", {"hero": clean})


def test_a_subject_is_checked_against_the_heros_knowledge(api):
    create = CLIMB | {"skill": "create"}
    for known in ({}, {"subject": "reed  BOAT", "known": []}):
        assert api.ok("/fdb/check", create | known)["bonus"] == 0
    for hero in (ANA, ANA | {"known": None}):
        body = create | {"hero": hero, "subject": "Kite"}
        assert api.error_codes("/fdb/check", body) == {"/subject": "unknown_subject"}


@pytest.mark.parametrize(
    ("change", "errors"),
    [
        ({"score": 9, "rank": "expert"}, {"/score": "conflict", "/rank": "conflict"}),
        ({"level": 9, "known": ["a"]}, {"/level": "conflict", "/known": "conflict"}),
        ({"attribute": None}, {"/attribute": "required"}),
        ({"skill": None}, {"/kind": "required"}),
        ({"skill": None, "kind": "skill"}, {"/skill": "required"}),
        ({"hero": "Ana"}, {"/hero": "invalid"}),
        ({"hero": {}}, {"/hero/level": "required", "/hero/scores": "required"}),
        ({"hero": ANA | {"hp": 9}}, {"/hero/hp": "unknown_field"}),
        ({"hero": ANA | {"skills": {"swim": "good"}}}, {"/hero/skills/swim": "unknown_name"}),
        (
            {"hero": ANA | {"saves": {"dex": "expert", "Dexterity": "expert"}}},
            {"/hero/saves/dexterity": "invalid"},
        ),
        (
            {"hero": ANA | {"scores": ANA["scores"] | {"wisdom": None}}},
            {"/hero/scores/wisdom": "required"},
        ),
    ],
)
def test_an_invalid_request_gets_the_right_error(api, change, errors):
    assert api.error_codes("/fdb/check", CLIMB | change) == errors


def test_a_misspelled_skill_gets_a_suggestion(api):
    member = CLIMB | {"hero": ANA | {"skills": {"snaek": "expert"}}}
    [error] = api.errors("/fdb/party", {"dc": 9, "participants": [member]})
    assert error["pointer"] == "/participants/0/hero/skills/snaek"
    assert 'mean "sneak"?' in error["detail"]


def bonus_by_the_book(hero, attribute, rank):
    modifier = sum(hero["scores"][attribute] >= step for step in (3, 6, 9, 13, 16, 19)) - 3
    proficiency = sum(hero["level"] >= step for step in (1, 2, 4, 7, 12, 20))
    return {
        "unfamiliar": min(modifier, 0),
        "familiar": modifier,
        "trained": modifier + proficiency,
        "expert": max(modifier, 0) + proficiency + 2,
    }[rank]


@settings(max_examples=25)
@given(heroes, situations, st.none() | st.integers(-2, 30))
def test_every_entry_of_a_sheet_by_brute_force(api, hero, situation, dc):
    response = api.post("/fdb/sheet", situation | {"hero": hero, "dc": dc})
    sheet, naturals = response.json, fdb_naturals(situation)
    extra = situation.get("modifier", 0) + sum(
        each["value"] for each in situation.get("modifiers", [])
    )

    def entry(attribute, rank):
        bonus = bonus_by_the_book(hero, attribute, rank) + extra
        wins = dc is not None and Fraction(sum(n + bonus > dc for n in naturals), len(naturals))
        return {"bonus": bonus, "success": None if dc is None else float(wins)}

    for name in ATTRIBUTES:
        own = {"score": hero["scores"][name], "modifier": bonus_by_the_book(hero, name, "familiar")}
        assert sheet["attributes"][name] == own | entry(name, "familiar")
        rank = hero["saves"].get(name, "unfamiliar")
        assert sheet["saves"][name] == {"rank": rank} | entry(name, rank)
    ranks = {skill: hero["skills"].get(skill, "unfamiliar") for skill in SKILLS}
    assert sheet["skills"] == {
        skill: {
            "rank": rank,
            "usual_attribute": None,
            "attributes": {name: entry(name, rank) for name in ATTRIBUTES},
        }
        for skill, rank in ranks.items()
    }
    assert (sheet["level"], sheet["dc"], len(response.data) < 12_000) == (hero["level"], dc, True)


def test_a_sheet_counts_as_30_checks_in_a_batch(api):
    sheets = [{"path": "/fdb/sheet", "body": {"hero": ANA}}] * 33
    checks = [{"path": "/fdb/check"}] * 10
    assert (
        api.ok("/batch", {"requests": sheets + checks})["results"][0]["body"]["proficiency_bonus"]
        == 3
    )
    [error] = api.errors("/batch", {"requests": [*sheets, *checks, checks[0]]})
    assert (error["pointer"], error["code"]) == ("/requests", "wrong_length")
    assert error["params"] == {"max": "1000", "count": "1001", "path": "/fdb/sheet", "part": "990"}
