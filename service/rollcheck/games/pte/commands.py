"""The words of a PtE chat line, such as `12 adv crit 2 bane 1 # Pick the lock`."""

from typing import ClassVar

from rollcheck.core.chat.command import Command, value_of
from rollcheck.core.chat.errors import OTHER_DICE, CommandError
from rollcheck.core.chat.phrases import Phrase
from rollcheck.core.chat.words import SOURCE_FIELDS, Keyword, Source
from rollcheck.core.reasons import Reason
from rollcheck.games.pte.rules import PteCheckRequest

_RATING_NAMES = ("sr", "success rating", "skill rating", "attack rating")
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
CRITICAL_ABOVE_RATING = Reason(
    "critical_above_rating",
    "conflict",
    '"{text}" is above the Success Rating. Here a critical is a low roll, so "crit 2" means a '
    "result of 2 or less. Give the Critical Rating from your character sheet, or leave it out.",
)


class PteCommand(Command):
    """Reads a PtE line. Only the Success Rating has a fixed place: it comes first."""

    game = "pte"
    usage = USAGE
    example = "12 adv # Pick the lock"
    words: ClassVar = {
        **dict.fromkeys(_RATING_NAMES, Keyword("success_rating", is_text_in_label=True)),
        **dict.fromkeys(_CRITICAL_NAMES, Keyword("critical_rating")),
        **dict.fromkeys(("bane", "banes"), Keyword("bane")),
        **{word: Source(field, countable=True) for word, field in SOURCE_FIELDS.items()},
        **{f"double {word}": Source(field, 2) for word, field in SOURCE_FIELDS.items()},
        **_TOTALS,
    }
    added_fields = ("advantage", "disadvantage", "bane")

    def read_number(self, phrase: Phrase) -> None:
        value = value_of(phrase.text)
        if self.phrases or "with" in phrase.gap:  # In "roll with 2 adv", the number is a count.
            raise CommandError(STRAY_NUMBER, text=phrase.text)
        if phrase.text[0] in "+-":
            raise CommandError(SIGNED_RATING, text=phrase.text)
        self.put("success_rating", value, phrase.text)

    def read_dice(self, phrase: Phrase) -> None:
        raise CommandError(OTHER_DICE, text=phrase.text.split()[-1], example="bane 3")

    def check_rating_is_first(self) -> None:
        first = self.phrases[0] if self.phrases else None
        if first is None or (first.word is not None and first.text not in _RATING_NAMES):
            raise CommandError(RATING_NOT_FIRST)

    def check_total_is_alone(self) -> None:
        """A total stands for three sources or more, so another source cannot be added to it."""
        if "total" in self.line.roll:
            sources = [each.text for each in self.phrases if type(each.word) is Source]
            total = next(text for text in sources if text in _TOTALS)
            if len(sources) > 1:
                raise CommandError(TOTAL_WITH_SOURCE, text=total)
            for field in ("advantage", "disadvantage"):
                if self.beside.get(field):
                    raise CommandError(TOTAL_WITH_SOURCE, at=field, text=total)

    def check_critical_is_low(self, check: PteCheckRequest) -> None:
        """In other d20 games, "crit 19" means 19 or more."""
        if check.critical_rating > check.success_rating:
            raise CommandError(CRITICAL_ABOVE_RATING, text=self.typed["critical_rating"])

    checks = (check_rating_is_first, check_total_is_alone)
    request_checks = (check_critical_is_low,)
