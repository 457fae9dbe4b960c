"""A check's odds: every face, weighed through the rules that judge a roll."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar, get_args

from msgspec import Struct

from rollcheck.core.chance import (
    DISTRIBUTION,
    Chance,
    Mean,
    ValueChance,
    chances,
    distribution,
    result_chances,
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

T = TypeVar("T")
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


class WeighedAttempt(Struct, frozen=True):
    """An attempt that is not rolled, with the weight of each result that it could have."""

    request: AttemptRequest
    bonus: Bonus
    results: Weights

    def to_response(
        self, response_type: Callable[..., T], margins: Margins | None, **more: Any
    ) -> T:
        """Build a response. `more` holds the fields that not every response type has."""
        return response_type(
            mode=self.request.mode,
            bonus=self.bonus.total,
            breakdown=self.bonus.breakdown,
            boosts=distribution(margins.by_verdict(rules.boosts) if margins else {0: 1}),
            mean=self.results.mean(),
            **more,
        )


def weigh_attempt(attempt: AttemptRequest) -> WeighedAttempt:
    bonus = attempt.bonus()
    die = kept_die(POOLS[attempt.mode], attempt.faces)
    return WeighedAttempt(attempt, bonus, die.plus(bonus.total))


def check_odds(check: FdbCheckRequest) -> FdbCheckOdds:
    own, dc = weigh_attempt(check), check.dc
    margins = outcomes = None
    if dc is not None:
        margins = Margins(own.results, certain(dc))
        outcomes = FdbOutcomeChances(*chances(margins.by_verdict(rules.outcome), OUTCOMES))
    results = result_chances(
        FdbResultChance,
        own.results,
        lambda result: None if dc is None else rules.outcome(result - dc),
    )
    return own.to_response(
        FdbCheckOdds, margins, label=check.label, outcomes=outcomes, distribution=results
    )
