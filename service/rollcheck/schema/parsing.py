"""Parses a request's body as JSON."""

import json
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from msgspec import Struct


class InvalidJson(ValueError):
    """Raised for a body that is not JSON. Its message gives the cause."""


class RepeatedField(Struct, frozen=True):
    """Replaces the value of a field that was sent twice. Every field refuses it."""

    first: Any


def merge_members(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    """Build an object, and mark any field that was sent twice. A null does not count."""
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
    """Parse a body. An empty body, or `null`, gives an empty object."""
    if not raw or raw.isspace():
        return {}
    try:
        # Decimal, because a float would round 12.000000000000000001 to a whole number.
        value = json.loads(raw, parse_float=Decimal, object_pairs_hook=merge_members)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    except UnicodeDecodeError as error:
        cause = f"byte {error.start + 1} is not valid {error.encoding.upper()}; send UTF-8"
    except RecursionError:
        cause = "it is nested too deeply"
    except (ValueError, ArithmeticError):
        cause = "it holds a number too long to read"
    else:
        return {} if value is None else value
    raise InvalidJson(f"The body cannot be read as JSON: {cause}.")
