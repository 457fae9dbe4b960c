"""What a check is, and how its die is judged."""

from typing import Annotated, Literal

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
NetMode = Annotated[Mode, doc("What the sources of advantage and disadvantage net out to.")]

SUCCESSES: tuple[Outcome, ...] = ("critical_success", "success")
CRITICAL_FAILURE = 20

_MODES: dict[int, Mode] = {
    2: "double_advantage",
    1: "advantage",
    0: "normal",
    -1: "disadvantage",
    -2: "double_disadvantage",
}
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


def net_mode(advantage: int, disadvantage: int) -> Mode:
    """Sources cancel each other one for one, and three or more of one kind make a total."""
    stacks = advantage - disadvantage
    return _MODES.get(stacks) or ("total_advantage" if stacks > 0 else "total_disadvantage")


class PteCheckRequest(RollRequest, frozen=True):
    success_rating: int
    critical_rating: int = 0
    advantage: int = 0
    disadvantage: int = 0
    bane: int = 0

    def bane_with(self, pool: Pool) -> int:
        """The Bane that counts. It is added to a die, so a total takes none."""
        return self.bane if pool.count else 0

    def outcome(self, result: int) -> Outcome:
        if result >= CRITICAL_FAILURE:
            return "critical_failure"
        if result <= self.critical_rating:
            return "critical_success"
        return "success" if result <= self.success_rating else "failure"
