"""Input as real clients send it, and its limits."""

import json

import pytest

from tests.support.harness import MIB

CLEAN = {"seed": "42", "dc": 12, "label": "Þórr 🎲"}
SKILL = {"kind": "skill", "score": 10, "rank": "familiar"}
RECALL = SKILL | {"skill": "recall", "subject": "a"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "content_type", [None, "application/x-www-form-urlencoded", "text/plain; charset=latin-1"]
)
def test_json_is_read_under_any_content_type(both, encoding, content_type):
    raw = json.dumps(CLEAN, ensure_ascii=False).encode(encoding)
    headers = {"Content-Type": content_type} if content_type else {}
    response = json.loads(both.post("/fdb/check", raw, headers=headers).text)
    assert (response["label"], response["outcome"]) == (CLEAN["label"], "tie")


@pytest.mark.parametrize("raw", [b"", b"\r\n", b"[]", b"{}"])
def test_an_empty_body_is_an_empty_object(both, raw):
    assert len(both.ok("/fdb/attributes", raw)["rolls"]) == 7


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"dc": 12.0}, {"dc": 12}),
        ({"dc": "12"}, {"dc": 12}),
        ({"dc": " 12 "}, {"dc": 12}),
        ({"modifier": "+2"}, {"modifier": 2}),
        ({"modifier": "\N{MINUS SIGN}2"}, {"modifier": -2}),
        ({"seed": 42}, {"seed": "42"}),
        ({"seed": 42.0}, {"seed": "42"}),
        ({"seed": 0}, {"seed": "0"}),
        ({"seed": -0.0}, {"seed": "0"}),
        ({"seed": float(2**53 - 1)}, {"seed": "9007199254740991"}),
        ({"seed": 10**40}, {"seed": "1" + "0" * 40}),
        ({"advantage": True, "disadvantage": False}, {"advantage": 1}),
        ({"dc": None, "kind": None, "faces": None, "score": None}, {}),
        ({"modifiers": {}}, {}),
        (SKILL | {"kind": "Skill", "rank": " Familiar"}, SKILL),
        (SKILL | {"attribute": " STR "}, SKILL | {"attribute": "strength"}),
        (SKILL | {"skill": "Sixth Sense"}, SKILL | {"skill": "sixth"}),
    ],
)
def test_a_loosely_typed_value_gives_the_same_response_as_a_clean_one(both, typed, clean):
    assert both.ok("/fdb/check", {"seed": 1} | typed) == both.ok("/fdb/check", {"seed": 1} | clean)


def test_lua_tables(both):
    assert both.ok("/pte/check", {"success_rating": 5, "advantage": 3, "faces": {}})["result"] == 1
    assert len(both.ok("/fdb/opposed", {"participants": [[], []]})["participants"]) == 2


@pytest.mark.parametrize(
    "value",
    [
        *("12.7", "12.00000000000000000001", "1e-999999999", "1e999999999", "NaN", "-Infinity"),
        *(
            "true",
            "[12]",
            "{}",
            '"12.5"',
            '"1.000"',
            '"1_2"',
            '"0x1"',
            '"1 2"',
            '"+-1"',
            '"\\u0661"',
        ),
    ],
)
def test_an_integer_is_never_rounded_or_guessed(both, value):
    assert both.error_codes("/fdb/check", f'{{"dc": {value}}}'.encode()) == {"/dc": "invalid"}


@pytest.mark.parametrize("seed", [1.5, float(2**53), -float(2**53), 1e300, True, [], {}])
def test_a_seed_that_may_have_lost_digits_is_refused(both, seed):
    assert both.error_codes("/fdb/check", {"seed": seed}) == {"/seed": "invalid"}


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"label": "cut \ud83c"}, "/label"),
        ({"seed": "\ud800"}, "/seed"),
        ({"kind": "\ud800"}, "/kind"),
        ({"dc": "\ud800"}, "/dc"),
        ({"modifiers": [{"value": 1, "label": "\udfff"}]}, "/modifiers/0/label"),
        (RECALL | {"known": ["a", "\ud800"]}, "/known/1"),
        ({"\ud800": 1}, "/\\ud800"),
        ({"a/b~c": 1}, "/a~1b~0c"),
    ],
)
def test_lone_surrogates_and_odd_field_names_get_a_pointer(both, body, pointer):
    assert list(both.error_codes("/fdb/check", body)) == [pointer]


@pytest.mark.parametrize(
    ("path", "body", "code", "words"),
    [
        ("/pte/check", {"successRating": 1}, "unknown_field", 'mean "success_rating"?'),
        ("/fdb/check", {"DC": 1}, "unknown_field", 'mean "dc"?'),
        ("/fdb/check", {"zzz": 1}, "unknown_field", "advantage, disadvantage"),
        ("/fdb/check", {"rank": "traned"}, "unknown_name", 'mean "trained"?'),
        ("/fdb/check", {"kind": "zzz"}, "unknown_name", "plain, luck, attribute, save, skill"),
        ("/fdb/check", {"dc": 12.7}, "invalid", "a whole number from -1000 to 1000, not 12.7."),
        ("/fdb/check", b'{"dc": 9, "dc": 15}', "invalid", "not the same field twice"),
        ("/fdb/check", b'"{}"', "invalid", "Send a JSON object"),
        ("/pte/check", {}, "required", 'Send "success_rating": a whole number'),
        ("/fdb/check?seed=42", {}, "conflict", 'Send "seed" in the JSON body'),
        ("/fdb/check?x=%ff&dc", {}, "conflict", 'Send "dc" in the JSON body'),
    ],
)
def test_an_error_says_what_to_send(both, path, body, code, words):
    error = both.errors(path, body)[0]
    assert error["code"] == code
    assert words in error["detail"]


@pytest.mark.parametrize("path", ["/fdb/check/", "/fdb/check?api_key=1&_=2"])
def test_a_trailing_slash_or_a_gateway_parameter_changes_nothing(both, path):
    assert both.ok(path, CLEAN) == both.ok("/fdb/check", CLEAN)


@pytest.mark.parametrize(
    ("rest", "name", "legal", "illegal"),
    [
        ({}, "dc", [-1000, 1000], [-1001, 1001, 10**400]),
        ({}, "modifier", [-1000, 1000], [-1001, 1001]),
        (SKILL, "score", [-1000, 1000], [-1001, 1001]),
        ({}, "level", [1, 1000], [0, 1001]),
        ({}, "advantage", [0, 1000], [-1, 1001]),
        ({}, "label", ["", "🎲" * 200], ["a" * 201]),
        ({}, "seed", [" ", "🎲" * 256, 10**255], ["", "a" * 257, 10**256]),
        ({}, "modifiers", [[{"value": 1}] * 20], [[{"value": 1}] * 21]),
        (RECALL, "known", [["a"] * 1000], [["a"] * 1001]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_limits(both, rest, name, legal, illegal):
    for value in legal:
        both.ok("/fdb/check", rest | {name: value})
    for value in illegal:
        assert list(both.error_codes("/fdb/check", rest | {name: value})) == [f"/{name}"]


def test_the_body_limit_is_exact(both):
    both.ok("/fdb/check", b"{}".ljust(MIB))
    assert "1 MiB" in both.problem(both.post("/fdb/check", b"{}".ljust(MIB + 1)), 413)["detail"]


def test_all_faults_are_listed_up_to_fifty(both):
    assert both.error_codes("/pte/check", {"bane": "x", "foo": 1}) == {
        "/bane": "invalid",
        "/foo": "unknown_field",
        "/success_rating": "required",
    }
    assert len(both.errors("/fdb/opposed", {"participants": [{"a": 1, "b": 2, "c": 3}] * 99})) == 50


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        (b'{\n"dc": 1\n"seed": 2}', "line 3, column 1"),
        (b"dc=12", "line 1, column 1"),
        (b'{"label": "\xe9"}', "byte 12"),
        (b"[" * 500_000, "nested too deeply"),
        (b"1" * 5000, "number too long"),
        (b"1e" + b"9" * 30, "number too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_json_gets_a_400_that_says_where(both, raw, words):
    assert words in both.problem(both.post("/fdb/check", raw), 400)["detail"]


def test_text_stays_text(both):
    label = "<b>a</b> & 'b'\r\nSuccess.\u2028\u202e\x1b[0m 👩\u200d🚀"
    response = both.ok("/fdb/check", {"label": label, "seed": 42})
    assert response["label"] == label
    assert response["summary"] == "<b>a</b> & 'b' Success. [0m 👩\u200d🚀: Rolled 12."


@pytest.mark.parametrize("body", [b'{"dc": 9, "dc": null}', b'{"dc": null, "dc": 9}'])
def test_a_null_beside_a_value_is_as_if_omitted(api, body):
    assert api.ok("/fdb/check", body)["dc"] == 9
