"""Only for speed: fast ways to parse and load a valid request.

Anything else is passed to the stock code, so that errors are the same. `make test-stock` runs the
tests without this module.
"""

from collections.abc import Callable
from decimal import Decimal
from functools import cached_property
from typing import Any

import marshmallow
import msgspec
from marshmallow import ValidationError, missing
from marshmallow.decorators import POST_LOAD, PRE_LOAD, VALIDATES, VALIDATES_SCHEMA

from rollcheck.schema import parsing
from rollcheck.schema.fields import BoundedList, Choice, Nested, RequestField

Load = Callable[[Any], Any]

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
    """Maps a Choice field's exact spellings to their names, and asks the field about others."""

    def __init__(self, field: Choice) -> None:
        super().__init__({name: field.read(name) for name in field.spellings})
        self.read = field.read

    def __missing__(self, value: Any) -> Any:
        return self.read(value)


class _NeedsStockLoad(KeyError):
    """Raised when the fast path cannot handle the input, so the stock `load` must."""


class Schema(marshmallow.Schema):
    """A schema that visits only the fields that were sent, and calls them and the hooks directly.

    At the first error it starts again with the stock `load`, which reports every error.
    """

    def load(self, data: Any, *, many: Any = None, partial: Any = None, unknown: Any = None) -> Any:
        if many is None and partial is None and unknown is None and (fast_load := self._fast_load):
            try:
                return fast_load(data)
            except (ValidationError, KeyError, TypeError):
                pass
        return super().load(data, many=many, partial=partial, unknown=unknown)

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
        except _NeedsStockLoad:
            return None


def _make_loader(schema: Schema) -> Load:
    """Build a function that does what the stock `load` does for a valid request."""
    # The declared name is interned, which makes it faster than the sent key as a keyword argument.
    readers = {name: (name, _reader(field)) for name, field in schema.load_fields.items()}
    fields: Any = schema.load_fields
    required = [name for name, field in fields.items() if field.required]
    unknown = schema.unknown
    # `_as_object` is skipped, because it does not change an object of declared fields.
    before, checks, after = (
        [getattr(schema, name) for name, _, _ in schema._hooks[tag] if name != "_as_object"]
        for tag in (PRE_LOAD, VALIDATES_SCHEMA, POST_LOAD)
    )

    def prepared(sent: Any) -> Any:
        if type(sent) is not dict or len(sent) > len(readers):
            raise _NeedsStockLoad
        sent = sent.copy()  # A hook may change it, and the stock `load` may still need it.
        for hook in before:
            sent = hook(sent, many=False, partial=None, unknown=unknown)
        return sent

    def load(sent: Any) -> Any:
        if type(sent) is not dict:
            raise _NeedsStockLoad
        data: Any = {}
        for key, value in sent.items():
            name, read = readers[key]
            if value or value == 0 or not fields[name].means_omitted(value):
                data[name] = read(value)
        for name in required:
            if name not in data:
                raise _NeedsStockLoad
        for hook in checks:
            hook(data, many=False, partial=None, unknown=unknown)
        for hook in after:
            data = hook(data, many=False, partial=None, unknown=unknown)
        return data

    def load_keyed(sent: Any) -> Any:
        try:
            return load(sent)
        except KeyError:
            return load(prepared(sent))

    if [hook.__qualname__ for hook in before] == ["KeyedSchema.respell"]:
        return load_keyed
    return (lambda sent: load(prepared(sent))) if before else load


def _reader(field: Any) -> Load:
    """A function that does what `deserialize` does, for one of our fields with no stock option."""
    kind = type(field)
    if kind.deserialize is not RequestField.deserialize or field.load_default is not missing:
        raise _NeedsStockLoad
    if field.validators or field.pre_load or field.post_load or field.allow_none:
        raise _NeedsStockLoad
    if field.data_key or field.attribute:
        raise _NeedsStockLoad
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
    raise _NeedsStockLoad
