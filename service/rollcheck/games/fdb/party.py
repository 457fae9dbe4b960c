"""Rolls a party against one DC. Each member has an outcome, but the party has none."""

from collections.abc import Sequence
from typing import Annotated

from rollcheck.core.rolls import RollResponse
from rollcheck.core.text import doc
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.participants import (
    EncounterRequest,
    ParticipantResponse,
    ResultWriter,
    with_outcome,
)
from rollcheck.games.fdb.rules import Outcome

PartyDc = Annotated[int, doc("The DC as sent.")]


class FdbPartyRequest(EncounterRequest, frozen=True):
    """A validated party check."""

    dc: int


class FdbMember(ParticipantResponse, frozen=True):
    """The result of one member of a party."""

    outcome: Annotated[Outcome, doc("Meeting the DC is a `tie`.")]


class FdbParty(RollResponse, frozen=True):
    """A party's checks against one DC."""

    dc: PartyDc
    successes: Annotated[list[int], doc("The indexes of the members who beat the DC.")]
    ties: Annotated[list[int], doc("The indexes of the members who meet the DC.")]
    failures: Annotated[list[int], doc("The indexes of the members under the DC.")]
    participants: Annotated[list[FdbMember], doc("In request order.")]


def roll_party(party: FdbPartyRequest) -> FdbParty:
    seed = party.seed_to_use()
    members = []
    for each in party.roll(seed):
        margin = each.result - party.dc
        member = FdbMember(
            **each.fields(),
            boosts=rules.boosts(margin),
            seed=each.seed,
            outcome=rules.outcome(margin),
            margin=margin,
            label=each.request.label,
        )
        members.append(member)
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
    writer = ResultWriter(members)
    clauses = [writer.clause(group, *_VERBS[outcome]) for outcome, group in groups.items() if group]
    return f"{len(groups['success'])} of {len(members)} over DC {dc}: {'; '.join(clauses)}."
