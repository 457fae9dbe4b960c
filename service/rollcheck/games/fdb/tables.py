"""Attribute modifiers and proficiency bonuses."""

from bisect import bisect_right
from typing import Annotated, Any

from msgspec import Meta, Struct, defstruct

from rollcheck.core.text import doc

ATTRIBUTES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ATTRIBUTE_ALIASES = {name[:3]: name for name in ATTRIBUTES}

AttributeName = Annotated[str, Meta(extra_json_schema={"enum": list(ATTRIBUTES)})]

# The scores and levels at which the modifier or the bonus goes up by one.
_MODIFIER_STEPS = (3, 6, 9, 13, 16, 19)
_PROFICIENCY_STEPS = (1, 2, 4, 7, 12, 20)


def struct_with_keys(name: str, summary: str, keys: tuple[str, ...], value: type) -> Any:
    """Make a response type with a field for each key, so that generated clients get them too."""
    fields = [(key, Annotated[value, doc(f"{key.title()}.")]) for key in keys]
    return defstruct(name, fields, frozen=True, namespace={"__doc__": summary})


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
    return FdbScore(score=score, modifier=attribute_modifier(score))


def look_up_level(level: int) -> FdbProficiency:
    return FdbProficiency(level=level, proficiency_bonus=proficiency_bonus(level))
