import pytest


@pytest.fixture
def check(api):
    return lambda **body: api.ok("/pte/check", {"success_rating": 10} | body)


@pytest.mark.parametrize(
    ("advantage", "disadvantage", "mode", "faces", "result"),
    [
        (1000, 0, "total_advantage", [], 1),
        (3, 0, "total_advantage", [], 1),
        (2, 0, "double_advantage", [9, 4, 15], 4),
        (1, 0, "advantage", [9, 4], 4),
        (0, 0, "normal", [9], 9),
        (0, 1, "disadvantage", [9, 4], 9),
        (0, 2, "double_disadvantage", [9, 4, 15], 15),
        (0, 3, "total_disadvantage", [], 20),
        # Sources cancel one for one, before "three or more" is tested.
        (3, 1, "double_advantage", [9, 4, 15], 4),
        (3, 3, "normal", [9], 9),
        (3, 4, "disadvantage", [9, 4], 9),
        (1, 4, "total_disadvantage", [], 20),
    ],
)
def test_net_stacks_set_the_mode(check, advantage, disadvantage, mode, faces, result):
    response = check(advantage=advantage, disadvantage=disadvantage, faces=faces)
    assert (response["mode"], response["result"]) == (mode, result)
    assert response["dice"] == [{"sides": 20, "value": n, "kept": n == result} for n in faces]


# One letter for each face from 1 to 20.
OUTCOMES = {"!": "critical_success", "s": "success", "f": "failure", "X": "critical_failure"}


@pytest.mark.parametrize(
    ("success", "critical", "bane", "by_face"),
    [
        pytest.param(12, 2, 0, "!!ssssssssssfffffffX", id="at the rating is under it"),
        pytest.param(10, 0, 0, "ssssssssssfffffffffX", id="no Critical Rating, no critical"),
        pytest.param(12, 4, 3, "!ssssssssfffffffXXXX", id="a Bane counts in every comparison"),
        pytest.param(25, 0, 0, "sssssssssssssssssssX", id="20 fails against 25"),
        pytest.param(25, 25, 0, "!!!!!!!!!!!!!!!!!!!X", id="critical failure comes first"),
        pytest.param(2, 5, 0, "!!!!!ffffffffffffffX", id="a critical outranks the rating"),
        pytest.param(0, 0, 0, "fffffffffffffffffffX", id="a natural 1 is like any die"),
        pytest.param(-3, -3, 19, "XXXXXXXXXXXXXXXXXXXX", id="a Bane can leave no hope"),
    ],
)
def test_every_face_has_its_outcome(check, success, critical, bane, by_face):
    for face, letter in zip(range(1, 21), by_face, strict=True):
        response = check(success_rating=success, critical_rating=critical, bane=bane, faces=[face])
        assert response["outcome"] == OUTCOMES[letter]
        assert response["success"] is (letter in "!s")
        assert (response["natural"], response["bane"], response["result"]) == (
            face,
            bane,
            face + bane,
        )


@pytest.mark.parametrize(
    ("body", "result", "outcome"),
    [
        ({"advantage": 3}, 1, "success"),
        ({"advantage": 3, "critical_rating": 1}, 1, "critical_success"),
        ({"advantage": 3, "success_rating": 0}, 1, "failure"),
        ({"disadvantage": 3, "success_rating": 25}, 20, "critical_failure"),
    ],
)
def test_a_total_is_final_and_rolls_nothing(check, body, result, outcome):
    response = check(bane=19, **body)
    assert (response["result"], response["outcome"], response["bane"]) == (result, outcome, 0)
    assert (response["natural"], response["dice"], response["seed"]) == (None, [], None)
    assert check(seed=5, **body)["seed"] == "5"


def test_the_first_of_equal_dice_is_kept(check):
    assert [die["kept"] for die in check(advantage=2, faces=[9, 4, 4])["dice"]] == [0, 1, 0]


def test_the_whole_response(check):
    assert check(critical_rating=2, advantage=1, bane=3, seed=42, label="Pick the lock") == {
        "summary": "Pick the lock: Success. Rolled 5 (advantage: 12, 5) + 3 Bane = 8, "
        "within Success Rating 10.",
        "seed": "42",
        "name": None,
        "label": "Pick the lock",
        "outcome": "success",
        "success": True,
        "result": 8,
        "natural": 5,
        "bane": 3,
        "success_rating": 10,
        "critical_rating": 2,
        "mode": "advantage",
        "dice": [
            {"sides": 20, "value": 12, "kept": False},
            {"sides": 20, "value": 5, "kept": True},
        ],
    }


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"faces": [15]}, "Failure. Rolled 15, over Success Rating 10. Dice were supplied."),
        ({"faces": [2], "critical_rating": 2}, "Critical success! Rolled 2, within Critical Rat"),
        ({"faces": [18], "bane": 2}, "Critical failure! Rolled 18 + 2 Bane = 20, and 20 or more"),
        ({"advantage": 3, "bane": 2}, "Total advantage makes the result 1 (no Bane applies)"),
    ],
)
def test_the_summary_explains(check, body, words):
    assert words in check(**body)["summary"]


@pytest.mark.parametrize(
    ("body", "pointer", "code"),
    [
        ({"success_rating": None}, "/success_rating", "required"),
        ({"bane": -1}, "/bane", "out_of_range"),
        ({"faces": [1, 2]}, "/faces", "wrong_length"),
        ({"faces": [3, 4]}, "/faces", "wrong_length"),
        ({"faces": [3], "advantage": 3}, "/faces", "wrong_length"),
        ({"faces": [21]}, "/faces/0", "out_of_range"),
        ({"faces": [0]}, "/faces/0", "out_of_range"),
        ({"faces": [3], "seed": 0}, "/faces", "conflict"),
    ],
)
def test_an_invalid_request_gets_the_right_error(api, body, pointer, code):
    assert api.error_codes("/pte/check", {"success_rating": 10} | body) == {pointer: code}
