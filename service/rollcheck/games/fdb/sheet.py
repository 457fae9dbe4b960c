"""Builds a hero's sheet: the bonus and the chance of every check that the hero can make."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict, replace

from rollcheck.core.rolls import Label
from rollcheck.core.text import doc
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.hero import Hero
from rollcheck.games.fdb.odds.check import weigh_attempt
from rollcheck.games.fdb.rules import BonusTotal, FdbCheckRequest, Kind, Mode, NetMode, Rank
from rollcheck.games.fdb.skills import SKILL_NAMES
from rollcheck.games.fdb.tables import (
    ATTRIBUTES,
    AttributeName,
    FdbScore,
    attribute_modifier,
    proficiency_bonus,
    struct_with_keys,
)

Success = Annotated[
    float | None,
    doc("The probability of beating the DC, a multiple of 1/400. Null with no DC."),
]
SheetRank = Annotated[Rank, doc("The hero's rank.")]


class FdbSheetRequest(Struct, frozen=True):
    """A validated request for a sheet."""

    hero: Hero
    situation: FdbCheckRequest  # The DC, modifiers and sources that every entry shares.


class FdbEntry(Struct, frozen=True):
    """A skill check with one attribute."""

    bonus: BonusTotal
    success: Success


class FdbAttributeEntry(FdbScore, frozen=True):
    """An attribute, and its check."""

    bonus: BonusTotal
    success: Success


class FdbSaveEntry(Struct, frozen=True):
    """An attribute's save."""

    rank: SheetRank
    bonus: BonusTotal
    success: Success


_Entries = struct_with_keys(
    "FdbEntries", "A skill's check with each attribute.", ATTRIBUTES, FdbEntry
)


class FdbSkillEntry(Struct, frozen=True):
    """A skill, and its checks."""

    rank: SheetRank
    usual_attribute: Annotated[AttributeName | None, doc("From `skill_attributes`, or null.")]
    attributes: Annotated[_Entries, doc("Its check with each attribute.")]  # type: ignore[valid-type]


_Attributes = struct_with_keys(
    "FdbAttributeEntries", "The six attributes.", ATTRIBUTES, FdbAttributeEntry
)
_Saves = struct_with_keys("FdbSaveEntries", "The six saves.", ATTRIBUTES, FdbSaveEntry)
_Skills = struct_with_keys("FdbSkillEntries", "The 24 skills.", SKILL_NAMES, FdbSkillEntry)


class FdbHeroSheet(Struct, frozen=True):
    """Everything that a character screen shows."""

    label: Label
    name: Annotated[str | None, doc("The hero's name as sent, or null.")]
    level: Annotated[int, doc("The hero's level.")]
    proficiency_bonus: Annotated[int, doc("That level's bonus.")]
    dc: Annotated[int | None, doc("The DC as sent, or null.")]
    mode: NetMode
    attributes: Annotated[_Attributes, doc("By attribute.")]  # type: ignore[valid-type]
    saves: Annotated[_Saves, doc("By attribute.")]  # type: ignore[valid-type]
    skills: Annotated[_Skills, doc("By skill.")]  # type: ignore[valid-type]


def hero_sheet(request: FdbSheetRequest) -> FdbHeroSheet:
    hero, situation = request.hero, request.situation
    known: dict[tuple[Mode, int], FdbEntry] = {}  # For speed: many entries have the same chance.

    def entry(kind: Kind, attribute: str, skill: str = "") -> FdbEntry:
        """Weigh the same request that a roll of this entry would make."""
        numbers = hero.supplies(kind, attribute, skill)
        check = replace(situation, kind=kind, skill=skill or None, **numbers)
        key = check.mode(), check.bonus().total
        if key not in known:
            known[key] = FdbEntry(bonus=key[1], success=_success(check))
        return known[key]

    attributes, saves = {}, {}
    for name in ATTRIBUTES:
        score, rank = hero.scores[name], hero.rank("save", name)
        check, save = asdict(entry("attribute", name)), asdict(entry("save", name))
        attributes[name] = FdbAttributeEntry(
            score=score, modifier=attribute_modifier(score), **check
        )
        saves[name] = FdbSaveEntry(rank=rank, **save)
    skills = {
        skill: FdbSkillEntry(
            rank=hero.rank("skill", skill),
            usual_attribute=hero.skill_attributes.get(skill),
            attributes=_Entries(**{name: entry("skill", name, skill) for name in ATTRIBUTES}),
        )
        for skill in SKILL_NAMES
    }
    return FdbHeroSheet(
        label=situation.label,
        name=hero.name,
        level=hero.level,
        proficiency_bonus=proficiency_bonus(hero.level),
        dc=situation.dc,
        mode=situation.mode(),
        attributes=_Attributes(**attributes),
        saves=_Saves(**saves),
        skills=_Skills(**skills),
    )


def _success(check: FdbCheckRequest) -> float | None:
    if check.dc is None:
        return None
    margins = weigh_attempt(check).against(check.dc)
    return margins.by_verdict(rules.outcome).get("success", 0) / margins.total
