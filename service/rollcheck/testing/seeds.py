"""Finds a seed that gives a wanted outcome, for tests that cannot pass `faces`."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from marshmallow import ValidationError
from msgspec.json import decode, encode, schema
from msgspec.structs import replace

from rollcheck.app import endpoints_by_tag
from rollcheck.schema.errors import describe_value
from rollcheck.schema.parsing import parse_json
from rollcheck.testing.conditions import Condition, advice
from rollcheck.web.endpoints import Operation
from rollcheck.web.problems import validation_problem

CANDIDATES = 200_000

Want = Mapping[str, Any] | Callable[[Any], object]


def find_seed(
    path: str, body: Mapping[str, Any] | bytes, want: Want, candidates: Iterable[str] | None = None
) -> str:
    """The first seed with which a POST of `body` to `path` gets a response that has `want`.

    `want` maps dotted paths to values, such as `{"participants.0.boosts": 1, "result>=": 18}`. It
    can also be a function of the response's JSON. `body` is a request, or its JSON. The default
    candidates are "0" to "199999". Raises LookupError if none fits, and ValueError if none could.
    """
    operation = _operation(path)
    sent = parse_json(body if isinstance(body, bytes) else json.dumps(body).encode())
    try:
        request = operation.load(sent)
    except ValidationError as error:
        raise ValueError(validation_problem(error).detail) from None
    if getattr(request, "seed", None) is not None:
        raise ValueError('The body has its own "seed". Leave it out.')

    def response(seed: str) -> Any:
        return decode(encode(operation.resolve(replace(request, seed=seed))))

    if not operation.needs_seed(request):
        raise ValueError("No seed can change this response: the request leaves no die to roll.")
    conditions = []
    if not callable(want):
        types, sample = schema(operation.response_type), response("0")
        conditions = [Condition(key, decode(encode(want[key])), types, sample) for key in want]
    read_seed, tried = operation.schema.fields["seed"].deserialize, 0
    for candidate in map(str, range(CANDIDATES)) if candidates is None else candidates:
        try:
            seed = candidate if candidates is None else read_seed(candidate)
        except ValidationError as error:
            detail = validation_problem(error).detail
            raise ValueError(f"A candidate is not a valid seed. {detail}") from None
        found = response(seed)
        # A list, so that every condition sees every response, and can report its values.
        if want(found) if callable(want) else all([each.holds(found) for each in conditions]):  # noqa: C419
            return seed
        tried += 1
    reports = [each.report() for each in conditions]
    raise LookupError(" ".join([f"None of {tried:,} seeds gives the wanted response.", *reports]))


@cache
def _operations() -> dict[str, Operation]:
    endpoints = [each for group in endpoints_by_tag().values() for each in group]
    return {each.path: each for each in endpoints if isinstance(each, Operation)}


def _operation(path: str) -> Operation:
    operation = _operations().get(f"/{path.strip('/')}")
    if operation is None:
        rolling = [name for name, each in _operations().items() if each.rolls]
        raise ValueError(f"No roll is at {describe_value(path)}. {advice(path, rolling)}")
    if not operation.rolls:
        raise ValueError(f"{operation.path} rolls nothing, so there is no seed to choose.")
    return operation
