"""Validates opposed checks and parties."""

from collections.abc import Sequence
from typing import Any, ClassVar

from marshmallow import ValidationError, missing, post_load, pre_load, validates_schema
from msgspec.structs import replace

from rollcheck.core.folding import plain_text
from rollcheck.games.fdb.commands import FdbCommand
from rollcheck.games.fdb.opposed import sides_of
from rollcheck.games.fdb.participants import EncounterRequest, ParticipantRequest
from rollcheck.games.fdb.party import FdbPartyRequest
from rollcheck.games.fdb.schemas import reasons
from rollcheck.games.fdb.schemas.checks import AttemptSchema, attempt_fields
from rollcheck.schema.base import Data, needed_only_for
from rollcheck.schema.commands import MAX_COMMAND, disagreement, load_line
from rollcheck.schema.fields import BoundedList, Identifier, Nested, NonBlankText, WholeNumber
from rollcheck.schema.rolls import RollSchema

MAX_PARTICIPANTS = 100
_NOT_SHARED = dict.fromkeys(("faces", "hero", "command", "name"), reasons.BELONGS_IN_PARTICIPANT)
_CHECK_FIELDS = AttemptSchema._declared_fields.keys()
_BESIDE_LINE = {"hero", "name", "faces", *FdbCommand.added_fields}


class _LineCheckSchema(RollSchema, AttemptSchema):
    """Loads the check that a participant's line describes."""

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> ParticipantRequest:
        return ParticipantRequest(**attempt_fields(data))


class _ParticipantLine(NonBlankText):
    """A chat line. `replace_line` replaces it with its loaded check, which is passed on."""

    def read(self, value: Any) -> Any:
        return value if isinstance(value, ParticipantRequest) else super().read(value)


class FdbMemberRequestSchema(AttemptSchema):
    """Loads one member of a party, whose check is written as fields or as a chat line."""

    command = _ParticipantLine(
        "The check as a chat line. It replaces the check's own fields, but modifiers and sources "
        "add to it. It may have a label, and in a party it may repeat the party's DC.",
        MAX_COMMAND,
    )
    check_schema = _LineCheckSchema()
    hints: ClassVar = {
        "dc": reasons.BELONGS_BESIDE_PARTICIPANTS,
        "seed": reasons.BELONGS_BESIDE_PARTICIPANTS,
        "label": reasons.LABEL_IN_PARTICIPANT,
        "side": reasons.SIDE_IN_PARTY,
    }

    @pre_load
    @needed_only_for("command")
    def replace_line(self, data: Data, **kwargs: Any) -> Data:
        """Load a chat line and the fields beside it, as a single command does."""
        try:
            text: Any = self.fields["command"].deserialize(data.get("command"))
        except ValidationError as error:
            raise ValidationError(error.messages, "command") from None
        if text is missing:
            return data
        beside, rest, conflicts = {}, {}, {}
        for name, value in data.items():
            if name in _BESIDE_LINE:
                beside[name] = value
            elif name not in _CHECK_FIELDS:
                rest[name] = value
            elif _is_set(value):
                conflicts[name] = [reasons.BESIDE_COMMAND(field=name)]
        if conflicts:
            raise ValidationError(conflicts)
        # The whole roll has the DC, so it checks that of the line.
        command, check = load_line(FdbCommand, text, beside, self.check_schema, leave_out="dc")
        return rest | {"command": replace(check, command=command)}

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> ParticipantRequest:
        if "command" in data:
            return replace(data.pop("command"), **data)  # type: ignore[no-any-return]
        return ParticipantRequest(**attempt_fields(data))


def _check_line_dcs(participants: Sequence[ParticipantRequest], dc: int | None) -> None:
    """Refuse each line whose DC is not the one that the whole roll has."""
    errors = {}
    for index, each in enumerate(participants):
        if each.command and (message := disagreement(each.command, "dc", dc, reasons.DC_IN_LINE)):
            errors[index] = {"command": [message]}
    if errors:
        raise ValidationError(errors, "participants")


def _is_set(value: Any) -> bool:
    """Forms and generated clients send null, blank text or an empty list for an unused field."""
    return bool(plain_text(value)) if isinstance(value, str) else value not in (None, [], {})


class FdbParticipantRequestSchema(FdbMemberRequestSchema):
    """Loads one participant of an opposed check, who can also have a side."""

    side = Identifier(
        "Those on one side do not oppose each other. Texts that look alike match, "
        "and an integer is read as its text. Without a side, the participant is a side of one."
    )
    hints: ClassVar = {**FdbMemberRequestSchema.hints, "dc": reasons.DC_IN_OPPOSED}


class FdbOpposedRequestSchema(RollSchema):
    """Loads an opposed check."""

    participants = BoundedList(
        "Who takes part, on two sides or more. Each rolls from the child seed of its index.",
        Nested("One participant.", FdbParticipantRequestSchema),
        2,
        MAX_PARTICIPANTS,
        required=True,
    )
    hints: ClassVar = {"dc": reasons.DC_IN_OPPOSED, **_NOT_SHARED}

    @validates_schema
    def check_participants(self, data: Data, **kwargs: Any) -> None:
        _check_line_dcs(data["participants"], None)
        # A first participant with no side stands alone, so there are two sides.
        if data["participants"][0].side and len(sides_of(data["participants"])) < 2:
            raise ValidationError(reasons.ONE_SIDE(), "participants")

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

    @validates_schema
    def check_members(self, data: Data, **kwargs: Any) -> None:
        _check_line_dcs(data["participants"], data["dc"])

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> FdbPartyRequest:
        return FdbPartyRequest(**data)
