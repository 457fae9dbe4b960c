"""Turns the phrases of a chat line into the fields of a check. Each game has a subclass."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, NoReturn

from rollcheck.core.chat import errors
from rollcheck.core.chat.errors import CommandError
from rollcheck.core.chat.labels import LabelReader
from rollcheck.core.chat.phrases import Phrase
from rollcheck.core.chat.tokens import DICE, QUOTED, Line
from rollcheck.core.chat.words import Keyword, Name, Source, Words
from rollcheck.core.folding import whole_number
from rollcheck.core.reasons import Reason
from rollcheck.core.spelling import intended_name

_LETTERS = {"a": "adv", "an": "adv", "d": "dis"}  # What other bots mean by them.
_PHRASES = {"for": "roll for ...", "make": "make a ... check"}


@dataclass
class Command:
    """A line, and the `fields` that it gives a check. The check's schema knows their limits."""

    line: Line
    beside: Mapping[str, Any]  # The request's other fields.
    phrases: list[Phrase]
    fields: dict[str, Any]
    typed: dict[str, str]  # The words that each field came from.

    game: ClassVar[str]  # The game's prefix in chat.
    words: ClassVar[Words]
    usage: ClassVar[Reason]  # The answer to "help".
    example: ClassVar[str]  # A short, valid line with a target number and a label.
    # The rest is optional.
    other_prefixes: ClassVar[Sequence[str]] = ()
    added_fields: ClassVar[Sequence[str]] = ()  # A GM can send these, and they add to the line's.
    # Each check raises CommandError for a second meaning. The latter also get the loaded request.
    checks: ClassVar[Sequence[Callable[[Any], None]]] = ()
    request_checks: ClassVar[Sequence[Callable[[Any, Any], None]]] = ()
    # What to tell a player instead of an error of the check's schema, by its field and code.
    # The sentence can use the text that was typed for any field.
    player_errors: ClassVar[Mapping[tuple[str, str], Reason]] = {}

    prefixes: ClassVar[set[str]]
    long_names: ClassVar[Mapping[str, str]]  # By their first word.
    labels: ClassVar[LabelReader]

    def __init_subclass__(cls) -> None:
        for name in ("game", "words", "usage", "example"):
            if not hasattr(cls, name):
                raise TypeError(f"Set `{name}` in {cls.__name__}.")
        cls.prefixes = {cls.game, f"!{cls.game}", *cls.other_prefixes}
        long_names = [name for name in reversed([*cls.words]) if " " in name]
        cls.long_names = {re.split("[ ,]", name)[0]: name for name in long_names}
        cls.labels = LabelReader(cls.words)

    # A game can override these.

    @staticmethod
    def add_spaces(roll: str) -> str:
        """Separate words that players of this game join."""
        return roll

    def read_number(self, phrase: Phrase) -> None:
        """Read a number that belongs to no keyword and no source."""
        self.refuse_word(phrase.text)

    def read_dice(self, phrase: Phrase) -> None:
        raise CommandError(errors.DICE_IN_LINE, text=phrase.text)

    def read_quoted(self, text: str) -> None:
        raise CommandError(errors.QUOTED_LABEL, text=text)

    def finish(self) -> None:
        """Set the fields that depend on the whole line."""

    # These are the same for every game.

    def read(self, phrase: Phrase) -> None:
        text, word, number = phrase.text, phrase.word, phrase.number
        if type(word) is Keyword:
            self.put(word.field, value_of(number), f"{text} {number}")
        elif type(word) is Source:
            field, count = word.field, word.count
            if number:
                count, text = value_of(number), f"{text} {number}"
            if field in self.fields:
                count, text = self.fields[field] + count, f"{self.typed[field]} {text}"
            self.fields[field], self.typed[field] = count, text
        elif type(word) is Name:
            for field, value in word.fields.items():
                self.put(field, value, text)
        elif number:
            self.read_number(phrase)
        elif text == QUOTED:
            self.read_quoted(self.line.quoted.pop(0))
        elif DICE.fullmatch(text.lstrip("+- ")):
            self.read_dice(phrase)
        elif word is None:
            self.refuse_word(text)
        self.phrases.append(phrase)

    def put(self, field: str, value: Any, typed: str) -> None:
        """Set a field, which a line may do only once."""
        if field in self.fields:
            raise CommandError(errors.REPEATED, first=self.typed[field], text=typed)
        self.fields[field], self.typed[field] = value, typed

    def refuse_word(self, text: str) -> NoReturn:
        if _LETTERS.get(text) in self.words:
            raise CommandError(errors.LONE_LETTER, text=text, suggestion=_LETTERS[text])
        if text == "at" and "advantage" in self.words:
            raise CommandError(errors.MISPLACED_WORD, text=text, example="at advantage")
        if example := _PHRASES.get(text) or self.long_names.get(text):
            raise CommandError(errors.MISPLACED_WORD, text=text, example=example)
        if name := intended_name(text, self.words):
            raise CommandError(errors.MISSPELLED_WORD, text=text, game=self.game, suggestion=name)
        raise CommandError(errors.UNKNOWN_WORD, text=text, game=self.game, example=self.example)


@lru_cache(256)  # For speed: a table uses the same few numbers again and again.
def value_of(number: str) -> int:
    # A macro that adds a negative number writes "+-1".
    value = whole_number(number.lstrip("+ ") if "-" in number else number)
    if value is None:
        raise CommandError(errors.NOT_WHOLE, text=number)
    return value
