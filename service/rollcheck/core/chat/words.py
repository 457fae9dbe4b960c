"""The kinds of word that a game can add to the grammar of a chat line."""

import re
from collections.abc import Mapping

from msgspec import Struct

from rollcheck.core.chat import errors
from rollcheck.core.reasons import Reason


class Name(Struct, frozen=True):
    """A word that sets fields by itself."""

    fields: Mapping[str, str]


class Keyword(Struct, frozen=True):
    """A word that sets a field to the number after it."""

    field: str
    signed: Reason = errors.SIGNED_NUMBER  # The error if that number has a sign.
    # Whether a label may end in it. Players write "Dex save DC 15" as a label, but not "bane 2".
    may_end_label: bool = True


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


def pattern_for(words: Words, *kinds: type) -> str:
    """A regular expression for the words of these kinds. It prefers the longest."""
    found = sorted((text for text in words if type(words[text]) in kinds), key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, found))})" if found else "(?!)"
