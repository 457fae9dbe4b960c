"""Counts the ways in which dice can give each result. A weight is such a count."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, count, groupby, pairwise, product
from operator import mul, sub
from typing import Any, TypeVar

from msgspec import Struct

from rollcheck.core.dice import D20, Pool

T = TypeVar("T")


class Weights(Struct, frozen=True):
    """The distribution of a number. `at_most[i]` is the weight of all values up to `low + i`."""

    low: int
    at_most: list[int]

    @property
    def high(self) -> int:
        return self.low + len(self.at_most) - 1

    @property
    def total(self) -> int:
        return self.at_most[-1]

    def through(self, rule: Callable[[int], int]) -> "Weights":
        """The weights of what a rule makes of each value. Pass the function that a roll uses."""
        ways: dict[int, int] = {}
        for value, weight in zip(map(rule, count(self.low)), self.ways(), strict=False):
            ways[value] = ways.get(value, 0) + weight
        return from_counts(ways)

    def ways(self) -> list[int]:
        """The weight of each value, from `low` up."""
        return list(map(sub, self.at_most, [0, *self.at_most]))

    def window(self, start: int, length: int) -> list[int]:
        """`at_most` for `length` values from `start`. They may lie outside the number's range."""
        at_most, offset = self.at_most, start - self.low
        if offset < 0:
            at_most, offset = [0] * min(-offset, length) + at_most, 0
        part = at_most[offset : offset + length]
        return part + at_most[-1:] * (length - len(part))

    def mean(self) -> float:
        total = self.total
        return ((self.high + 1) * total - sum(self.at_most)) / total


def from_counts(ways: Mapping[int, int]) -> Weights:
    """The weights of a number, from how many ways give each of its values."""
    low, high = min(ways), max(ways)
    return Weights(low, list(accumulate([ways.get(value, 0) for value in range(low, high + 1)])))


def certain(value: int) -> Weights:
    """The weights of a number that can have only one value."""
    return Weights(value, [1])


def kept_die(pool: Pool, supplied: Sequence[int] | None) -> Weights:
    """The weights of a pool's kept die. Supplied faces count as already rolled."""
    return _every_throw(pool) if supplied is None else certain(pool.keep(supplied))


@cache  # For speed: three dice have 8,000 throws.
def _every_throw(pool: Pool) -> Weights:
    return from_counts(Counter(map(pool.keep, product(range(1, D20 + 1), repeat=pool.count))))


def higher(first: Weights, second: Weights) -> Weights:
    """The weights of the higher of two independent numbers. It is at most x if both are."""
    low = max(first.low, second.low)
    length = max(first.high, second.high) - low + 1
    return Weights(low, list(map(mul, first.window(low, length), second.window(low, length))))


def lower(first: Weights, second: Weights) -> Weights:
    """The weights of the lower of two independent numbers. It is over x if both are."""
    low = min(first.low, second.low)
    length = min(first.high, second.high) - low + 1
    pairs = zip(first.window(low, length), second.window(low, length), strict=True)
    one, other = first.total, second.total
    total = one * other
    return Weights(low, [total - (one - a) * (other - b) for a, b in pairs])


class Margins:
    """The weights of one number minus another number, when the two are independent."""

    def __init__(self, own: Weights, opposition: Weights) -> None:
        self.ways = own.ways()
        self.total = own.total * opposition.total
        self.low, self.high = own.low - opposition.high, own.high - opposition.low
        # At index i: the weight of the opposition that `own.low` beats by at least `high` - i.
        self.beaten = opposition.window(own.low - self.high, self.high - self.low + len(self.ways))

    def at_least(self, margin: int) -> int:
        """The weight of all margins from this one up."""
        return sum(map(mul, self.ways, self.beaten[self.high - margin :]))

    def by_verdict(self, judge: Callable[[int], T]) -> dict[T, int]:
        """The weight of each value that `judge` can return.

        Each value must belong to one unbroken range of margins.
        """
        starts = _first_margins(judge, self.low, self.high)
        bounds = [self.total, *map(self.at_least, list(starts.values())[1:]), 0]
        return {verdict: a - b for verdict, (a, b) in zip(starts, pairwise(bounds), strict=True)}


@lru_cache(maxsize=4096)  # For speed: most requests have one of a few ranges of margins.
def _first_margins(judge: Callable[[int], Any], low: int, high: int) -> dict[Any, int]:
    """For each value that `judge` returns, the lowest margin that gives it."""
    return {verdict: next(margins) for verdict, margins in groupby(range(low, high + 1), judge)}
