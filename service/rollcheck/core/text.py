"""Helpers for writing sentences, and for putting users' text in them safely."""

from collections.abc import Sequence

import msgspec
import regex

from rollcheck.core.folding import plain_text

MAX_EXCERPT = 40  # How many characters of a bad value an error repeats.

_MARKS = regex.compile("[\u200e\u200f\u061c]")
# Controls, line breaks, and the overrides that would reorder the rest of a chat line.
_BREAKS = regex.compile(r"[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+")
_RIGHT_TO_LEFT = regex.compile(r"[\p{bc=R}\p{bc=AL}\p{bc=AN}]")


def doc(description: str) -> msgspec.Meta:
    """Describe a response's field for the OpenAPI document."""
    return msgspec.Meta(description=description)


def safe_inline(text: str) -> str:
    """Make a user's text safe inside a line: it cannot break the line or reorder its words."""
    if not text.isprintable():
        text = _BREAKS.sub(" ", _MARKS.sub("", text))
    text = text.strip()
    return text if text.isascii() or not _RIGHT_TO_LEFT.search(text) else f"\u2068{text}\u2069"


def excerpt(text: str) -> str:
    """The start of a user's text, made safe to repeat in an error."""
    return safe_inline(encodable(text[:MAX_EXCERPT])) + "..." * (len(text) > MAX_EXCERPT)


def encodable(text: str) -> str:
    """Escape any lone surrogate, which UTF-8 cannot encode."""
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def display_name(name: str | None) -> str:
    """A name or a label for a summary. It is empty if the text has nothing visible."""
    if name and name.isascii() and name.isprintable():  # For speed: the usual case.
        return name.strip()
    return safe_inline(name) if name and plain_text(name) else ""


def join_words(words: Sequence[str], conjunction: str = "and") -> str:
    """Join words as in English: 'a', 'a and b', 'a, b and c'."""
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else words[0]


def count_of(number: int, noun: str) -> str:
    """A number with its noun: '1 boost', '2 boosts'."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
