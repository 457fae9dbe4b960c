"""Rolls one FDB check, with or without a DC, and writes its summary."""

from typing import Annotated

from rollcheck.core.rolls import Label, Summary, UsedSeed
from rollcheck.core.text import count_of, display_name, doc
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.attempts import RolledResponse, describe_attempt, roll_attempt
from rollcheck.games.fdb.rules import Breakdown, FdbCheckRequest, Outcome


class FdbCheck(RolledResponse, frozen=True):
    """A resolved The Fire Down Below check."""

    summary: Summary
    seed: UsedSeed
    label: Label
    outcome: Annotated[Outcome | None, doc("Meeting the DC is a `tie`. Null with no DC.")]
    dc: Annotated[int | None, doc("The DC as sent, or null.")]
    margin: Annotated[int | None, doc("The result minus the DC. Null with no DC.")]


def roll_check(check: FdbCheckRequest) -> FdbCheck:
    rolled = roll_attempt(check, check.seed_to_use())
    terms = _terms(rolled.bonus.breakdown, rolled.result)
    who = describe_attempt(check)
    lead = f"{who} rolled" if who else "Rolled"
    working = f"{lead} {rolled.throw.text}{terms}"
    margin, outcome, boosts, sentence = None, None, 0, f"{working}."
    if check.dc is not None:
        margin = rolled.result - check.dc
        outcome, boosts = rules.outcome(margin), rules.boosts(margin)
        sentence = _verdict(outcome, boosts, working, check.dc)
    return FdbCheck(
        **rolled.fields(),
        boosts=boosts,
        summary=check.summary(sentence),
        seed=rolled.seed,
        label=check.label,
        outcome=outcome,
        dc=check.dc,
        margin=margin,
    )


def _terms(breakdown: Breakdown, result: int) -> str:
    """The bonus as a sum, such as " + 2 strength = 14"."""
    terms = ""
    for line in breakdown:
        if value := line.value:
            is_typed = line.source == "situation"
            label = (display_name(line.label) or "situation") if is_typed else line.label
            terms += f" + {value} {label}" if value > 0 else f" - {-value} {label}"
    return terms and f"{terms} = {result}"


def _verdict(outcome: Outcome, boosts: int, working: str, dc: int) -> str:
    """The summary's sentence. `working` says how the result was reached."""
    earned = f" with {count_of(boosts, 'boost')}!" if boosts else "."
    if outcome == "success":
        return f"Success{earned} {working}, over DC {dc}."
    if outcome == "tie":
        return f"Tie: a partial win, at a cost. {working}, level with DC {dc}."
    return f"Failure. {working}, under DC {dc}."
