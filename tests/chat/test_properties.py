"""What must hold for every chat line."""

import re

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.chat.lines import keyboards, labels, written_checks
from tests.strategies import ANA

LINE_BREAKS = ["\n", "\r\n", "\r", "\n\n ", "\v", "\f", "\x85", "\u2028", "\u2029"]
UNKNOWN_WORDS = ["no", "not", "without", "half", "stealth", "twice", "x", "and", "or", "\u9f8d"]
PIECES = [
    *'"\u201c#=:,+-. !?/(){}',
    *("adv", "dis", "advantage", "double", "total", "with", "roll", "sr", "dc", "vs", "crit"),
    *("luck", "save", "str", "recall", "snaek", "crti", "12", "2", "5000", "d20", "x" * 210),
]
games = st.sampled_from(["pte", "fdb"])


@settings(max_examples=400)
@given(written_checks, keyboards, st.sampled_from(["", ".", "!", " ?!"]), labels)
def test_any_spelling_of_a_check_reads_back_as_that_check(api, written, keyboard, end, label):
    line = written.line()
    if written.phrases and not line.endswith("d20"):
        line += end
    line = keyboard(line) + (f" # {label} " if label else "")
    rest = written.beside | {"seed": 42}
    for odds in ("", "/odds"):
        expected = api.ok(f"/{written.game}/check{odds}", rest | written.check | {"label": label})
        assert api.ok(f"/{written.game}/command{odds}", rest | {"command": line}) == expected


@settings(max_examples=200)
@given(written_checks, written_checks, st.sampled_from(LINE_BREAKS), st.sampled_from(["", " # a"]))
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
