"""The words of a PtE chat line, such as `12 adv crit 2 bane 1 # Pick the lock`."""

from typing import ClassVar

from rollcheck.core.chat.grammar import Command
from rollcheck.core.chat.tokens import Token
from rollcheck.core.chat.words import SOURCE_FIELDS, Keyword, Source
from rollcheck.core.reasons import Reason

_RATING_NAMES = ("sr", "success rating", "skill rating", "attack rating")
_RATING_STARTS = {name.split()[0] for name in _RATING_NAMES}
_CRITICAL_NAMES = ("crit", "critical", "critical rating")
_TOTAL_SOURCES = 3
_TOTALS = {f"total {word}": Source(field, _TOTAL_SOURCES) for word, field in SOURCE_FIELDS.items()}

USAGE = Reason(
    "pte_usage",
    "invalid",
    'Start with the Success Rating, as in "!pte 12". Then add any of "adv", "dis", "adv 2" (two '
    'sources), "crit 2" (the Critical Rating), "bane 1" and "# a label".',
)
RATING_NOT_FIRST = Reason(
    "rating_not_first", "required", 'Start with the Success Rating, as in "!pte 12 adv".'
)
SIGNED_RATING = Reason(
    "signed_rating",
    "invalid",
    '"{text}" has a sign, so it is not a Success Rating. Start with the Success Rating that is on '
    "your character sheet.",
)
STRAY_NUMBER = Reason(
    "stray_number",
    "invalid",
    'It is not clear what "{text}" is. Send one roll at a time, with the Success Rating first. '
    'Put any other number right after "adv", "dis", "crit" or "bane".',
)
TOTAL_WITH_SOURCE = Reason(
    "total_with_source",
    "conflict",
    '"{text}" cannot stand beside another source. Count the sources instead, as in "adv 3 dis 1".',
)


class PteCommand(Command):
    """Reads a PtE line. Only the Success Rating has a fixed place: it comes first."""

    game = "pte"
    usage = USAGE
    words: ClassVar = {
        **dict.fromkeys(_RATING_NAMES, Keyword("success_rating")),
        **dict.fromkeys(_CRITICAL_NAMES, Keyword("critical_rating", may_end_label=False)),
        **dict.fromkeys(("bane", "banes"), Keyword("bane", may_end_label=False)),
        **{word: Source(field, countable=True) for word, field in SOURCE_FIELDS.items()},
        **{f"double {word}": Source(field, 2) for word, field in SOURCE_FIELDS.items()},
        **_TOTALS,
    }

    def read_number(self, token: Token) -> None:
        value = self.value_of(token)
        # In "roll with 2 adv", the number is a count.
        if token is not self.tokens[0] or "with" in token.gap:
            self.fail(STRAY_NUMBER, text=token.text)
        if token.text[0] in "+-":
            self.fail(SIGNED_RATING, text=token.text)
        self.put("success_rating", value, token.text)

    def finish(self) -> None:
        first = self.tokens[0]
        if not first.number and first.text not in _RATING_STARTS:
            self.fail(RATING_NOT_FIRST)
        if "total" in self.line.roll:
            texts = [token.text for token in self.tokens]
            if sum([text in SOURCE_FIELDS for text in texts]) > 1:
                self.fail(TOTAL_WITH_SOURCE, text=f"total {texts[texts.index('total') + 1]}")
