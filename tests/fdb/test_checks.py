import pytest
from hypothesis import given

from tests.support.strategies import fdb_checks

SKILL = {"kind": "skill", "score": 10, "rank": "familiar"}
RECALL = SKILL | {"skill": "recall"}


@pytest.fixture
def check(api):
    return lambda **body: api.ok("/fdb/check", body)


@pytest.mark.parametrize("kind", ["save", "skill"])
@pytest.mark.parametrize(
    ("rank", "weak", "average", "strong"),
    [("unfamiliar", -2, 0, 0), ("familiar", -2, 0, 2), ("trained", 1, 3, 5), ("expert", 5, 5, 7)],
)
def test_the_ranks_at_level_five(check, kind, rank, weak, average, strong):
    bonuses = [check(kind=kind, rank=rank, level=5, score=n)["bonus"] for n in (4, 10, 17)]
    assert bonuses == [weak, average, strong]


@pytest.mark.parametrize(
    ("body", "bonus"),
    [
        ({}, 0),
        ({"modifier": 3, "level": 20}, 3),
        ({"kind": "luck", "level": 20}, 0),
        ({"kind": "attribute", "score": 5, "level": 20}, -2),
        ({"kind": "attribute", "score": 19, "modifier": 1, "modifiers": [{"value": -6}]}, -2),
    ],
)
def test_the_other_kinds_add_no_proficiency(check, body, bonus):
    response = check(faces=[10], **body)
    assert (response["bonus"], response["result"]) == (bonus, 10 + bonus)


@pytest.mark.parametrize(
    ("advantage", "disadvantage", "mode", "faces", "natural"),
    [
        (1, 0, "advantage", [4, 15], 15),
        (3, 0, "advantage", [15, 4], 15),
        (0, 1, "disadvantage", [15, 4], 4),
        (0, 3, "disadvantage", [4, 15], 4),
        (5, 1, "normal", [7], 7),
        (1, 5, "normal", [7], 7),
    ],
)
def test_advantage_never_stacks(check, advantage, disadvantage, mode, faces, natural):
    response = check(advantage=advantage, disadvantage=disadvantage, faces=faces)
    assert (response["mode"], response["natural"], response["seed"]) == (mode, natural, None)
    assert [die["kept"] for die in response["dice"]] == [face == natural for face in faces]


@pytest.mark.parametrize(
    ("dc", "modifier", "by_face"),  # A digit is a success with that many boosts.
    [
        pytest.param(8, 0, "fffffff=000000000111", id="the DC is a tie, and ten over a boost"),
        pytest.param(0, 10, "11111111122222222223", id="a natural 1 can succeed"),
        pytest.param(20, -1, "ffffffffffffffffffff", id="a natural 20 can fail"),
    ],
)
def test_every_face_against_a_dc(check, dc, modifier, by_face):
    for face, mark in zip(range(1, 21), by_face, strict=True):
        response = check(dc=dc, modifier=modifier, faces=[face])
        assert response["outcome"] == {"f": "failure", "=": "tie"}.get(mark, "success")
        assert response["boosts"] == (int(mark) if mark.isdigit() else 0)
        assert (response["margin"], response["dc"]) == (face + modifier - dc, dc)


def test_with_no_dc_there_is_no_outcome(check):
    response = check(modifier=30)
    assert [response[name] for name in ("outcome", "dc", "margin", "boosts")] == [
        None,
        None,
        None,
        0,
    ]


def test_the_breakdown_lists_each_part_of_the_bonus(check):
    expert = SKILL | {"rank": "expert", "level": 7, "score": 4, "attribute": "DEX", "skill": "swim"}
    response = check(**expert, modifier=1, modifiers=[{"value": -2, "label": "mud"}], dc=7, seed=42)
    assert response["breakdown"] == [
        {"source": "attribute", "label": "dexterity", "value": 0},
        {"source": "proficiency", "label": "proficiency", "value": 4},
        {"source": "expertise", "label": "expertise", "value": 2},
        {"source": "situation", "label": "situation", "value": 1},
        {"source": "situation", "label": "mud", "value": -2},
    ]
    assert response["summary"] == (
        "Success with 1 boost! Swim check rolled 12 + 4 proficiency + 2 expertise + 1 situation"
        " - 2 mud = 17, over DC 7."
    )


@given(fdb_checks)
def test_the_breakdown_sums_to_the_bonus(api, body):
    response = api.ok("/fdb/check", body)
    assert sum(line["value"] for line in response["breakdown"]) == response["bonus"]
    assert [die["value"] for die in response["dice"] if die["kept"]] == [response["natural"]]
    assert response["result"] == response["natural"] + response["bonus"]
    assert len(response["summary"].splitlines()) == 1


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"dc": 12}, "Tie: a partial win, at a cost. Rolled 12, level with DC 12. Dice were supp"),
        ({"dc": 13, "kind": "luck"}, "Failure. Luck check rolled 12, under DC 13."),
        (SKILL | {"kind": "save", "attribute": "wis"}, "Wisdom save rolled 12."),
        (RECALL | {"subject": "Elvish", "known": ["elvish"]}, "Recall check (Elvish) rolled 12."),
    ],
)
def test_the_summary_explains(check, body, words):
    assert words in check(faces=[12], **body)["summary"]


@pytest.mark.parametrize("skill", ["create", "recall"])
@pytest.mark.parametrize(
    "knowledge",
    [
        {},
        {"subject": " old TONGUE", "known": ["Knots", "Old Tongue "]},
        {"subject": "E\N{COMBINING ACUTE ACCENT}pée", "known": ["épée"]},
    ],
)
def test_a_check_with_a_known_subject_or_no_subject_is_rolled(check, skill, knowledge):
    assert check(**SKILL, skill=skill, seed=42, **knowledge)["result"] == 12


@pytest.mark.parametrize(
    ("body", "errors"),
    [
        ({"kind": "attribute"}, {"/score": "required"}),
        ({"kind": "save"}, {"/score": "required", "/rank": "required"}),
        (SKILL | {"rank": "trained"}, {"/level": "required"}),
        (SKILL | {"rank": "expert"}, {"/level": "required"}),
        (RECALL | {"subject": "Runes"}, {"/known": "required"}),
        (RECALL | {"known": ["a"]}, {"/subject": "required"}),
        (RECALL | {"subject": "Runes", "known": ["Rune"]}, {"/subject": "unknown_subject"}),
        (RECALL | {"subject": "Runes", "known": {}}, {"/subject": "unknown_subject"}),
        (SKILL | {"skill": "swim", "subject": "a", "known": ["a"]}, {"/subject": "conflict"}),
        (SKILL | {"known": ["a"]}, {"/known": "conflict"}),
        ({"modifiers": [{"label": "mud"}]}, {"/modifiers/0/value": "required"}),
        ({"advantage": 1, "faces": [3]}, {"/faces": "wrong_length"}),
        ({"faces": [3], "seed": 1}, {"/faces": "conflict"}),
    ],
)
def test_an_invalid_request_gets_the_right_error(api, body, errors):
    assert api.error_codes("/fdb/check", body) == errors


@pytest.mark.parametrize(
    ("body", "field", "kind_to_send"),
    [
        ({"score": 14}, "score", "attribute"),
        ({"attribute": "str"}, "attribute", "attribute"),
        ({"kind": "attribute", "score": 9, "rank": "expert"}, "rank", "save"),
        (SKILL | {"kind": "save", "skill": "swim"}, "skill", "skill"),
        ({"subject": "Runes"}, "subject", "skill"),
        ({"kind": "luck", "modifier": 0}, "modifier", "plain"),
        ({"kind": "luck", "modifiers": [{"value": 1}]}, "modifiers", "plain"),
    ],
)
def test_a_field_of_another_kind_names_the_kind_to_send(api, body, field, kind_to_send):
    [error] = api.errors("/fdb/check", body)
    assert (error["pointer"], error["code"]) == (f"/{field}", "conflict")
    assert kind_to_send in error["params"]["kinds"].split(", ")


@pytest.mark.parametrize("blank", ["", " ", "\u200b", "\n"])
def test_a_blank_label_leaves_no_gap_in_the_summary(check, blank):
    summary = check(faces=[12], label=blank, modifiers=[{"value": 2, "label": blank}])["summary"]
    assert summary.startswith("Rolled 12 + 2 situation = 14.")
