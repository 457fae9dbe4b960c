"""Rolls a PtE check, and writes its summary."""

from typing import Annotated

from rollcheck.core.dice import Dice
from rollcheck.core.rolls import Name, RollResponse
from rollcheck.core.text import display_name, doc
from rollcheck.games.pte import rules
from rollcheck.games.pte.rules import NetMode, Outcome, PteCheckRequest


class PteCheck(RollResponse, frozen=True):
    """A resolved Paths to Eternity check."""

    name: Name
    outcome: Annotated[Outcome, doc("The outcome of the check.")]
    success: Annotated[bool, doc("True for a success, critical or not.")]
    result: Annotated[int, doc("The kept die plus the Bane; 1 or 20 in a total mode.")]
    natural: Annotated[int | None, doc("The kept die. Null in a total mode.")]
    bane: Annotated[int, doc("The Bane that was added, so 0 in a total mode.")]
    success_rating: Annotated[int, doc("The Success Rating that was used.")]
    critical_rating: Annotated[int, doc("The Critical Rating that was used.")]
    mode: NetMode
    dice: Dice


def roll_check(check: PteCheckRequest) -> PteCheck:
    mode = check.mode()
    pool = rules.POOLS[mode]
    seed = check.seed_to_use() if pool.count else check.seed
    throw = pool.throw(check.faces, seed)
    result = check.result_in(pool, throw.natural)
    outcome = check.outcome(result)
    who = display_name(check.name) if check.name else ""
    if throw.dice:
        working = f"{who} rolled {throw.text}" if who else f"Rolled {throw.text}"
        if check.bane:
            working += f" + {check.bane} Bane = {result}"
    else:
        note = " (no Bane applies)" if check.bane else ""
        whose = f"{who}'s" if who else "the"
        working = f"{pool.name.capitalize()} makes {whose} result {result}{note}"
    return PteCheck(
        summary=check.summary(_verdict(check, outcome, working)),
        seed=seed,
        label=check.label,
        name=check.name,
        outcome=outcome,
        success=outcome in rules.SUCCESSES,
        result=result,
        natural=throw.natural if throw.dice else None,
        bane=check.bane if throw.dice else 0,
        success_rating=check.success_rating,
        critical_rating=check.critical_rating,
        mode=mode,
        dice=throw.dice,
    )


def _verdict(check: PteCheckRequest, outcome: Outcome, working: str) -> str:
    """The summary's sentence. `working` says how the result was reached."""
    match outcome:
        case "success":
            return f"Success. {working}, within Success Rating {check.success_rating}."
        case "failure":
            return f"Failure. {working}, over Success Rating {check.success_rating}."
        case "critical_success":
            return f"Critical success! {working}, within Critical Rating {check.critical_rating}."
        case "critical_failure":
            return (
                f"Critical failure! {working}, and {rules.CRITICAL_FAILURE} or more always fails."
            )
