"""The kinds of word that a game can add to the grammar of a chat line."""

import re
from collections.abc import Iterable, Mapping

from msgspec import Struct

from rollcheck.core.chat import errors
from rollcheck.core.reasons import Reason


class Name(Struct, frozen=True):
    """A word that sets fields by itself."""

    fields: Mapping[str, str]


class Keyword(Struct, frozen=True):
    """A word that sets a field to the number after it."""

    field: str
    # The error if that number has a sign. With None, it may have one, as in "stat -1".
    sign_error: Reason | None = errors.SIGNED_NUMBER
    # A label with "bane 2" is refused if the roll lacks it, but "Dex save DC 15" is only a title.
    is_text_in_label: bool = False


class Source(Struct, frozen=True):
    """A word that adds sources of advantage or disadvantage."""

    field: str
    count: int = 1
    countable: bool = False  # Whether a count may follow it.


class Confirmation(Struct, frozen=True):
    """A word that sets nothing. The rest of the line must give the field this value."""

    field: str
    value: str


Word = Name | Keyword | Source | Confirmation
Words = Mapping[str, Word]  # A key may be two words, such as "saving throw".

SOURCE_FIELDS = {
    **dict.fromkeys(("adv", "advantage"), "advantage"),
    **dict.fromkeys(("dis", "disadv", "disadvantage"), "disadvantage"),
}


def any_of(words: Iterable[str]) -> str:
    """A regular expression for these words. It prefers the longest."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"


def of_kind(words: Words, *kinds: type) -> list[str]:
    return [text for text, word in words.items() if type(word) in kinds]
