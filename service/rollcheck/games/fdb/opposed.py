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
from rollcheck.games.fdb.attempts import Boosts, Natural, Result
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
Side = list[int]  # The indexes of its members.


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
    participants = []
    for index, (request, each) in enumerate(zip(opposed.participants, rolled, strict=True)):
        margin = each.result - against[index]
        outcome, name, side = rules.opposed_outcome(margin), request.name, request.side
        participants.append(
            each.to_response(FdbParticipant, margin, outcome=outcome, name=name, side=side)
        )
    return FdbOpposed(
        summary=opposed.summarize(_verdict(participants, sides)),
        seed=seed,
        label=opposed.label,
        winners=with_outcome(participants, "win", "tie"),
        participants=participants,
    )


def _verdict(participants: Sequence[FdbParticipant], sides: Sequence[Side]) -> str:
    names = ParticipantNames(participants)
    wins, ties = with_outcome(participants, "win"), with_outcome(participants, "tie")
    leaders = set(wins or ties)
    allies = {index for side in sides if not leaders.isdisjoint(side) for index in side}
    if wins:
        rivals = [index for index in range(len(participants)) if index not in allies]
        rival = max(rivals, key=lambda index: participants[index].result)
        clauses = [f"{names.clause(wins, 'wins', 'win')} against {names.name_with_result(rival)}"]
        if ties:
            clauses.append(names.clause(ties, "only ties", "only tie"))
    else:
        clauses = [f"{names.clause(ties, 'ties', 'tie')}: a partial win for each, at a cost"]
    if losers := sorted(allies.difference(wins, ties)):
        clauses.append(names.clause(losers, "loses", "lose"))
    return f"{'; '.join(clauses)}."
