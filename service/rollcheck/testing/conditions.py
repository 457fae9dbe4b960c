"""The conditions that `find_seed` looks for, checked against the type of the response."""

import json
import operator
import re
from collections.abc import Callable, Collection
from typing import Any

from rollcheck.core.spelling import intended_name
from rollcheck.core.text import join_words
from rollcheck.schema.errors import describe_value

Json = dict[str, Any]

_KEY = re.compile(r"(.*?)\s*(>=|<=|>|<|)", re.DOTALL)
_COMPARISONS = {
    "": operator.eq,
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
}
# For each JSON Schema type: its name in an error, and whether a value has it.
_TYPES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "integer": ("a whole number", lambda value: _is_number(value) and value % 1 == 0),
    "number": ("a number", lambda value: _is_number(value)),
    "boolean": ("true or false", lambda value: isinstance(value, bool)),
    "string": ("text", lambda value: isinstance(value, str)),
    "array": ("a list", lambda value: isinstance(value, list)),
    "object": ("an object", lambda value: isinstance(value, dict)),
    "null": ("null", lambda value: value is None),
}
_MAX_SEEN = 50


class Condition:
    """One wanted value. Raises ValueError if no response of this type could have it.

    `key` is a dotted path, which may end in a comparison, as in "result>=". `schema` is the JSON
    Schema of the response, and `sample` is one response.
    """

    def __init__(self, key: str, wanted: Any, schema: Json, sample: Any) -> None:
        found = _KEY.fullmatch(key)
        assert found
        self.path, self.sign = found.groups()
        self.wanted, self.compare = wanted, _COMPARISONS[self.sign]
        self.steps: list[str | int] = []
        self.seen: set[Any] = set()
        self._check_type(self._follow_path(schema, sample))

    def holds(self, response: Any) -> bool:
        value = response
        try:
            for step in self.steps:
                value = value[step]
        except IndexError:  # A list such as `winners` varies in length.
            return False
        if len(self.seen) < _MAX_SEEN or _is_number(value):
            self.seen.add(json.dumps(value) if isinstance(value, list | dict) else value)
        return not (self.sign and value is None) and bool(self.compare(value, self.wanted))

    def report(self) -> str:
        """A sentence that lists the values that were seen."""
        if len(self.seen) > 2 and all(map(_is_number, self.seen)):
            return f'"{self.path}" was from {min(self.seen)} to {max(self.seen)}.'
        values = sorted(map(describe_value, self.seen)) or ["missing"]
        shown = [*values[:8], "others"] if len(values) > 8 else values
        return f'"{self.path}" was {join_words(shown, "or")}.'

    def _follow_path(self, root: Json, sample: Any) -> list[Json]:
        """Fill in `steps`, and return the schemas of the types that the field can have."""
        schema = root
        for step in self.path.split("."):
            schema = _options(schema, root, sample)[0]
            if isinstance(sample, dict) and step in sample:
                self.steps.append(step)
                schema, sample = schema["properties"][step], sample[step]
            elif isinstance(sample, list) and step.isdecimal() and _may_hold(sample, int(step)):
                self.steps.append(index := int(step))
                schema, sample = schema["items"], sample[index] if index < len(sample) else None
            else:
                names = list(sample) if isinstance(sample, dict) else []
                missing = f"The response has no {describe_value(self.path)}."
                raise ValueError(f"{missing} {advice(step, names)}" if names else missing)
        return _options(schema, root, sample)

    def _check_type(self, options: list[Json]) -> None:
        wanted = self.wanted
        possible: list[str] = []
        if self.sign:
            numeric = any(each.get("type") in ("integer", "number") for each in options)
            if numeric and _is_number(wanted):
                return
            raise ValueError(f'"{self.sign}" needs a field that holds a number, and a number.')
        for option in options:
            name, has_type = _TYPES[option.get("type", "string")]
            if wanted in option["enum"] if "enum" in option else has_type(wanted):
                return
            possible += map(json.dumps, option["enum"]) if "enum" in option else [name]
        can_be = join_words(possible, "or")
        raise ValueError(f'"{self.path}" cannot be {describe_value(wanted)}. It can be {can_be}.')


def advice(typed: str, names: Collection[str]) -> str:
    """A sentence that suggests the intended name, or else lists all the names."""
    suggestion = intended_name(typed, names)
    return f'Did you mean "{suggestion}"?' if suggestion else f"Use {join_words([*names], 'or')}."


def _options(schema: Json, root: Json, sample: Any) -> list[Json]:
    """The schemas that a value can have, with references resolved, and null last."""
    if "discriminator" in schema:  # A batch's result, whose type depends on its path.
        schema = {"$ref": schema["discriminator"]["mapping"][sample["path"]]}
    if "$ref" in schema:
        return [root["$defs"][schema["$ref"].rpartition("/")[2]]]
    if "anyOf" not in schema:
        return [schema]
    options = [option for each in schema["anyOf"] for option in _options(each, root, sample)]
    return sorted(options, key=lambda option: option.get("type") == "null")


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _may_hold(items: list[Any], index: int) -> bool:
    """Only lists of indexes vary in length with the seed."""
    return index < len(items) or all(isinstance(each, int) for each in items)
