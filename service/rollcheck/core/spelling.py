"""Finds the name that a typo was meant to be."""

import re
from collections.abc import Collection

from rollcheck.core.folding import plain_text

_LONGEST = 100  # No name is this long, and the rest of a huge text is not worth reading.
_ENDING = re.compile("(?:ing|ion|ed|es|e|s)$")
_DOUBLED = re.compile(r"(?<=(.))\1$")


def intended_name(typed: str, names: Collection[str]) -> str | None:
    """The one name that `typed` is a typo or another form of, or None.

    A wrong suggestion leads to a wrong roll, so another real word must not count as a typo. The
    first letter must be right. A name may have one mistake, or two if it has nine letters or more.
    In a name of under five letters, a changed letter makes another word ("lock" is not "luck").
    """
    text = plain_text(typed[:_LONGEST])
    for edits in (0, 1, 2):
        found = [
            name
            for name in names
            if name[:1] == text[:1]
            and (edits < 2 or len(name) >= 9)
            and _is_within(edits, text, name, may_change=len(name) >= 5)
        ]
        if found:
            return found[0] if len(found) == 1 else None
    forms = [name for name in names if name[:3] == text[:3] and _stem(name) == _stem(text)]
    return forms[0] if len(forms) == 1 else None


def _stem(word: str) -> str:
    """What "swim" and "swimming" have in common, or "evade", "evading" and "evasion"."""
    return _DOUBLED.sub("", _ENDING.sub("", word.replace("sion", "de")))


def _is_within(edits: int, text: str, name: str, may_change: bool) -> bool:
    """Whether that many added, missing, swapped or changed letters turn the name into the text."""
    if not edits or abs(len(text) - len(name)) > edits:
        return text == name
    while text and text[0] == name[:1]:
        text, name = text[1:], name[1:]
    repairs = [(text[1:], name), (text, name[1:]), (text[:2][::-1] + text[2:], name)]
    if may_change:
        repairs.append((text[1:], name[1:]))
    return any(_is_within(edits - 1, *repair, may_change) for repair in repairs)
