"""Turns every error into an RFC 9457 problem response."""

import re
from io import RawIOBase
from itertools import islice
from typing import Annotated, Any, NoReturn
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request
from marshmallow import ValidationError
from msgspec import Struct
from msgspec.json import encode
from werkzeug.exceptions import (
    HTTPException,
    InternalServerError,
    MethodNotAllowed,
    NotFound,
    ServiceUnavailable,
)

from rollcheck.core.text import count_of, doc, join_words, safe_inline
from rollcheck.schema.errors import MAX_ERRORS, Fault, describe_value, flatten_errors
from rollcheck.settings import CHECK_COUNTS, REQUEST_ID
from rollcheck.web.endpoints import FixedHeaders, ViewResult
from rollcheck.web.headers import Headers, is_preflight, plain_id

PROBLEM = "application/problem+json"
_HEADERS = FixedHeaders([("Content-Type", f"{PROBLEM}; charset=utf-8")])
_CORS_HEADER = re.compile(r"(?ai:access-control-[a-z-]+|vary): [ -~]*")
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}  # Their names in RFC 9110.


class Problem(Struct, frozen=True):
    """An error, in the format of RFC 9457."""

    title: Annotated[str, doc("The name of the HTTP status.")]
    status: Annotated[int, doc("The HTTP status.")]
    detail: Annotated[str, doc("What went wrong, for a person to read.")]

    def response(self) -> ViewResult:
        return encode(self), f"{self.status} {self.title}", _HEADERS


class ValidationProblem(Problem, frozen=True):
    """A request that is JSON, but not one that the service can resolve."""

    errors: Annotated[list[Fault], doc(f"What to fix: the first {MAX_ERRORS} errors.")]


OVERLOADED = Problem("Service Unavailable", 503, "The service is overloaded. Send this again soon.")
FAILED = Problem(
    "Internal Server Error",
    500,
    "The service failed. Quote this response's X-Request-ID to its operator.",
)


class RefusedBody(RawIOBase):
    """A body that raises a 503 when it is read. A server passes it to make the app send that."""

    def readinto(self, buffer: Any) -> NoReturn:
        raise ServiceUnavailable(OVERLOADED.detail, retry_after=1)


def replacement(
    problem: Problem, environ: WSGIEnvironment, headers: Headers
) -> tuple[str, Headers, bytes]:
    """The status, headers and body for a server to send instead of a response with these headers.

    It keeps the request id and the CORS headers, so that a browser script can read it.
    """
    body, status, own = problem.response()
    environ.pop(CHECK_COUNTS, None)
    environ[REQUEST_ID] = plain_id(environ.get(REQUEST_ID) or environ.get("HTTP_X_REQUEST_ID"))
    kept = [each for each in headers if _CORS_HEADER.fullmatch(": ".join(map(str, each)))]
    added = [("X-Request-ID", environ[REQUEST_ID]), ("Cache-Control", "no-store")]
    if problem is OVERLOADED:
        added.append(("Retry-After", "1"))
    return status, [*own, *[(name, str(value)) for name, value in kept], *added], body


def validation_problem(error: ValidationError) -> ValidationProblem:
    """Build the body of a 422."""
    messages = error.normalized_messages()  # type: ignore[no-untyped-call]
    first, *others = found = list(islice(flatten_errors(messages), MAX_ERRORS))
    detail = (
        f"{safe_inline(first.pointer[:200])}: {first.detail}" if first.pointer else first.detail
    )
    if others:
        at_least = "at least " if len(found) == MAX_ERRORS else ""
        detail += f' See "errors" for {at_least}{count_of(len(others), "more error")}.'
    return ValidationProblem(title=_TITLES[422], status=422, detail=detail, errors=found)


def answer_invalid_request(error: ValidationError) -> Any:
    return validation_problem(error).response()


def nothing_at(path: str) -> str:
    return f"Nothing is at {describe_value(path)}. The endpoints are listed at /docs."


def handle_errors(app: Flask) -> None:
    app.register_error_handler(ValidationError, answer_invalid_request)
    app.register_error_handler(HTTPException, _http_error)  # Also gets unhandled exceptions.


def _http_error(error: HTTPException) -> Any:
    """Answer an HTTP error, with a more helpful `detail` where Werkzeug's is generic."""
    if error.response is not None:
        return error
    status, detail = error.code or 500, str(error.description or error.name)
    if isinstance(error, NotFound) and is_preflight(request.environ):
        return Response(status=204)  # The browser then sends the request, and can read the 404.
    if isinstance(error, NotFound) and detail == NotFound.description:
        detail = nothing_at(request.path)
    elif isinstance(error, MethodNotAllowed) and error.valid_methods:
        error.valid_methods = sorted(error.valid_methods)
        methods = join_words(error.valid_methods, "or")
        detail = f"Send {methods} to this path, not {describe_value(request.method)}."
    elif detail == InternalServerError.description:
        detail = FAILED.detail
    body, status_line, headers = Problem(_TITLES.get(status, error.name), status, detail).response()
    own = [pair for pair in error.get_headers() if pair[0] != "Content-Type"]
    # A cache may keep a 404 by default, and a file can be missing for a moment during an upgrade.
    return body, status_line, [*headers, *own, ("Cache-Control", "no-store")]
