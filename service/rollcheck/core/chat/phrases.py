"""Groups the tokens of a chat line into phrases.

    phrase  = NAME                            str, luck, saving throw
            | KEYWORD ["=" | ":"] number      dc 15, crit: 2
            | CONFIRMATION                    skill check
            | SOURCE [["=" | ":"] count]      adv, dis 2, double advantage
            | number | dice | quoted text     each game says what these mean

Between phrases, any gap will do. A keyword needs its number, so only the word "with" separates
them. A count is optional, so it belongs to its source across one space at most.
"""

from collections.abc import Container, Iterator

from msgspec import Struct

from rollcheck.core.chat import errors
from rollcheck.core.chat.errors import CommandError
from rollcheck.core.chat.tokens import Token
from rollcheck.core.chat.words import Confirmation, Keyword, Source, Word, Words

_JOINERS = ("=", ":")
_COUNT_GAPS = ("", " ")


class Phrase(Struct, frozen=True, gc=False):  # For speed: it is never in a reference cycle.
    """A word of the game with its number, or any other token."""

    gap: str
    text: str  # The word, or the token.
    word: Word | None
    follows: Word | None  # The word of the phrase before, not counting a Confirmation.
    number: str  # The word's number, or the token if that is a number.
    link: str  # What stands between the word and its number.


def read_phrases(tokens: list[Token], words: Words, long_names: Container[str]) -> Iterator[Phrase]:
    """`long_names` has the first word of each name such as "saving throw"."""
    rest = tokens[::-1]  # The next token is the last.
    follows = None
    while (token := rest.pop()).text:
        text = _take_name(token.text, rest, words) if token.text in long_names else token.text
        word, number, link = words.get(text), token.number, ""
        if type(word) is Keyword or (type(word) is Source and word.countable and _has_count(rest)):
            link, number = _take_number(text, word, rest)
        yield Phrase(token.gap, text, word, follows, number, link)
        if type(word) is not Confirmation:
            follows = word


def _take_name(first: str, rest: list[Token], words: Words) -> str:
    """Take the next token too if the two are one name."""
    second = rest[-1]
    both = f"{first}{', ' if ',' in second.gap else ' '}{second.text}"
    if both in words:
        rest.pop()
        return both
    with_check = f"{first} check"  # That word is skipped, so it is in the gap.
    return with_check if with_check in words and second.gap.startswith(" check") else first


def _has_count(rest: list[Token]) -> bool:
    token = rest[-1]
    if token.text in _JOINERS and token.gap in _COUNT_GAPS:
        token = rest[-2]
    return token.number != "" and token.gap in _COUNT_GAPS


def _take_number(text: str, word: Keyword | Source, rest: list[Token]) -> tuple[str, str]:
    token, joiner = rest.pop(), ""
    if token.text in _JOINERS:
        token, joiner = rest.pop(), token.gap + token.text
    if not token.number or "with" in token.gap:
        raise CommandError(errors.MISSING_NUMBER, text=text)
    reason = word.sign_error if type(word) is Keyword else errors.SIGNED_NUMBER
    if reason and token.text[0] in "+-":
        raise CommandError(reason, text=text + token.gap + token.text, keyword=text)
    return joiner + token.gap, token.text
