import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.support.strategies import attempts, opposed_checks, seeds


@pytest.fixture
def contest(api):
    """Takes each participant as (result, side)."""

    def roll(*party):
        members = [{"faces": [1], "modifier": result - 1, "side": side} for result, side in party]
        return api.ok("/fdb/opposed", {"participants": members})

    return roll


def standing(response):
    return [(each["outcome"], each["margin"], each["boosts"]) for each in response["participants"]]


def test_without_sides_the_highest_result_wins(contest):
    response = contest((5, None), (25, None), (15, None))
    assert standing(response) == [("loss", -20, 0), ("win", 10, 1), ("loss", -10, 0)]
    assert (response["winners"], response["seed"]) == ([1], None)
    assert response["summary"] == (
        "Participant 2 (25, 1 boost) wins against Participant 3 (15) and Participant 1 (5). "
        "Dice were supplied."
    )


def test_equal_highest_results_tie(contest):
    response = contest((9, None), (3, None), (9, None))
    assert standing(response) == [("tie", 0, 0), ("loss", -6, 0), ("tie", 0, 0)]
    assert response["winners"] == [0, 2]
    assert response["summary"].startswith("Participant 1 (9) and Participant 3 (9) tie")


def test_allies_do_not_oppose_each_other(contest):
    response = contest((8, "thief"), (19, "Watch"), (17, " watch "), (8, "WATCH"), (2, "watch"))
    assert standing(response) == [
        ("loss", -11, 0),
        ("win", 11, 1),
        ("win", 9, 0),
        ("tie", 0, 0),
        ("loss", -6, 0),
    ]
    assert response["winners"] == [1, 2, 3]
    told = "win against Participant 1 (8); Participant 4 (8) only ties; Participant 5 (2) loses."
    assert told in response["summary"]


def test_an_integer_side_is_its_text(contest):
    response = contest((9, 0), (8, "0"), (7, 0.0), (1, 1))
    assert response["winners"] == [0, 1, 2]
    assert [each["side"] for each in response["participants"]] == ["0", "0", "0", "1"]


def test_a_blank_side_stands_alone(contest):
    assert contest((9, ""), (8, " "), (7, " "), (6, None), (5, "0"))["winners"] == [0]


def test_a_crowd_is_counted_in_the_summary(contest):
    assert "and 95 more win against" in contest((1, "a"), *[(9, "b")] * 99)["summary"]


def test_some_participants_can_supply_faces(api):
    response = api.ok("/fdb/opposed", {"seed": 42, "participants": [{"faces": [14]}, {}]})
    assert [each["seed"] for each in response["participants"]] == [
        None,
        "e711e0644e5208b7e2007493dcf9e4d8",
    ]
    assert response["summary"].endswith("Some dice were supplied.")
    all_rolled = {"seed": 42, "participants": [{"faces": [14]}, {"faces": [2]}]}
    assert api.ok("/fdb/opposed", all_rolled)["seed"] == "42"


@given(opposed_checks)
def test_each_participant_is_judged_like_a_check_against_the_best_opponent(api, body):
    party = body["participants"]
    responses = api.ok("/fdb/opposed", body)["participants"]
    for index, (sent, got) in enumerate(zip(party, responses, strict=True)):
        best = max(
            rival["result"]
            for other, rival in enumerate(responses)
            if other != index and (sent["side"] is None or sent["side"] != party[other]["side"])
        )
        check = {name: value for name, value in sent.items() if name != "side"}
        alone = api.ok("/fdb/check", check | {"seed": got["seed"]})
        for name in ("result", "natural", "bonus", "breakdown", "mode", "dice"):
            assert got[name] == alone[name]
        assert got["margin"] == got["result"] - best


@given(opposed_checks, attempts, seeds)
def test_changing_one_leaves_the_others_dice_alone(api, body, newcomer, seed):
    def others_dice(party):
        response = api.ok("/fdb/opposed", {"participants": party, "seed": seed})
        return [each["dice"] for each in response["participants"][1:]]

    party = body["participants"]
    assert others_dice(party) == others_dice([newcomer, *party[1:]])


@pytest.mark.parametrize(
    ("participants", "pointer", "code"),
    [
        (None, "", "required"),
        ([{}], "", "wrong_length"),
        ([{}] * 101, "", "wrong_length"),
        ([{"side": "a"}, {"side": " A"}], "", "conflict"),
        ([{}, {"kind": "save", "score": 9, "rank": "trained"}], "/1/level", "required"),
        ([{}, {"dc": 9}], "/1/dc", "unknown_field"),
        ([{}, {"seed": 9}], "/1/seed", "unknown_field"),
        ([{}, {"side": True}], "/1/side", "invalid"),
        ([{}, None], "/1", "invalid"),
    ],
)
def test_an_invalid_request_gets_the_right_error(api, participants, pointer, code):
    errors = api.error_codes("/fdb/opposed", {"participants": participants})
    assert errors == {f"/participants{pointer}": code}


def told(api, *party):
    """Takes each participant as (name, side, face)."""
    members = [{"name": name, "side": side, "faces": [face]} for name, side, face in party]
    return api.ok("/fdb/opposed", {"participants": members})["summary"].removesuffix(
        " Dice were supplied."
    )


def test_the_summary_names_those_on_the_winning_side_who_lost(api):
    guard, bo = ("Guard", None, 15), ("Bo", "us", 2)
    assert told(api, ("Ana", "us", 19), bo, guard) == (
        "Side us wins. Ana (19) wins against Guard (15); Bo (2) loses."
    )
    assert told(api, ("Ana", "us", 15), bo, guard).endswith("at a cost; Bo (2) loses.")
    assert told(api, ("Ana", "us", 19), *[bo] * 11, guard).endswith("Bo #5 (2) and 7 more lose.")


def test_the_summary_names_the_sides_that_tie(api):
    assert told(api, ("A", "us", 9), ("B", "them", 9), ("C", None, 9), ("D", None, 1)) == (
        "Side us, Side them and C tie. "
        "A (9), B (9) and C (9) tie: a partial win for each, at a cost; D (1) loses."
    )


def test_the_odds_summary_starts_with_each_sides_chance(api):
    # The watch wins unless both of its dice are 10 or less, and the thief if both are 9 or less.
    watch = [{"name": name, "side": "watch"} for name in "AB"]
    odds = api.ok("/fdb/opposed/odds", {"participants": [{"name": "T", "faces": [10]}, *watch]})
    assert odds["summary"].startswith(
        "Chances to win: Side watch (75%) and T (20.25%). "
        "For each participant: A (50%), B (50%) and T (20.25%)."
    )


@given(st.lists(st.tuples(st.sampled_from([None, "a", "b"]), st.integers(8, 12)), max_size=11))
def test_up_to_twelve_are_all_named_once_with_their_result_or_chance(api, others):
    party = [(f"P{n}", side, face) for n, (side, face) in enumerate([(None, 10), *others])]
    assume(others)
    members = [{"name": name, "faces": [face]} for name, _, face in party]
    sided = [each | {"side": side} for each, (_, side, _) in zip(members, party, strict=True)]
    for path, body in [("/fdb/opposed", sided), ("/fdb/party", members)]:
        body = {"participants": body} | ({"dc": 10} if "party" in path else {})
        summary, odds = (api.ok(path + end, body)["summary"] for end in ("", "/odds"))
        for name, _, face in party:
            assert summary.count(f"{name} ({face})") == 1
            assert f"{name} (0%)" in odds or f"{name} (100%)" in odds


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Orc", "ORC\u200b", "Elf"], "Orc #1 (9), ORC\u200b #2 (9) and Elf (9)"),
        (["Participant 2", None, "Elf"], "Participant 2 #1 (9), Participant 2 (9) and Elf (9)"),
        (["Orc", "Orc", "Orc #1"], "Orc #1 (9), Orc #2 (9) and Orc #1 #3 (9)"),
    ],
)
def test_those_who_share_a_name_can_be_told_apart(api, names, shown):
    assert told(api, *[(name, None, 9) for name in names]).startswith(f"{shown} tie")


def test_winners_are_in_request_order_when_one_who_ties_comes_first(contest):
    assert contest((8, "us"), (8, "them"), (19, "us"))["winners"] == [0, 2]
