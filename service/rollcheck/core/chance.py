"""Turns whole-number weights into exact chances. Nothing is sampled or rounded."""

from collections.abc import Callable, Iterable, Mapping
from math import gcd
from typing import Annotated, Any, TypeVar

from msgspec import Struct

from rollcheck.core.text import doc
from rollcheck.core.weights import Weights

T = TypeVar("T")


class Chance(Struct, frozen=True):
    """How likely something is."""

    probability: Annotated[float, doc("From 0 to 1: the nearest float to `fraction`.")]
    fraction: Annotated[str, doc("Exact and in lowest terms, such as `39/400`, `0/1` or `1/1`.")]


class ValueChance(Chance, frozen=True):
    """How likely one value is."""

    value: Annotated[int, doc("The value.")]


Mean = Annotated[float, doc("The mean result.")]
DISTRIBUTION = doc("The chance of each possible result, from lowest to highest. They sum to 1.")


def fraction(weight: int, total: int) -> str:
    """The text of a fraction in lowest terms."""
    common = gcd(weight, total)
    return f"{weight // common}/{total // common}"


def chance(weight: int, total: int) -> Chance:
    return Chance(probability=weight / total, fraction=fraction(weight, total))


def chances(weights: Mapping[Any, int], names: Iterable[str]) -> dict[str, Chance]:
    """The chance of each named outcome, including those that are impossible."""
    total = sum(weights.values())
    return {name: chance(weights.get(name, 0), total) for name in names}


def distribution(weights: Mapping[int, int]) -> list[ValueChance]:
    """The chance of each possible value."""
    total = sum(weights.values())
    return [
        ValueChance(probability=weight / total, fraction=fraction(weight, total), value=value)
        for value, weight in weights.items()
        if weight
    ]


def result_chances(
    chance_type: Callable[..., T], results: Weights, judge: Callable[[int], str | None]
) -> list[T]:
    """The chance of each possible result, with the outcome that `judge` gives it."""
    total = results.total
    return [
        chance_type(
            probability=weight / total,
            fraction=fraction(weight, total),
            value=result,
            outcome=judge(result),
        )
        for result, weight in enumerate(results.ways(), results.low)
        if weight
    ]


def percent(chance: Chance) -> str:
    """A chance for a summary. Only what is impossible is "0%", and only what is certain "100%"."""
    if chance.fraction in ("0/1", "1/1") or 0.0001 <= chance.probability <= 0.9999:
        return f"{round(chance.probability * 100, 2):g}%"
    return "<0.01%" if chance.probability < 0.5 else ">99.99%"
