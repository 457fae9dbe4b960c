"""Splits a chat line into its prefix, tokens, quoted texts and label. Separators are kept."""

import re
from itertools import starmap

from msgspec import Struct

from rollcheck.core.chat import errors
from rollcheck.core.chat.errors import CommandError
from rollcheck.core.folding import plain_text
from rollcheck.core.text import excerpt

QUOTED = '"'  # The token that stands for a quoted text.
DICE = re.compile(r"[+-]?(?:[0-9]*d[0-9%][\w!%]*|[0-9]+df\b)")

_SEPARATORS = r"[ ,()\[\]]*"
_END = r"[.!?\u2026\u3002 ,]*$"
# "roll", "check" and "with" are skipped anywhere. The others are skipped only inside these phrases,
# because other bots read "a" as advantage, and "at" or "for" could start a DC.
_SKIPPED_WORD = rf"""\b (?:
      (?:roll|check) (?: [ ]for\b (?!{_END}) )?
    | with
    | at (?= [ ] (?:an?[ ])? (?:double[ ]|total[ ])? (?:adv|dis) )
    | a (?: (?<=roll[ ]a) | (?<=with[ ]a) | (?<=at[ ]a) | (?<=vs[ ]a) | (?<=vs\.[ ]a)
          | (?<=against[ ]a) ) n? (?!{_END})
) \b (?!-[^\W\d])"""
# "make a spear" means the skill Create, so "make" is like "roll" only in a line such as this.
_MAKE_A_CHECK = re.compile(r"^[ ,]*make(?= (?!for\b).*(?<![^\W\d])(?:check|save|saving throw)\b)")
_DICE = rf"(?= [-+ 0-9]*+ d ) (?: \+[ ]?-[ ]? | [+-][ ] )? {DICE.pattern}"
_WORD = r"[^\W\d]+ (?: -[^\W\d]+ | \.(?=[ ]\w) | )"  # Such as "adv", "sixth-sense" or "vs.".
_NUMBER = r"(?: \+[ ]?-[ ]? | [+-][ ]? | ) [0-9]+ (?: [.,][0-9][0-9.,]*(?<![.,]) | )"
_OTHER = r"[=:] | (?:[+-][ ])? [^ ,]+"
# For speed: the look-aheads here and in `_DICE` rule out most tokens by their first letter.
_TOKEN = re.compile(
    rf"""(?P<gap> {_SEPARATORS} (?: (?=[rcwa]) (?: {_SKIPPED_WORD} {_SEPARATORS} )+ | ) )
    (?: {_END} | (?P<text> {_DICE} | {_WORD} | (?P<number>{_NUMBER}) | {_OTHER} ) )""",
    re.VERBOSE,
)
_QUOTES = '"\u201c\u201d\u201e\u201f\uff02'
_QUOTE_OR_LABEL = re.compile(f"[{_QUOTES}]([^{_QUOTES}]*)([{_QUOTES}])?|[#\uff03](.*)", re.S)
_PREFIX = re.compile(r"[ ,]*(?:[!/] ?)?([^\W\d]+)(?:@\w+(?![^ ,.!?]))?")
_NOT_IN_A_WORD = r"(?!(?<=[^\W\d])[^\W\d])"  # The "a" of "sneak" is not the word "a".
_ANY_DASH = "[-\u2010-\u2015\u2212]"
_EM_DASH = re.compile("[\u2014\u2015\u2e3a\u2e3b\ufe31\ufe58]")
_REPEATED_ROLL = re.compile(rf"[+-]? ?[0-9]+(?![0-9]|(st|nd|rd|th)\b)|{DICE.pattern}")


class Token(Struct, frozen=True):
    """A word, a number or a mark, with all that separates it from the token before."""

    gap: str  # Spaces, commas, brackets, and skipped words such as "roll".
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
        self._unfolded = _QUOTE_OR_LABEL.sub(self._set_aside, text)
        marked = plain_text(self._unfolded).replace("\u3001", ",")
        self.roll = roll = marked.removesuffix("#").rstrip()
        if (prefix := _PREFIX.match(roll)) and prefix[1] == game:
            self.roll = roll = roll[prefix.end() :]
        if "make" in roll:
            roll = _MAKE_A_CHECK.sub("roll", roll)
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

    def numbers_after_a_pause(self) -> list[str]:
        """The numbers after an em dash, or after a dash and a space. It may be punctuation."""
        return re.findall("- ([0-9]+)", plain_text(_EM_DASH.sub("- ", self._unfolded)))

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


def as_typed(text: str, line: str) -> str:
    """Give words from a line back the letter case, spaces and dashes that were typed."""
    exact = re.escape(text)
    for pattern in (exact, exact.replace("\\ ", " *").replace("\\-", _ANY_DASH)):
        if found := re.search(_NOT_IN_A_WORD + pattern, line, re.IGNORECASE):
            return found[0]
    return text


def _has_word(line: str, roll: str) -> bool:
    """Whether the punctuation in `roll` follows a word, as it does in "roll!" or "!fdb!"."""
    follows_prefix = not line.startswith(roll) and not roll.startswith(" ")
    return follows_prefix or any(map(str.isalpha, roll))
