"""Loads a chat line by passing its fields to the schema of the check that it describes."""

from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, post_load

from rollcheck.core.chat.errors import CommandError
from rollcheck.core.chat.grammar import Command
from rollcheck.core.dice import D20
from rollcheck.core.text import excerpt
from rollcheck.schema.base import Data
from rollcheck.schema.errors import Fault, Message, flatten_errors, validation_error
from rollcheck.schema.fields import Text
from rollcheck.schema.rolls import DiceSchema, Faces, RollSchema

MAX_COMMAND = 400


class CommandSchema(RollSchema, DiceSchema):
    """The base of a game's command schema. Set `reader` and `check_schema` in a subclass."""

    reader: ClassVar[type[Command]]
    check_schema: ClassVar[Schema]

    command = Text(
        "A chat line, as the player typed it. An error in the line points here, and its `detail` "
        "is written for the player.",
        0,
        MAX_COMMAND,
        required=True,
    )
    faces = Faces(D20)

    def dice_needed(self, data: Data) -> None:
        """`check_schema` checks the faces, after the line is read."""

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> Any:
        try:
            command = self.reader(data.pop("command"))
        except CommandError as error:
            raise validation_error(error.message.reason.code, error.message, "command") from None
        if "label" in command.fields and data.get("label"):
            detail = 'This roll already has a label, so leave out "#" and what follows it.'
            raise validation_error("conflict", detail, "command")
        try:
            return self.check_schema.load(data | command.fields)
        except ValidationError as error:
            messages = error.messages_dict
            outside_line = {
                name: each for name, each in messages.items() if name in data.keys() - {"label"}
            }
            within = flatten_errors(
                {name: each for name, each in messages.items() if name not in outside_line}
            )
            in_line = list(dict.fromkeys(_for_player(error, command) for error in within))
            raise ValidationError(
                ({"command": in_line} if in_line else {}) | outside_line
            ) from None


def _for_player(error: Fault, command: Command) -> Message:
    """Reword an error of the check's schema for the player who typed the line."""
    field = error.pointer[1:]
    if reason := command.player_errors.get((field, error.code)):
        return Message(command.message(reason, **command.typed), error.code)
    return Message(f'"{excerpt(command.typed[field])}" does not fit. {error.detail}', error.code)
