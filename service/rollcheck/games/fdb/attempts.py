"""Rolls one character's attempt. A single check, an opposed check and a party all use this."""

from typing import Annotated, Any

from msgspec import Struct

from rollcheck.core.dice import Dice, Throw
from rollcheck.core.rolls import Name
from rollcheck.core.text import display_name, doc, safe_inline
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.rules import AttemptRequest, Bonus, BonusTotal, Breakdown, Kind, Rank
from rollcheck.games.fdb.skills import SkillName
from rollcheck.games.fdb.tables import AttributeName


class AttemptResponse(Struct, frozen=True):
    """What was attempted. Every FDB check has these fields, and so do its odds."""

    name: Name
    kind: Annotated[Kind, doc("The kind of check.")]
    skill: Annotated[SkillName | None, doc("The skill, or null.")]
    attribute: Annotated[AttributeName | None, doc("The attribute, or null.")]
    rank: Annotated[Rank | None, doc("The rank in the skill or the save, or null.")]
    subject: Annotated[str | None, doc("The subject as sent, or null.")]
    mode: rules.NetMode
    bonus: BonusTotal
    breakdown: Breakdown


class RolledResponse(AttemptResponse, frozen=True):
    """What a single check, a participant and a party member all have after the roll."""

    result: Annotated[int, doc("The kept die plus `bonus`.")]
    natural: Annotated[int, doc("The kept die.")]
    boosts: Annotated[int, doc("One boost for each full 10 of a positive margin.")]
    dice: Dice


def describe_attempt(attempt: AttemptRequest) -> str:
    """Words for a summary, such as "Ana's climb check". A plain roll with no name has none."""
    who = attempt.name and display_name(attempt.name)
    if attempt.kind == "plain":
        return who or ""
    if attempt.kind == "save":
        what = f"{attempt.attribute} save" if attempt.attribute else "save"
    else:
        what = f"{attempt.skill or attempt.attribute or attempt.kind} check"
    words = f"{who}'s {what}" if who else what.capitalize()
    return f"{words} ({safe_inline(attempt.subject)})" if attempt.subject else words


class RolledAttempt(Struct, frozen=True):
    """An attempt whose dice are rolled, but which is not yet compared with anything."""

    request: AttemptRequest
    seed: str | None
    mode: rules.Mode
    throw: Throw
    bonus: Bonus
    result: int

    def fields(self) -> dict[str, Any]:
        """The fields of a `RolledResponse` that do not depend on the opposition."""
        fields = attempt_values(self.request, self.mode, self.bonus)
        fields["result"] = self.result
        fields["natural"], fields["dice"] = self.throw.natural, self.throw.dice
        return fields


def attempt_values(request: AttemptRequest, mode: rules.Mode, bonus: Bonus) -> dict[str, Any]:
    """The fields of an `AttemptResponse`."""
    return {
        "name": request.name,
        "kind": request.kind,
        "skill": request.skill,
        "attribute": request.attribute,
        "rank": request.rank,
        "subject": request.subject,
        "mode": mode,
        "bonus": bonus.total,
        "breakdown": bonus.breakdown,
    }


def roll_attempt(attempt: AttemptRequest, seed: str | None) -> RolledAttempt:
    mode, bonus = attempt.mode(), attempt.bonus()
    throw = rules.POOLS[mode].throw(attempt.faces, seed)
    result = rules.result(throw.natural, bonus.total)
    return RolledAttempt(attempt, seed, mode, throw, bonus, result)
