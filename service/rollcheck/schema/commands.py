"""A chat line, loaded through the schema of the check that it stands for."""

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
    reader: ClassVar[type[Command]]
    check_schema: ClassVar[Schema]

    command = Text(
        "A chat line, as the player typed it. A fault in it points here, with a `detail` that is "
        "fit to show the player.",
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
            beside = {
                name: each for name, each in messages.items() if name in data.keys() - {"label"}
            }
            within = flatten_errors(
                {name: each for name, each in messages.items() if name not in beside}
            )
            retold = list(dict.fromkeys(_retold(fault, command) for fault in within))
            raise ValidationError(({"command": retold} if retold else {}) | beside) from None


def _retold(fault: Fault, command: Command) -> Message:
    field = fault.pointer[1:]
    if reason := command.player_errors.get((field, fault.code)):
        return Message(command.message(reason, **command.typed), fault.code)
    return Message(f'"{excerpt(command.typed[field])}" does not fit. {fault.detail}', fault.code)
