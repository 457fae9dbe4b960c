"""What must hold for every chat line."""

import re
from collections import Counter
from dataclasses import replace

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from marshmallow import ValidationError
from msgspec import structs

from rollcheck.games.fdb.routes import COMMAND as FDB_COMMAND
from rollcheck.games.pte.routes import COMMAND as PTE_COMMAND
from tests.chat.lines import keyboards, labels, written_checks
from tests.support.strategies import ANA

LINE_BREAKS = ["\n", "\r\n", "\r", "\n\n ", "\v", "\f", "\x85", "\u2028", "\u2029"]
UNKNOWN_WORDS = ["no", "not", "without", "half", "stealth", "twice", "x", "and", "or", "\u9f8d"]
PIECES = [
    *'"\u201c#=:,+-. !?/(){}',
    *("adv", "dis", "advantage", "double", "total", "with", "roll", "sr", "dc", "vs", "crit"),
    *("a", "an", "at", "for", "make", "check", "skill", "rating", "against", "\u2014"),
    *("luck", "save", "str", "recall", "snaek", "crti", "12", "2", "5000", "d20", "x" * 210),
]
games = st.sampled_from(["pte", "fdb"])


@settings(max_examples=400)
@given(written_checks, keyboards, st.sampled_from(["", ".", "!", " ?!"]), labels)
def test_any_spelling_of_a_check_reads_back_as_that_check(api, written, keyboard, end, label):
    line = written.line()
    if written.phrases and not line.endswith("d20"):
        line += end
    label = label and f"x{label}#x"  # So that a short label is not a word of the grammar.
    assume(written.phrases or not label)
    line = keyboard(line) + (f" # {label} " if label else "")
    rest = written.beside | {"seed": 42}
    for odds in ("", "/odds"):
        expected = api.ok(f"/{written.game}/check{odds}", rest | written.check | {"label": label})
        assert api.ok(f"/{written.game}/command{odds}", rest | {"command": line}) == expected


@settings(max_examples=200)
@given(written_checks, written_checks, st.sampled_from(LINE_BREAKS), st.sampled_from(["", " # x"]))
def test_two_rolls_on_two_lines_never_roll(api, first, second, line_break, label):
    assume(first.line() and second.line())
    body = first.beside | {"command": first.line() + label + line_break + second.line()}
    [error] = api.errors(f"/{first.game}/command", body)
    assert "one roll at a time" in error["detail"]


@settings(max_examples=300)
@given(written_checks, st.sampled_from(UNKNOWN_WORDS), st.data())
def test_a_line_with_an_unknown_word_never_rolls(api, written, word, data):
    words = written.line().split(" ")
    words.insert(data.draw(st.integers(0, len(words))), word)
    body = written.beside | {"command": " ".join(words)}
    assert list(api.error_codes(f"/{written.game}/command", body)) == ["/command"]


@settings(max_examples=500)
@given(
    games,
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=8),
    st.sampled_from(["", " "]),
    st.booleans(),
)
def test_any_line_gives_a_roll_or_an_error_for_the_player(api, game, words, gap, hero):
    body = {"command": gap.join(words)} | ({"hero": ANA} if hero and game == "fdb" else {})
    response = api.post(f"/{game}/command", body)
    if response.status_code != 200:
        for error in api.problem(response, 422)["errors"]:
            assert error["pointer"] == "/command"
            assert not re.search('Send "(?!help)', error["detail"])  # That is for programmers.


MISTAKES = {
    "pte": ["crti 2", "advantge", "dis advantage", "dis (adv)", "adv 2 dis", "dis 2adv", "ban 1"],
    "fdb": ["15", "0", "snaek", "strenght", "dis adv", "dis with advantage", "sve"],
}


@settings(max_examples=300)
@given(written_checks, st.data())
def test_the_text_that_an_error_offers_removes_the_error(api, written, data):
    def first_error(text):
        phrases = [*written.phrases[:place], f", {text}, ", *written.phrases[place:]]
        body = written.beside | {"command": written.line(phrases)}
        response = api.post(f"/{written.game}/command", body)
        return response.json["errors"][0]["detail"] if response.status_code == 422 else ""

    place = data.draw(st.integers(min(1, len(written.phrases)), len(written.phrases)))
    mistake = data.draw(st.sampled_from(MISTAKES[written.game]))
    before, marker, offers = re.split("(Type|Did you mean) ", first_error(mistake))
    typed = re.search('"(.*?)"', before)[1]
    assert typed in mistake
    for offer in re.findall('"(.*?)"', offers):
        assert marker not in first_error(mistake.replace(typed, offer))


GRAMMAR = """
    a an at for make roll check with adv advantage dis disadvantage double total 2 +2 d20 d sr
    success skill attack critical rating crit bane dc vs against luck save saving throw str sneak
    sense attribute
""".split()  # noqa: SIM905
# The manual's phrases with no effect. For each added word: what must come before it, and after it.
NO_EFFECT = {
    "roll|check|with": ("", ""),
    "an?": (r"(roll|make|with|at|vs|against) $", r"\S"),
    "for": (r"(roll|check) $", r"\S"),
    "at": ("", r"(an? )?(double |total )?(adv|dis)"),
    "make": (r"^(\S* ?(fdb|pte)\S* |[!/]r\S* )?,? ?$", r".*(check|save|saving throw)"),
    "skill|attribute": ("", "check"),
    "d20": (r"^[^+-]*$|roll( \w+)* $", ""),
    # These only make a longer spelling of the phrase beside them.
    "vs|against": ("", r"((roll|check|with|a) )*\(?dc"),
    "dc": (r"(vs|against) $", ""),
    "sr": (r"^\D*$", r"((roll|check|a|for) )*\d"),
    "rating": ("critical $", ""),
    "sense": (r"sixth\W*( (check|with|a))* $", ""),
}


def loaded(written, line):
    """The check that the line stands for, or None if it is refused."""
    operation = {"pte": PTE_COMMAND, "fdb": FDB_COMMAND}[written.game]
    try:
        return operation.load(written.beside | {"command": line})
    except ValidationError:
        return None


@settings(max_examples=120)
@given(written_checks)
def test_an_added_word_changes_the_check_or_is_refused_or_is_a_listed_phrase(written):
    words, check = written.line().split(), loaded(written, written.line())
    assert check is not None
    for place in range(len(words) + 1):
        before, after = "".join(f"{each} " for each in words[:place]), " ".join(words[place:])
        for word in GRAMMAR:
            if loaded(written, f"{before}{word} {after}") == check:
                assert any(
                    re.fullmatch(added, word) and re.search(left, before) and re.match(right, after)
                    for added, (left, right) in NO_EFFECT.items()
                ), f"{before}[{word}] {after}"


def follow_advice(line, detail):
    """The lines that a player could type next, by doing just what the error's English says."""
    quoted = re.findall('"(.*?)"', detail)
    roll, _, label = line.partition("#")

    def replaced(new):
        return re.sub(rf"(?<!\w){re.escape(quoted[0])}(?!\w)", f" {new} ", line, count=1)

    if 'Put "#" before' in detail:
        return [replaced(f"# {quoted[0]}")]
    if "A label goes at the end of the line" in detail:
        return [f"{replaced('').replace(chr(34), '')} # {quoted[0]}"]
    if "Put the roll first, and the label last" in detail:
        return [f"{label.removeprefix(' Door')} # Door"]
    if 'before the "#"' in detail:
        return [f"{roll}, {quoted[0]} # {label.replace(quoted[0], '')}"]
    if "your whole bonus" in detail:
        return [quoted[1]]
    offers = re.findall('"(.*?)"', "".join(re.split("Type |Did you mean ", detail)[1:]))
    return [replaced(each) for each in offers + [""] * ("leave it out" in detail)]


SLIPS = ["stealth", '"Jump"', "a", "d", "snaek", "climbing", "crti 2", "15", "dis adv", "- 15"]


@settings(max_examples=400)
@given(written_checks, st.data())
def test_following_advice_never_loses_a_part_of_the_roll(api, written, data):
    assume(written.phrases)
    phrases, beside = written.phrases, written.beside
    place = data.draw(st.integers(1, len(phrases)))
    slip = data.draw(st.sampled_from(SLIPS))
    line = written.line([*phrases[:place], f", {slip}, ", *phrases[place:]])
    match data.draw(st.sampled_from(["a word", "a word", "label first", "adv last", "no hero"])):
        case "label first":
            line = "# Door " + "".join(phrases)
        case "adv last":
            line = written.line() + " # Door adv"
        case "no hero":
            line, beside = written.line(), {}
    response = api.post(f"/{written.game}/command", beside | {"command": line})
    assume(response.status_code == 422)
    followed = follow_advice(line, response.json["errors"][0]["detail"])
    meant = loaded(written, written.line())
    for check in filter(None, (loaded(replace(written, beside=beside), each) for each in followed)):
        most = 1 if written.game == "fdb" else 99  # FDB's sources do not stack.
        assert check.advantage >= min(meant.advantage, most)
        assert check.disadvantage >= min(meant.disadvantage, most)
        assert not Counter(getattr(meant, "modifiers", ())) - Counter(
            getattr(check, "modifiers", ())
        )
        for name in {"dc", "success_rating", "critical_rating", "bane"} & written.check.keys():
            assert getattr(check, name) == written.check[name]


def is_listed_as_text(phrase, rest):
    """Whether the manual says that this phrase is only text in the label of this check."""
    if re.match(r"\(?(dc|vs|against|luck)", phrase):
        return True
    if found := re.match(r"(double |total )?(adv|dis|bane|crit)\D*(\d*)", phrase):
        field = {"adv": "advantage", "dis": "disadvantage", "bane": "bane"}.get(found[2])
        amount = int(found[3] or {"double ": 2, "total ": 3, None: 1}[found[1]])
        return getattr(rest, field or "critical_rating") >= amount
    return rest.kind != "plain" or bool(rest.modifiers)


@settings(max_examples=400)
@given(written_checks, st.sampled_from(["{}", "Door {}", "{} from the fog", "Door ({}), at last"]))
def test_a_phrase_moved_into_the_label_is_refused_or_changes_nothing_or_is_listed(written, label):
    check = loaded(written, written.line())
    for index, phrase in enumerate(written.bare):
        others = ", ".join(written.bare[:index] + written.bare[index + 1 :])
        moved = loaded(written, f"{others} # {label.format(phrase)}")
        if moved is not None and structs.replace(moved, label=None) != check:
            assert is_listed_as_text(phrase, moved), f"{others} # {phrase}"
