"""Loads a chat line by passing its fields to the schema of the check that it describes."""

from collections.abc import Container
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, post_load

from rollcheck.core.chat.errors import CommandError
from rollcheck.core.chat.grammar import Command
from rollcheck.core.dice import D20
from rollcheck.core.reasons import Message, Reason
from rollcheck.schema.base import Data
from rollcheck.schema.errors import Fault, custom_message, flatten_errors
from rollcheck.schema.fields import Text
from rollcheck.schema.rolls import DiceSchema, Faces, RollSchema, name_field

MAX_COMMAND = 400

SECOND_LABEL = Reason(
    "second_label",
    "conflict",
    'This roll already has a label, so leave out "#" and what follows it.',
)
DIFFERENT_VALUE = Reason(
    "line_differs_from_request",
    "conflict",
    'The line has "{text}", but this roll already has {field} {value}. Leave out "{text}".',
)
SUM_TOO_LARGE = Reason(
    "sum_out_of_range", "out_of_range", 'The numbers in "{text}" add up to more than {max}.'
)
_LIMIT_ERRORS = {
    "number_out_of_range": Reason(
        "word_out_of_range", "out_of_range", 'In "{text}", use a number from {min} to {max}.'
    ),
    "text_too_long": Reason(
        "word_too_long", "wrong_length", '"{text}" is too long. Use at most {max} characters.'
    ),
}


class CommandSchema(RollSchema, DiceSchema):
    """The base of a game's command schema. Set `reader` and `check_schema` in a subclass."""

    reader: ClassVar[type[Command]]
    check_schema: ClassVar[Schema]

    command = Text(
        "A chat line, as the player typed it. An error in the line points here, and its `detail` "
        "is written for the player.",
        MAX_COMMAND,
        required=True,
    )
    faces = Faces(D20)
    name = name_field()

    def dice_needed(self, data: Data) -> None:
        """`check_schema` checks the faces, after the line is read."""

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> Any:
        command = read_command(self.reader, data.pop("command"), data)
        if not data.keys().isdisjoint(command.fields):
            _check_agreement(command, data)
        try:
            return self.check_schema.load(data | command.fields)
        except ValidationError as error:
            beside_line = data.keys() - command.fields.keys()
            raise ValidationError(blame_line(error.messages_dict, command, beside_line)) from None


def _check_agreement(command: Command, beside: Data) -> None:
    """A line may repeat a field of the request, such as a GM's DC, but may not change it."""
    for name, value in command.fields.items():
        if name == "label":
            if beside.get(name):
                raise ValidationError(SECOND_LABEL(), "command")
        elif beside.get(name, value) != value:
            values = {"text": command.typed[name], "field": name, "value": beside[name]}
            raise ValidationError(command.message(DIFFERENT_VALUE, **values), "command")


def read_command(reader: type[Command], text: str, beside: Data) -> Command:
    """Parse a line, or raise a ValidationError for the field `command`."""
    try:
        return reader(text, beside)
    except CommandError as error:
        raise ValidationError(error.message, "command") from None


def blame_line(messages: Data, command: Command, beside_line: Container[str]) -> Data:
    """Move a check's errors to `command`, except those of the fields that were sent beside it."""
    kept = {name: each for name, each in messages.items() if name in beside_line}
    moved = flatten_errors({name: each for name, each in messages.items() if name not in kept})
    reworded = list(dict.fromkeys(_for_player(error, command) for error in moved))
    return ({"command": reworded} if reworded else {}) | kept


def _for_player(error: Fault, command: Command) -> Message:
    """Reword an error of the check's schema for the player who typed the line."""
    field = error.pointer[1:]
    if reason := command.player_errors.get((field, error.code)):
        return command.message(reason, **command.typed)
    if reason := _LIMIT_ERRORS.get(error.reason):
        if field in command.summed:
            reason = SUM_TOO_LARGE
        return command.message(reason, text=command.typed.get(field, command.text), **error.params)
    return custom_message(error.detail, error.code)
