"""Validates opposed checks and parties."""

from typing import Any, ClassVar

from marshmallow import post_load, validates_schema

from rollcheck.games.fdb.opposed import sides_of
from rollcheck.games.fdb.participants import EncounterRequest, ParticipantRequest
from rollcheck.games.fdb.party import FdbPartyRequest
from rollcheck.games.fdb.schemas.checks import AttemptSchema, attempt_fields
from rollcheck.schema.base import Data
from rollcheck.schema.errors import validation_error
from rollcheck.schema.fields import BoundedList, Identifier, Nested, Text, WholeNumber
from rollcheck.schema.rolls import RollSchema

MAX_PARTICIPANTS = 100
_NO_DC = "Participants oppose each other. For several against one DC, use /fdb/party."
_NOT_SHARED = {
    name: f'Send "{name}" in each participant that has one.' for name in ("faces", "hero")
}


class FdbMemberRequestSchema(AttemptSchema):
    """Loads one member of a party."""

    name = Text("The name to use in the summary. By default, the hero's name.")
    hints: ClassVar = {
        "dc": 'Send one "dc" beside "participants".',
        "seed": 'Send one "seed" beside "participants".',
        "label": 'Send "name" for a participant, or "label" beside "participants".',
        "side": "A party has no sides. For sides, use /fdb/opposed.",
    }

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> ParticipantRequest:
        return ParticipantRequest(**attempt_fields(data))


class FdbParticipantRequestSchema(FdbMemberRequestSchema):
    """Loads one participant of an opposed check, who can also have a side."""

    side = Identifier(
        "Those on one side do not oppose each other. Texts that look alike match, "
        "and an integer is read as its text. Without a side, the participant is a side of one."
    )
    hints: ClassVar = {**FdbMemberRequestSchema.hints, "dc": _NO_DC}


class FdbOpposedRequestSchema(RollSchema):
    """Loads an opposed check."""

    participants = BoundedList(
        "Who takes part, on two sides or more. Each rolls from the child seed of its index.",
        Nested("One participant.", FdbParticipantRequestSchema),
        2,
        MAX_PARTICIPANTS,
        required=True,
    )
    hints: ClassVar = {"dc": _NO_DC, **_NOT_SHARED}

    @validates_schema
    def has_two_sides(self, data: Data, **kwargs: Any) -> None:
        if len(sides_of(data["participants"])) < 2:
            detail = 'Send two sides or more: every participant has the same "side".'
            raise validation_error("conflict", detail, "participants")

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> EncounterRequest:
        return EncounterRequest(**data)


class FdbPartyRequestSchema(RollSchema):
    """Loads a party check."""

    dc = WholeNumber("The Difficulty Class that each must beat.", required=True)
    participants = BoundedList(
        "Who takes part. Each rolls from the child seed of its index.",
        Nested("One member.", FdbMemberRequestSchema),
        1,
        MAX_PARTICIPANTS,
        required=True,
    )
    hints: ClassVar = _NOT_SHARED

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> FdbPartyRequest:
        return FdbPartyRequest(**data)
