"""Declares endpoints. The route, the batch item and the OpenAPI entry come from one declaration."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, get_type_hints

from flask import request
from marshmallow import Schema, ValidationError
from msgspec import Struct
from msgspec.json import encode
from werkzeug.exceptions import BadRequest

from rollcheck.core.reasons import Reason
from rollcheck.core.rolls import RollRequest
from rollcheck.schema import fast
from rollcheck.schema.base import RequestSchema
from rollcheck.schema.parsing import InvalidJson, RepeatedField
from rollcheck.settings import CHECK_COUNTS
from rollcheck.web.body import Request

JSON = "application/json"


class FixedHeaders(tuple[tuple[str, str], ...]):
    """Headers that are the same for every response of one kind. They include the Content-Type."""


ViewResult = tuple[bytes, str, Sequence[tuple[str, str]]]  # The body, the status and the headers.
JSON_HEADERS = FixedHeaders([("Content-Type", f"{JSON}; charset=utf-8")])
# For a table, which can change only in a new release. A shared cache must not keep it, because
# that would bypass an operator's API key.
CACHED_FOR_A_DAY = FixedHeaders([*JSON_HEADERS, ("Cache-Control", "private, max-age=86400")])
NEVER_CACHED = FixedHeaders([*JSON_HEADERS, ("Cache-Control", "no-store")])
_IN_QUERY = Reason("field_in_url", "conflict", 'Send "{field}" in the JSON body, not the URL.')

# For speed: this skips the `request` proxy, which costs a look-up for each attribute.
_current_request: Callable[[], Request] = request._get_current_object  # type: ignore[attr-defined]


@dataclass(frozen=True, kw_only=True)
class Endpoint:
    """What every endpoint has. `web/declarations.py` checks these values at start-up."""

    method: ClassVar[str]

    path: str  # A Flask route.
    name: str  # The operation id. Generated clients name a method after it.
    summary: str  # A title for OpenAPI, such as "Roll a check".
    description: str  # A few sentences for OpenAPI, in Markdown.
    # It gets what the schema has loaded. Its return annotation is the response's type.
    resolve: Callable[..., Struct]
    schema: Schema = field(default_factory=RequestSchema)  # An instance, not a class.
    example: dict[str, Any] = field(default_factory=dict)  # A valid request, for OpenAPI and tests.

    @property
    def response_type(self) -> Any:
        return get_type_hints(self.resolve)["return"]

    def respond(self, data: Any) -> Struct:
        """Validate the data and return the response, without HTTP."""
        raise NotImplementedError

    def make_view(self) -> Callable[..., ViewResult]:
        """Make a new Flask view function."""
        raise NotImplementedError

    def named_view(self) -> Callable[..., Any]:
        """The view, with a name of its own. Flask-Limiter tells views apart by their names."""
        view = self.make_view()
        view.__name__ = view.__qualname__ = self.name
        return view


@dataclass(frozen=True)
class Game:
    """A game's endpoints."""

    title: str  # The game's tag in the OpenAPI document.
    endpoints: Sequence[Endpoint]


@dataclass(frozen=True, kw_only=True)
class Lookup(Endpoint):
    """A GET endpoint. Its schema loads the values in its path."""

    method = "GET"

    headers: FixedHeaders = CACHED_FOR_A_DAY

    def respond(self, data: Any) -> Struct:
        return self.resolve(**self.schema.load(data))

    def make_view(self) -> Callable[..., ViewResult]:
        def view(**values: str) -> ViewResult:
            return encode(self.respond(values)), "200 OK", self.headers

        return view


@dataclass(frozen=True, kw_only=True)
class Operation(Endpoint):
    """A POST endpoint. Its schema loads the body."""

    method = "POST"

    # How many checks a request counts as, in a batch's limit and in the metrics. That is the
    # length of the list named by `counted_list` if there is one, and otherwise `counts_as`.
    counted_list: str | None = None
    counts_as: int = 1
    rolls: bool = True  # Whether a seed can change its response.

    def count_checks(self, body: Any) -> int:
        """How many checks a body holds. It need not be loaded, or even valid."""
        if self.counted_list is None:
            return self.counts_as
        items = body.get(self.counted_list) if isinstance(body, dict) else None
        if isinstance(items, RepeatedField):
            items = items.first
        return len(items) if isinstance(items, list) else 0

    def load(self, body: Any) -> Any:
        return self.schema.load(body)

    def needs_seed(self, loaded: Any) -> bool:
        """Whether a seed could still change the response. This resolves the request once."""
        takes_seed = self.rolls and isinstance(loaded, RollRequest) and loaded.seed is None
        return takes_seed and getattr(self.resolve(loaded), "seed", None) is not None

    def checks_by_path(self, body: Any, loaded: Any) -> dict[str, int]:
        """For the metrics: the number of checks in a valid request, for each operation's path."""
        return {self.path: self.count_checks(body)}

    def respond(self, data: Any) -> Struct:
        return self.resolve(self.load(data))

    def make_view(self) -> Callable[..., ViewResult]:
        def view() -> ViewResult:
            sent = _current_request()
            environ = sent.environ
            try:
                body = fast.parse_json(sent.uncompressed_body())
            except InvalidJson as error:
                raise BadRequest(self.with_example(str(error))) from None
            if environ.get("QUERY_STRING"):
                self.refuse_fields_in_query()
            loaded = self.load(body)
            response = encode(self.resolve(loaded))
            environ[CHECK_COUNTS] = self.checks_by_path(body, loaded)
            return response, "200 OK", JSON_HEADERS

        return view

    def repeatable_example(self) -> dict[str, Any]:
        """The example, with a seed if its response would otherwise change on every run."""
        if self.needs_seed(self.load(self.example)):
            return {"seed": "42"} | self.example
        return self.example

    def with_example(self, cause: str) -> str:
        """The detail of a 400."""
        return f"{cause} Send a JSON object, such as {json.dumps(without_seed(self.example))}"

    def odds(self, name: str, resolve: Callable[..., Struct]) -> "Operation":
        """Make the operation that takes the same body and returns its odds."""
        return replace(
            self,
            path=f"{self.path}/odds",
            name=name,
            summary=f"Get the odds of {self.summary.removeprefix('Roll ')}",
            description=(
                f"Takes the body of `{self.path}` and gives exact odds. Nothing is rolled, so "
                "`seed` changes nothing, and `faces` count as already rolled."
            ),
            resolve=resolve,
            example=without_seed(self.example),
            rolls=False,
        )

    def refuse_fields_in_query(self) -> None:
        """Refuse a field in the URL. Ignoring ?seed=42 would roll the wrong dice."""
        misplaced = {
            name: [_IN_QUERY(field=name)]
            for name in self.schema.load_fields
            if name in request.args
        }
        if misplaced:
            raise ValidationError(misplaced)


def without_seed(body: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in body.items() if name != "seed"}
