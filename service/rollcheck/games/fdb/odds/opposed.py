"""The odds of an opposed check, for each participant and each side."""

from functools import reduce
from typing import Annotated, get_args

from msgspec import Struct

from rollcheck.core.chance import Chance, Mean, chance, chances, distribution
from rollcheck.core.rolls import Label
from rollcheck.core.text import about
from rollcheck.core.weights import Margins, higher, lower
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.odds.check import BoostChances, prospect
from rollcheck.games.fdb.opposed import SentSide, opposition, sides_of
from rollcheck.games.fdb.participants import Encounter, SentName
from rollcheck.games.fdb.rules import BonusTotal, Breakdown, NetMode, OpposedOutcome

_OUTCOMES = get_args(OpposedOutcome)


class FdbOpposedChances(Struct, frozen=True):
    """The chance of each outcome. They sum to 1."""

    win: Annotated[Chance, about("A result over the best on any other side.")]
    tie: Annotated[Chance, about("A result equal to it.")]
    loss: Annotated[Chance, about("A result under it.")]


class FdbParticipantOdds(Struct, frozen=True):
    """One participant's odds."""

    name: SentName
    side: SentSide
    mode: NetMode
    bonus: BonusTotal
    breakdown: Breakdown
    outcomes: Annotated[FdbOpposedChances, about("The chance of each outcome.")]
    boosts: BoostChances
    mean: Mean


class FdbSideOdds(Struct, frozen=True):
    """One side's odds. Its members face the same opposition, so these are not products."""

    side: Annotated[str | None, about("As its first member sent it, or null.")]
    participants: Annotated[list[int], about("Its members' indexes.")]
    all_win: Annotated[Chance, about("Every member wins.")]
    any_win: Annotated[Chance, about("At least one member wins.")]
    none_lose: Annotated[Chance, about("Every member wins or ties.")]


class FdbOpposedOdds(Struct, frozen=True):
    """The exact odds of an opposed check."""

    label: Label
    participants: Annotated[list[FdbParticipantOdds], about("In request order.")]
    sides: Annotated[
        list[FdbSideOdds], about("In order of first appearance. One who stands alone is a side.")
    ]


def opposed_odds(opposed: Encounter) -> FdbOpposedOdds:
    entrants = opposed.participants
    prospects, sides = list(map(prospect, entrants)), sides_of(entrants)
    results = [[prospects[index].results for index in side] for side in sides]
    bests = [reduce(higher, each) for each in results]
    participants, side_odds = {}, []
    for side, own, best, rival in zip(
        sides, results, bests, opposition(bests, higher), strict=True
    ):
        for index in side:
            entrant, each = entrants[index], prospects[index]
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
