import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.strategies import parties, seeds


@given(parties, seeds)
def test_a_party_rolls_what_a_batch_of_its_checks_rolls(api, body, seed):
    party = api.ok("/fdb/party", body | {"seed": seed})
    items = [
        {"path": "/fdb/check", "body": each | {"dc": body["dc"]}} for each in body["participants"]
    ]
    checks = [
        each["body"] for each in api.ok("/batch", {"requests": items, "seed": seed})["results"]
    ]
    for member, check in zip(party["participants"], checks, strict=True):
        assert member == {name: check.get(name) for name in member}
    for tally, outcome in {"successes": "success", "ties": "tie", "failures": "failure"}.items():
        assert party[tally] == [n for n, each in enumerate(checks) if each["outcome"] == outcome]


def test_the_summary_names_every_member(both):
    faces = {"Ana": 20, "Bo": 10, "Cy": 3, "Di": 11}
    members = [{"name": name, "faces": [face]} for name, face in faces.items()]
    assert both.ok("/fdb/party", {"dc": 10, "participants": members})["summary"] == (
        "2 of 4 over DC 10: Ana (20, 1 boost) and Di (11) succeed; Bo (10) ties; Cy (3) fails."
        " Dice were supplied."
    )


@given(st.sampled_from(["/fdb/party", "/fdb/opposed"]), seeds)
def test_a_summary_of_a_hundred_is_one_short_line(api, path, seed):
    sides = [{"side": n % 2} if "opposed" in path else {} for n in range(100)]
    body = {"participants": [side | {"name": "Gob\nlin"} for side in sides], "seed": seed}
    summary = api.ok(path, body | ({"dc": 10} if "party" in path else {}))["summary"]
    assert len(summary.splitlines()) == 1
    assert len(summary) < 400


@pytest.mark.parametrize(
    ("body", "errors"),
    [
        ({"dc": None}, {"/dc": "required"}),
        ({"participants": []}, {"/participants": "wrong_length"}),
        ({"participants": [{}] * 101}, {"/participants": "wrong_length"}),
        ({"participants": [{"side": "a"}]}, {"/participants/0/side": "unknown_field"}),
    ],
)
def test_an_invalid_request_gets_the_right_error(api, body, errors):
    assert api.error_codes("/fdb/party", {"dc": 9, "participants": [{}]} | body) == errors
