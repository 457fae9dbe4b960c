"""Splits a chat line into its prefix, tokens, quoted texts and label. Separators are kept."""

import re
from collections.abc import Callable, Container
from itertools import starmap
from typing import Any

from msgspec import Struct

from rollcheck.core.chat import errors
from rollcheck.core.chat.errors import CommandError
from rollcheck.core.folding import plain_text

QUOTED = '"'  # The token that stands for a quoted text.
DICE = re.compile(r"[+-]?(?:[0-9]*d[0-9%][\w!%]*|[0-9]+df\b)")

_END = r"[.!?\u2026\u3002 ,]*$"
# For speed: the look-ahead rules out most tokens at once.
_DICE = rf"(?= [-+ 0-9]*+ d ) (?: \+[ ]?-[ ]? | [+-][ ] )? {DICE.pattern}"
_WORD = r"[^\W\d]+ (?: -[^\W\d]+ | \.(?=[ ]\w) | )"  # Such as "adv", "sixth-sense" or "vs.".
_NUMBER = r"(?: \+[ ]?-[ ]? | [+-][ ]? | ) [0-9]+ (?: [.,][0-9][0-9.,]*(?<![.,]) | )"
_OTHER = r"[=:] | (?:[+-][ ])? [^ ,]+"
_TOKEN = re.compile(
    rf"""(?P<gap> [ ,()\[\]]* )
    (?: {_END} | (?P<text> {_DICE} | {_WORD} | (?P<number>{_NUMBER}) | {_OTHER} ) )""",
    re.VERBOSE,
)
_QUOTES = '"\u201c\u201d\u201e\u201f\uff02'
_QUOTED_TEXT = re.compile(f"[{_QUOTES}]([^{_QUOTES}]*)[{_QUOTES}]")
_BEFORE_LABEL = re.compile(f"(?:[^#\uff03{_QUOTES}]++|{_QUOTED_TEXT.pattern})*")
_PREFIX = re.compile(r"[ ,]*(?:([!/]) ?)?([^\W\d]+)(?:@\w+(?![^ ,.!?]))?")

_ANYTHING, _MORE = re.compile(""), re.compile(f"(?!{_END})")
_A_SOURCE = re.compile(" (?:an? )?(?:double |total )?(?:adv|dis)")
_A_CHECK = re.compile(r" (?!for\b).*(?<![^\W\d])(?:check|save|saving throw)\b")
_BEFORE_AN_ARTICLE = ("roll ", "make ", "with ", "at ", "vs ", "vs. ", "against ")
# The words that have no effect, each with what must come directly before it, and what must follow.
# Elsewhere "a" may mean advantage, "at" or "for" may start a DC, and "make" may mean Create.
_SKIPPED: dict[str, tuple[str | tuple[str, ...], re.Pattern[str]]] = {
    **dict.fromkeys(("roll", "check", "with"), ("", _ANYTHING)),
    **dict.fromkeys(("a", "an"), (_BEFORE_AN_ARTICLE, _MORE)),
    "for": (("roll ", "check "), _MORE),
    "at": ("", _A_SOURCE),
    "make": ("", _A_CHECK),  # It must also be the first word.
}


class Token(Struct, frozen=True, gc=False):  # For speed: it is never in a reference cycle.
    """A word, a number or a mark, with all that separates it from the token before."""

    gap: str  # Spaces, commas, brackets, and skipped words such as "roll".
    text: str  # In lower case. It is empty at the end of the roll.
    number: str  # The same text if it looks like a number, and otherwise empty.


class Line(Struct, frozen=True):
    """The parts of one chat line."""

    text: str  # As it was typed.
    marked: str  # What stands before the label, with a mark in place of each quoted text.
    has_prefix: bool
    roll: str  # What stands between the prefix and the label, as `plain_text` gives it.
    tokens: list[Token]
    quoted: list[str]
    label: str


def split_line(text: str, prefixes: Container[str], add_spaces: Callable[[str], str]) -> Line:
    """Split a line. In `prefixes`, "!" stands for a slash too."""
    before_label: Any = _BEFORE_LABEL.match(text)  # It matches any text.
    marked, rest, quoted = before_label[0], text[before_label.end() :], []
    if rest and rest[0] in _QUOTES:
        raise CommandError(errors.UNCLOSED_QUOTE, text=rest[1:])
    if before_label[1] is not None:  # Quoted texts and the label stay exactly as they were typed.
        marked, quoted = _QUOTED_TEXT.sub(f" {QUOTED} ", marked), _QUOTED_TEXT.findall(marked)
    roll = plain_text(marked).replace("\u3001", ",")
    has_prefix = False
    if prefix := _PREFIX.match(roll):
        mark, name = prefix.groups()
        if (f"!{name}" if mark else name) in prefixes:
            has_prefix, roll = True, roll[prefix.end() :]
    roll = add_spaces(roll)
    tokens = list(starmap(Token, _TOKEN.findall(roll)))
    for token in tokens:
        if token.text in _SKIPPED:
            tokens = _skip_words(roll, tokens)
            break
    return Line(text, marked, has_prefix, roll, tokens, quoted, rest[1:].strip())


def _skip_words(roll: str, tokens: list[Token]) -> list[Token]:
    """Move each word that has no effect into the gap of the next token."""
    kept, gap, end = [], "", 0
    for token in tokens:
        start = end + len(token.gap)
        end = start + len(token.text)
        if token.text in _SKIPPED and _is_skipped(roll, start, end):
            gap += token.gap + token.text
        else:
            kept.append(Token(gap + token.gap, token.text, token.number))
            gap = ""
    return kept


def _is_skipped(roll: str, start: int, end: int) -> bool:
    word = roll[start:end]
    if roll[start - 1 : start].isdecimal() or roll[end : end + 1].isdecimal():  # "roll20"
        return False
    if word == "make" and roll[:start].strip(" ,"):
        return False
    before, after = _SKIPPED[word]
    return roll.endswith(before, 0, start) and after.match(roll, end) is not None
