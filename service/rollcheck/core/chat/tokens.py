"""Splits a chat line into its prefix, tokens, quoted texts and label. Separators are kept."""

import re
from itertools import starmap

from msgspec import Struct

from rollcheck.core.chat import errors
from rollcheck.core.chat.errors import CommandError
from rollcheck.core.folding import plain_text
from rollcheck.core.text import excerpt

QUOTED = '"'  # The token that stands for a quoted text.
DICE = re.compile(r"[+-]?[0-9]*d[0-9%][\w!%]*")

_SEPARATORS = r"[ ,()\[\]]*"
_SKIPPED_WORD = r"\b(?:roll|check|with|a)\b(?!-[^\W\d])"
_WORD = r"[^\W\d]+ (?: -[^\W\d]+ | \.(?=[ ]\w) | )"  # Such as "adv", "sixth-sense" or "vs.".
_NUMBER = r"(?: \+[ ]?-[ ]? | [+-][ ]? | ) [0-9]+ (?: [.,][0-9][0-9.,]*(?<![.,]) | )"
_END = r"[.!?\u2026\u3002 ,]*$"
_TOKEN = re.compile(
    rf"""(?P<gap> {_SEPARATORS} (?: {_SKIPPED_WORD} {_SEPARATORS} )* )
    (?: {_END} | (?P<text> {DICE.pattern} | {_WORD} | (?P<number>{_NUMBER}) | [=:] | [^ ,]+ ) )""",
    re.VERBOSE,
)
_QUOTES = '"\u201c\u201d\u201e\u201f\uff02'
_QUOTE_OR_LABEL = re.compile(f"[{_QUOTES}]([^{_QUOTES}]*)([{_QUOTES}])?|[#\uff03](.*)", re.S)
_PREFIX = re.compile(r"[ ,]*(?:[!/] ?)?([^\W\d]+)(?:@\w+(?![^ ,.!?]))?")
_BRACKET = re.compile(r"[()\[\]]")
_BRACKETED_WORD = re.compile(r"\([^ ,()\[\]]+\)|\[[^ ,()\[\]]+\]")
_REPEATED_ROLL = re.compile(rf"[+-]? ?[0-9]+(?![0-9]|(st|nd|rd|th)\b)|{DICE.pattern}")


class Token(Struct, frozen=True):
    """A word, a number or a mark, with all that separates it from the token before."""

    gap: str  # Spaces, commas, brackets, and the skipped words "roll", "check", "with" and "a".
    text: str  # In lower case. It is empty at the end of the roll.
    number: str  # The same text if it looks like a number, and otherwise empty.


class Line:
    """The parts of one chat line. Raises CommandError if it is not clearly one roll."""

    def __init__(self, text: str, game: str) -> None:
        if not text.isprintable():
            count = sum([bool(plain_text(each)) for each in text.splitlines()])
            if count > 1:
                raise CommandError(errors.SEVERAL_LINES(count=count))
        self.quoted: list[str] = []
        self.label = ""
        marked = plain_text(_QUOTE_OR_LABEL.sub(self._set_aside, text)).replace("\u3001", ",")
        self.roll = roll = marked.removesuffix("#").rstrip()
        if (prefix := _PREFIX.match(roll)) and prefix[1] == game:
            self.roll = roll = roll[prefix.end() :]
        if _BRACKET.search(roll) and _BRACKET.search(_BRACKETED_WORD.sub("_", roll)):
            raise CommandError(errors.MISPLACED_BRACKET())
        self.tokens = list(starmap(Token, _TOKEN.findall(roll)))
        first = self.tokens[0].text
        self.only_punctuation = not first and bool(roll) and not _has_word(marked, roll)
        leading_count = self.label and first.isdecimal() and not self.tokens[1].text
        if (
            leading_count
            and marked.endswith(f"{first}#")
            and _REPEATED_ROLL.match(plain_text(self.label))
        ):
            raise CommandError(errors.REPEAT_COUNT(text=excerpt(f"{first}#{self.label}")))

    def _set_aside(self, found: re.Match[str]) -> str:
        """Keep a quoted text or the label exactly as it was typed, and leave a mark for it.

        The label's mark shows whether a space came before it.
        """
        quoted, closing_quote, label = found.groups()
        if label is not None:
            self.label = label.strip()
            return "#"
        if not closing_quote:
            raise CommandError(errors.UNCLOSED_QUOTE(text=excerpt(quoted)))
        self.quoted.append(quoted)
        return f" {QUOTED} "


def _has_word(line: str, roll: str) -> bool:
    """Whether the punctuation in `roll` follows a word, as it does in "roll!" or "!fdb!"."""
    follows_prefix = not line.startswith(roll) and not roll.startswith(" ")
    return follows_prefix or any(map(str.isalpha, roll))
