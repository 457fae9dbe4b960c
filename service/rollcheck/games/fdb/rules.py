"""FDB's rules: which dice a check rolls, what it adds, and what its outcome is."""

from collections.abc import Sequence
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


def net_mode(advantage: int, disadvantage: int) -> Mode:
    """Sources do not stack, and any amount of both kinds cancels out."""
    if (not advantage) is (not disadvantage):
        return "normal"
    return "advantage" if advantage else "disadvantage"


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

    @property
    def mode(self) -> Mode:
        return net_mode(self.advantage, self.disadvantage)

    def bonus(self) -> Bonus:
        lines = []
        if self.score is not None:
            counted = attribute_modifier(self.score)
            if self.rank == "unfamiliar":
                counted = min(counted, 0)
            elif self.rank == "expert":
                counted = max(counted, 0)
            lines.append(FdbLine("attribute", self.attribute or "attribute", counted))
        if self.rank in PROFICIENT:
            assert self.level is not None
            lines.append(FdbLine("proficiency", "proficiency", proficiency_bonus(self.level)))
        if self.rank == "expert":
            lines.append(FdbLine("expertise", "expertise", EXPERTISE))
        if self.modifier is not None:
            lines.append(situation(self.modifier))
        lines += self.modifiers
        total = 0
        for line in lines:
            total += line.value
        return Bonus(total, lines)


class FdbCheckRequest(AttemptRequest, frozen=True):
    """A validated single check."""

    dc: int | None = None


def situation(value: int, label: str = "") -> FdbLine:
    """A situational modifier, as a line of the breakdown."""
    return FdbLine("situation", label or "situation", value)


def outcome(margin: int) -> Outcome:
    return "success" if margin > 0 else "failure" if margin else "tie"


def opposed_outcome(margin: int) -> OpposedOutcome:
    return _OPPOSED[outcome(margin)]


def boosts(margin: int) -> int:
    return margin // BOOST_MARGIN if margin > 0 else 0
