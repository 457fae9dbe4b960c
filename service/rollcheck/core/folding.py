"""Reading text as the eye does, whichever keyboard, book or locale it came from."""

import re
import unicodedata
from functools import cache
from itertools import chain

import regex

# Each class of look-alikes, and what it is read as. NFKC would not do: it turns 2² into 22.
_READ_AS = {
    r"[\p{Default_Ignorable_Code_Point}--\p{Block=Tags}]": "",  # Tags tell two flags apart.
    r"[\p{Dash}--\p{dt=Super}--\p{dt=Sub}--[\u2053\u301c\u3030]]": "-",  # A wave means "about".
    r"[\u2018-\u201b\u02bc]": "'",
    r"[\u201c-\u201f]": '"',
}
# Never three zeros: 1.000 is a thousand in much of the world.
_WHOLE = re.compile(r"([+-]?) ?([0-9]{1,200})(?:\.(?!000$)0+)?")


@cache
def _readings() -> dict[int, str]:
    readings = {}
    for code in range(0xFF00, 0xFFF0):  # Full and half width.
        if decomposition := unicodedata.decomposition(chr(code)):
            readings[code] = chr(int(decomposition.split()[1], 16))
    characters = "".join(map(chr, chain(range(0x20000), range(0xE0000, 0xE1000))))
    for pattern, reading in _READ_AS.items():
        readings |= dict.fromkeys(map(ord, regex.findall(pattern, characters, regex.V1)), reading)
    return readings


def plain_text(text: str) -> str:
    """In lower case and usual widths, with plain dashes, quotes and spaces, and nothing unseen."""
    return " ".join((text if text.isascii() else text.translate(_readings())).lower().split())


def fold(text: str) -> str:
    """The form in which look-alikes match. Only for short text: sorting accents is quadratic."""
    text = plain_text(text)
    if text.isascii():
        return text
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).casefold())


def whole_number(text: str) -> int | None:
    """The number that the text plainly is, if any."""
    found = _WHOLE.fullmatch(plain_text(text))
    return int(found[1] + found[2]) if found else None
