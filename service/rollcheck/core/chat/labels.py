"""Finds a part of a roll that a player has typed after "#". Pass a label as `plain_text`."""

import re
from collections.abc import Mapping
from typing import Any

from rollcheck.core.chat.tokens import DICE
from rollcheck.core.chat.words import Keyword, Name, Source, Words, any_of, of_kind

START, END = r"(?<![^\W\d])", r"(?![^\W\d])"  # No letter comes before, or after.
SIGNED_NUMBER = r"(?:\+|(?<![0-9])-) ?[0-9]+"  # The dash in "rounds 2-3" is not a sign.
_LINK = "[ =:+]*"
# In "no adv" or "press the advantage", the word is only text.
_ONLY_TEXT = r"\b(?:the|no|not|without)(?: (?:at|with|an?|any))*[ (\[-]+"


class LabelReader:
    """Knows which text in a label would change a roll of one game."""

    def __init__(self, words: Words) -> None:
        self.words = words
        amounts = [
            text
            for text, word in words.items()
            if type(word) is Source or (type(word) is Keyword and not word.is_text_in_label)
        ]
        signed = [text for text in amounts if getattr(words[text], "sign_error", True) is None]
        self.signed = re.compile(rf"{START}({any_of(signed)}){_LINK}((?:- ?)?[0-9]+)(?![^\W_])")
        self.any_phrase = re.compile(
            rf"{START}(?:{any_of(of_kind(words, Name, Source))}{END}"
            rf"|{any_of(of_kind(words, Keyword))}(?: an?)?{_LINK}[0-9]+)"
            rf"|\b{DICE.pattern}|{SIGNED_NUMBER}"
        )
        self.any_word = re.compile(any_of(amounts))  # For speed: most labels have none.
        # "2nd" and "1d6" are not amounts, and "take advantage of" is only text.
        self.amount = re.compile(
            rf"({_ONLY_TEXT})?{START}({any_of(amounts)})"
            rf"(?:({_LINK})([0-9]+)(?![^\W_])|(?!_*[^\W\d_]| of\b))"
        )

    def part_of_a_roll(self, label: str) -> str | None:
        """The first text in the label that would change a roll."""
        found = self.any_phrase.search(label)
        return found[0] if found else None

    def forgotten_phrase(self, label: str, fields: Mapping[str, Any]) -> str | None:
        """The first source or keyword in the label that says more than the roll's fields have."""
        if not self.any_word.search(label):
            return None
        for found in self.signed.finditer(label):  # With a sign, a smaller number also says more.
            keyword: Any = self.words[found[1]]
            if fields.get(keyword.field, 0) != int(found[2].replace(" ", "")):
                return found[0]
        for only_text, text, link, number in self.amount.findall(label.replace("dis-ad", "disad")):
            word = self.words[text]
            if type(word) is Source:
                amount = int(number) if number and word.countable else word.count
            elif type(word) is Keyword and number:
                amount = int(number)
            else:
                continue
            if not only_text and fields.get(word.field, 0) < amount:
                return f"{text}{link}{number}"
        return None
