"""Loads a chat line by passing its fields to the schema of the check that it describes."""

from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields, missing, post_load

from rollcheck.core.chat.command import Command
from rollcheck.core.chat.errors import CommandError, message_about
from rollcheck.core.chat.grammar import parse
from rollcheck.core.chat.words import Source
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
_SUM_ERRORS = {
    "number_out_of_range": Reason(
        "sum_with_line_out_of_range",
        "out_of_range",
        "With the line's own number, this adds up to {value}. The sum must be from {min} to {max}.",
    ),
    "wrong_list_length": Reason(
        "list_with_line_too_long",
        "wrong_length",
        "With the line's own items, this list has {length}. It can have at most {max}.",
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
        return load_line(self.reader, data.pop("command"), data, self.check_schema)[1]


def load_line(
    reader: type[Command], text: str, beside: Data, schema: Schema, leave_out: str = ""
) -> tuple[Command, Any]:
    """Parse a line, and load the check that has its fields and those beside it."""
    try:
        command = parse(reader, text, beside)
        data = beside | command.fields
        data.pop(leave_out, None)
        for name, sent in beside.items():
            if name in command.fields:
                data[name] = _combine(command, name, sent, schema.fields[name])
        try:
            request = schema.load(data)
        except ValidationError as error:
            raise _blame_line(command, error.messages_dict) from None
        for check in reader.request_checks:
            check(command, request)
    except CommandError as error:
        raise ValidationError(message_about(text, error.reason, error.params), error.at) from None
    return command, request


def disagreement(command: Command, field: str, value: Any, reason: Reason) -> Message | None:
    """A line may repeat a field of the request, such as a GM's DC, but may not change it."""
    if command.fields.get(field, value) == value:
        return None
    params = {"text": command.typed[field], "field": field, "value": value}
    return message_about(command.line.text, reason, params)


def _combine(command: Command, name: str, sent: Any, field: fields.Field[Any]) -> Any:
    """The value of a field that both the line and the request have."""
    own = command.fields[name]
    if name == "label":
        if sent:
            raise CommandError(SECOND_LABEL)
        return own
    if name not in command.added_fields:
        if message := disagreement(command, name, sent, DIFFERENT_VALUE):
            raise ValidationError(message, "command")
        return own
    # Each part is checked alone first, so that an error points to its own field and index.
    try:
        field.deserialize(own)
    except ValidationError:
        return own  # The check's schema refuses it, and the line gets the error.
    try:
        added = field.deserialize(sent)
    except ValidationError as error:
        raise ValidationError({name: error.messages}) from None
    if added is missing:
        return own
    total = [*own, *sent] if isinstance(own, list) else own + added
    try:
        field.deserialize(total)
    except ValidationError as error:
        fault = next(flatten_errors(error.messages))
        reason = _SUM_ERRORS.get(fault.reason)
        raise ValidationError(reason(**fault.params) if reason else error.messages, name) from None
    return total


def _blame_line(command: Command, messages: Data) -> ValidationError:
    """Move a check's errors to `command`, except those of the fields that were sent beside it."""
    beside = command.beside.keys() - command.fields.keys()
    kept = {name: each for name, each in messages.items() if name in beside}
    moved = flatten_errors({name: each for name, each in messages.items() if name not in beside})
    reworded = list(dict.fromkeys(_for_player(error, command) for error in moved))
    return ValidationError(({"command": reworded} if reworded else {}) | kept)


def _for_player(error: Fault, command: Command) -> Message:
    """Reword an error of the check's schema for the player who typed the line."""
    field, line = error.pointer[1:], command.line.text
    if reason := command.player_errors.get((field, error.code)):
        return message_about(line, reason, command.typed)
    if reason := _LIMIT_ERRORS.get(error.reason):
        words = [each.word for each in command.phrases]
        if sum([type(word) is Source and word.field == field for word in words]) > 1:
            reason = SUM_TOO_LARGE
        return message_about(line, reason, error.params | {"text": command.typed.get(field, line)})
    return custom_message(error.detail, error.code)
