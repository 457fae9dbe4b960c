"""Turns marshmallow's error messages into the `errors` of a 422."""

import json
from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import Annotated, Any, Self

from marshmallow import Schema, ValidationError, fields
from marshmallow.exceptions import SCHEMA
from msgspec import Struct

from rollcheck.core.reasons import Code as Code
from rollcheck.core.spelling import intended_name
from rollcheck.core.text import MAX_EXCERPT, doc, join_words, safe_inline

MAX_ERRORS = 50

STOCK_UNKNOWN = Schema().error_messages["unknown"]
_STOCK_CODES: dict[Any, Code] = {
    fields.Field.default_error_messages["required"]: "required",
    STOCK_UNKNOWN: "unknown_field",
}


class Fault(Struct, frozen=True):
    """One error in a request."""

    pointer: Annotated[str, doc('An RFC 6901 pointer into the request; "" is the whole body.')]
    code: Annotated[
        Code,
        doc(
            "`required`: missing. `invalid`: not of the field's type. `out_of_range`: a number "
            "outside its limits. `wrong_length`: text or a list too short or too long. "
            "`unknown_field`, `unknown_name`: not one that the service knows. "
            "`unknown_subject`: not in `known`. `conflict`: does not fit the other fields."
        ),
    ]
    detail: Annotated[str, doc("A sentence that says what to send. Its wording may change.")]


class Message(str):
    """A marshmallow error message that also has an error code."""

    code: Code

    def __new__(cls, text: str, code: Code = "invalid") -> Self:
        message = super().__new__(cls, text)
        message.code = code
        return message


def validation_error(code: Code, detail: str, field_name: str = SCHEMA) -> ValidationError:
    return ValidationError(Message(detail, code), field_name)


def flatten_errors(messages: Any, at: str = "") -> Iterator[Fault]:
    """Turn marshmallow's tree of messages into a flat sequence with JSON pointers."""
    if isinstance(messages, dict):
        for key, inner in messages.items():
            for error in flatten_errors(inner, at if key == SCHEMA else at + _step(key)):
                if key == SCHEMA and error.code == "unknown_field":  # A field named "_schema".
                    error = Fault(at + _step(key), error.code, error.detail)
                yield error
    elif isinstance(messages, list):
        for message in messages:
            yield from flatten_errors(message, at)
    elif isinstance(messages, Message):
        yield Fault(at, messages.code, str(messages))
    else:  # It is from a stock field or a hook, and it may quote the request.
        detail = safe_inline(_encodable(str(messages)))
        yield Fault(at, _STOCK_CODES.get(detail, "invalid"), detail)


def _step(key: object) -> str:
    return "/" + _encodable(str(key)).replace("~", "~0").replace("/", "~1")


def describe_value(value: object) -> str:
    """Describe a bad value in a form that is short and safe to put in a sentence."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, Decimal):
        text = str(value)
    else:
        text = json.dumps(value, ensure_ascii=False, default=lambda other: type(other).__name__)
    return safe_inline(_encodable(text if len(text) <= MAX_EXCERPT else f"{text[:MAX_EXCERPT]}..."))


def nearest(name: str, known: Collection[str]) -> str:
    """A sentence that suggests the intended name, or "" if this is not a typo."""
    suggestion = intended_name(name, known)
    return f'Did you mean "{suggestion}"?' if suggestion else ""


def suggest(name: str, known: Collection[str]) -> str:
    """A sentence that suggests the intended name, or else lists all the names."""
    return nearest(name, known) or f"Send {join_words(list(known) or ['no field'], 'or')}."


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()  # Escapes a lone surrogate.
