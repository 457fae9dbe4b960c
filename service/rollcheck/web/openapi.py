"""Builds the OpenAPI document from the request schemas and the response types."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, get_args, get_type_hints

import msgspec
import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import make_schema_key
from marshmallow import Schema, ValidationError, fields

from rollcheck import __version__
from rollcheck.core.text import join_words
from rollcheck.schema import reasons
from rollcheck.web.batch import BatchOperation
from rollcheck.web.endpoints import JSON, Endpoint, Lookup, Operation
from rollcheck.web.problems import (
    OVERLOADED,
    PROBLEM,
    Problem,
    ValidationProblem,
    nothing_at,
    validation_problem,
)

Json = dict[str, Any]

_DESCRIPTION = (
    "Resolves checks for the tabletop games {games}. It stores nothing, and a seed gives the same "
    "dice in every release.\n\n"
    'Each field has one type here, but the service also reads `12.0`, `"12"` and `"+2"` for most '
    "integers, and a name in any letter case. `null`, an empty optional list, and blank text for "
    "a number or a name count as omitted. A body is JSON under any `Content-Type`, of at most "
    "1 MiB.\n\n"
    "Each error in a 422 has a `reason`. The manual's page `docs/errors.md` lists them all."
)
_NOT_JSON = "The body cannot be read as JSON: Expecting value at line 1, column 1."
# For each status: its component's name, its description, and an example from a real response.
_ERRORS = {
    "413": (
        "ContentTooLarge",
        "The body is larger than 1 MiB.",
        Problem("Content Too Large", 413, "Send a body of at most 1048576 bytes (1 MiB)."),
    ),
    "415": (
        "UnsupportedMediaType",
        "The body is compressed.",
        Problem(
            "Unsupported Media Type", 415, 'Send the body uncompressed, not in the encoding "gzip".'
        ),
    ),
    "422": (
        "UnprocessableContent",
        "The request is not valid. `errors` says what to send instead.",
        validation_problem(
            ValidationError(reasons.MISSPELLED_FIELD(field="lable", suggestion="label"), "lable")
        ),
    ),
    "503": (
        "ServiceUnavailable",
        "The service is overloaded. Retry after `Retry-After` seconds.",
        OVERLOADED,
    ),
    "default": (
        "Error",
        "Any other error.",
        Problem("Method Not Allowed", 405, 'Send OPTIONS or POST to this path, not "GET".'),
    ),
}
_PATH = "The operation's path."
_HEADERS = {"X-Request-ID": {"$ref": "#/components/headers/RequestId"}}
_REQUEST_ID = {
    "description": "The id that was sent, if it is 1 to 128 of `A-Z a-z 0-9 . _ : -`, or a new id.",
    "schema": {"type": "string"},
}


def document(tagged: Mapping[str, Sequence[Endpoint]]) -> Json:
    """Build the whole document."""
    endpoints = [each for group in tagged.values() for each in group]
    [batch] = [each for each in endpoints if isinstance(each, BatchOperation)]
    plugin = MarshmallowPlugin()
    servers = [{"url": ".", "description": "Wherever this document is served from."}]
    games = join_words([f"*{tag}*" for tag, group in tagged.items() if batch not in group])
    info = {"description": _DESCRIPTION.format(games=games)}
    options = {"info": info, "servers": servers, "security": []}
    spec = APISpec("Rollcheck", __version__, "3.1.0", [plugin], **options)
    converter: Any = plugin.converter
    spec.components.header("RequestId", _REQUEST_ID)
    for name, description, example in _ERRORS.values():
        spec.components.response(name, _response(description, PROBLEM, example))
    _add_batch_items(converter, batch)
    for tag, group in tagged.items():
        for endpoint in group:
            path = endpoint.path.replace("<", "{").replace(">", "}")
            operation = _operation(endpoint, tag, converter)
            spec.path(path, operations={endpoint.method.lower(): operation})
    result = spec.to_dict()
    schemas = result["components"]["schemas"]
    schemas |= _response_schemas([each.response_type for each in endpoints])
    result["components"]["schemas"] = dict(sorted(schemas.items()))
    ordered = {key: result[key] for key in ("openapi", "info", "servers")} | result
    # The round trip leaves plain values that share nothing, so the YAML has no tags or anchors.
    return msgspec.json.decode(msgspec.json.encode(ordered), type=Json)


def check_names(endpoints: Sequence[Endpoint]) -> None:
    """Raise if two types would have the same name in the document, where one would be lost."""
    roots = [each.response_type for each in endpoints] + [each.schema for each in endpoints]
    names: dict[str, type] = {}
    for kind in _types_within([*roots, Problem, ValidationProblem], set()):
        name = kind.__name__.removesuffix("Schema") if issubclass(kind, Schema) else kind.__name__
        if (other := names.setdefault(name, kind)) is not kind:
            raise ValueError(f"{other} and {kind} are both {name!r} in OpenAPI. Rename one.")


def _types_within(parts: Iterable[Any], found: set[type]) -> set[type]:
    """Every request schema and response type in the parts, at any depth."""
    for part in parts:
        if isinstance(part, Schema):
            if type(part) not in found:
                found.add(type(part))
                _types_within(part.fields.values(), found)
        elif isinstance(part, fields.Field):
            _types_within([getattr(part, "inner", None), getattr(part, "schema", None)], found)
        elif isinstance(part, msgspec.StructMeta) and part not in found:
            found.add(part)
            _types_within(get_type_hints(part).values(), found)
        else:
            _types_within(get_args(part), found)
    return found


def as_yaml(document: Json) -> str:
    return yaml.dump(
        document, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=100
    )


def ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def _operation(endpoint: Endpoint, tag: str, converter: Any) -> Json:
    operation: Json = {
        "operationId": endpoint.name,
        "tags": [tag],
        "summary": endpoint.summary,
        "description": endpoint.description,
    }
    sent = endpoint.repeatable_example() if isinstance(endpoint, Operation) else endpoint.example
    if isinstance(endpoint, Lookup):
        errors = ["404", "422"] if endpoint.schema.fields else []
        operation["parameters"] = [
            {
                "name": name,
                "in": "path",
                "description": field.metadata.get("description", name),
                "schema": converter.field2property(field),
                "example": endpoint.example[name],
            }
            for name, field in endpoint.schema.fields.items()
        ]
    else:
        errors = ["400", "413", "415", "422", "503"]
        operation["requestBody"] = {
            "required": any(field.required for field in endpoint.schema.load_fields.values()),
            "content": {JSON: {"schema": endpoint.schema, "example": sent}},
        }
    example = endpoint.respond(sent)
    success = _response(endpoint.response_type.__doc__, JSON, example)
    operation["responses"] = {"200": success} | {
        status: _error_response(status, endpoint) for status in [*errors, "default"]
    }
    return operation


def _error_response(status: str, endpoint: Endpoint) -> Json | str:
    """The name of the shared response, unless this endpoint could not send that example."""
    if status == "400" and isinstance(endpoint, Operation):
        description = "The body is not JSON. `detail` says where the mistake is."
        problem = Problem("Bad Request", 400, endpoint.with_example(_NOT_JSON))
        return _response(description, PROBLEM, problem)
    if status == "404":
        problem = Problem("Not Found", 404, nothing_at(endpoint.path.partition("<")[0]))
        return _response("The value in the path is empty, or it holds a slash.", PROBLEM, problem)
    name, description, shared = _ERRORS[status]
    own = shared
    if status == "422":
        is_lookup = isinstance(endpoint, Lookup)
        mistake = dict.fromkeys(endpoint.example, "five") if is_lookup else {"lable": "Jump"}
        try:
            endpoint.respond(endpoint.example | mistake)
        except ValidationError as error:
            own = validation_problem(error)
    return name if own == shared else _response(description, PROBLEM, own)


def _response(description: str, media_type: str, example: msgspec.Struct) -> Json:
    content = {media_type: {"schema": ref(type(example).__name__), "example": example}}
    return {"description": description, "headers": _HEADERS, "content": content}


def _add_batch_items(converter: Any, batch: BatchOperation) -> None:
    """Add a union with `path` as its discriminator, so that clients know each body's type."""
    refs = {}
    for path, operation in batch.operations.items():
        name = f"{batch.variants[path]}Item"
        body = converter.resolve_nested_schema(operation.schema)
        variant = {
            "type": "object",
            "properties": {
                "path": _one_path(path),
                "body": body | {"description": "The request that its own endpoint takes."},
            },
            "required": ["path", "body"],
            "additionalProperties": False,
        }
        converter.spec.components.schema(name, variant)
        refs[path] = ref(name)["$ref"]
    converter.spec.components.schema("BatchItem", _union(refs))
    item = batch.schema.fields["requests"].inner.schema  # type: ignore[attr-defined]
    converter.refs[make_schema_key(item)] = "BatchItem"


def _one_path(path: str) -> Json:
    """The schema of one fixed path. Go's generator checks a pattern but not an enum."""
    return {"type": "string", "enum": [path], "pattern": f"^{path}$", "description": _PATH}


def _union(refs: Mapping[str, str]) -> Json:
    """A union of types. It also has properties, for generators without unions, such as Dart's."""
    return {
        "type": "object",
        "properties": {
            "path": {"type": "string", "enum": list(refs), "description": _PATH},
            "body": {"description": "Its type depends on `path`."},
        },
        "required": ["path", "body"],
        "oneOf": [{"$ref": each} for each in refs.values()],
        "discriminator": {"propertyName": "path", "mapping": refs},
    }


def _response_schemas(kinds: list[Any]) -> Json:
    _, schemas = msgspec.json.schema_components(
        [*kinds, Problem, ValidationProblem], ref_template=ref("{name}")["$ref"]
    )
    results = schemas["Batch"]["properties"]["results"]
    union, results["items"] = results["items"], ref("BatchResult")
    refs = union["discriminator"]["mapping"]
    schemas["BatchResult"] = _union(refs)
    for path, variant in refs.items():
        schemas[variant.rpartition("/")[2]]["properties"]["path"] = _one_path(path)
    return {name: _for_generators(schema) for name, schema in schemas.items()}


def _for_generators(schema: Any) -> Any:
    """Add a type beside each enum, and mark numbers as 64 bits. Generators need both."""
    if isinstance(schema, list):
        return [_for_generators(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    typed = {"type": "string"} if "enum" in schema else {}
    if schema.get("type") == "number":
        typed = {"format": "double"}
    return typed | {key: _for_generators(value) for key, value in schema.items()}
