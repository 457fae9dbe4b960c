"""Rolls one character's attempt. A single check, an opposed check and a party all use this."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from msgspec import Struct

from rollcheck.core.dice import Throw
from rollcheck.core.text import doc
from rollcheck.games.fdb.rules import POOLS, AttemptRequest, Bonus, Mode, boosts

T = TypeVar("T")
Result = Annotated[int, doc("The kept die plus `bonus`.")]
Natural = Annotated[int, doc("The kept die.")]
Boosts = Annotated[int, doc("One boost for each full 10 of a positive margin.")]


class RolledAttempt(Struct, frozen=True):
    """An attempt whose dice are rolled, but which is not yet compared with anything."""

    seed: str | None
    mode: Mode
    throw: Throw
    bonus: Bonus
    result: int

    def to_response(self, response_type: Callable[..., T], margin: int | None, **more: Any) -> T:
        """Build a response. `more` holds the fields that not every response type has."""
        return response_type(
            seed=self.seed,
            result=self.result,
            natural=self.throw.natural,
            bonus=self.bonus.total,
            breakdown=self.bonus.breakdown,
            margin=margin,
            boosts=boosts(margin or 0),
            mode=self.mode,
            dice=self.throw.dice,
            **more,
        )


def roll_attempt(attempt: AttemptRequest, seed: str | None) -> RolledAttempt:
    mode, bonus = attempt.mode, attempt.bonus()
    throw = POOLS[mode].throw(attempt.faces, seed)
    return RolledAttempt(seed, mode, throw, bonus, throw.natural + bonus.total)
