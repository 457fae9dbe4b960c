"""The odds of a party against one DC."""

from typing import Annotated

from msgspec import Struct

from rollcheck.core.chance import Chance, ValueChance, chance, chances, distribution, percent
from rollcheck.core.rolls import Label, Summary
from rollcheck.core.text import doc
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.odds.check import OUTCOMES, AttemptOdds, FdbOutcomeChances, weigh_attempt
from rollcheck.games.fdb.participants import LineLabel, distinct_names, list_some
from rollcheck.games.fdb.party import FdbPartyRequest, PartyDc


class FdbMemberOdds(AttemptOdds, frozen=True):
    """One member's odds."""

    label: LineLabel
    outcomes: Annotated[FdbOutcomeChances, doc("The chance of each outcome.")]


class FdbPartyOdds(Struct, frozen=True):
    """The exact odds of a party against one DC."""

    summary: Summary
    label: Label
    dc: PartyDc
    participants: Annotated[list[FdbMemberOdds], doc("In request order.")]
    all_succeed: Annotated[Chance, doc("Every member beats the DC.")]
    any_succeed: Annotated[Chance, doc("At least one member beats the DC.")]
    none_fail: Annotated[Chance, doc("Every member beats or meets the DC.")]
    successes: Annotated[
        list[ValueChance], doc("The chance of each possible number of successes, from 0 up.")
    ]


def party_odds(party: FdbPartyRequest) -> FdbPartyOdds:
    members = []
    tally = [1]  # The weight of 0, 1, 2... successes among the members so far.
    none_fail = 1
    for member in party.participants:
        own = weigh_attempt(member)
        margins = own.against(party.dc)
        outcomes = margins.by_verdict(rules.outcome)
        hits = outcomes.get("success", 0)
        misses = margins.total - hits
        tally = [a * misses + b * hits for a, b in zip([*tally, 0], [0, *tally], strict=True)]
        none_fail *= margins.total - outcomes.get("failure", 0)
        each = FdbOutcomeChances(**chances(outcomes, OUTCOMES))
        members.append(own.to_response(FdbMemberOdds, margins, label=member.label, outcomes=each))
    total = sum(tally)
    all_succeed, any_succeed = chance(tally[-1], total), chance(total - tally[0], total)
    names, successes = distinct_names(members), [each.outcomes.success for each in members]
    pairs = zip(names, successes, strict=True)
    listed = list_some([f"{name} ({percent(each)})" for name, each in pairs], len(names))
    sentence = (
        f"Chances to beat DC {party.dc}: {listed}. "
        f"All succeed: {percent(all_succeed)}. At least one succeeds: {percent(any_succeed)}."
    )
    return FdbPartyOdds(
        summary=party.summarize(sentence),
        label=party.label,
        dc=party.dc,
        participants=members,
        all_succeed=all_succeed,
        any_succeed=any_succeed,
        none_fail=chance(none_fail, total),
        successes=distribution(dict(enumerate(tally))),
    )
