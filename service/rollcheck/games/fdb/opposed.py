"""Rolls an opposed check: each participant against the best result on any other side."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Annotated, TypeVar

from rollcheck.core.folding import fold
from rollcheck.core.rolls import RollResponse
from rollcheck.core.text import display_name, doc
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.participants import (
    EncounterRequest,
    ParticipantRequest,
    ParticipantResponse,
    ResultWriter,
    list_some,
    names_all,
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


def side_names(
    participants: Sequence[ParticipantRequest | FdbParticipant],
    sides: Sequence[Side],
    names: Sequence[str],
) -> list[str]:
    """The sides' names for a summary, or an empty list if none has a name.

    A side with no name is called by the name of its member, which is in `names`.
    """
    own_names = [display_name(participants[side[0]].side) for side in sides]
    if not any(own_names):
        return []
    pairs = zip(own_names, sides, strict=True)
    return [f"Side {name}" if name else names[side[0]] for name, side in pairs]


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
    against = {index: rivals[number] for number, side in enumerate(sides) for index in side}
    participants = []
    for index, each in enumerate(rolled):
        request, margin = opposed.participants[index], each.result - against[index]
        participant = FdbParticipant(
            **each.fields(),
            boosts=rules.boosts(margin),
            seed=each.seed,
            outcome=rules.opposed_outcome(margin),
            margin=margin,
            label=request.label,
            side=request.side,
        )
        participants.append(participant)
    wins, ties = with_outcome(participants, "win"), with_outcome(participants, "tie")
    return FdbOpposed(
        summary=opposed.summarize(_verdict(participants, results, sides, wins, ties)),
        seed=seed,
        label=opposed.label,
        winners=sorted(wins + ties),
        participants=participants,
    )


def _verdict(
    participants: Sequence[FdbParticipant],
    results: list[int],
    sides: Sequence[Side],
    wins: list[int],
    ties: list[int],
) -> str:
    """The summary's sentences: which side won, and then each participant's result."""
    writer = ResultWriter(participants)
    leaders = set(wins or ties)
    leading_sides = [side for side in sides if not leaders.isdisjoint(side)]
    allies = {index for side in leading_sides for index in side}
    rivals = [index for index in range(len(results)) if index not in allies]
    rivals.sort(key=results.__getitem__, reverse=True)
    if not names_all(len(participants)):
        rivals = rivals[:1] if wins else []
    losers = sorted(allies.difference(wins, ties))
    if wins:
        clauses = [f"{writer.clause(wins, 'wins', 'win')} against {writer.group(rivals)}"]
        if ties:
            clauses.append(writer.clause(ties, "only ties", "only tie"))
    else:
        clauses = [f"{writer.clause(ties, 'ties', 'tie')}: a partial win for each, at a cost"]
        losers += rivals
    if losers:
        clauses.append(writer.clause(losers, "loses", "lose"))
    sentence = f"{'; '.join(clauses)}."
    if named := side_names(participants, leading_sides, writer.names):
        return f"{list_some(named, len(named))} {'wins' if len(named) == 1 else 'tie'}. {sentence}"
    return sentence
