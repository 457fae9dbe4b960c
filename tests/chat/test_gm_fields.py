"""A GM's fields beside a player's line."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.chat.lines import written_checks
from tests.support.strategies import ANA

counts = st.integers(0, 3) | st.booleans()
causes = st.fixed_dictionaries({"value": st.integers(-9, 9)}, optional={"label": st.just("fog")})
SOURCES = {"advantage": counts, "disadvantage": counts}
MODIFIERS = {"modifier": st.integers(-9, 9), "modifiers": st.lists(causes, max_size=3)}
ONE = {"value": 1}


@settings(max_examples=250)
@given(written_checks, st.data())
def test_a_line_with_the_gms_fields_is_the_check_that_has_both(api, written, data):
    game, check = written.game, written.beside | written.check
    assume("total" not in written.line())
    fields = {"bane": st.integers(0, 4)} if game == "pte" else MODIFIERS
    fields = SOURCES | ({} if check.get("kind") == "luck" else fields)
    from_gm = data.draw(st.fixed_dictionaries({}, optional=fields))
    check |= {name: check[name] + each if name in check else each for name, each in from_gm.items()}
    line = written.beside | from_gm | {"command": written.line()}

    def responses(body, kind):
        path = f"/{game}/{kind}"
        items = [{"path": each, "body": body} for each in (path, f"{path}/odds")]
        if game == "fdb" and "dc" not in body | check and written.phrases:
            items += [
                {"path": "/fdb/party", "body": {"dc": 12, "participants": [body]}},
                {"path": "/fdb/opposed/odds", "body": {"participants": [{}, body | {"side": 1}]}},
            ]
        results = api.ok("/batch", {"seed": 42, "requests": items})["results"]
        return [api.ok(path, body | {"seed": 42}), *(each["body"] for each in results)]

    assert responses(line, "command") == responses(check, "check")


def test_darkness_applies_to_a_line_with_a_prefix_and_a_label(both):
    body = {"command": "!fdb sneak dex +1 # past the guard", "hero": ANA, "seed": 42}
    dark = {"disadvantage": "1", "modifiers": [{"value": -2, "label": "darkness"}]}
    rolled = both.ok("/fdb/command", body | dark)
    assert rolled["result"] == min(12, 5) + 6 + 1 - 2
    assert [each["label"] for each in rolled["breakdown"][-2:]] == ["situation", "darkness"]


@pytest.mark.parametrize(
    ("line", "from_gm", "errors"),
    [
        ("+1 +2", {"modifiers": [ONE, {"value": "x"}]}, {"modifiers/1/value": "not_whole_number"}),
        ("adv", {"modifiers": [ONE, {"valu": 1, **ONE}]}, {"modifiers/1/valu": "misspelled_field"}),
        ("+1", {"modifiers": [None]}, {"modifiers/0": "not_an_object"}),
        ("adv", {"advantage": -1}, {"advantage": "number_out_of_range"}),
        ("luck", {"modifier": 1}, {"modifier": "not_for_kind"}),
        ("luck", {"modifiers": [ONE]}, {"modifiers": "not_for_kind"}),
        ("adv", {"advantage": 1000}, {"advantage": "sum_with_line_out_of_range"}),
        ("adv", {"advantage": 999}, {}),
        ("+1" * 10, {"modifiers": [ONE] * 11}, {"modifiers": "list_with_line_too_long"}),
        ("+1" * 10, {"modifiers": [ONE] * 10}, {}),
        ("+1 adv", {"modifiers": {}, "advantage": " ", "modifier": None}, {}),
        ("adv", {"disadvantage": 1, "faces": [3, 4]}, {"faces": "wrong_face_count"}),
        ("adv", {"disadvantage": 1, "faces": [3]}, {}),
        ("sneak dex", {"modifier": 6}, {}),
        # A line that is refused alone is still refused.
        ("+5 # advantage from flanking", {"advantage": 1}, {"command": "phrase_after_label"}),
        ("d20 # climb +3", {"modifier": 3}, {"command": "bonus_in_label"}),
        ("sneak dex +6", {"modifier": -1}, {"command": "bonus_copied_from_sheet"}),
        ("luck +1", {"modifiers": [ONE]}, {"command": "takes_no_modifier"}),
        ("+5000", {"modifiers": [ONE]}, {"command": "word_out_of_range"}),
        ("+1" * 21, {"modifiers": [ONE]}, {"command": "too_many_modifiers"}),
    ],
)
def test_an_fdb_error_points_at_its_field(api, line, from_gm, errors):
    body = {"command": line, "hero": ANA} | from_gm
    for path, sent, at in [
        ("/fdb/command", body, ""),
        ("/fdb/opposed", {"participants": [{}, body]}, "/participants/1"),
    ]:
        assert reasons_by_pointer(api, path, sent) == {f"{at}/{k}": v for k, v in errors.items()}


@pytest.mark.parametrize(
    ("line", "from_gm", "errors"),
    [
        ("12 total adv", {"disadvantage": 1}, {"/disadvantage": "total_with_source"}),
        ("12 total dis", {"disadvantage": True}, {"/disadvantage": "total_with_source"}),
        ("12 total adv", {"advantage": 0, "disadvantage": False, "bane": 2}, {}),
        ("12 bane 600", {"bane": 401}, {"/bane": "sum_with_line_out_of_range"}),
        ("12 bane 600", {"bane": 400}, {}),
        ("12 bane 1001", {"bane": 1}, {"/command": "word_out_of_range"}),
        ("12 # bane 2 from poison", {"bane": 2}, {"/command": "phrase_after_label"}),
        ("12", {"critical_rating": 2}, {"/critical_rating": "unknown_field"}),
    ],
)
def test_a_pte_error_points_at_its_field(api, line, from_gm, errors):
    assert reasons_by_pointer(api, "/pte/command", {"command": line} | from_gm) == errors


def reasons_by_pointer(api, path, body):
    response = api.post(path, body)
    errors = [] if response.status_code == 200 else api.problem(response, 422)["errors"]
    return {each["pointer"]: each["reason"] for each in errors}
