"""From a body's bytes to the plain values that a schema loads."""

import json
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from msgspec import Struct


class InvalidJson(ValueError):
    """Its message says why not."""


class RepeatedField(Struct, frozen=True):
    """Stands in for a field that was sent with two values. Every field refuses it."""

    first: Any


def members(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    """An object that hides no value sent twice. A null beside a value is as if omitted."""
    found = dict(pairs)
    if len(found) < len(pairs):
        found = {}
        for name, value in pairs:
            earlier = found.get(name)
            if earlier is None:
                found[name] = value
            elif value is not None and not isinstance(earlier, RepeatedField):
                found[name] = RepeatedField(earlier)
    return found


def parse_json(raw: bytes) -> Any:
    """No body, or `null`, is an empty object."""
    if not raw or raw.isspace():
        return {}
    try:
        # Decimal, because a float would round 12.000000000000000001 to a whole number.
        value = json.loads(raw, parse_float=Decimal, object_pairs_hook=members)
    except json.JSONDecodeError as error:
        fault = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    except UnicodeDecodeError as error:
        fault = f"byte {error.start + 1} is not valid {error.encoding.upper()}; send UTF-8"
    except RecursionError:
        fault = "it is nested too deeply"
    except (ValueError, ArithmeticError):
        fault = "it holds a number too long to read"
    else:
        return {} if value is None else value
    raise InvalidJson(f"The body cannot be read as JSON: {fault}.")
