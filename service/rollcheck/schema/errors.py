"""Turns marshmallow's error messages into the `errors` of a 422."""

import json
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any

from marshmallow import Schema, fields
from marshmallow.exceptions import SCHEMA
from msgspec import Struct
from msgspec.structs import replace

from rollcheck.core.reasons import Code, Message
from rollcheck.core.text import doc, encodable, excerpt, safe_inline
from rollcheck.schema.reasons import CUSTOM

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
    detail: Annotated[str, doc("An English sentence that says what to send. It may be reworded.")]
    reason: Annotated[
        str,
        doc(
            "A stable name for this exact mistake, such as `number_without_sign`. The manual's "
            "page `docs/errors.md` lists them all. A later release can add reasons, so fall back "
            "on `code` or `detail` for one that you do not know."
        ),
    ]
    params: Annotated[
        dict[str, str],
        doc("The values in the reason's sentence. A list is separated by commas."),
    ]


def custom_message(text: object, code: Code | None = None) -> Message:
    """Wrap the message of a stock field or a hook. It may quote the request, so it is made safe."""
    message = CUSTOM(message=safe_inline(encodable(str(text))))
    message.code = code or _STOCK_CODES.get(message, "invalid")
    return message


def flatten_errors(messages: Any, at: str = "") -> Iterator[Fault]:
    """Turn marshmallow's tree of messages into a flat sequence with JSON pointers."""
    if isinstance(messages, dict):
        for key, inner in messages.items():
            for error in flatten_errors(inner, at if key == SCHEMA else at + _step(key)):
                if key == SCHEMA and error.code == "unknown_field":  # A field named "_schema".
                    error = replace(error, pointer=at + _step(key))
                yield error
        return
    for each in messages if isinstance(messages, list) else [messages]:
        if isinstance(each, Message):
            yield _fault(at, each)
        elif isinstance(each, dict | list):
            yield from flatten_errors(each, at)
        else:
            yield _fault(at, custom_message(each))


def _fault(pointer: str, message: Message) -> Fault:
    return Fault(
        pointer=pointer,
        code=message.code,
        detail=str(message),
        reason=message.reason.name,
        params=message.params,
    )


def _step(key: object) -> str:
    return "/" + encodable(str(key)).replace("~", "~0").replace("/", "~1")


def describe_value(value: object) -> str:
    """A bad value as JSON, in a form that is short and safe to put in a sentence."""
    if type(value) is int or isinstance(value, Decimal):
        return excerpt(str(value))
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return excerpt(
        json.dumps(value, ensure_ascii=False, default=lambda other: type(other).__name__)
    )
