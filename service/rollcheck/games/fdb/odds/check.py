"""A check's odds: every face, weighed through the rules that judge a roll."""

from typing import Annotated, get_args

from msgspec import Struct

from rollcheck.core.chance import (
    DISTRIBUTION,
    Chance,
    Mean,
    ValueChance,
    chances,
    distribution,
    fraction,
)
from rollcheck.core.rolls import Label
from rollcheck.core.text import doc
from rollcheck.core.weights import Margins, Weights, certain, kept_die
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.rules import (
    POOLS,
    AttemptRequest,
    Bonus,
    BonusTotal,
    Breakdown,
    FdbCheckRequest,
    NetMode,
    Outcome,
)

OUTCOMES = get_args(Outcome)

BoostChances = Annotated[
    list[ValueChance], doc("The chance of each possible number of boosts, in rising order.")
]


class FdbOutcomeChances(Struct, frozen=True):
    """The chance of each outcome. They sum to 1."""

    success: Annotated[Chance, doc("A result over the DC.")]
    tie: Annotated[Chance, doc("A result equal to the DC.")]
    failure: Annotated[Chance, doc("A result under the DC.")]


class FdbResultChance(ValueChance, frozen=True):
    """How likely one result is."""

    outcome: Annotated[Outcome | None, doc("The outcome of that result. Null with no DC.")]


class FdbCheckOdds(Struct, frozen=True):
    """The exact odds of a The Fire Down Below check."""

    label: Label
    mode: NetMode
    bonus: BonusTotal
    breakdown: Breakdown
    outcomes: Annotated[FdbOutcomeChances | None, doc("Each outcome's chance. Null with no DC.")]
    boosts: BoostChances
    distribution: Annotated[list[FdbResultChance], DISTRIBUTION]
    mean: Mean


class AttemptWeights(Struct, frozen=True, gc=False):
    """An attempt that has yet to be rolled."""

    bonus: Bonus
    results: Weights


def attempt_weights(attempt: AttemptRequest) -> AttemptWeights:
    bonus = attempt.bonus()
    return AttemptWeights(bonus, kept_die(POOLS[attempt.mode], attempt.faces).plus(bonus.total))


def check_odds(check: FdbCheckRequest) -> FdbCheckOdds:
    own, dc = attempt_weights(check), check.dc
    outcomes, boosts = None, {0: 1}
    if dc is not None:
        margins = Margins(own.results, certain(dc))
        outcomes = FdbOutcomeChances(*chances(margins.judged(rules.outcome), OUTCOMES))
        boosts = margins.judged(rules.boosts)
    total = own.results.total
    return FdbCheckOdds(
        label=check.label,
        mode=check.mode,
        bonus=own.bonus.total,
        breakdown=own.bonus.breakdown,
        outcomes=outcomes,
        boosts=distribution(boosts),
        distribution=[
            FdbResultChance(
                weight / total,
                fraction(weight, total),
                result,
                None if dc is None else rules.outcome(result - dc),
            )
            for result, weight in enumerate(own.results.ways(), own.results.low)
        ],
        mean=own.results.mean(),
    )
