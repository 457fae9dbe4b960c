"""The exact odds of a PtE check. Each face is weighed with the same rules that judge a roll."""

from typing import Annotated, get_args

from msgspec import Struct

from rollcheck.core.chance import (
    DISTRIBUTION,
    Chance,
    Mean,
    ValueChance,
    chance,
    chances,
    result_chances,
)
from rollcheck.core.rolls import Label
from rollcheck.core.text import doc
from rollcheck.core.weights import kept_die
from rollcheck.games.pte import rules
from rollcheck.games.pte.rules import NetMode, Outcome, PteCheckRequest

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
    mode = rules.net_mode(check.advantage, check.disadvantage)
    pool = rules.POOLS[mode]
    results = kept_die(pool, check.faces).plus(check.bane_with(pool))
    distribution = result_chances(PteResultChance, results, check.outcome)
    outcomes = dict.fromkeys(_OUTCOMES, 0)
    for each, weight in zip(distribution, results.ways(), strict=True):
        outcomes[each.outcome] += weight
    return PteCheckOdds(
        label=check.label,
        mode=mode,
        success=chance(sum([outcomes[each] for each in rules.SUCCESSES]), results.total),
        outcomes=PteOutcomeChances(*chances(outcomes, _OUTCOMES)),
        distribution=distribution,
        mean=results.mean(),
    )
