"""Validates opposed checks and parties."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, ClassVar

from marshmallow import ValidationError, missing, post_load, pre_load, validates_schema

from rollcheck.core.chat.grammar import Command
from rollcheck.core.chat.tokens import as_typed
from rollcheck.core.folding import plain_text
from rollcheck.core.text import excerpt
from rollcheck.games.fdb.commands import FdbCommand
from rollcheck.games.fdb.opposed import sides_of
from rollcheck.games.fdb.participants import EncounterRequest, LineDc, ParticipantRequest
from rollcheck.games.fdb.party import FdbPartyRequest
from rollcheck.games.fdb.schemas import reasons
from rollcheck.games.fdb.schemas.checks import AttemptSchema, attempt_fields
from rollcheck.schema.base import Data, needed_only_for
from rollcheck.schema.commands import MAX_COMMAND, blame_line, read_command
from rollcheck.schema.fields import BoundedList, Identifier, Nested, NonBlankText, WholeNumber
from rollcheck.schema.rolls import RollSchema

MAX_PARTICIPANTS = 100
_NOT_SHARED = dict.fromkeys(("faces", "hero", "command", "name"), reasons.BELONGS_IN_PARTICIPANT)
# The fields that a `command` replaces.
_CHECK_FIELDS = AttemptSchema._declared_fields.keys() - {"hero", "name", "faces"}


_LABEL = RollSchema._declared_fields["label"]


class _ParticipantLine(NonBlankText):
    """A chat line. `expand_command` parses it first, and the parsed line is passed on."""

    def read(self, value: Any) -> Any:
        return value if isinstance(value, Command) else super().read(value)


class FdbMemberRequestSchema(AttemptSchema):
    """Loads one member of a party, whose check is written as fields or as a chat line."""

    command = _ParticipantLine(
        "The check as a chat line. It replaces the check's own fields. It may have a label, and in "
        "a party it may repeat the party's DC.",
        MAX_COMMAND,
    )
    hints: ClassVar = {
        "dc": reasons.BELONGS_BESIDE_PARTICIPANTS,
        "seed": reasons.BELONGS_BESIDE_PARTICIPANTS,
        "label": reasons.LABEL_IN_PARTICIPANT,
        "side": reasons.SIDE_IN_PARTY,
    }

    @pre_load
    @needed_only_for("command")
    def expand_command(self, data: Data, **kwargs: Any) -> Data:
        """Replace a chat line with its fields, which are then loaded like any others."""
        if "command" not in data:
            return data
        command = self._read_command(data)
        if command is None:
            return {name: value for name, value in data.items() if name != "command"}
        others = {name: value for name, value in data.items() if name not in _CHECK_FIELDS}
        check = {name: value for name, value in command.fields.items() if name in _CHECK_FIELDS}
        return others | check | {"command": command}

    def _read_command(self, data: Data) -> Command | None:
        """Parse the line, or return None if it is null or blank."""
        try:
            text: Any = self.fields["command"].deserialize(data["command"])
        except ValidationError as error:
            raise ValidationError(error.messages, "command") from None
        if text is missing:
            return None
        if conflicts := [name for name in data if name in _CHECK_FIELDS and _is_set(data[name])]:
            raise ValidationError(
                {name: [reasons.BESIDE_COMMAND(field=name)] for name in conflicts}
            )
        command = read_command(FdbCommand, text, data)
        try:
            _LABEL.deserialize(command.fields.get("label", missing))
        except ValidationError as error:
            raise ValidationError(blame_line({"label": error.messages}, command, ())) from None
        return command

    def handle_error(self, error: ValidationError, data: Any, *, many: bool, **kwargs: Any) -> None:
        """Move errors in the fields that came from a chat line to `command`."""
        command = None
        if isinstance(data, dict) and "command" in data:
            with suppress(ValidationError):  # Then `error` is already about the line.
                command = self._read_command(data)
        if command:
            others = error.messages_dict.keys() - _CHECK_FIELDS
            error = ValidationError(blame_line(error.messages_dict, command, others))
        super().handle_error(error, data, many=many, **kwargs)

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> ParticipantRequest:
        if command := data.pop("command", None):
            data["label"] = command.fields.get("label")
            if "dc" in command.fields:
                data["line_dc"] = LineDc(command.fields["dc"], command.typed["dc"], command.text)
        return ParticipantRequest(**attempt_fields(data))


def _check_line_dcs(participants: Sequence[ParticipantRequest], dc: int | None) -> None:
    """Refuse each line whose DC is not the one that the whole roll has."""
    errors = {}
    for index, each in enumerate(participants):
        if each.line_dc and each.line_dc.value != dc:
            text = excerpt(as_typed(each.line_dc.phrase, each.line_dc.line))
            errors[index] = {"command": [reasons.DC_IN_LINE(text=text)]}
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
