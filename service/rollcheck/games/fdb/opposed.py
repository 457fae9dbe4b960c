"""Rolls an opposed check: each participant against the best result on any other side."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Annotated, TypeVar

from rollcheck.core.folding import fold
from rollcheck.core.rolls import RollResponse
from rollcheck.core.text import doc
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.participants import (
    EncounterRequest,
    ParticipantRequest,
    ParticipantResponse,
    ResultWriter,
    with_outcome,
)
from rollcheck.games.fdb.rules import OpposedOutcome

T = TypeVar("T")
SentSide = Annotated[str | None, doc("The side as sent, as text, or null.")]
Side = list[int]  # The indexes of its members.


class FdbParticipant(ParticipantResponse, frozen=True):
    """The result of one participant."""

    side: SentSide
    outcome: Annotated[OpposedOutcome, doc("The outcome against the best on any other side.")]


class FdbOpposed(RollResponse, frozen=True):
    """A resolved opposed check."""

    winners: Annotated[list[int], doc("The indexes of the participants that win or tie.")]
    participants: Annotated[list[FdbParticipant], doc("In request order.")]


def sides_of(participants: Sequence[ParticipantRequest]) -> list[Side]:
    """Group the participants by side, in order of appearance. One with no side is alone."""
    sides: dict[str | int, Side] = {}
    for index, each in enumerate(participants):
        sides.setdefault((each.side and fold(each.side)) or index, []).append(index)
    return list(sides.values())


def opposition(bests: Sequence[T], best: Callable[[T, T], T]) -> list[T]:
    """Given each side's best result, return for each side the best among all the others.

    A result is a number for a roll, and weights for odds. The running best is taken from both ends,
    so the number of calls to `best` is linear in the number of sides.
    """
    before = list(accumulate(bests[:-1], best))
    after = list(accumulate(reversed(bests[1:]), best))[::-1]
    return [after[0], *map(best, before, after[1:]), before[-1]]


def roll_opposed(opposed: EncounterRequest) -> FdbOpposed:
    seed = opposed.seed_to_use()
    rolled, sides = opposed.roll(seed), sides_of(opposed.participants)
    results = [each.result for each in rolled]
    rivals = opposition([max(map(results.__getitem__, side)) for side in sides], max)
    against = {index: rival for side, rival in zip(sides, rivals, strict=True) for index in side}
    participants = []
    for index, (request, each) in enumerate(zip(opposed.participants, rolled, strict=True)):
        margin = each.result - against[index]
        own = each.seed, rules.opposed_outcome(margin), margin, request.side
        participants.append(each.to_response(FdbParticipant, margin, *own))
    wins, ties = with_outcome(participants, "win"), with_outcome(participants, "tie")
    return FdbOpposed(
        summary=opposed.summarize(_verdict(participants, sides, wins, ties)),
        seed=seed,
        label=opposed.label,
        winners=sorted(wins + ties),
        participants=participants,
    )


def _verdict(
    participants: Sequence[FdbParticipant], sides: Sequence[Side], wins: list[int], ties: list[int]
) -> str:
    """The summary's sentence, which names the winners and their best opponent."""
    writer = ResultWriter(participants)
    leaders = set(wins or ties)
    allies = {index for side in sides if not leaders.isdisjoint(side) for index in side}
    if wins:
        beaten = participants[wins[0]].result - participants[wins[0]].margin
        rival = next(
            index
            for index, each in enumerate(participants)
            if each.result == beaten and index not in allies
        )
        clauses = [f"{writer.clause(wins, 'wins', 'win')} against {writer.name_with_result(rival)}"]
        if ties:
            clauses.append(writer.clause(ties, "only ties", "only tie"))
    else:
        clauses = [f"{writer.clause(ties, 'ties', 'tie')}: a partial win for each, at a cost"]
    if losers := sorted(allies.difference(wins, ties)):
        clauses.append(writer.clause(losers, "loses", "lose"))
    return f"{'; '.join(clauses)}."
