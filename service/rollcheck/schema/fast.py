"""Only for speed: fast ways to parse and load a valid request.

Anything else is passed to the stock code, so that errors are the same. `make test-stock` runs the
tests without this module.
"""

from collections.abc import Callable
from contextvars import ContextVar
from decimal import Decimal
from functools import cached_property
from typing import Any

import marshmallow
import msgspec
from marshmallow import ValidationError, missing
from marshmallow.decorators import POST_LOAD, PRE_LOAD, VALIDATES, VALIDATES_SCHEMA

from rollcheck.schema import parsing
from rollcheck.schema.fields import BoundedList, Choice, Nested, RequestField, WholeNumber

Load = Callable[[Any], Any]
# The ids of an object that failed and of those around it. An id has an error if a `pre_load` or
# `post_load` hook raised that, because then the stock `load` would find no other.
Failures = dict[int, ValidationError | None]

_BACKSLASH = ord("\\")
_decode = msgspec.json.Decoder(float_hook=Decimal).decode
_encode = msgspec.json.Encoder().encode


def parse_json(raw: bytes) -> Any:
    """Parse with msgspec, unless the body needs the standard parser.

    msgspec hides a field that is sent twice, but then the parsed value has fewer colons than the
    body.
    """
    try:
        value = _decode(raw)
        has_escapes = _BACKSLASH in raw and raw.find(b"\\u003") >= 0  # One could be a colon.
        if value is not None and not has_escapes and _same_colon_count(raw, _encode(value)):
            return value
    except (ValueError, ArithmeticError, RecursionError):
        pass
    return parsing.parse_json(raw)


def _same_colon_count(one: bytes, other: bytes) -> bool:
    """Compare the numbers of colons. `replace` is faster than `count` for this."""
    if one == other:
        return True
    return len(one) - len(one.replace(b":", b"")) == len(other) - len(other.replace(b":", b""))


class _SpellingCache(dict[Any, Any]):
    """Maps a Choice field's usual spellings to their names, and asks the field about others."""

    def __init__(self, field: Choice) -> None:
        cases = (str, str.upper, str.title)
        spellings = [case(name) for name in field.spellings for case in cases]
        super().__init__({text: field.read(text) for text in spellings})
        self.read = field.read

    def __missing__(self, value: Any) -> Any:
        return self.read(value)


class _Unsupported(Exception):
    """Raised for a schema or a field that uses an option which the fast loader does not have."""


class _NeedsStockLoad(Exception):
    """Raised when the fast loader cannot handle the input, so the stock `load` must."""

    def __init__(self, failed: Failures) -> None:
        self.failed = failed


# During a stock `load`: what has already failed in the fast loader.
_FAILED: ContextVar[Failures | None] = ContextVar("failed", default=None)


class Schema(marshmallow.Schema):
    """A schema that visits only the fields that were sent, and calls them and the hooks directly.

    At the first error it starts again with the stock `load`, which reports every error. Nested
    objects that have failed do not get another fast attempt, so nothing is loaded more than twice.
    """

    def load(self, data: Any, *, many: Any = None, partial: Any = None, unknown: Any = None) -> Any:
        fast_load = many is None and partial is None and unknown is None and self._fast_load
        failed = _FAILED.get()
        if fast_load and not (failed and id(data) in failed):
            try:
                return fast_load(data)
            except _NeedsStockLoad as failure:
                failed = failure.failed
        if failed and (error := failed.pop(id(data), None)):
            # The hook may have loaded the object twice itself, so end as the stock `load` would.
            self.handle_error(error, data, many=False, partial=None)
            raise error
        token = _FAILED.set(failed)
        try:
            return super().load(data, many=many, partial=partial, unknown=unknown)
        finally:
            _FAILED.reset(token)

    def _init_fields(self) -> None:
        vars(self).pop("_fast_load", None)  # `Nested` copies a schema, and may narrow the copy.
        super()._init_fields()

    @cached_property
    def _fast_load(self) -> Load | None:
        """The fast loader, or None if the schema uses an option that it does not support."""
        hooks = self._hooks
        options = [each for tag in (PRE_LOAD, VALIDATES_SCHEMA, POST_LOAD) for each in hooks[tag]]
        if self.many or self.partial or hooks[VALIDATES] or self.dict_class is not dict:
            return None
        if any(collection or rest.get("pass_original") for _, collection, rest in options):
            return None
        try:
            return _make_loader(self)
        except _Unsupported:
            return None


def _make_loader(schema: Schema) -> Load:
    """Build a function that does what the stock `load` does for a valid request."""
    # The declared name is interned, which makes it faster than the sent key as a keyword argument.
    readers = {
        name: (name, _reader(field), _usual_integers(field))
        for name, field in schema.load_fields.items()
    }
    fields: Any = schema.load_fields
    required = [name for name, field in fields.items() if field.required]
    unknown = schema.unknown
    # `_as_object` is skipped, because it does not change an object of declared fields.
    before, checks, after = (
        [getattr(schema, name) for name, _, _ in schema._hooks[tag] if name != "_as_object"]
        for tag in (PRE_LOAD, VALIDATES_SCHEMA, POST_LOAD)
    )

    validators = [(hook, getattr(hook, "needed_only_for", None)) for hook in checks]
    # An object with only these keys needs none of the `pre_load` hooks.
    plain_keys = set(readers).difference(*[getattr(each, "needed_only_for", ()) for each in before])
    always_hooked = not all(hasattr(hook, "needed_only_for") for hook in before)

    def prepare(sent: dict[str, Any]) -> Any:
        if len(sent) > len(readers):  # `_as_object` must limit the unknown fields first.
            raise KeyError
        sent = sent.copy()  # A hook may change it, and the stock `load` may still need it.
        for hook in before:
            sent = hook(sent, many=False, partial=None, unknown=unknown)
        if type(sent) is not dict:
            raise TypeError
        return sent

    def load(sent: Any) -> Any:
        data: Any = {}
        in_hook = False
        try:
            if type(sent) is not dict:
                if sent != []:
                    raise TypeError
                return load({})  # As `_as_object` does.
            prepared = sent
            if before and (always_hooked or not plain_keys.issuperset(sent)):
                in_hook = True
                prepared = prepare(sent)
                in_hook = False
            for key, value in prepared.items():
                name, read, usual = readers[key]
                if usual and type(value) is int and value in usual:
                    data[name] = value
                elif value or value == 0 or not fields[name].means_omitted(value):
                    try:
                        data[name] = read(value)
                    except ValidationError:
                        if not fields[name].means_omitted(value):  # Such as a text of spaces.
                            raise
            for name in required:
                if name not in data:
                    raise KeyError
            for hook, keys in validators:
                if keys is None or not keys.isdisjoint(data):
                    hook(data, many=False, partial=None, unknown=unknown)
            in_hook = True
            for hook in after:
                data = hook(data, many=False, partial=None, unknown=unknown)
            return data
        except _NeedsStockLoad as failure:
            failure.failed[id(sent)] = None
            raise
        except (ValidationError, KeyError, TypeError) as error:
            hook_error = None
            if in_hook and isinstance(error, ValidationError):
                messages = error.normalized_messages()  # type: ignore[no-untyped-call]
                hook_error = ValidationError(messages, data=sent, valid_data=data)
            raise _NeedsStockLoad({id(sent): hook_error}) from None

    return load


def _usual_integers(field: Any) -> frozenset[int]:
    """The small integers that a field accepts unchanged, so that it need not be asked again."""
    if getattr(type(field), "read", None) is not WholeNumber.read:
        return frozenset()
    return frozenset(range(max(field.low, -10), min(field.high, 40) + 1))


def _reader(field: Any) -> Load:
    """A function that does what `deserialize` does, for one of our fields with no stock option."""
    kind = type(field)
    if kind.deserialize is not RequestField.deserialize or field.load_default is not missing:
        raise _Unsupported
    if field.validators or field.pre_load or field.post_load or field.allow_none:
        raise _Unsupported
    if field.data_key or field.attribute:
        raise _Unsupported
    if kind is Choice:
        return _SpellingCache(field).__getitem__
    if kind._deserialize is BoundedList._deserialize:
        read, raw_items = _reader(field.inner), field.raw_items
        return lambda value: [read(item) for item in raw_items(value)]
    if kind is Nested and isinstance(field.nested, type(Schema)) and not field.unknown:
        if type(field.schema).load is Schema.load and (fast_load := field.schema._fast_load):
            return fast_load  # type: ignore[no-any-return]
    elif kind._deserialize is RequestField._deserialize:
        return field.read  # type: ignore[no-any-return]
    raise _Unsupported
