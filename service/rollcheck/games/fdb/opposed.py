"""Participants against each other, side by side."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Annotated, TypeVar

from msgspec import Struct

from rollcheck.core.dice import Dice
from rollcheck.core.folding import fold
from rollcheck.core.rolls import RollResponse
from rollcheck.core.text import doc
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.checks import Boosts, Natural, Result
from rollcheck.games.fdb.participants import (
    ChildSeed,
    EncounterRequest,
    ParticipantNames,
    ParticipantRequest,
    SentName,
    with_outcome,
)
from rollcheck.games.fdb.rules import BonusTotal, Breakdown, NetMode, OpposedOutcome

T = TypeVar("T")
SentSide = Annotated[str | None, doc("The side as sent, as text, or null.")]
Side = list[int]  # Its members' indexes.


class FdbParticipant(Struct, frozen=True):
    """How one participant did."""

    name: SentName
    side: SentSide
    seed: ChildSeed
    outcome: Annotated[OpposedOutcome, doc("How it did against the best on any other side.")]
    result: Result
    natural: Natural
    bonus: BonusTotal
    breakdown: Breakdown
    margin: Annotated[int, doc("The result minus the best result on any other side.")]
    boosts: Boosts
    mode: NetMode
    dice: Dice


class FdbOpposed(RollResponse, frozen=True):
    """A resolved opposed check."""

    winners: Annotated[list[int], doc("The indexes of the participants that win or tie.")]
    participants: Annotated[list[FdbParticipant], doc("In request order.")]


def sides_of(participants: Sequence[ParticipantRequest]) -> list[Side]:
    """In order of first appearance. With no side, one stands alone."""
    sides: dict[str | int, Side] = {}
    for index, each in enumerate(participants):
        sides.setdefault((each.side and fold(each.side)) or index, []).append(index)
    return list(sides.values())


def opposition(bests: Sequence[T], best: Callable[[T, T], T]) -> list[T]:
    """For each side's best result, the best of those of every other side.

    A result is a number for a roll and its weights for odds. Running bests from both ends keep
    the calls to `best` linear in the sides.
    """
    before = list(accumulate(bests[:-1], best))
    after = list(accumulate(reversed(bests[1:]), best))[::-1]
    return [after[0], *map(best, before, after[1:]), before[-1]]


def roll_opposed(opposed: EncounterRequest) -> FdbOpposed:
    seed = opposed.seed_to_use()
    rolled, sides = opposed.roll(seed), sides_of(opposed.participants)
    rivals = opposition([max([rolled[index].result for index in side]) for side in sides], max)
    against = {index: rival for side, rival in zip(sides, rivals, strict=True) for index in side}
    participants = [
        each.judged(
            FdbParticipant, against[index], rules.opposed_outcome, side=each.participant.side
        )
        for index, each in enumerate(rolled)
    ]
    return FdbOpposed(
        summary=opposed.told(_verdict(participants, sides)),
        seed=seed,
        label=opposed.label,
        winners=with_outcome(participants, "win", "tie"),
        participants=participants,
    )


def _verdict(participants: Sequence[FdbParticipant], sides: Sequence[Side]) -> str:
    call = ParticipantNames(participants)
    wins, ties = with_outcome(participants, "win"), with_outcome(participants, "tie")
    leaders = set(wins or ties)
    allies = {index for side in sides if not leaders.isdisjoint(side) for index in side}
    if wins:
        rivals = [index for index in range(len(participants)) if index not in allies]
        rival = max(rivals, key=lambda index: participants[index].result)
        clauses = [f"{call.clause(wins, 'wins', 'win')} against {call.one(rival)}"]
        if ties:
            clauses.append(call.clause(ties, "only ties", "only tie"))
    else:
        clauses = [f"{call.clause(ties, 'ties', 'tie')}: a partial win for each, at a cost"]
    if fallen := sorted(allies.difference(wins, ties)):
        clauses.append(call.clause(fallen, "loses", "lose"))
    return f"{'; '.join(clauses)}."
