"""Reading a chat line word by word. Each game says what its own words stand for."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any, ClassVar, Literal

from rollcheck.core.folding import plain, whole_number
from rollcheck.core.text import SHOWN, inline, listed, nearest

_QUOTES = '"\u201c\u201d\u201e\u201f\uff02'
_PARTS = re.compile(
    f"([{_QUOTES}][^{_QUOTES}]*[{_QUOTES}]?)|[#\uff03](.*)|([^{_QUOTES}#\uff03]+)", re.S
)
_DICE = r"[+-]?[0-9]*d[0-9%]\S*"
_WORDS = re.compile(
    rf"{_DICE}|[!/]?[^\W\d]+(?:-[^\W\d]+)*|(?:[+-] ?)?[0-9][\w.]*|[=:]|\S+"  # The last is unknown.
)
_SOURCES = {
    "adv": "advantage",
    "advantage": "advantage",
    "dis": "disadvantage",
    "disadvantage": "disadvantage",
}
_whole_number = lru_cache(256)(whole_number)  # A table uses few numbers, over and over.


class Misread(Exception):
    """A fault in a line, told as a player would want it."""

    def __init__(self, code: Literal["invalid", "unknown_name", "conflict"], detail: str) -> None:
        self.code, self.detail = code, detail


def quoted(word: str) -> str:
    return f'"{inline(word[:SHOWN])}{"..." * (len(word) > SHOWN)}"'


class Command:
    """Turns a line into the `fields` of a check. It knows no limit: the check's schema does."""

    game: ClassVar[str]  # Its prefix in chat.
    vocabulary: ClassVar[Collection[str]]
    # The check's own faults in a player's words, by field and code. {field} is what was typed.
    retold: ClassVar[dict[tuple[str, str], str]]

    def __init__(self, text: str) -> None:
        self.fields: dict[str, Any] = {}
        self.typed: dict[str, str] = {}  # The words that each field came from.
        words: list[str] = []
        self.words = words
        for quote, label, rest in _PARTS.findall(text):
            if rest:
                words += _WORDS.findall(plain(rest).replace(",", " ").replace("\u3001", " "))
            elif quote:
                if len(quote) < 2 or quote[-1] not in _QUOTES:
                    raise Misread("invalid", f"Close the quotes around {quoted(quote[1:])}.")
                words.append(f'"{quote[1:-1]}"')
            elif label := label.strip():
                self.fields["label"] = self.typed["label"] = label
        words.reverse()  # The next word is the last.
        if words and words[-1] in (self.game, f"!{self.game}", f"/{self.game}"):
            words.pop()
        self.read()

    def read(self) -> None:
        """Take every word."""
        raise NotImplementedError

    def put(self, field: str, value: Any, typed: str) -> None:
        if field in self.fields:
            both = f"{quoted(self.typed[field])} and {quoted(typed)}"
            raise Misread("conflict", f"The line has both {both}. Keep one.")
        self.fields[field], self.typed[field] = value, typed

    def add_sources(self, word: str, counts: bool) -> bool:
        """Whether the word is advantage or disadvantage. With `counts`, a number may follow."""
        if field := _SOURCES.get(word):
            number = self.number_after(word) if counts and self.number_follows() else None
            self.fields[field] = self.fields.get(field, 0) + (1 if number is None else number)
            self.typed[field] = word if number is None else f"{word} {number}"
        return bool(field)

    def put_number_after(self, keyword: str, field: str) -> None:
        number = self.number_after(keyword)
        self.put(field, number, f"{keyword} {number}")

    def number_follows(self) -> bool:
        return bool(self.words) and self.words[-1][0] in "=:+-0123456789"

    def number_after(self, keyword: str) -> int:
        words = self.words
        if words and words[-1] in ("=", ":"):
            words.pop()
        if not self.number_follows():
            raise Misread("invalid", f'Put a number after "{keyword}".')
        number = self.number(word := words.pop())
        if word[0] in "+-":
            both = quoted(f"{keyword} {word}")
            raise Misread("invalid", f"{both} can be read two ways. Give the number with no sign.")
        return number

    def number(self, word: str) -> int:
        """Any word that the game does not know ends here, to be refused if it is no number."""
        if (number := _whole_number(word)) is not None:
            return number
        if re.fullmatch(_DICE, word):
            raise Misread("invalid", f"Leave out the dice, {quoted(word)}: the game picks them.")
        if re.match("[+-]? ?[0-9]", word):
            raise Misread("invalid", f"{quoted(word)} is not a whole number.")
        if word[0] == '"':
            raise Misread("invalid", f'Put "#" before a label, such as {quoted(word[1:-1])}.')
        if not (advice := nearest(word, [*self.vocabulary, *_SOURCES])):
            known = listed([*list(self.vocabulary)[:6], "adv", "dis"], "or")
            advice = f'Try words such as {known}, and put "#" before a label.'
        raise Misread("unknown_name", f"{quoted(word)} is not a word of !{self.game}. {advice}")
