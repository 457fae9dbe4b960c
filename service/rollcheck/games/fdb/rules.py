"""FDB's rules: which dice a check rolls, what it adds, and what its outcome is.

A roll, its odds and a hero's sheet all call these functions.
"""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal

from msgspec import Struct

from rollcheck.core.dice import Pool
from rollcheck.core.rolls import RollRequest
from rollcheck.core.text import doc
from rollcheck.games.fdb.tables import attribute_modifier, proficiency_bonus

Kind = Literal["plain", "luck", "attribute", "save", "skill"]
Rank = Literal["unfamiliar", "familiar", "trained", "expert"]
Mode = Literal["normal", "advantage", "disadvantage"]
Outcome = Literal["success", "tie", "failure"]
OpposedOutcome = Literal["win", "tie", "loss"]

KINDS_WITH_RANK: tuple[Kind, ...] = ("save", "skill")
KINDS_WITH_SCORE: tuple[Kind, ...] = ("attribute", *KINDS_WITH_RANK)
PROFICIENT: tuple[Rank, ...] = ("trained", "expert")
EXPERTISE = 2
BOOST_MARGIN = 10
_OPPOSED: dict[Outcome, OpposedOutcome] = {"success": "win", "tie": "tie", "failure": "loss"}
POOLS: dict[Mode, Pool] = {
    "normal": Pool("normal", 1, max),
    "advantage": Pool("advantage", 2, max),
    "disadvantage": Pool("disadvantage", 2, min),
}


class FdbLine(Struct, frozen=True):
    """One part of a bonus."""

    source: Annotated[
        Literal["attribute", "proficiency", "expertise", "situation"],
        doc("Where it comes from. An attribute's line holds only the part that counted."),
    ]
    label: Annotated[str, doc("The attribute's name or the modifier's label, else the source.")]
    value: Annotated[int, doc("What it adds.")]


Breakdown = Annotated[list[FdbLine], doc("The parts of `bonus`, which sum to it.")]
BonusTotal = Annotated[int, doc("All that is added to the kept die.")]
NetMode = Annotated[Mode, doc("Any advantage with any disadvantage is `normal`.")]


class Bonus(Struct, frozen=True):
    """Everything that a check adds to its die."""

    total: int
    breakdown: Breakdown


class AttemptRequest(RollRequest, frozen=True):
    """One character's validated attempt, either against a DC or against other characters."""

    kind: Kind = "plain"
    score: int | None = None
    attribute: str | None = None
    rank: Rank | None = None
    level: int | None = None
    skill: str | None = None
    subject: str | None = None
    modifier: int | None = None
    modifiers: Sequence[FdbLine] = ()
    advantage: int = 0
    disadvantage: int = 0

    def mode(self) -> Mode:
        """Sources do not stack, and any amount of both kinds cancels out."""
        if self.advantage:
            return "normal" if self.disadvantage else "advantage"
        return "disadvantage" if self.disadvantage else "normal"

    def bonus(self) -> Bonus:
        modifier = None if self.score is None else attribute_modifier(self.score)
        proficiency = proficiency_bonus(self.level or 0)
        lines = [*_character_lines(self.attribute, modifier, self.rank, proficiency)]
        if self.modifier is not None:
            lines.append(situation(self.modifier))
        lines += self.modifiers
        total = 0
        for line in lines:
            total += line.value
        return Bonus(total, lines)


@cache  # For speed: the tables leave fewer than 2,000 combinations.
def _character_lines(
    attribute: str | None, modifier: int | None, rank: Rank | None, proficiency: int
) -> tuple[FdbLine, ...]:
    """The parts of a bonus that come from the character, not from the situation."""
    lines = []
    if modifier is not None:
        if rank == "unfamiliar":
            modifier = min(modifier, 0)
        elif rank == "expert":
            modifier = max(modifier, 0)
        lines.append(FdbLine(source="attribute", label=attribute or "attribute", value=modifier))
    if rank in PROFICIENT:
        lines.append(FdbLine(source="proficiency", label="proficiency", value=proficiency))
    if rank == "expert":
        lines.append(FdbLine(source="expertise", label="expertise", value=EXPERTISE))
    return tuple(lines)


class FdbCheckRequest(AttemptRequest, frozen=True):
    """A validated single check."""

    dc: int | None = None


def situation(value: int, label: str = "") -> FdbLine:
    """A situational modifier, as a line of the breakdown."""
    return FdbLine(source="situation", label=label or "situation", value=value)


def result(natural: int, bonus: int) -> int:
    return natural + bonus


def outcome(margin: int) -> Outcome:
    return "success" if margin > 0 else "failure" if margin else "tie"


def opposed_outcome(margin: int) -> OpposedOutcome:
    return _OPPOSED[outcome(margin)]


def boosts(margin: int) -> int:
    return margin // BOOST_MARGIN if margin > 0 else 0
