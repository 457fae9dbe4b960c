"""The odds of an opposed check, for each participant and each side."""

from functools import reduce
from typing import Annotated, get_args

from msgspec import Struct

from rollcheck.core.chance import Chance, chance, chances, percent
from rollcheck.core.rolls import Label, Summary
from rollcheck.core.text import doc
from rollcheck.core.weights import Margins, Weights, higher, lower
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.odds.check import AttemptOdds, weigh_attempt
from rollcheck.games.fdb.opposed import SentSide, opposition, side_names, sides_of
from rollcheck.games.fdb.participants import EncounterRequest, LineLabel, distinct_names, list_some
from rollcheck.games.fdb.rules import OpposedOutcome

_OUTCOMES = get_args(OpposedOutcome)


class FdbOpposedChances(Struct, frozen=True):
    """The chance of each outcome. They sum to 1."""

    win: Annotated[Chance, doc("A result over the best on any other side.")]
    tie: Annotated[Chance, doc("A result equal to the best on any other side.")]
    loss: Annotated[Chance, doc("A result under the best on any other side.")]


class FdbParticipantOdds(AttemptOdds, frozen=True):
    """One participant's odds."""

    label: LineLabel
    side: SentSide
    outcomes: Annotated[FdbOpposedChances, doc("The chance of each outcome.")]


class FdbSideOdds(Struct, frozen=True):
    """One side's odds. They are not products of its members' odds, which are not independent."""

    side: Annotated[str | None, doc("The side as its first member sent it, or null.")]
    participants: Annotated[list[int], doc("Its members' indexes.")]
    all_win: Annotated[Chance, doc("Every member wins.")]
    any_win: Annotated[Chance, doc("At least one member wins.")]
    none_lose: Annotated[Chance, doc("Every member wins or ties.")]


class FdbOpposedOdds(Struct, frozen=True):
    """The exact odds of an opposed check."""

    summary: Summary
    label: Label
    participants: Annotated[list[FdbParticipantOdds], doc("In request order.")]
    sides: Annotated[
        list[FdbSideOdds],
        doc("In order of first appearance. A participant with no side is a side of one."),
    ]


def opposed_odds(opposed: EncounterRequest) -> FdbOpposedOdds:
    weighed = [weigh_attempt(each) for each in opposed.participants]
    sides = sides_of(opposed.participants)
    results = [[weighed[index].results for index in side] for side in sides]
    bests = [reduce(higher, each) for each in results]
    participants, side_odds = {}, []
    for side, own, best, rival in zip(
        sides, results, bests, opposition(bests, higher), strict=True
    ):
        outcomes = {}
        for index in side:
            request, margins = opposed.participants[index], Margins(weighed[index].results, rival)
            outcomes[index] = margins.by_verdict(rules.opposed_outcome)
            participants[index] = weighed[index].to_response(
                FdbParticipantOdds,
                margins,
                label=request.label,
                side=request.side,
                outcomes=FdbOpposedChances(**chances(outcomes[index], _OUTCOMES)),
            )
        # All members win if the worst of them wins, and any member wins if the best does.
        of_worst = of_best = outcomes[side[0]]
        if len(side) > 1:
            of_worst, of_best = _outcomes(reduce(lower, own), rival), _outcomes(best, rival)
        total = sum(of_worst.values())
        all_win, any_win = (chance(each.get("win", 0), total) for each in (of_worst, of_best))
        none_lose = chance(total - of_worst.get("loss", 0), total)
        name = opposed.participants[side[0]].side
        side_odds.append(
            FdbSideOdds(
                side=name, participants=side, all_win=all_win, any_win=any_win, none_lose=none_lose
            )
        )
    in_order = [participants[index] for index in range(len(weighed))]
    summary = opposed.summarize(_chances_to_win(opposed, in_order, side_odds))
    return FdbOpposedOdds(
        summary=summary, label=opposed.label, participants=in_order, sides=side_odds
    )


def _chances_to_win(
    opposed: EncounterRequest, participants: list[FdbParticipantOdds], sides: list[FdbSideOdds]
) -> str:
    """The summary's sentences: each side's chance if any has a name, and then each one's own."""
    names = distinct_names(participants)
    each_alone = _most_likely_first(names, [each.outcomes.win for each in participants])
    named = side_names(opposed.participants, [each.participants for each in sides], names)
    if not named:
        return f"Chances to win: {each_alone}."
    each_side = _most_likely_first(named, [each.any_win for each in sides])
    return f"Chances to win: {each_side}. For each participant: {each_alone}."


def _most_likely_first(names: list[str], wins: list[Chance]) -> str:
    ranked = sorted(range(len(wins)), key=lambda index: -wins[index].probability)
    return list_some([f"{names[index]} ({percent(wins[index])})" for index in ranked], len(wins))


def _outcomes(own: Weights, rival: Weights) -> dict[OpposedOutcome, int]:
    return Margins(own, rival).by_verdict(rules.opposed_outcome)
