"""The base class of every request schema. It adds errors that say what to send."""

from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any, ClassVar, TypeVar

from marshmallow import RAISE, ValidationError, fields, pre_load, validate

from rollcheck.core.folding import plain_text
from rollcheck.core.reasons import Code, Message, Reason
from rollcheck.core.spelling import intended_name
from rollcheck.core.text import excerpt
from rollcheck.schema import fast, reasons
from rollcheck.schema.errors import MAX_ERRORS, STOCK_UNKNOWN, custom_message, describe_value
from rollcheck.schema.parsing import RepeatedField, merge_members

Data = dict[str, Any]
F = TypeVar("F")

_VALIDATOR_CODES: dict[type, Code] = {
    validate.Range: "out_of_range",
    validate.Length: "wrong_length",
    validate.OneOf: "unknown_name",
}


def needed_only_for(*field_names: str) -> Callable[[F], F]:
    """For speed: mark a `pre_load` or `validates_schema` hook that can usually be skipped.

    The hook must do nothing for an object that has only declared fields, and none of these.
    """

    def mark(hook: F) -> F:
        hook.needed_only_for = frozenset(field_names)  # type: ignore[attr-defined]
        return hook

    return mark


class RequestSchema(fast.Schema):
    """A marshmallow schema whose errors have codes and advice."""

    # Errors for fields that clients often send here, although they belong somewhere else.
    hints: ClassVar[Mapping[str, Reason]] = {}

    @pre_load
    def _as_object(self, data: Any, *, unknown: str, **kwargs: Any) -> Any:
        """Refuse anything but an object, and limit how many unknown fields are reported."""
        if not isinstance(data, (dict, Mapping)):  # For speed: `dict` is much quicker to test.
            if data == []:  # Lua writes an empty object as [].
                return {}
            if isinstance(data, RepeatedField):
                raise ValidationError(reasons.SENT_TWICE())
            raise ValidationError(reasons.NOT_AN_OBJECT(value=describe_value(data)))
        # A body can hold 87,000 unknown fields, and marshmallow would make an error for each.
        enough = len(self.fields) + MAX_ERRORS
        if unknown == RAISE and len(data) > enough:
            known = {name: data[name] for name in self.names() if name in data}
            return dict(islice(data.items(), enough)) | known
        return data

    def names(self) -> list[str]:
        """The fields' names, as a client sends them."""
        return [field.data_key or name for name, field in self.load_fields.items()]

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.validators = [
            _ValidatorWithCode(each, _VALIDATOR_CODES[type(each)])
            if type(each) in _VALIDATOR_CODES
            else each
            for each in field_obj.validators
        ]
        if isinstance(field_obj, fields.List):
            self.on_bind_field(field_name, field_obj.inner)

    def handle_error(self, error: ValidationError, data: Any, *, many: bool, **kwargs: Any) -> None:
        """Put unknown fields first, sorted, each with advice on what to send instead."""
        messages = error.messages_dict
        if unknown := [name for name, each in messages.items() if each == [STOCK_UNKNOWN]]:
            advised = {name: [self._unknown(str(name))] for name in sorted(unknown, key=str)}
            rest = {name: each for name, each in messages.items() if name not in advised}
            messages = advised | rest
        # Raise a new error. `load` keeps its own, with the whole body, in a reference cycle.
        raise ValidationError(messages, data=data, valid_data=error.valid_data)

    def _unknown(self, name: str) -> Message:
        names = self.names()
        suggestion = intended_name(name, names)
        reason = reasons.MISSPELLED_FIELD if suggestion else reasons.UNKNOWN_FIELD
        values = {"field": excerpt(name), "suggestion": suggestion, "names": ", ".join(names)}
        return self.hints.get(name, reason)(**values)


class KeyedSchema(RequestSchema):
    """An object whose keys can be spelled like names, so that "STR" means "strength"."""

    aliases: ClassVar[Mapping[str, str]] = {}

    @pre_load
    @needed_only_for()
    def respell(self, data: Data, **kwargs: Any) -> Data:
        """Replace each key with its field's name."""
        if data.keys() <= self.fields.keys():
            return data
        pairs = []
        for key, value in data.items():
            name = plain_text(str(key))
            name = self.aliases.get(name, name)
            blank = isinstance(value, str) and not plain_text(value)
            pairs.append((name if name in self.fields else key, None if blank else value))
        return merge_members(pairs)


class _ValidatorWithCode:
    """A stock validator whose messages carry a code."""

    def __init__(self, validator: Callable[[Any], Any], code: Code) -> None:
        self.validator, self.code = validator, code

    def __call__(self, value: Any) -> Any:
        try:
            return self.validator(value)
        except ValidationError as error:
            raise ValidationError(
                [custom_message(each, self.code) for each in error.messages]
            ) from None

    def __getattr__(self, name: str) -> Any:
        return getattr(self.validator, name)  # apispec reads the validator's limits.
