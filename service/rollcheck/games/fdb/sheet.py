"""Builds a hero's sheet: the bonus and the chance of every check that the hero can make."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import astuple, replace

from rollcheck.core.rolls import Label
from rollcheck.core.text import doc
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.hero import Hero
from rollcheck.games.fdb.odds.check import weigh_attempt
from rollcheck.games.fdb.rules import BonusTotal, FdbCheckRequest, NetMode, Rank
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
    hero, situation = request.hero, replace(request.situation, level=request.hero.level)
    dc = situation.dc
    scores = [hero.scores[name] for name in ATTRIBUTES]
    saves = [hero.rank("save", name) for name in ATTRIBUTES]
    skills = [hero.rank("skill", name) for name in SKILL_NAMES]
    by_bonus: dict[int, FdbEntry] = {}  # For speed: many entries have the same bonus.

    def entry(score: int, rank: Rank | None) -> FdbEntry:
        attempt = replace(situation, score=score, rank=rank)
        if (bonus := attempt.bonus().total) not in by_bonus:
            weighed = weigh_attempt(attempt)
            outcomes = None if dc is None else weighed.against(dc).by_verdict(rules.outcome)
            success = outcomes.get("success", 0) / weighed.results.total if outcomes else None
            by_bonus[bonus] = FdbEntry(bonus, success)
        return by_bonus[bonus]

    attribute_entries = [
        FdbAttributeEntry(score, attribute_modifier(score), *astuple(entry(score, None)))
        for score in scores
    ]
    save_entries = [
        FdbSaveEntry(rank, *astuple(entry(score, rank)))
        for score, rank in zip(scores, saves, strict=True)
    ]
    # For speed: skills of the same rank have the same bonuses.
    by_rank = {rank: _Entries(*[entry(score, rank) for score in scores]) for rank in set(skills)}
    skill_entries = [
        FdbSkillEntry(rank, hero.skill_attributes.get(name), by_rank[rank])
        for name, rank in zip(SKILL_NAMES, skills, strict=True)
    ]
    return FdbHeroSheet(
        label=situation.label,
        name=hero.name,
        level=hero.level,
        proficiency_bonus=proficiency_bonus(hero.level),
        dc=dc,
        mode=situation.mode,
        attributes=_Attributes(*attribute_entries),
        saves=_Saves(*save_entries),
        skills=_Skills(*skill_entries),
    )
