"""The grammar of a chat line. A line is rolled only if a player could mean just one thing by it.

    line    = [prefix] phrase* [end mark] ["#" label]
    phrase  = NAME                            str, luck, saving throw
            | KEYWORD ["=" | ":"] number      dc 15, crit: 2
            | CONFIRMATION                    skill check
            | SOURCE [["=" | ":"] count]      adv, dis 2, double advantage
            | number | dice | quoted text     each game says what these mean

Each token has a gap before it, which holds spaces, commas, brackets and skipped words
(`tokens.py`). Between phrases, any gap will do. Inside a phrase, the gap has a meaning:

- A keyword needs its number, so only the word "with" can separate them.
- A count is optional, so it binds across one space at most.
- Without a comma, a count between two sources could belong to either. It is clear only if the
  second has its own count, or if it is attached to the first alone, as in "adv=2 dis".
- Without a comma, "dis advantage" could be one word.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ClassVar, NoReturn

from rollcheck.core.chat import errors
from rollcheck.core.chat.errors import CommandError
from rollcheck.core.chat.labels import LabelChecker
from rollcheck.core.chat.tokens import DICE, QUOTED, Line, Token, as_typed
from rollcheck.core.chat.words import (
    SOURCE_FIELDS,
    Confirmation,
    Keyword,
    Name,
    Source,
    Word,
    Words,
    pattern_for,
)
from rollcheck.core.folding import whole_number
from rollcheck.core.reasons import Message, Reason
from rollcheck.core.spelling import intended_name
from rollcheck.core.text import excerpt, safe_inline

# These values of an error are text to type. They are not looked for in the line, or cut short.
_ADVICE = {"suggestion", "example", "line", "one_word", "two_words"}
_ADVICE |= {"first_meaning", "second_meaning"}
_LETTERS = {"a": "adv", "an": "adv", "d": "dis"}  # What other bots mean by them.
_PHRASES = {"at": "at advantage", "for": "roll for ...", "make": "make a ... check"}
_JOINERS = ("=", ":")
_COUNT_GAPS = ("", " ")
_BRACKET = re.compile(r"[()\[\]]")
_HELP = re.compile(r" ?(?:[!/]?help[.!?]*|\?+)")
# For speed: a table uses the same few numbers again and again.
_whole_number = lru_cache(256)(whole_number)


class Command:
    """Reads a line into the `fields` of a check. The check's schema knows their limits."""

    game: ClassVar[str]  # The game's prefix in chat.
    words: ClassVar[Words]
    usage: ClassVar[Reason]  # The answer to "help".
    # What to tell a player instead of an error of the check's schema, by its field and code.
    # The sentence can use the text that was typed for any field.
    player_errors: ClassVar[Mapping[tuple[str, str], Reason]] = {}
    _names_by_first_word: ClassVar[Mapping[str, str]]
    _in_brackets: ClassVar[re.Pattern[str]]
    _labels: ClassVar[LabelChecker]

    def __init_subclass__(cls) -> None:
        for name in ("game", "words", "usage"):
            if not hasattr(cls, name):
                raise TypeError(f"Set `{name}` in {cls.__name__}.")
        long_names = [name for name in reversed([*cls.words]) if " " in name]
        cls._names_by_first_word = {re.split("[ ,]", name)[0]: name for name in long_names}
        inside = rf"(?:[^ ,()\[\]]+|{pattern_for(cls.words, Keyword)}[ =:]*[0-9]+)"
        cls._in_brackets = re.compile(rf"\({inside}\)|\[{inside}\]")
        cls._labels = LabelChecker(cls.words)

    def __init__(self, text: str, beside: Mapping[str, Any]) -> None:
        """`beside` holds the request's other fields."""
        self.text, self.beside = text, beside
        self.line = line = Line(text, self.game)
        self.tokens = tokens = line.tokens
        self.position = 0  # The index of the next token.
        self.fields: dict[str, Any] = {}
        self.typed: dict[str, str] = {}  # The words that each field came from.
        self.summed: set[str] = set()  # The fields that several phrases add to.
        self.confirmations: dict[str, Confirmation] = {}
        self.previous: Word | None = None  # The word that began the phrase before, if any.
        if _HELP.fullmatch(line.roll):
            self.fail(self.usage)
        if line.only_punctuation:
            self.fail(errors.ONLY_PUNCTUATION)
        if _BRACKET.search(line.roll):
            self.check_brackets()
        while (token := tokens[self.position]).text:
            self.read_phrase(token)
        if line.label:
            self.read_label(line.label)
        self.finish()
        for typed, word in self.confirmations.items():
            if self.fields.get(word.field) != word.value:
                self.fail(errors.WRONG_KIND, text=typed)

    # A game can override these.

    def read_number(self, token: Token) -> None:
        """Read a number that belongs to no keyword and no source."""
        self.refuse_word(token.text)

    def read_dice(self, token: Token) -> None:
        self.fail(errors.OTHER_DICE, text=token.text.rpartition(" ")[2])

    def read_quoted(self, text: str) -> None:
        self.fail(errors.QUOTED_LABEL, text=text)

    def finish(self) -> None:
        """Check the line as a whole, after its last phrase."""

    # The grammar.

    def read_phrase(self, token: Token) -> None:
        text = token.text
        self.position += 1
        if text in self._names_by_first_word:
            text = self.whole_name(text)
        word = self.words.get(text)
        if type(word) is Source:
            self.read_source(text, word)
        elif type(word) is Keyword:
            number = self.number_after(text, word.signed)
            self.put(word.field, self.value_of(number), f"{text} {number.text}")
        elif type(word) is Name:
            for field, value in word.fields.items():
                self.put(field, value, text)
        elif type(word) is Confirmation:
            self.confirmations[text] = word
            return  # The phrase before it is still the previous one.
        elif token.number:
            self.read_number(token)
        elif text == QUOTED:
            self.read_quoted(self.line.quoted.pop(0))
        elif DICE.fullmatch(text.lstrip("+- ")):
            self.read_dice(token)
        else:
            self.refuse_word(text)
        self.previous = word

    def refuse_word(self, text: str) -> NoReturn:
        if text in _LETTERS:
            self.fail(errors.LONE_LETTER, text=text, suggestion=_LETTERS[text])
        if example := _PHRASES.get(text) or self._names_by_first_word.get(text):
            self.fail(errors.MISPLACED_WORD, text=text, example=example)
        if suggestion := intended_name(text, self.words):
            self.fail(errors.MISSPELLED_WORD, text=text, suggestion=suggestion)
        self.fail(errors.UNKNOWN_WORD, text=text)

    def check_brackets(self) -> None:
        if _BRACKET.search(self._in_brackets.sub("_", self.line.roll)):
            keywords = [name for name, word in self.words.items() if type(word) is Keyword]
            self.fail(errors.MISPLACED_BRACKET, example=f"({[*keywords, '...'][0]} 12)")

    def read_label(self, label: str) -> None:
        if not self.tokens[0].text and (text := self._labels.part_of_a_roll(label)):
            self.fail(errors.ROLL_IN_LABEL, text=text)
        if text := self._labels.forgotten_phrase(label, self.fields):
            self.fail(errors.PHRASE_AFTER_LABEL, text=text)
        self.put("label", label, label)

    def whole_name(self, first: str) -> str:
        """Take the next token too if the two are one name, such as "saving throw"."""
        second = self.tokens[self.position]
        both = f"{first}{', ' if ',' in second.gap else ' '}{second.text}"
        if both in self.words:
            self.position += 1
            return both
        with_check = f"{first} check"  # That word is skipped, so it is in the gap.
        return with_check if with_check in self.words and second.gap[:6] == " check" else first

    def number_after(self, keyword: str, signed: Reason = errors.SIGNED_NUMBER) -> Token:
        """Take the unsigned number that must come next."""
        self.position += self.tokens[self.position].text in _JOINERS
        number = self.tokens[self.position]
        if not number.number or "with" in number.gap:
            self.fail(errors.MISSING_NUMBER, text=keyword)
        if number.text[0] in "+-":
            self.fail(signed, text=f"{keyword}{number.gap}{number.text}", keyword=keyword)
        self.position += 1
        return number

    def read_source(self, text: str, source: Source) -> None:
        count, following = source.count, self.tokens[self.position]
        if source.countable and self.has_count(self.position):
            number = self.number_after(text)
            self.check_count(text, number, attached=following is not number or not number.gap)
            count, text = self.value_of(number), f"{text} {number.text}"
        elif text.endswith("dis") and following.text.startswith("adv"):
            self.check_not_split(text, following)
        field = source.field
        if field in self.fields:
            count, text = self.fields[field] + count, f"{self.typed[field]} {text}"
            self.summed.add(field)
        self.fields[field], self.typed[field] = count, text

    def check_not_split(self, dis: str, following: Token) -> None:
        """Refuse "dis advantage", which could be one word."""
        if following.text in SOURCE_FIELDS and "," not in following.gap:
            self.fail(
                errors.SPLIT_WORD,
                text=dis + following.gap + following.text,
                one_word=dis + following.text,
                two_words=f"{dis}, {following.text}",
            )

    def has_count(self, position: int) -> bool:
        """Whether a count starts at this position."""
        token = self.tokens[position]
        if token.text in _JOINERS and token.gap in _COUNT_GAPS:
            token = self.tokens[position + 1]
        return bool(token.number) and token.gap in _COUNT_GAPS

    def check_count(self, source: str, count: Token, attached: bool) -> None:
        """Refuse a count that could also belong to the source after it."""
        following = self.tokens[self.position]
        other = self.words.get(following.text)
        if type(other) is not Source or not other.countable or "," in following.gap:
            return
        if not (self.has_count(self.position + 1) or (attached and following.gap)):
            self.fail(
                errors.AMBIGUOUS_COUNT,
                text=f"{source}{count.gap}{count.text}{following.gap}{following.text}",
                first_meaning=f"{source} {count.text}, {following.text}",
                second_meaning=f"{source}, {following.text} {count.text}",
            )

    # Helpers for the grammar and the games.

    def value_of(self, number: Token) -> int:
        text = number.text
        # A macro that adds a negative number writes "+-1".
        value = _whole_number(text.lstrip("+ ") if "-" in text else text)
        if value is None:
            self.fail(errors.NOT_WHOLE, text=text)
        return value

    def put(self, field: str, value: Any, typed: str) -> None:
        """Set a field, which a line may do only once."""
        if field in self.fields:
            self.fail(errors.REPEATED, first=self.typed[field], text=typed)
        self.fields[field], self.typed[field] = value, typed

    def message(self, reason: Reason, **params: object) -> Message:
        """An error about this line."""
        shown = {"game": self.game}
        for name in params.keys() & reason.params:
            text = str(params[name])
            shown[name] = (
                safe_inline(text) if name in _ADVICE else excerpt(as_typed(text, self.text))
            )
        return reason(**shown)

    def fail(self, reason: Reason, **params: object) -> NoReturn:
        raise CommandError(self.message(reason, **params))
