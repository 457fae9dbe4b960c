"""Finds a seed that gives a wanted outcome, for tests that cannot pass `faces`."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from marshmallow import ValidationError
from msgspec.json import decode, encode
from msgspec.structs import replace

from rollcheck.app import endpoints_by_tag
from rollcheck.core.spelling import intended_name
from rollcheck.core.text import join_words
from rollcheck.schema.errors import describe_value
from rollcheck.schema.parsing import parse_json
from rollcheck.web.endpoints import Operation
from rollcheck.web.problems import validation_problem

CANDIDATES = 200_000

Want = Mapping[str, Any] | Callable[[Any], object]


def find_seed(
    path: str, body: Mapping[str, Any] | bytes, want: Want, candidates: Iterable[str] | None = None
) -> str:
    """The first seed with which a POST of `body` to `path` gets a response that has `want`.

    `want` maps dotted paths to values, such as `{"participants.0.boosts": 1}`, or is a function
    of the response's JSON. `body` is a request, or its JSON. The default candidates are "0" to
    "199999". Raises LookupError if none fits, and ValueError if none could.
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
    fits = want if callable(want) else _matcher(want, response("0"))
    read_seed, tried = operation.schema.fields["seed"].deserialize, 0
    for candidate in map(str, range(CANDIDATES)) if candidates is None else candidates:
        try:
            seed = candidate if candidates is None else read_seed(candidate)
        except ValidationError as error:
            detail = validation_problem(error).detail
            raise ValueError(f"A candidate is not a valid seed. {detail}") from None
        if fits(response(seed)):
            return seed
        tried += 1
    raise LookupError(f"None of {tried:,} seeds gives the response that is wanted.")


@cache
def _operations() -> dict[str, Operation]:
    endpoints = [each for group in endpoints_by_tag().values() for each in group]
    return {each.path: each for each in endpoints if isinstance(each, Operation)}


def _operation(path: str) -> Operation:
    operation = _operations().get(f"/{path.strip('/')}")
    if operation is None:
        rolling = [name for name, each in _operations().items() if each.rolls]
        raise ValueError(f"No roll is at {describe_value(path)}. {_advice(path, rolling)}")
    if not operation.rolls:
        raise ValueError(f"{operation.path} rolls nothing, so there is no seed to choose.")
    return operation


def _advice(typed: str, names: list[str]) -> str:
    suggestion = intended_name(typed, names)
    return f'Did you mean "{suggestion}"?' if suggestion else f"Use {join_words(names, 'or')}."


def _matcher(want: Mapping[str, Any], sample: Any) -> Callable[[Any], bool]:
    wanted = [(_steps(path, sample), decode(encode(value))) for path, value in want.items()]

    def fits(response: Any) -> bool:
        for steps, value in wanted:
            found = response
            try:
                for step in steps:
                    found = found[step]
            except IndexError:  # Such a list as `winners` varies in length.
                return False
            if found != value:
                return False
        return True

    return fits


def _steps(path: str, sample: Any) -> list[str | int]:
    """A dotted path's keys and indexes. Raises ValueError unless responses have it."""
    steps: list[str | int] = []
    for step in path.split("."):
        if isinstance(sample, dict) and step in sample:
            steps.append(step)
            sample = sample[step]
        elif isinstance(sample, list) and step.isdecimal() and _may_hold(sample, int(step)):
            steps.append(int(step))
            sample = sample[int(step)] if int(step) < len(sample) else None
        else:
            names = list(sample) if isinstance(sample, dict) else []
            advice = names and _advice(step, names)
            raise ValueError(f"The response has no {describe_value(path)}. {advice or ''}".strip())
    return steps


def _may_hold(items: list[Any], index: int) -> bool:
    """Only lists of indexes vary in length with the seed."""
    return index < len(items) or all(isinstance(each, int) for each in items)
