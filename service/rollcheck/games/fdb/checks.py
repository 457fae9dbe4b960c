"""Rolls one FDB check, with or without a DC, and writes its summary."""

from typing import Annotated

from rollcheck.core.dice import Dice
from rollcheck.core.rolls import RollResponse
from rollcheck.core.text import count_of, doc, safe_inline
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.attempts import Boosts, Natural, Result, roll_attempt
from rollcheck.games.fdb.rules import BonusTotal, Breakdown, FdbCheckRequest, NetMode, Outcome


class FdbCheck(RollResponse, frozen=True):
    """A resolved The Fire Down Below check."""

    outcome: Annotated[Outcome | None, doc("Meeting the DC is a `tie`. Null with no DC.")]
    result: Result
    natural: Natural
    bonus: BonusTotal
    breakdown: Breakdown
    dc: Annotated[int | None, doc("The DC as sent, or null.")]
    margin: Annotated[int | None, doc("The result minus the DC. Null with no DC.")]
    boosts: Boosts
    mode: NetMode
    dice: Dice


def roll_check(check: FdbCheckRequest) -> FdbCheck:
    rolled = roll_attempt(check, check.seed_to_use())
    terms = _terms(rolled.bonus.breakdown, rolled.result)
    working = f"{_lead(check)} {rolled.throw.text}{terms}"
    margin, outcome, sentence = None, None, f"{working}."
    if check.dc is not None:
        margin = rolled.result - check.dc
        outcome = rules.outcome(margin)
        sentence = _verdict(outcome, rules.boosts(margin), working, check.dc)
    summary = check.summary(sentence)
    return rolled.to_response(
        FdbCheck, margin, summary=summary, label=check.label, outcome=outcome, dc=check.dc
    )


def _lead(check: FdbCheckRequest) -> str:
    """The start of the sentence, such as "Ana's climb check rolled"."""
    who = check.name and safe_inline(check.name)
    if check.kind == "plain":
        return f"{who} rolled" if who else "Rolled"
    if check.kind == "save":
        what = f"{check.attribute} save" if check.attribute else "save"
    else:
        what = f"{check.skill or check.attribute or check.kind} check"
    lead = f"{who}'s {what}" if who else what.capitalize()
    return f"{lead} ({safe_inline(check.subject)}) rolled" if check.subject else f"{lead} rolled"


def _terms(breakdown: Breakdown, result: int) -> str:
    """The bonus as a sum, such as " + 2 strength = 14"."""
    terms = [
        f" {'+' if line.value > 0 else '-'} {abs(line.value)} {safe_inline(line.label)}"
        for line in breakdown
        if line.value
    ]
    return f"{''.join(terms)} = {result}" if terms else ""


def _verdict(outcome: Outcome, boosts: int, working: str, dc: int) -> str:
    """The summary's sentence. `working` says how the result was reached."""
    earned = f" with {count_of(boosts, 'boost')}!" if boosts else "."
    if outcome == "success":
        return f"Success{earned} {working}, over DC {dc}."
    if outcome == "tie":
        return f"Tie: a partial win, at a cost. {working}, level with DC {dc}."
    return f"Failure. {working}, under DC {dc}."
