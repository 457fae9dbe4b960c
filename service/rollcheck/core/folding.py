"""Normalizes text, so that texts that look the same are equal, whichever keyboard typed them."""

import re
import unicodedata
from functools import cache
from itertools import chain

import regex

# Characters that look alike, and what replaces them. NFKC is not used, because it makes 2² 22.
_REPLACEMENTS = {
    r"[\p{Default_Ignorable_Code_Point}--\p{Block=Tags}]": "",  # Flag emoji differ by tags.
    r"[\p{Dash}--\p{dt=Super}--\p{dt=Sub}--[\u2053\u301c\u3030]]": "-",  # A wave means "about".
    r"[\u2018-\u201b\u02bc]": "'",
    r"[\u201c-\u201f]": '"',
}
# "12.0" is accepted but "1.000" is not, because in many countries that means one thousand.
_WHOLE = re.compile(r"([+-]?) ?([0-9]{1,200})(?:\.(?!000$)0+)?")
_TIBETAN_VOWELS = "\u0f73\u0f75\u0f81"  # Each is not a mark itself, but decomposes into two.
_MANY_MARKS = regex.compile(rf"[\P{{ccc=0}}{_TIBETAN_VOWELS}]{{20,}}")


@cache
def _replacements() -> dict[int, str]:
    """The table for `str.translate`. It is built on first use, because that takes time."""
    replacements = {}
    for code in range(0xFF00, 0xFFF0):  # Full and half width.
        if decomposition := unicodedata.decomposition(chr(code)):
            replacements[code] = chr(int(decomposition.split()[1], 16))
    characters = "".join(map(chr, chain(range(0x20000), range(0xE0000, 0xE1000))))
    for pattern, replacement in _REPLACEMENTS.items():
        replacements |= dict.fromkeys(
            map(ord, regex.findall(pattern, characters, regex.V1)), replacement
        )
    return replacements


def plain_text(text: str) -> str:
    """Lower the case, unify widths, dashes, quotes and spaces, and remove invisible marks."""
    return " ".join((text if text.isascii() else text.translate(_replacements())).lower().split())


def fold(text: str) -> str:
    """Like `plain_text`, and also unify accents."""
    text = plain_text(text)
    if text.isascii():
        return text
    decomposed = unicodedata.normalize("NFD", _MANY_MARKS.sub(_sort_marks, text))
    folded = decomposed.casefold()
    return folded if folded == decomposed else unicodedata.normalize("NFD", folded)


def _sort_marks(found: regex.Match[str]) -> str:
    """Put combining marks in their standard order. `normalize` would take quadratic time."""
    marks = found[0]
    for vowel in _TIBETAN_VOWELS:
        marks = marks.replace(vowel, unicodedata.normalize("NFD", vowel))
    return "".join(sorted(marks, key=unicodedata.combining))


def whole_number(text: str) -> int | None:
    """Parse text that clearly is a whole number. Returns None for any other text."""
    if len(text) < 10 and text.isascii() and text.isdecimal():  # For speed: the usual case.
        return int(text)
    found = _WHOLE.fullmatch(plain_text(text))
    return int(found[1] + found[2]) if found else None
