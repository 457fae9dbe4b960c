"""Chat lines, against the checks that they stand for."""

import pytest

from tests.strategies import ANA


def response_to(api, line, **more):
    """The line starts with its game, which is not sent."""
    hero = {"hero": ANA} if line.startswith("fdb") else {}
    return api.post(f"/{line[:3]}/command", {"command": line[4:], "seed": 42} | hero | more)


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        ("fdb /fdb@table_bot +3 dc 15", "+3 dc 15"),
        ("pte ! pte 12 adv.", "12 adv"),
        ("fdb !fdb.", ""),
        ("fdb \n+3 dc 15\r\n \u200b\n", "+3 dc 15"),
        ("fdb +3 dc 15?! # Really?", "+3 dc 15 #Really?"),
        ("fdb climb (str)", "climb str"),
        ("fdb +3dc15", "+3 dc 15"),
        ("pte 12adv", "12 adv"),
        ("fdb +2dex", "dex +2"),
        ("fdb +-1 dc 12", "-1 dc 12"),
        ("fdb + -1", "-1"),
        ("fdb 1d20+5 dc 15", "+5 dc 15"),
        ("fdb d20 + -1.", "-1"),
        ("fdb adv, roll a d20 +5", "+5 adv"),
        ("fdb 1d20 str", "str"),
        ("fdb roll a str check with advantage", "str adv"),
        ("fdb dex saving throw vs dc 15 disadv", "save dex dc 15 dis"),
        ("fdb +1 vs. 15", "+1 dc 15"),
        ("fdb dc 15 +2", "+2 dc 15"),
        ("fdb dc 15, + 2", "+2 dc 15"),
        ("fdb dc, 15", "dc 15"),
        ("fdb adv dis", ""),
        ("fdb dis, adv", ""),
        ("pte sr 12 critical 2 banes 2", "12 crit 2 bane 2"),
        ("pte 12 with double advantage", "12 adv 2"),
        ("pte 12 total disadvantage", "12 dis 3"),
        ("pte 12 double adv, dis", "12 adv"),
        ("pte 12 adv 2 dis 1", "12 adv"),
        ("pte 12 adv 2, dis", "12 adv"),
        ("pte 12 adv=2 dis", "12 adv"),
        ("pte 12#lock", "12 # lock"),
        ("pte 12#2nd try", "12 # 2nd try"),
    ],
)
def test_a_line_as_players_type_it(api, line, same_as):
    response = response_to(api, line)
    assert response.status_code == 200, response.text
    assert response.json == response_to(api, line[:4] + same_as).json


@pytest.mark.parametrize(
    ("words", "lines"),
    {
        "Give the DC as one number": [
            *("fdb +3 dc 15+2", "fdb dc 15 + 2", "fdb vs 10-4", "fdb dc 15+ 2", "fdb dc 15 + -2"),
            *("fdb dc 15(+2)", "fdb dc 15 (+2)"),
        ],
        "It is not clear what": [
            *("pte 12 adv, 2 dis", "pte 12 adv, 9 dis", "pte 12 adv with 2 dis", "pte 12 adv (2)"),
            *("pte 12 double adv 2", "pte 12 total adv 0", "pte roll with 2 adv"),
        ],
        "may belong to either": ["pte 12 adv 2 dis", "pte 12 adv 2dis", "pte 12 adv2dis"],
        "one roll at a time": [
            *("fdb +3\n+5\n+1", "fdb !fdb +3 dc 15 # Jump\n!fdb +1 dc 12 # Land"),
            *("pte 3#12", "pte 3#12 adv", "pte !pte 3# 12 adv", "fdb 2#d20", "pte 2#1d20"),
        ],
        "for disadvantage, or": [
            *("fdb +3 dis advantage dc 15", "pte 12 dis adv", "fdb (dis)advantage"),
            *("pte 12 double dis advantage", "pte 12 dis adv 2"),
        ],
        "the game picks the dice": [
            *("fdb +1d4", "fdb d20!", "fdb 2d20", "fdb +3 d20", "fdb d20 d20", "fdb 1d20+1d4"),
            *("fdb 1d20kh1", "pte 12 d20", "pte 1d20"),
        ],
        "may already be the hero's bonus": [
            *("fdb 1d20+5 str", "fdb d20 dex save +1", "fdb climb str roll d20-1", "fdb str (+2)"),
        ],
        "beside another source": ["pte 12 total adv, dis", "pte 12 adv total advantage"],
        "Start with the Success Rating": ["pte adv sr 14", "pte help", "pte ?", "pte !pte help."],
        "Keep one": ["pte 12 adv sr 14"],
        "Put a number right after": ["pte 12 bane with 2 dis"],
        "only punctuation": ["fdb .", "fdb !", "fdb ,", "fdb !fdb ...", "pte ?!", "fdb . # a"],
        "Give a bonus and a DC": ["fdb help", "fdb ?", "fdb /fdb HELP", "fdb !fdb?"],
        "type the opponent's result": ["fdb +4 vs +3", "fdb vs -1"],
        "one whole word": ["fdb (dc 15)", "fdb climb (str", "pte 12)"],
        'send "help"': [
            *("fdb stealth dex", "fdb no adv", "pte 12 without adv", "fdb double adv", "pte 12a"),
            *("fdb lock", "fdb fight str", "fdb speak cha", "fdb --1"),
        ],
        'Did you mean "sneak"?': ["fdb snaek dex", "fdb sneek dex", "fdb SNEK dex"],
    }.items(),
)
def test_a_line_without_exactly_one_meaning_is_refused(api, words, lines):
    for line in lines:
        [error] = api.problem(response_to(api, line), 422)["errors"]
        assert (error["pointer"], words in error["detail"]) == ("/command", True), line


@pytest.mark.parametrize("game", ["pte", "fdb"])
def test_the_first_example_in_the_help_text_rolls(api, game):
    example = response_to(api, f"{game} help").json["errors"][0]["detail"].split('"')[1]
    assert response_to(api, f"{game} {example}").status_code == 200


def test_a_rank_is_never_steered_to_its_opposite(api):
    [error] = api.errors("/fdb/check", {"rank": "untrained"})
    assert "unfamiliar, familiar, trained" in error["detail"]
    assert "Did you mean" not in error["detail"]


@pytest.mark.parametrize("score", ["+2", " + 16", "\uff0b3"])
def test_a_score_with_a_plus_sign_is_refused(api, score):
    scores = ANA["scores"] | {"wisdom": score}
    for path, body, pointer in [
        ("/fdb/check", {"kind": "attribute", "score": score}, "/score"),
        ("/fdb/sheet", {"hero": ANA | {"scores": scores}}, "/hero/scores/wisdom"),
        ("/fdb/attributes", {"seed": 42, "assign": scores}, "/assign/wisdom"),
    ]:
        assert api.error_codes(path, body) == {pointer: "invalid"}
    assert api.get("/fdb/modifier/+16")["modifier"] == 2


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
        ("pte 12 adv +3", '"adv +3" can be read in two ways'),
        ("pte 12 crti 2", '"crti" is not a word of !pte. Did you mean "crit"?'),
        ("pte 12 5", '"5"'),
        ("pte 1,000", '"1,000"'),
        ("pte 12.5", '"12.5" is not a whole number'),
        ("pte 12 bane", 'number right after "bane"'),
        ("pte 12 bane 5000", '"bane 5000"'),
        ("pte 12 crit 1 crit 1", "Keep one"),
        ("fdb 15", 'Is "15" a bonus or a DC?'),
        ("fdb dc-15", "two ways"),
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
def test_an_error_is_worded_for_the_player(api, line, words):
    error = api.errors(f"/{line[:3]}/command", {"command": line})[0]
    assert error["pointer"] == "/command"
    assert words in error["detail"]


@pytest.mark.parametrize(
    ("body", "errors"),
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
def test_an_error_points_at_the_line_only_if_it_is_in_the_line(api, body, errors):
    assert api.error_codes("/fdb/command", body) == errors
