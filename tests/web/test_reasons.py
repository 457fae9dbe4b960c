"""An error's `reason` and `params`."""

import pytest

from tests.support.strategies import ANA

NUMBERS = {"min": "-1000", "max": "1000"}


@pytest.mark.parametrize(
    ("body", "reason", "params"),
    [
        ({"dc": 1001}, "number_out_of_range", NUMBERS | {"value": "1001"}),
        ({"dc": [1]}, "not_whole_number", NUMBERS | {"value": "[...]"}),
        ({"faces": [None]}, "not_whole_number", {"min": "1", "max": "20", "value": "null"}),
        ({"faces": [1, 2]}, "wrong_face_count", {"needed": "1", "length": "2"}),
        ({"label": "a" * 201}, "text_too_long", {"max": "200", "length": "201"}),
        (
            {"rank": "untrained"},
            "unknown_name",
            {"text": "untrained", "names": "unfamiliar, familiar, trained, expert"},
        ),
        ({"kind": "attribute"}, "required_for_kind", {"field": "score", "kind": "attribute"}),
        ({"hero": ANA}, "hero_needs_kind", {}),
    ],
)
def test_a_field(both, body, reason, params):
    [error] = both.errors("/fdb/check", body)
    assert (error["reason"], error["params"]) == (reason, params)


@pytest.mark.parametrize(
    ("line", "reason", "params"),
    [
        ("15", "number_without_sign", {"text": "15"}),
        ("+1.5", "word_not_whole_number", {"text": "+1.5"}),
        ("+1D4", "other_dice", {"text": "+1D4", "example": "+3"}),
        ("DC", "missing_number", {"text": "DC"}),
        ("SNAEK", "misspelled_word", {"text": "SNAEK", "game": "fdb", "suggestion": "sneak"}),
        ("Luck +2", "takes_no_modifier", {"kind": "Luck", "modifiers": "+2"}),
        ("+5000", "word_out_of_range", NUMBERS | {"text": "+5000"}),
    ],
)
def test_a_line_alone_in_a_participant_and_in_a_batch(api, line, reason, params):
    command = {"command": line}
    party = {"path": "/fdb/party", "body": {"dc": 9, "participants": [{}, command]}}
    for path, body, pointer in [
        ("/fdb/command", command, "/command"),
        ("/fdb/opposed/odds", {"participants": [command, {}]}, "/participants/0/command"),
        ("/batch", {"requests": [party]}, "/requests/0/body/participants/1/command"),
    ]:
        [error] = api.errors(path, body)
        assert (error["pointer"], error["reason"], error["params"]) == (pointer, reason, params)
