"""Finds a part of a roll that a player has typed after "#" by mistake."""

import re
from collections.abc import Mapping
from typing import Any

from rollcheck.core.chat.tokens import DICE
from rollcheck.core.chat.words import Keyword, Name, Source, Words, pattern_for
from rollcheck.core.folding import plain_text

_START, _END = r"(?<![^\W\d])", r"(?![^\W\d])"  # No letter comes before, or after.
_NUMBER = r"[ =:+]*(?P<number>[0-9]+)"
_SIGNED_NUMBER = r"(?:\+|(?<![0-9])-) ?[0-9]+"  # The dash in "rounds 2-3" is not a sign.
# In "no adv" or "press the advantage", the word is only text.
_ONLY_TEXT = re.compile(r"\b(?:the|no|not|without)(?: (?:at|with|an?|any))*[ (\[-]+$")


class LabelChecker:
    """Knows which text in a label would change a roll of one game."""

    def __init__(self, words: Words) -> None:
        self.words = words
        keyword = pattern_for(words, Keyword)
        self.any_phrase = re.compile(
            rf"{_START}(?:{pattern_for(words, Name, Source)}{_END}|{keyword}(?: an?)?{_NUMBER})"
            rf"|\b{DICE.pattern}|{_SIGNED_NUMBER}"
        )
        self.last_phrase = re.compile(
            rf"{_START}(?P<word>{pattern_for(words, Source, Keyword)})(?:{_NUMBER})?(?=[\W_]*$)"
        )

    def part_of_a_roll(self, label: str) -> str | None:
        """The first text in the label that would change a roll."""
        found = self.any_phrase.search(plain_text(label))
        return found[0] if found else None

    def forgotten_phrase(self, label: str, fields: Mapping[str, Any]) -> str | None:
        """The phrase that ends the label, if the roll with these fields lacks it."""
        text = plain_text(label).replace("dis-adv", "disadv")
        found = self.last_phrase.search(text)
        if not found or _ONLY_TEXT.search(text, 0, found.start()):
            return None
        word, number = self.words[found["word"]], found["number"]
        if type(word) is Source and (word.countable or not number):
            is_lacking = fields.get(word.field, 0) < int(number or word.count)
        elif type(word) is Keyword and number and not word.may_end_label:
            is_lacking = fields.get(word.field, 0) != int(number)
        else:
            is_lacking = False
        return found[0] if is_lacking else None
