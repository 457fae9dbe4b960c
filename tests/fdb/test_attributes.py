import pytest

FACES = [6, 6, 6, 1, 1, 1, 2, 3, 5, 5, 5, 4, 4, 4, 2, 1, 2, 4, 6, 5, 5]  # 18 3 10 14 10 7 16
SHEET = {
    "strength": 18,
    "dexterity": 16,
    "constitution": 14,
    "intelligence": 10,
    "wisdom": 7,
    "charisma": 3,
}


def test_seven_rolls_of_three_dice(api):
    response = api.ok("/fdb/attributes", {"faces": FACES})
    assert [roll["score"] for roll in response["rolls"]] == [18, 3, 10, 14, 10, 7, 16]
    assert [roll["modifier"] for roll in response["rolls"]] == [2, -2, 0, 1, 0, -1, 2]
    assert response["rolls"][2]["dice"] == [
        {"sides": 6, "value": n, "kept": True} for n in (2, 3, 5)
    ]
    assert (response["attributes"], response["set_aside"], response["seed"]) == (None, None, None)
    assert response["summary"] == "Rolled 18, 3, 10, 14, 10, 7 and 16. Dice were supplied."


def test_the_last_of_equal_scores_is_set_aside(api):
    response = api.ok("/fdb/attributes", {"faces": FACES, "assign": SHEET})
    assert {name: each["score"] for name, each in response["attributes"].items()} == SHEET
    assert response["attributes"]["wisdom"] == {"score": 7, "modifier": -1}
    assert [die["value"] for die in response["set_aside"]["dice"]] == [4, 4, 2]
    assert "Charisma 3 (-2); 10 is set aside." in response["summary"]


def test_a_score_rolled_twice_can_be_assigned_twice(api):
    response = api.ok("/fdb/attributes", {"faces": FACES, "assign": SHEET | {"charisma": 10}})
    assert response["set_aside"]["score"] == 3


def test_attributes_are_read_as_people_type_them(api):
    typed = {name[:3].upper(): str(score) for name, score in SHEET.items()} | {"strength": None}
    assert api.ok("/fdb/attributes", {"faces": FACES, "assign": typed}) == api.ok(
        "/fdb/attributes", {"faces": FACES, "assign": SHEET}
    )


@pytest.mark.parametrize(
    ("body", "errors"),
    [
        ({"assign": SHEET | {"wisdom": 17}}, {"/assign/wisdom": "conflict"}),
        ({"assign": SHEET | {"wisdom": 18}}, {"/assign/wisdom": "conflict"}),
        ({"assign": SHEET | {"wisdom": None}}, {"/assign/wisdom": "required"}),
        ({"assign": SHEET | {"luck": 10}}, {"/assign/luck": "unknown_field"}),
        ({"assign": SHEET | {"wis": 10}}, {"/assign/wisdom": "invalid"}),
        ({"assign": SHEET, "faces": None}, {"/seed": "required"}),
        ({"faces": FACES[:20]}, {"/faces": "wrong_length"}),
        ({"faces": [*FACES[:20], 7]}, {"/faces/20": "out_of_range"}),
        ({"seed": 1}, {"/faces": "conflict"}),
    ],
)
def test_an_invalid_request_gets_the_right_error(api, body, errors):
    assert api.error_codes("/fdb/attributes", {"faces": FACES} | body) == errors
