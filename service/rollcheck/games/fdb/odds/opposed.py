"""The odds of an opposed check, for each participant and each side."""

from functools import reduce
from typing import Annotated, get_args

from msgspec import Struct

from rollcheck.core.chance import Chance, Mean, chance, chances, distribution
from rollcheck.core.rolls import Label
from rollcheck.core.text import doc
from rollcheck.core.weights import Margins, higher, lower
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.odds.check import BoostChances, attempt_weights
from rollcheck.games.fdb.opposed import SentSide, opposition, sides_of
from rollcheck.games.fdb.participants import EncounterRequest, SentName
from rollcheck.games.fdb.rules import BonusTotal, Breakdown, NetMode, OpposedOutcome

_OUTCOMES = get_args(OpposedOutcome)


class FdbOpposedChances(Struct, frozen=True):
    """The chance of each outcome. They sum to 1."""

    win: Annotated[Chance, doc("A result over the best on any other side.")]
    tie: Annotated[Chance, doc("A result equal to it.")]
    loss: Annotated[Chance, doc("A result under it.")]


class FdbParticipantOdds(Struct, frozen=True):
    """One participant's odds."""

    name: SentName
    side: SentSide
    mode: NetMode
    bonus: BonusTotal
    breakdown: Breakdown
    outcomes: Annotated[FdbOpposedChances, doc("The chance of each outcome.")]
    boosts: BoostChances
    mean: Mean


class FdbSideOdds(Struct, frozen=True):
    """One side's odds. Its members face the same opposition, so these are not products."""

    side: Annotated[str | None, doc("As its first member sent it, or null.")]
    participants: Annotated[list[int], doc("Its members' indexes.")]
    all_win: Annotated[Chance, doc("Every member wins.")]
    any_win: Annotated[Chance, doc("At least one member wins.")]
    none_lose: Annotated[Chance, doc("Every member wins or ties.")]


class FdbOpposedOdds(Struct, frozen=True):
    """The exact odds of an opposed check."""

    label: Label
    participants: Annotated[list[FdbParticipantOdds], doc("In request order.")]
    sides: Annotated[
        list[FdbSideOdds],
        doc("In order of first appearance. One who stands alone is a side."),
    ]


def opposed_odds(opposed: EncounterRequest) -> FdbOpposedOdds:
    entrants = opposed.participants
    weights, sides = list(map(attempt_weights, entrants)), sides_of(entrants)
    results = [[weights[index].results for index in side] for side in sides]
    bests = [reduce(higher, each) for each in results]
    participants, side_odds = {}, []
    for side, own, best, rival in zip(
        sides, results, bests, opposition(bests, higher), strict=True
    ):
        for index in side:
            entrant, each = entrants[index], weights[index]
            margins = Margins(each.results, rival)
            worst = margins.judged(rules.opposed_outcome)
            outcomes = FdbOpposedChances(*chances(worst, _OUTCOMES))
            participants[index] = FdbParticipantOdds(
                name=entrant.name,
                side=entrant.side,
                mode=entrant.mode,
                bonus=each.bonus.total,
                breakdown=each.bonus.breakdown,
                outcomes=outcomes,
                boosts=distribution(margins.judged(rules.boosts)),
                mean=each.results.mean(),
            )
        all_win = any_win = outcomes.win
        if len(side) > 1:  # All win if the worst of them does, and any if the best does.
            worst = Margins(reduce(lower, own), rival).judged(rules.opposed_outcome)
            [all_win] = chances(worst, ["win"])
            [any_win] = chances(Margins(best, rival).judged(rules.opposed_outcome), ["win"])
        total = sum(worst.values())
        none_lose = chance(total - worst.get("loss", 0), total)
        side_odds.append(FdbSideOdds(entrants[side[0]].side, side, all_win, any_win, none_lose))
    return FdbOpposedOdds(opposed.label, [participants[n] for n in range(len(entrants))], side_odds)
