"""Finds mistakes in a game's endpoints at start-up, where they would otherwise fail a request."""

from collections import Counter
from collections.abc import Sequence
from typing import get_type_hints

from marshmallow import ValidationError

from rollcheck.core.rolls import RollRequest
from rollcheck.schema.commands import CommandSchema
from rollcheck.web.endpoints import Endpoint, Operation


def check_endpoints(endpoints: Sequence[Endpoint]) -> None:
    """Raise a ValueError that names the first mistake, and says how to correct it."""
    for (method, path), count in Counter((each.method, each.path) for each in endpoints).items():
        if count > 1:
            raise ValueError(f"{method} {path} is declared {count} times.")
    for endpoint in endpoints:
        if mistake := _mistake_in(endpoint):
            raise ValueError(f"{endpoint.path}: {mistake}")


def _mistake_in(endpoint: Endpoint) -> str | None:
    hints, schema = get_type_hints(endpoint.resolve), type(endpoint.schema).__name__
    if not hints.pop("return", None):
        return "Give `resolve` a return annotation. It is the type of the response."
    if not endpoint.response_type.__doc__:
        return f"Give {endpoint.response_type.__name__} a docstring, for the OpenAPI document."
    # The type that `resolve` takes, if it says so.
    request_type = next(iter(hints.values()), None) if isinstance(endpoint, Operation) else None
    is_roll = isinstance(request_type, type) and issubclass(request_type, RollRequest)
    if is_roll and "seed" not in endpoint.schema.fields:
        return f"Make {schema} a subclass of RollSchema, so that it accepts `seed`."
    if isinstance(endpoint.schema, CommandSchema):
        check = endpoint.schema.check_schema
        if lacking := sorted(endpoint.schema.fields.keys() - check.fields.keys() - {"command"}):
            return f"Declare {lacking} in {type(check).__name__} too. A command passes them on."
    try:
        loaded = endpoint.schema.load(endpoint.example)
    except ValidationError as error:
        return f"Its `example` is not a valid request: {error.messages}"
    if is_roll and request_type and not isinstance(loaded, request_type):
        return f"Give {schema} a @post_load method that returns a {request_type.__name__}."
    return None
