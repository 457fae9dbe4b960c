"""Participants who send their own chat lines."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.chat.lines import fdb_lines
from tests.support.strategies import ANA

without_dc = fdb_lines().filter(lambda written: "dc" not in written.check and written.phrases)


@settings(max_examples=60)
@given(st.lists(without_dc, min_size=2, max_size=3))
def test_lines_give_the_same_response_as_their_fields(api, written):
    lines = [each.beside | {"command": each.line()} for each in written]
    fields = [each.beside | each.check for each in written]
    for path, rest in [("/fdb/opposed", {"seed": 42}), ("/fdb/party", {"seed": 42, "dc": 12})]:
        for odds in ("", "/odds"):
            expected = api.ok(path + odds, rest | {"participants": fields})
            assert api.ok(path + odds, rest | {"participants": lines}) == expected


@pytest.mark.parametrize(
    ("sent", "same_as"),
    [
        ({"command": None, "modifier": 3}, {"modifier": 3}),
        ({"command": " ", "hero": ANA, "kind": "luck"}, {"hero": ANA, "kind": "luck"}),
        (
            {"command": "adv", "kind": "", "score": None, "modifiers": [], "known": []},
            {"advantage": 1},
        ),
        (
            {"command": "dis", "name": "Bo", "side": "us", "faces": [3, 9]},
            {"disadvantage": 1, "name": "Bo", "side": "us", "faces": [3, 9]},
        ),
    ],
)
def test_what_can_stand_beside_a_line(both, sent, same_as):
    one, other = ({"seed": 1, "participants": [each, {}]} for each in (sent, same_as))
    assert both.ok("/fdb/opposed", one) == both.ok("/fdb/opposed", other)


@pytest.mark.parametrize(
    ("participant", "reasons"),
    [
        ({"command": "+3 dc 15"}, {"command": "dc_in_participant_line"}),
        ({"command": "+3 # " + "x" * 201}, {"command": "word_too_long"}),
        ({"command": "+3 # Jump adv"}, {"command": "phrase_after_label"}),
        ({"command": "d20+3 a"}, {"command": "lone_letter"}),
        ({"command": "+3 str", "hero": None}, {"command": "bonus_without_hero"}),
        ({"command": "str - 15", "hero": ANA}, {"command": "dash_before_number"}),
        ({"command": "+3", "kind": "luck"}, {"kind": "field_beside_command"}),
        ({"command": "+3 dc 5000"}, {"command": "dc_in_participant_line"}),
        ({"command": "climb str"}, {"command": "needs_hero"}),
        ({"command": "climb", "hero": ANA}, {"command": "needs_attribute"}),
        ({"command": 'recall int "Kite"', "hero": ANA}, {"command": "hero_does_not_know"}),
        ({"command": "adv", "faces": [3]}, {"faces": "wrong_face_count"}),
        ({"command": "str", "hero": ANA | {"level": 0}}, {"hero/level": "number_out_of_range"}),
        ({"command": "+3", "dc": 5}, {"dc": "dc_in_opposed_check"}),
        ({"command": 3}, {"command": "not_text"}),
        ({"command": "a " * 201}, {"command": "text_too_long"}),
    ],
)
def test_an_error_points_at_its_cause(api, participant, reasons):
    errors = api.errors("/fdb/opposed", {"participants": [{}, participant]})
    expected = [(f"/participants/1/{name}", reason) for name, reason in reasons.items()]
    assert [(each["pointer"], each["reason"]) for each in errors] == expected


@pytest.mark.parametrize("odds", ["", "/odds"])
@pytest.mark.parametrize(("path", "rest"), [("/fdb/opposed", {}), ("/fdb/party", {"dc": 12})])
def test_a_lines_label_is_returned_but_is_not_in_the_summary(both, path, rest, odds):
    labelled, plain = (
        both.ok(path + odds, rest | {"seed": 1, "participants": [{"command": line}, {}]})
        for line in ("+3 # quietly", "+3")
    )
    assert [each["label"] for each in labelled["participants"]] == ["quietly", None]
    labelled["participants"][0]["label"] = None
    assert labelled == plain


@pytest.mark.parametrize("dc", [0, 12])
def test_a_member_may_repeat_the_partys_dc_but_not_change_it(api, dc):
    def party(*lines):
        return {"seed": 1, "dc": str(dc), "participants": [{"command": each} for each in lines]}

    assert api.ok("/fdb/party", party("+1", f"vs {dc}")) == api.ok("/fdb/party", party("+1", "d20"))
    [error] = api.errors("/fdb/party", party(f"dc {dc}", "+1 VS 15"))
    assert (error["pointer"], error["code"]) == ("/participants/1/command", "conflict")
    assert 'Leave out "VS 15"' in error["detail"]
