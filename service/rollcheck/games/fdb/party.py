"""Several against one DC. Each has an outcome, and the party has none."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from rollcheck.core.dice import Dice
from rollcheck.core.rolls import RollResponse
from rollcheck.core.text import doc
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.attempts import Boosts, Natural, Result
from rollcheck.games.fdb.participants import (
    ChildSeed,
    EncounterRequest,
    ParticipantNames,
    SentName,
    with_outcome,
)
from rollcheck.games.fdb.rules import BonusTotal, Breakdown, NetMode, Outcome

PartyDc = Annotated[int, doc("The DC as sent.")]


class FdbPartyRequest(EncounterRequest, frozen=True):
    dc: int


class FdbMember(Struct, frozen=True):
    """How one member of a party did."""

    name: SentName
    seed: ChildSeed
    outcome: Annotated[Outcome, doc("Meeting the DC is a `tie`.")]
    result: Result
    natural: Natural
    bonus: BonusTotal
    breakdown: Breakdown
    margin: Annotated[int, doc("The result minus the DC.")]
    boosts: Boosts
    mode: NetMode
    dice: Dice


class FdbParty(RollResponse, frozen=True):
    """A party's checks against one DC."""

    dc: PartyDc
    successes: Annotated[list[int], doc("The indexes of those who beat the DC.")]
    ties: Annotated[list[int], doc("The indexes of those who meet it.")]
    failures: Annotated[list[int], doc("The indexes of those who fall short.")]
    participants: Annotated[list[FdbMember], doc("In request order.")]


def roll_party(party: FdbPartyRequest) -> FdbParty:
    seed = party.seed_to_use()
    members = []
    for request, each in zip(party.participants, party.roll(seed), strict=True):
        margin = each.result - party.dc
        outcome = rules.outcome(margin)
        members.append(each.to_response(FdbMember, margin, outcome=outcome, name=request.name))
    groups = {outcome: with_outcome(members, outcome) for outcome in _VERBS}
    return FdbParty(
        summary=party.summarize(_verdict(members, groups, party.dc)),
        seed=seed,
        label=party.label,
        dc=party.dc,
        successes=groups["success"],
        ties=groups["tie"],
        failures=groups["failure"],
        participants=members,
    )


_VERBS = {"success": ("succeeds", "succeed"), "tie": ("ties", "tie"), "failure": ("fails", "fail")}


def _verdict(members: Sequence[FdbMember], groups: dict[str, list[int]], dc: int) -> str:
    names = ParticipantNames(members)
    clauses = [names.clause(group, *_VERBS[outcome]) for outcome, group in groups.items() if group]
    return f"{len(groups['success'])} of {len(members)} over DC {dc}: {'; '.join(clauses)}."
