"""PtE's rules: which dice a check rolls, and what its outcome is."""

from typing import Annotated, Literal, get_args

from rollcheck.core.dice import Pool
from rollcheck.core.rolls import RollRequest
from rollcheck.core.text import doc

Outcome = Literal["critical_success", "success", "failure", "critical_failure"]
Mode = Literal[
    "total_advantage",
    "double_advantage",
    "advantage",
    "normal",
    "disadvantage",
    "double_disadvantage",
    "total_disadvantage",
]
NetMode = Annotated[Mode, doc("The mode, after sources of advantage and disadvantage cancel.")]

SUCCESSES: tuple[Outcome, ...] = ("critical_success", "success")
CRITICAL_FAILURE = 20

_MODES: tuple[Mode, ...] = get_args(Mode)  # From 3 net sources of advantage down to -3.
# A total is a pool of no dice, whose result is fixed.
POOLS: dict[Mode, Pool] = {
    "total_advantage": Pool("total advantage", 0, lambda _: 1),
    "double_advantage": Pool("double advantage", 3, min),
    "advantage": Pool("advantage", 2, min),
    "normal": Pool("normal", 1, max),
    "disadvantage": Pool("disadvantage", 2, max),
    "double_disadvantage": Pool("double disadvantage", 3, max),
    "total_disadvantage": Pool("total disadvantage", 0, lambda _: 20),
}


class PteCheckRequest(RollRequest, frozen=True):
    """A validated PtE check. Its methods are the rules, and a roll and its odds both call them."""

    success_rating: int
    critical_rating: int = 0
    advantage: int = 0
    disadvantage: int = 0
    bane: int = 0

    def mode(self) -> Mode:
        """Sources cancel each other one for one, and three or more of one kind make a total."""
        stacks = self.advantage - self.disadvantage
        return _MODES[0 if stacks > 3 else 6 if stacks < -3 else 3 - stacks]

    def result(self, natural: int) -> int:
        """The result of the kept die."""
        return natural + self.bane

    def result_in(self, pool: Pool, natural: int) -> int:
        """A total has no die, so nothing changes its fixed result."""
        return self.result(natural) if pool.count else natural

    def outcome(self, result: int) -> Outcome:
        if result >= CRITICAL_FAILURE:
            return "critical_failure"
        if result <= self.critical_rating:
            return "critical_success"
        return "success" if result <= self.success_rating else "failure"
