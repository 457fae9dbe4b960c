"""A hero, and the numbers that a hero supplies to a check."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from rollcheck.games.fdb.rules import KINDS_WITH_RANK, KINDS_WITH_SCORE, Kind, Rank


class Hero(Struct, frozen=True, kw_only=True):
    """A validated hero."""

    name: str | None = None
    level: int
    scores: Mapping[str, int]
    skills: Mapping[str, Rank] = {}
    saves: Mapping[str, Rank] = {}
    skill_attributes: Mapping[str, str] = {}
    known: Sequence[str] = ()

    def rank(self, kind: Kind, name: str) -> Rank:
        """The hero's rank in a skill, or in an attribute's save."""
        return (self.skills if kind == "skill" else self.saves).get(name, "unfamiliar")

    def supplies(self, kind: Kind, attribute: str = "", skill: str = "") -> dict[str, Any]:
        """The fields that the same check would need if it were written without a hero."""
        fields: dict[str, Any] = {"level": self.level}
        if kind in KINDS_WITH_SCORE:
            fields["attribute"] = attribute = attribute or self.skill_attributes[skill]
            fields["score"] = self.scores[attribute]
        if kind in KINDS_WITH_RANK:
            fields["rank"] = self.rank(kind, skill or attribute)
        return fields
