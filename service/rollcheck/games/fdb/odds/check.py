"""The exact odds of one FDB check."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any, TypeVar, get_args

from msgspec import Struct

from rollcheck.core.chance import (
    DISTRIBUTION,
    Chance,
    Mean,
    ValueChance,
    chances,
    distribution,
    percent,
    result_chances,
)
from rollcheck.core.dice import FaceValues
from rollcheck.core.rolls import Label, Summary
from rollcheck.core.text import doc
from rollcheck.core.weights import Margins, Weights, certain, kept_die
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.attempts import AttemptResponse, attempt_values, describe_attempt
from rollcheck.games.fdb.rules import Outcome

T = TypeVar("T")
OUTCOMES = get_args(Outcome)


class FdbOutcomeChances(Struct, frozen=True):
    """The chance of each outcome. They sum to 1."""

    success: Annotated[Chance, doc("A result over the DC.")]
    tie: Annotated[Chance, doc("A result equal to the DC.")]
    failure: Annotated[Chance, doc("A result under the DC.")]


class FdbResultChance(ValueChance, frozen=True):
    """How likely one result is."""

    outcome: Annotated[Outcome | None, doc("The outcome of that result. Null with no DC.")]


class AttemptOdds(AttemptResponse, frozen=True):
    """What the odds of a single check, a participant and a party member all have."""

    boosts: Annotated[list[ValueChance], doc("The chance of each possible number of boosts.")]
    mean: Mean


class FdbCheckOdds(AttemptOdds, frozen=True):
    """The exact odds of a The Fire Down Below check."""

    summary: Summary
    label: Label
    dc: Annotated[int | None, doc("The DC as sent, or null.")]
    outcomes: Annotated[FdbOutcomeChances | None, doc("Each outcome's chance. Null with no DC.")]
    distribution: Annotated[list[FdbResultChance], DISTRIBUTION]


class WeighedAttempt(Struct, frozen=True):
    """An attempt that is not rolled, with the weight of each result that it could have."""

    request: rules.AttemptRequest
    bonus: rules.Bonus
    results: Weights

    def against(self, dc: int) -> Margins:
        return Margins(self.results, certain(dc))

    def to_response(
        self, response_type: Callable[..., T], margins: Margins | None, **more: Any
    ) -> T:
        """Build a response. `more` holds the fields that not every response type has."""
        attempt = attempt_values(self.request, self.request.mode(), self.bonus)
        boosts = distribution(margins.by_verdict(rules.boosts) if margins else {0: 1})
        return response_type(**attempt, boosts=boosts, mean=self.results.mean(), **more)


def weigh_attempt(attempt: rules.AttemptRequest) -> WeighedAttempt:
    bonus = attempt.bonus()
    faces = None if attempt.faces is None else tuple(attempt.faces)
    results = result_weights(attempt.mode(), faces, bonus.total)
    return WeighedAttempt(request=attempt, bonus=bonus, results=results)


@lru_cache(maxsize=1024)  # For speed: most attempts have one of a few bonuses.
def result_weights(mode: rules.Mode, faces: FaceValues | None, bonus: int) -> Weights:
    return kept_die(rules.POOLS[mode], faces).through(lambda natural: rules.result(natural, bonus))


def check_odds(check: rules.FdbCheckRequest) -> FdbCheckOdds:
    own, dc = weigh_attempt(check), check.dc
    who = describe_attempt(check) or "A roll"
    margins = outcomes = None
    sentence = f"{who} at {own.bonus.total:+}"
    if dc is None:
        sentence += f" has a mean result of {round(own.results.mean(), 2):g}."
    else:
        margins = own.against(dc)
        outcomes = FdbOutcomeChances(**chances(margins.by_verdict(rules.outcome), OUTCOMES))
        sentence += (
            f" against DC {dc}: {percent(outcomes.success)} success, {percent(outcomes.tie)} tie, "
            f"{percent(outcomes.failure)} failure."
        )

    def judge(result: int) -> Outcome | None:
        return None if dc is None else rules.outcome(result - dc)

    results = result_chances(FdbResultChance, own.results, judge)
    return own.to_response(
        FdbCheckOdds,
        margins,
        summary=check.summary(sentence),
        label=check.label,
        dc=dc,
        outcomes=outcomes,
        distribution=results,
    )
