"""A check's odds: every face, weighed through the rules that judge a roll."""

from typing import Annotated, get_args

from msgspec import Struct

from rollcheck.core.chance import DISTRIBUTION, Chance, Mean, ValueChance, chance, chances, fraction
from rollcheck.core.rolls import Label
from rollcheck.core.text import doc
from rollcheck.core.weights import certain, kept_die
from rollcheck.games.pte.rules import (
    POOLS,
    SUCCESSES,
    TOTALS,
    NetMode,
    Outcome,
    PteCheckRequest,
    net_mode,
)

_OUTCOMES = get_args(Outcome)


class PteOutcomeChances(Struct, frozen=True):
    """The chance of each outcome. They sum to 1."""

    critical_success: Annotated[Chance, doc("A critical success.")]
    success: Annotated[Chance, doc("A success that is not critical.")]
    failure: Annotated[Chance, doc("A failure that is not critical.")]
    critical_failure: Annotated[Chance, doc("A critical failure.")]


class PteResultChance(ValueChance, frozen=True):
    """How likely one result is."""

    outcome: Annotated[Outcome, doc("The outcome of that result.")]


class PteCheckOdds(Struct, frozen=True):
    """The exact odds of a Paths to Eternity check."""

    label: Label
    mode: NetMode
    success: Annotated[Chance, doc("The chance of a success, critical or not.")]
    outcomes: Annotated[PteOutcomeChances, doc("The chance of each outcome.")]
    distribution: Annotated[list[PteResultChance], DISTRIBUTION]
    mean: Mean


def check_odds(check: PteCheckRequest) -> PteCheckOdds:
    mode = net_mode(check.advantage, check.disadvantage)
    if mode in TOTALS:
        results = certain(TOTALS[mode])
    else:
        results = kept_die(POOLS[mode], check.faces).plus(check.bane)
    total, outcomes, distribution = results.total, dict.fromkeys(_OUTCOMES, 0), []
    for result, weight in enumerate(results.ways(), results.low):
        outcome = check.outcome(result)
        outcomes[outcome] += weight
        distribution.append(
            PteResultChance(weight / total, fraction(weight, total), result, outcome)
        )
    return PteCheckOdds(
        label=check.label,
        mode=mode,
        success=chance(sum([outcomes[each] for each in SUCCESSES]), total),
        outcomes=PteOutcomeChances(*chances(outcomes, _OUTCOMES)),
        distribution=distribution,
        mean=results.mean(),
    )
