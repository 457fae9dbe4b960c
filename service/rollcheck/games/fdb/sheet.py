"""A hero's whole sheet: the bonus and the chance of every check that they can make."""

from typing import Annotated, Any

from msgspec import Struct, defstruct
from msgspec.structs import replace

from rollcheck.core.rolls import Label
from rollcheck.core.text import doc
from rollcheck.core.weights import Margins, certain, kept_die
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.hero import Hero
from rollcheck.games.fdb.rules import POOLS, BonusTotal, FdbCheckRequest, NetMode, Rank
from rollcheck.games.fdb.skills import SKILL_NAMES
from rollcheck.games.fdb.tables import ATTRIBUTES, FdbScore, attribute_modifier, proficiency_bonus

Success = Annotated[
    float | None,
    doc("The probability of beating the DC, a multiple of 1/400. Null with no DC."),
]
SheetRank = Annotated[Rank, doc("The hero's rank in it.")]


class FdbSheetRequest(Struct, frozen=True):
    hero: Hero
    situation: FdbCheckRequest  # What every entry shares.


def _struct_with_keys(name: str, summary: str, keys: tuple[str, ...], value: type) -> Any:
    """A type with a field for each key, so that generated clients get one too."""
    fields = [(key, Annotated[value, doc(f"{key.title()}.")]) for key in keys]
    return defstruct(name, fields, frozen=True, namespace={"__doc__": summary})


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


_Entries = _struct_with_keys(
    "FdbEntries", "A skill's check with each attribute.", ATTRIBUTES, FdbEntry
)


class FdbSkillEntry(Struct, frozen=True):
    """A skill, and its checks."""

    rank: SheetRank
    attributes: Annotated[_Entries, doc("Its check with each attribute.")]  # type: ignore[valid-type]


_Attributes = _struct_with_keys(
    "FdbAttributeEntries", "The six attributes.", ATTRIBUTES, FdbAttributeEntry
)
_Saves = _struct_with_keys("FdbSaveEntries", "The six saves.", ATTRIBUTES, FdbSaveEntry)
_Skills = _struct_with_keys("FdbSkillEntries", "The 24 skills.", SKILL_NAMES, FdbSkillEntry)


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
    die, dc = kept_die(POOLS[situation.mode], None), situation.dc
    scores = [hero.scores[name] for name in ATTRIBUTES]
    saves = [hero.rank("save", name) for name in ATTRIBUTES]
    skills = [hero.rank("skill", name) for name in SKILL_NAMES]
    by_bonus: dict[int, FdbEntry] = {}

    def entry(score: int, rank: Rank | None) -> FdbEntry:
        bonus = replace(situation, score=score, rank=rank).bonus().total
        if bonus not in by_bonus:
            success = None
            if dc is not None:
                outcomes = Margins(die.plus(bonus), certain(dc)).by_verdict(rules.outcome)
                success = outcomes.get("success", 0) / die.total
            by_bonus[bonus] = FdbEntry(bonus, success)
        return by_bonus[bonus]

    attribute_entries, save_entries = [], []
    for score, rank in zip(scores, saves, strict=True):
        check, save = entry(score, None), entry(score, rank)
        modifier = attribute_modifier(score)
        attribute_entries.append(FdbAttributeEntry(score, modifier, check.bonus, check.success))
        save_entries.append(FdbSaveEntry(rank, save.bonus, save.success))
    # Skills of one rank differ only in name.
    by_rank = {
        rank: FdbSkillEntry(rank, _Entries(*[entry(score, rank) for score in scores]))
        for rank in set(skills)
    }
    return FdbHeroSheet(
        label=situation.label,
        name=hero.name,
        level=hero.level,
        proficiency_bonus=proficiency_bonus(hero.level),
        dc=dc,
        mode=situation.mode,
        attributes=_Attributes(*attribute_entries),
        saves=_Saves(*save_entries),
        skills=_Skills(*[by_rank[rank] for rank in skills]),
    )
