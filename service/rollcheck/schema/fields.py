"""marshmallow fields that accept values as real clients send them, and never round or drop one.

Each takes its description first, and then any option of the stock field that it extends.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Any, get_args

from marshmallow import ValidationError, fields, missing
from marshmallow.exceptions import SCHEMA

from rollcheck.core.folding import plain_text, whole_number
from rollcheck.core.reasons import Code, Message, Reason
from rollcheck.core.spelling import intended_name
from rollcheck.core.text import excerpt
from rollcheck.schema import reasons
from rollcheck.schema.errors import MAX_ERRORS, custom_message, describe_value, flatten_errors
from rollcheck.schema.parsing import RepeatedField

MAX_NUMBER = 1000
MAX_TEXT = 200

_SURROGATE = re.compile("[\ud800-\udfff]")
_STOCK_NULL = fields.Field.default_error_messages["null"]
_EXACT_FLOATS = 2**53  # A float this large may already have lost digits in the client.
_CODES: dict[str, Code] = {code: code for code in get_args(Code)}


class _FieldError(ValidationError):
    """For speed: an error that writes its message only when that is read.

    The fast loader never reads it, because the stock `load` raises the same error again.
    """

    def __init__(self, write: Callable[[], Message]) -> None:
        self.write, self.field_name = write, SCHEMA
        self.data, self.valid_data, self.kwargs = None, None, {}

    @cached_property
    def messages(self) -> list[Message]:  # type: ignore[override]
        return [self.write()]

    def __str__(self) -> str:
        return self.messages[0]


class RequestField(fields.Field[Any]):
    """The base of our fields. Subclasses implement `read`.

    Their error messages are `Reason` objects, and `limits` holds values for those sentences.
    """

    default_error_messages: dict[str, Any] = {"repeated": reasons.SENT_TWICE}
    limits: Mapping[str, object] = {}

    def document(self, description: str, **keywords: Any) -> None:
        """Set the field's OpenAPI description. `keywords` are added to its JSON Schema."""
        self.metadata = {"description": description, **keywords, **self.metadata}

    def means_omitted(self, value: Any) -> bool:
        """Whether a client that sends this value means to leave the field out."""
        return value is None and not self.allow_none

    def read(self, value: Any) -> Any:
        """Validate and convert a value. Also raises for a value that `means_omitted`."""
        raise NotImplementedError

    def deserialize(self, value: Any, attr: str | None = None, data: Any = None, **kw: Any) -> Any:
        if value is missing and not self.required and self.load_default is missing:
            return missing  # For speed: most fields of most requests are not sent.
        if type(value) is RepeatedField:
            raise self.make_error("repeated")
        # An item of a list cannot be omitted, because that would move the others.
        omitted = self.means_omitted(value) and not isinstance(self.parent, fields.Field)
        return super().deserialize(missing if omitted else value, attr, data, **kw)

    def _validate(self, value: Any) -> None:
        if self.validators:  # For speed: the stock method builds a validator even for none.
            super()._validate(value)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        return self.read(value)

    def make_error(self, key: str, **kwargs: Any) -> ValidationError:
        reason: Any = self.error_messages[key]
        if reason is _STOCK_NULL:  # Null is just one more value of the wrong type.
            reason = self.error_messages["invalid"]
        if not isinstance(reason, Reason):  # It was set with the stock `error_messages` option.
            text = super().make_error(key, **kwargs).messages[0]
            return ValidationError(custom_message(text, _CODES.get(key)))
        field, value = self.data_key or self.name, kwargs.get("input")
        return _FieldError(
            lambda: reason(field=field, value=describe_value(value), **self.limits, **kwargs)
        )


class BlankMeansOmitted(RequestField):
    """A field for which blank text counts as omitted, like an empty box in a form."""

    def means_omitted(self, value: Any) -> bool:
        return not plain_text(value) if isinstance(value, str) else super().means_omitted(value)


def exact_integer(value: object) -> int | None:
    """Return 12 for the numbers 12 and 12.0, and None for anything that is not whole."""
    if type(value) is int:
        return value
    if isinstance(value, Decimal | float):
        number = Decimal(value)
        if number.is_finite() and number.copy_abs() < _EXACT_FLOATS and number == int(number):
            return int(number)
    return None


class WholeNumber(BlankMeansOmitted, fields.Integer):
    """An integer in a range. It accepts 12.0, "12" and "+2", but does not cut 12.7 to 12."""

    default_error_messages = {
        "required": reasons.NUMBER_REQUIRED,
        "invalid": reasons.NOT_WHOLE_NUMBER,
        "out_of_range": reasons.OUT_OF_RANGE,
    }

    def __init__(
        self, description: str, low: int = -MAX_NUMBER, high: int = MAX_NUMBER, **options: Any
    ) -> None:
        super().__init__(**options)
        self.document(description, minimum=low, maximum=high)
        self.low, self.high, self.limits = low, high, {"min": low, "max": high}

    def read(self, value: Any) -> int:
        number = value if type(value) is int else self.convert(value)
        if self.low <= number <= self.high:
            return number
        raise self.make_error("out_of_range", input=value)

    def convert(self, value: Any) -> int:
        number = whole_number(value) if isinstance(value, str) else exact_integer(value)
        if number is None:
            raise self.make_error("invalid", input=value)
        return number


class Count(WholeNumber):
    """A count of sources. Reads true as 1 and false as 0 too."""

    def __init__(self, description: str, **options: Any) -> None:
        description += " Default 0. `true` is read as 1, `false` as 0."
        super().__init__(description, 0, **options)

    def convert(self, value: Any) -> int:
        return int(value) if type(value) is bool else super().convert(value)


class Text(RequestField, fields.String):
    """Text of a limited length, which is not changed."""

    default_error_messages = {
        "required": reasons.TEXT_REQUIRED,
        "invalid": reasons.NOT_TEXT,
        "wrong_length": reasons.TEXT_TOO_LONG,
        "surrogate": reasons.LONE_SURROGATE,
    }
    shortest = 0

    def __init__(self, description: str, longest: int = MAX_TEXT, **options: Any) -> None:
        super().__init__(**options)
        self.document(description, minLength=self.shortest, maxLength=longest)
        self.longest, self.limits = longest, {"max": longest}

    def read(self, value: Any) -> str:
        text = value if type(value) is str else self.convert(value)
        if not self.shortest <= len(text) <= self.longest:
            raise self.make_error("wrong_length" if text else "empty", length=len(text))
        if not text.isascii() and _SURROGATE.search(text):
            raise self.make_error("surrogate")
        return text

    def convert(self, value: Any) -> str:
        if isinstance(value, str):
            return str(value)
        raise self.make_error("invalid", input=value)


class NonBlankText(BlankMeansOmitted, Text):
    """Text that counts as omitted if it is blank."""

    def read(self, value: Any) -> str:
        text = super().read(value)
        if not plain_text(text):
            raise self.make_error("invalid", input=value)
        return text


class Identifier(Text):
    """Text that identifies something, where an integer is read as its decimal text."""

    default_error_messages = {"invalid": reasons.NOT_TEXT_OR_INTEGER}

    def convert(self, value: Any) -> str:
        number = value if type(value) is int else exact_integer(value)
        return super().convert(value) if number is None else str(number)


class Choice(BlankMeansOmitted, fields.String):
    """One of a few names, or of their aliases, in any letter case or width."""

    default_error_messages = {
        "required": reasons.NAME_REQUIRED,
        "invalid": reasons.NOT_A_NAME,
        "unknown_name": reasons.UNKNOWN_NAME,
        "misspelled": reasons.MISSPELLED_NAME,
    }

    def __init__(
        self,
        description: str,
        names: Iterable[str],
        aliases: Mapping[str, str] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.names = list(names)
        self.document(description, enum=self.names)
        self.limits = {"names": ", ".join(self.names)}
        self.spellings = {name: name for name in self.names} | dict(aliases or {})

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise self.make_error("invalid", input=value)
        if name := self.spellings.get(value) or self.spellings.get(plain_text(value)):
            return name
        suggestion = intended_name(value, self.names)
        key = "misspelled" if suggestion else "unknown_name"
        raise self.make_error(key, text=excerpt(value), suggestion=suggestion)


class BoundedList(RequestField, fields.List[Any]):
    """A list that checks its length before it loads items, and stops after many errors."""

    default_error_messages = {
        "required": reasons.LIST_REQUIRED,
        "invalid": reasons.NOT_A_LIST,
        "wrong_length": reasons.LIST_LENGTH,
    }

    def __init__(
        self,
        description: str,
        item: fields.Field[Any],
        fewest: int,
        most: int,
        *,
        keep_empty: bool = False,
        **options: Any,
    ) -> None:
        fields.List.__init__(self, item, **options)
        self.document(description, minItems=fewest, maxItems=most)
        self.fewest, self.most, self.keep_empty = fewest, most, keep_empty or self.required
        self.limits = {"min": fewest, "max": most}

    def means_omitted(self, value: Any) -> bool:
        return not self.keep_empty if value in ([], {}) else super().means_omitted(value)

    def raw_items(self, value: Any) -> Sequence[Any]:
        """Check the list's type and length, and return its items without loading them."""
        if not isinstance(value, list | tuple) and value != {}:  # Lua writes an empty list as {}.
            raise self.make_error("invalid", input=value)
        if not self.fewest <= len(value) <= self.most:
            raise self.make_error("wrong_length", length=len(value))
        return value  # type: ignore[no-any-return]

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        load = self.inner.deserialize
        return load_each(lambda item: load(item, **kwargs), self.raw_items(value))


class Nested(RequestField, fields.Nested):
    """An object inside a request."""

    default_error_messages = {
        "required": reasons.OBJECT_REQUIRED,
        "invalid": reasons.NOT_AN_OBJECT,
    }
    _deserialize = fields.Nested._deserialize

    def __init__(self, description: str, schema: Any, **options: Any) -> None:
        fields.Nested.__init__(self, schema, **options)
        self.document(description)


class RawObject(Nested):
    """An object that is passed on unchanged, for another schema to load."""

    _deserialize = RequestField._deserialize  # type: ignore[assignment]

    def read(self, value: Any) -> Any:
        if type(value) is RepeatedField:
            raise self.make_error("repeated")
        return value


def load_each(load: Callable[[Any], Any], values: Iterable[Any]) -> list[Any]:
    """Load every value. Raises the first errors among them, keyed by index."""
    loaded = []
    errors: dict[Any, Any] = {}
    found = 0
    for index, value in enumerate(values):
        try:
            loaded.append(load(value))
        except ValidationError as error:
            errors[index] = error.messages
            found += len(list(flatten_errors(error.messages)))
            if found >= MAX_ERRORS:
                break
    if errors:
        raise ValidationError(errors)
    return loaded
