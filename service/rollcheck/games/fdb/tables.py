"""Attribute modifiers and proficiency bonuses."""

from bisect import bisect_right
from typing import Annotated

from msgspec import Struct

from rollcheck.core.text import doc

ATTRIBUTES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ATTRIBUTE_ALIASES = {name[:3]: name for name in ATTRIBUTES}

# The first score, or level, of each step up.
_MODIFIER_STEPS = (3, 6, 9, 13, 16, 19)
_PROFICIENCY_STEPS = (1, 2, 4, 7, 12, 20)


def attribute_modifier(score: int) -> int:
    return bisect_right(_MODIFIER_STEPS, score) - 3


def proficiency_bonus(level: int) -> int:
    return bisect_right(_PROFICIENCY_STEPS, level)


class FdbScore(Struct, frozen=True):
    """An attribute score and its modifier."""

    score: Annotated[int, doc("The score.")]
    modifier: Annotated[int, doc("Its modifier, from -3 to +3.")]


class FdbProficiency(Struct, frozen=True):
    """A level and its proficiency bonus."""

    level: Annotated[int, doc("The level.")]
    proficiency_bonus: Annotated[int, doc("Its bonus, from +1 to +6.")]


def look_up_score(score: int) -> FdbScore:
    return FdbScore(score, attribute_modifier(score))


def look_up_level(level: int) -> FdbProficiency:
    return FdbProficiency(level, proficiency_bonus(level))
