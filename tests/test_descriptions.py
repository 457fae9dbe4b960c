"""A response says who rolled what, in its fields and in its summary."""

import pytest

from tests.support.strategies import ANA

FIELDS = ("kind", "skill", "attribute", "rank", "subject")


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("+3", ("plain", None, None, None, None)),
        ("luck", ("luck", None, None, None, None)),
        ("int", ("attribute", None, "intelligence", None, None)),
        ("save dex", ("save", None, "dexterity", "familiar", None)),
        ("sixth sense wis", ("skill", "sixth", "wisdom", "unfamiliar", None)),
        ('create int "REED boat"', ("skill", "create", "intelligence", "unfamiliar", "REED boat")),
    ],
)
@pytest.mark.parametrize("odds", ["", "/odds"])
def test_every_fdb_response_says_what_was_attempted(api, line, values, odds):
    body = {"command": line, "hero": ANA}
    for each in [
        api.ok(f"/fdb/command{odds}", body),
        api.ok(f"/fdb/opposed{odds}", {"participants": [body, {}]})["participants"][0],
        api.ok(f"/fdb/party{odds}", {"dc": 9, "participants": [body]})["participants"][0],
    ]:
        assert [each[name] for name in ("name", *FIELDS)] == ["Ana", *values]


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("/pte/check", {"success_rating": 12}, "Success. Bo rolled 12,"),
        ("/pte/command", {"command": "12 total adv"}, "Success. Total advantage makes Bo's result"),
        ("/fdb/check", {"hero": ANA, "kind": "luck"}, "Bo's luck check rolled 12."),
        ("/fdb/command", {"command": "+1"}, "Bo rolled 12 + 1"),
    ],
)
def test_a_name_is_returned_and_used_beside_a_label(api, path, body, words):
    body = body | {"name": "Bo", "label": "Leap", "seed": 42}
    rolled, odds = api.ok(path, body), api.ok(f"{path}/odds", body)
    assert rolled["summary"].startswith(f"Leap: {words}")
    assert (rolled["name"], odds["name"], "Bo" in odds["summary"]) == ("Bo", "Bo", True)


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("/pte/check", {"success_rating": 10, "advantage": 2}, "87.5% success, including 0% crit"),
        ("/pte/check", {"success_rating": 10, "advantage": 3}, "100% success"),
        ("/fdb/check", {"modifier": 5, "dc": 15}, "DC 15: 50% success, 5% tie, 45% failure."),
        ("/fdb/check", {"modifier": 5}, "A roll at +5 has a mean result of 15.5."),
        ("/fdb/check", {"faces": [9], "dc": 5}, "0% failure. Dice were supplied."),
        (
            "/fdb/opposed",
            {"participants": [{"faces": [14]}, {"name": "Thief", "modifier": 5}]},
            "Thief (55%) and Participant 1 (40%).",
        ),
        (
            "/fdb/party",
            {"dc": 10, "participants": [{"name": "A"}, {"name": "B"}]},
            "A (50%) and B (50%). All succeed: 25%. At least one succeeds: 75%.",
        ),
        # As floats, these two chances are almost 0 and exactly 1.
        (
            "/fdb/party",
            {"dc": 10, "participants": [{}] * 100},
            "and 96 more. All succeed: <0.01%. At least one succeeds: >99.99%.",
        ),
    ],
)
def test_odds_have_a_line_for_chat(api, path, body, words):
    assert words in api.ok(f"{path}/odds", body)["summary"]


@pytest.mark.parametrize("odds", ["", "/odds"])
@pytest.mark.parametrize("path", ["/fdb/check", "/fdb/opposed", "/fdb/party"])
def test_each_value_of_an_attempt_is_in_its_own_field(api, path, odds):
    """No two of the values here are the same, so two fields cannot be swapped unnoticed."""
    named = {"name": "Bo", "kind": "skill", "skill": "recall", "attribute": "wisdom"}
    named |= {"rank": "familiar", "subject": "Kites"}
    attempt = named | {"score": 16, "known": ["Kites"], "advantage": 1, "faces": [19, 3]}
    body = {
        "/fdb/check": attempt | {"dc": 10},
        "/fdb/opposed": {"participants": [attempt, {"faces": [10]}]},
        "/fdb/party": {"participants": [attempt], "dc": 10},
    }[path]
    response = api.ok(path + odds, body)
    expected = named | {"mode": "advantage", "bonus": 2}
    expected["breakdown"] = [{"source": "attribute", "label": "wisdom", "value": 2}]
    if not odds:
        dice = [{"sides": 20, "value": face, "kept": face == 19} for face in (19, 3)]
        expected |= {"result": 21, "natural": 19, "boosts": 1, "dice": dice}
    assert expected.items() <= response.get("participants", [response])[0].items()
