"""Chat lines, against the checks that they stand for."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import ANA, ATTRIBUTES, SKILLS

WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
# Each writes a line's words as somebody would.
hands = st.sampled_from(
    [
        " ".join,
        ", ".join,
        lambda words: "  ".join(words).upper().replace("-", "\u2013"),
        lambda words: "\u3000".join(words).translate(WIDE),
    ]
)
joins = st.sampled_from(["", " ", "=", ": ", " = "])
labels = st.none() | st.text(min_size=1, max_size=20).map(str.strip).filter(bool)


@st.composite
def pte_lines(draw):
    check, words = {"success_rating": draw(st.integers(-3, 25))}, []
    for word, field in {"crit": "critical_rating", "bane": "bane", "dis": "disadvantage"}.items():
        if draw(st.booleans()):
            check[field] = draw(st.integers(0, 4))
            words.append(f"{word}{draw(joins)}{check[field]}")
    ups = draw(st.lists(st.sampled_from(["adv", "advantage"]), max_size=3))
    words = [str(check["success_rating"]), *draw(st.permutations(words + ups))]
    return "pte", words, check | {"advantage": len(ups)}, {}


@st.composite
def fdb_lines(draw):
    kind = draw(st.sampled_from(["plain", "luck", "attribute", "save", "skill"]))
    check, words = {"kind": kind}, [kind] * (kind in ("luck", "save"))
    scored = kind not in ("plain", "luck")
    if scored:
        check["attribute"] = draw(st.sampled_from(ATTRIBUTES))
        words.append(check["attribute"][: draw(st.sampled_from([3, 20]))])
    if kind == "skill":
        words.append(check.setdefault("skill", draw(st.sampled_from(SKILLS))))
    if draw(st.booleans()):
        check["dc"] = draw(st.integers(0, 30))
        words.append(f"{draw(st.sampled_from(['dc', 'vs']))}{draw(joins)}{check['dc']}")
    words += draw(st.lists(st.sampled_from(["adv", "dis"]), max_size=3))
    words += [f"{n:+}" for n in draw(st.lists(st.integers(-9, 9), max_size=3 * (kind != "luck")))]
    words = draw(st.permutations(words))
    check["modifiers"] = [{"value": int(word)} for word in words if word[0] in "+-"]
    check |= {"advantage": words.count("adv"), "disadvantage": words.count("dis")}
    return "fdb", words, check, {"hero": ANA} if scored or draw(st.booleans()) else {}


@settings(max_examples=200)
@given(pte_lines() | fdb_lines(), st.sampled_from(["!", "/", "", None]), hands, labels)
def test_a_check_written_as_a_line_gives_that_checks_reply(api, written, prefix, hand, label):
    game, words, check, rest = written
    line = hand(words if prefix is None else [prefix + game, *words]) + (
        f" # {label} " if label else ""
    )
    for odds in ("", "/odds"):
        told = api.ok(f"/{game}/command{odds}", rest | {"command": line, "seed": 42})
        assert told == api.ok(f"/{game}/check{odds}", rest | check | {"label": label, "seed": 42})


scraps = st.sampled_from(
    [
        *'"\u201c#=:,+-. !/{}',
        "adv",
        "dc",
        "crit",
        "luck",
        "save",
        "str",
        "recall",
        "12",
        "5000",
        "d20",
        "x" * 210,
    ]
)


@settings(max_examples=500)
@given(
    st.sampled_from(["pte", "fdb"]),
    st.lists(scraps | st.text(max_size=2), max_size=8),
    st.sampled_from(["", " "]),
    st.booleans(),
)
def test_any_line_gives_a_roll_or_a_fault_for_the_player(api, game, words, gap, hero):
    body = {"command": gap.join(words)} | ({"hero": ANA} if hero and game == "fdb" else {})
    reply = api.post(f"/{game}/command", body)
    if reply.status_code != 200:
        for error in api.problem(reply, 422)["errors"]:
            assert error["pointer"] == "/command"
            assert 'Send "' not in error["detail"]


@pytest.mark.parametrize(
    ("line", "check"),
    [
        (
            "str+2 dc15",
            {"kind": "attribute", "attribute": "str", "modifiers": [{"value": 2}], "dc": 15},
        ),
        ("adv + 3", {"kind": "plain", "advantage": 1, "modifiers": [{"value": 3}]}),
        ("Sixth Sense wis", {"skill": "sixth", "attribute": "wis"}),
        (
            "create \u201cReed Boat\u201d int #a#b",
            {"skill": "create", "attribute": "int", "subject": "Reed Boat", "label": "a#b"},
        ),
        ('recall int "C#"', {"skill": "recall", "attribute": "int", "subject": "C#"}),
        ("!fdb #", {"kind": "plain"}),
    ],
)
def test_fdb_lines(both, line, check):
    rest = {"hero": ANA | {"known": ["Reed boat", "c#"]}, "seed": 42}
    assert both.ok("/fdb/command", rest | {"command": line}) == both.ok("/fdb/check", rest | check)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("pte", "Start with the Success Rating"),
        ("pte adv 12", "Start with the Success Rating"),
        ("pte 12 adv +3", '"adv +3" can be read two ways'),
        ("pte 12 crti 2", '"crti" is not a word of !pte. Did you mean "crit"?'),
        ("pte 12 5", '"5"'),
        ("pte 1,000", '"000"'),
        ("pte 12.5", '"12.5" is not a whole number'),
        ("pte 12 bane", 'number after "bane"'),
        ("pte 12 bane 5000", '"bane 5000"'),
        ("pte 12 crit 1 crit 1", "Keep one"),
        ("fdb 15", 'Is "15" a bonus or a DC?'),
        ("fdb dc-15", "two ways"),
        ("fdb 1d20+3", 'dice, "1d20+3"'),
        ("fdb +1d4", "dice"),
        ("fdb luck +2", '"luck" takes no modifier, so leave out "+2"'),
        ("fdb climb str", '"climb" needs a hero'),
        ("fdb clmb", 'mean "climb"?'),
        ("fdb str dex", '"str" and "dex"'),
        ("fdb save climb", '"save" and "climb"'),
        ('fdb "Old Tongue"', "only with create or recall"),
        ('fdb "Old', "Close the quotes"),
        ("fdb" + "+1" * 21, "too many"),
    ],
)
def test_a_mistake_is_told_in_the_players_words(api, line, words):
    error = api.errors(f"/{line[:3]}/command", {"command": line})[0]
    assert error["pointer"] == "/command"
    assert words in error["detail"]


@pytest.mark.parametrize(
    ("body", "faults"),
    [
        ({"command": "# a", "label": "b"}, {"/command": "conflict"}),
        ({"command": " " * 401}, {"/command": "wrong_length"}),
        ({"command": "save", "hero": ANA}, {"/command": "required"}),
        ({"command": 'recall int "Kite"', "hero": ANA}, {"/command": "unknown_subject"}),
        ({"command": "adv", "faces": [3]}, {"/faces": "wrong_length"}),
        ({"command": "str", "hero": ANA | {"level": 0}}, {"/hero/level": "out_of_range"}),
        ({"command": "", "dc": 3}, {"/dc": "unknown_field"}),
    ],
)
def test_a_fault_points_at_the_line_only_if_it_is_in_the_line(api, body, faults):
    assert api.faults("/fdb/command", body) == faults
