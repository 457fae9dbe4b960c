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
    percent,
    result_chances,
)
from rollcheck.core.rolls import Label, Name, Summary
from rollcheck.core.text import display_name, doc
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

    summary: Summary
    label: Label
    name: Name
    success_rating: Annotated[int, doc("The Success Rating that was used.")]
    mode: NetMode
    success: Annotated[Chance, doc("The chance of a success, critical or not.")]
    outcomes: Annotated[PteOutcomeChances, doc("The chance of each outcome.")]
    distribution: Annotated[list[PteResultChance], DISTRIBUTION]
    mean: Mean


def check_odds(check: PteCheckRequest) -> PteCheckOdds:
    mode = check.mode()
    pool = rules.POOLS[mode]
    results = kept_die(pool, check.faces).through(lambda natural: check.result_in(pool, natural))
    distribution = result_chances(PteResultChance, results, check.outcome)
    outcomes = dict.fromkeys(_OUTCOMES, 0)
    for each, weight in zip(distribution, filter(None, results.ways()), strict=True):
        outcomes[each.outcome] += weight
    success = chance(sum([outcomes[each] for each in rules.SUCCESSES]), results.total)
    by_outcome = PteOutcomeChances(**chances(outcomes, _OUTCOMES))
    who = display_name(check.name)
    sentence = (
        f"Odds{f' for {who}' if who else ''} with Success Rating {check.success_rating}: "
        f"{percent(success)} success, including {percent(by_outcome.critical_success)} critical "
        f"success. Critical failure is {percent(by_outcome.critical_failure)}."
    )
    return PteCheckOdds(
        summary=check.summary(sentence),
        label=check.label,
        name=check.name,
        success_rating=check.success_rating,
        mode=mode,
        success=success,
        outcomes=by_outcome,
        distribution=distribution,
        mean=results.mean(),
    )
