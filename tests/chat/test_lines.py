"""Chat lines, against the checks that they stand for."""

import re

import pytest

from tests.support.strategies import ANA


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
        ("fdb make a luck check", "luck"),
        ("fdb !fdb Make a dex save (DC 14) at disadvantage", "dex save dc 14 dis"),
        ("fdb make an int saving throw [vs dc: 9]", "int save dc 9"),
        ("fdb roll an int check", "int"),
        ("fdb roll for sneak dex", "sneak dex"),
        ("fdb dex check for sneak", "sneak dex"),
        ("fdb sneak dex skill check", "sneak dex"),
        ("fdb str attribute check +1", "str +1"),
        ("fdb str at an advantage against a dc 15", "str adv dc 15"),
        ("fdb +1 against 15", "+1 dc 15"),
        ("fdb +1 vs a dc 15", "+1 dc 15"),
        ("fdb adv d20+5", "+5 adv"),
        ("fdb dc 15 1d20+5", "+5 dc 15"),
        ("fdb climb str d20", "climb str"),
        ("fdb sneak dex - 1", "sneak dex -1"),
        ("fdb sneak dex \u201315", "sneak dex -15"),
        ("fdb sneak dex \u2014 15 dc 9", "sneak dex -15 dc 9"),
        ("fdb d20 - 15", "-15"),
        ("pte success rating 12 critical rating 2", "12 crit 2"),
        ("pte make a check with skill rating 12 (crit 2) at advantage", "12 crit 2 adv"),
        ("pte attack rating: 12 (bane 1)", "12 bane 1"),
        ("fdb /r 1d20+5", "+5"),
        ("fdb /ROLL@table_bot sneak dex", "sneak dex"),
        ("fdb !r d20", ""),
        ("fdb !roll +1 dc 9", "+1 dc 9"),
        ("fdb 1d20+dex", "dex"),
        ("fdb d20 + sneak dex dc 9", "sneak dex dc 9"),
        ("fdb d20+ dex save", "dex save"),
        ("fdb d20adv", "adv"),
        ("fdb 1d20dis+5", "+5 dis"),
        ("fdb /r 1D20Advantage+5", "+5 adv"),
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
            *(
                "fdb 1d20kh1",
                "fdb +5 d20+5",
                "fdb +5 + 2d20",
                "fdb dc 9 + d20",
                "pte 12 d20",
                "pte 1d20",
                "pte d20 sr 12",
                "pte 12 d20adv",
                "fdb 2d20adv",
                "fdb d20advx",
            ),
        ],
        "may already be the hero's bonus": [
            *("fdb 1d20+5 str", "fdb d20 dex save +1", "fdb climb str roll d20-1", "fdb str (+2)"),
            *("fdb str [+2]", "fdb str attribute check (+2)", "fdb climb str d20+5"),
            *("fdb d20+dex+3", "fdb d20+sneak dex +5", "fdb d20adv+5 str"),
        ],
        "A whole line looks like": [
            *("fdb /gr 1d20+5", "fdb /gmroll +5", "pte /roll 20", "pte /r 12", "fdb r +5"),
            *("fdb d20-dex", "fdb d20, +dex", "fdb d20+luck", "fdb d20+adv", "fdb +1+dex"),
            *("fdb d20+5 >= 15", "pte roll20"),
        ],
        "beside another source": ["pte 12 total adv, dis", "pte 12 adv total advantage"],
        "Start with the Success Rating": ["pte adv sr 14", "pte help", "pte ?", "pte !pte help."],
        "Keep one": ["pte 12 adv sr 14"],
        "Put a number right after": ["pte 12 bane with 2 dis"],
        "only punctuation": ["fdb .", "fdb !", "fdb ,", "fdb !fdb ...", "pte ?!", "fdb . # a"],
        "Give a bonus and a DC": ["fdb help", "fdb ?", "fdb /fdb HELP", "fdb !fdb?"],
        "type the opponent's result": ["fdb +4 vs +3", "fdb vs -1"],
        "one whole word": ["fdb (dc 15+2)", "fdb climb (str", "pte 12)", "pte 12 (adv 2)"],
        'Type "adv" if you mean that. Otherwise, leave it out': [
            *("fdb d20+5 a", "fdb sneak dex (a)", "fdb sneak a dc 15", "pte 12 a", "pte 12a"),
            *("fdb a str check", "fdb +5 with a", "fdb roll a # x", "fdb roll, a str", "fdb +1 an"),
        ],
        'Type "dis" if you mean that': ["fdb d20+5 d", "pte 12 (d)"],
        "Put the roll first, and the label last": [
            *("fdb # Climb +3 dc 15", "fdb !fdb #sneak", "fdb # Initiative+3", "fdb # hit 1d20"),
            *("fdb # Door DC15", "fdb # vs 12", "fdb # adv here", "fdb # my STR", "fdb # luck!"),
            *("fdb # a saving throw", "fdb roll # fall \u22122", "pte # lock 12 adv"),
        ],
        'before the "#"': [
            *("fdb +5 # hide adv", "fdb sneak dex # at disadvantage!", "fdb +5 adv # hide (dis)"),
            *("fdb +5 # no, adv", "fdb +5 adv # dis-advantage", "pte 12 # lock bane 2"),
            *("pte 12 # lock crit=2.", "pte 12 adv # lock adv 2", "pte 12 bane 1 # bane 2"),
        ],
        "is not a Success Rating": ["pte +3", "pte -2 dis", "pte !pte-12", "pte roll + 12"],
        'Type "-15" or "dc 15"': [
            *("fdb dex save - 15", "fdb climb str\u201415", "fdb sneak dex adv - 15"),
            *("fdb str +1 \u201415 # Door", "fdb str \u2013 15"),
        ],
        "can stand only in a phrase": [
            *("fdb make a spear", "fdb str make check", "fdb sneak dex for 15", "fdb str at 15"),
            *("fdb str roll for", "fdb sneak dex skill", "pte 12 at +2", "pte success 12"),
        ],
        "does not name such a check": [
            *("fdb str skill check", "fdb sneak dex attribute check", "fdb +3 skill check"),
            "fdb dex save attribute check",
        ],
        'Leave out "2d4"': ["fdb d20 + 2d4", "fdb +5 - 2d4", "pte 12 + 2d4"],
        'Leave out "d4"': ["fdb d20+5 + d4"],
        'Leave out "2 d20"': ["fdb 2 d20"],
        'Leave out "4dF"': ["fdb 4dF"],
        'Did you mean "climb"?': ["fdb climbing str", "fdb climbed"],
        'Did you mean "grappling"?': ["fdb grapple"],
        'Did you mean "evading"?': ["fdb evade", "fdb evasion"],
        'Did you mean "swim"?': ["fdb swimming"],
        '"adv 600 adv 600" add up to more than 1000': ["pte 12 adv 600 adv 600"],
        'A label goes at the end of the line, after "#"': [
            *("fdb stealth dex", "fdb no adv", "pte 12 without adv", "fdb double adv"),
            *("fdb lock", "fdb fight str", "fdb speak cha", "fdb --1", 'fdb +1 "Jump"'),
        ],
        'Did you mean "sneak"?': ["fdb snaek dex", "fdb sneek dex", "fdb SNEK dex"],
    }.items(),
)
def test_a_line_without_exactly_one_meaning_is_refused(api, words, lines):
    for line in lines:
        [error] = api.problem(response_to(api, line), 422)["errors"]
        assert (error["pointer"], words in error["detail"]) == ("/command", True), line


@pytest.mark.parametrize(
    "line",
    [
        *(
            "fdb # Initiative",
            "fdb # Ana vs Bo",
            "fdb # Rounds 2-3",
            "fdb # R2D2",
        ),
        *("fdb +4 # Dex save DC 15", "fdb +1 # Spear +1", "fdb +2 # press the advantage"),
        *("fdb +2 # no adv", "fdb +2 # not at advantage", "fdb +2 adv # with advantage"),
        *("fdb +2 # Paradis", "pte 12 # without bane 2", "pte 12 # Wolf's bane"),
        *("pte 12 adv 2 # with advantage", "pte 12 crit 2 # crit 2", "pte 12 # sr 14"),
    ],
)
def test_a_label_that_is_only_text(api, line):
    roll, label = line.split("# ")
    assert response_to(api, line).json == response_to(api, roll, label=label).json
    assert response_to(api, line).status_code == 200


def test_a_label_that_is_sent_as_a_field_is_never_examined(api):
    assert api.ok("/fdb/command", {"command": "", "label": "+3 adv"})["label"] == "+3 adv"


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("1d20+2 Con Save", "1d20+2 # Con Save"),
        (
            "Sneak Dex +2 vs 15 at disadvantage -1 # past the sleeping guard",
            "+2-1 dis dc 15 # Sneak Dex past the sleeping guard",
        ),
    ],
)
def test_with_no_hero_a_named_check_with_a_bonus_is_offered_a_line_that_rolls(api, line, offer):
    [error] = api.errors("/fdb/command", {"command": line})
    assert f'type "{offer}"' in error["detail"]
    assert api.ok("/fdb/command", {"command": offer})["kind"] == "plain"


@pytest.mark.parametrize("path", ["/fdb/command", "/fdb/command/odds"])
@pytest.mark.parametrize("line", ["+3 # Jump", "+3 vs 15 # Jump"])
def test_a_gms_dc_is_the_same_as_a_dc_in_the_line(both, path, line):
    expected = both.ok(path, {"command": "+3 dc 15 # Jump", "seed": 42})
    assert both.ok(path, {"command": line, "dc": "15", "seed": 42}) == expected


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
        ({"command": "", "dc": "x"}, {"/dc": "invalid"}),
        ({"command": "+3 vs 12", "dc": 15}, {"/command": "conflict"}),
        ({"command": "dex save - 15", "hero": ANA, "dc": 15}, {"/command": "invalid"}),
    ],
)
def test_an_error_points_at_the_line_only_if_it_is_in_the_line(api, body, errors):
    assert api.error_codes("/fdb/command", body) == errors


@pytest.mark.parametrize(("game", "target"), [("pte", "success_rating"), ("fdb", "dc")])
def test_the_error_for_an_unknown_word_shows_a_line_with_a_target_and_a_label(api, game, target):
    [error] = api.errors(f"/{game}/command", {"command": ">= 15"})
    rolled = api.ok(f"/{game}/command", {"command": error["params"]["example"]})
    assert rolled[target]
    assert rolled["label"]


@pytest.mark.parametrize(("game", "roll"), [("pte", "12"), ("fdb", "dc 9")])
def test_the_error_for_dice_shows_only_words_of_the_game(api, game, roll):
    [error] = api.errors(f"/{game}/command", {"command": f"{roll} 2d20"})
    left_out, *offers = re.findall('"(.*?)"', error["detail"])
    assert (left_out, len(offers)) == ("2d20", 3)
    for offer in offers:
        api.ok(f"/{game}/command", {"command": f"{roll} {offer}"})
