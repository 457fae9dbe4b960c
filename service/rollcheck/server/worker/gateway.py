"""Calls the WSGI app, and encodes its response as HTTP.

The rules for the app's headers are those of gunicorn's own workers.
"""

import logging
from email.utils import formatdate
from functools import lru_cache
from time import time
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from gunicorn.http.wsgi import HEADER_VALUE_RE, STATUS_RE, TOKEN_RE
from gunicorn.util import is_hoppish
from msgspec import Struct

from rollcheck.server.telemetry.records import note_route
from rollcheck.settings import REQUEST_ID
from rollcheck.web.headers import Headers
from rollcheck.web.problems import FAILED, replacement

_NO_LENGTH = ("1", "204")  # These statuses have no body, and must not state a length.


class Response(Struct):
    """A whole response that is valid HTTP."""

    status: str
    headers: Headers
    head: str  # The status line and the headers, without those of `_last_lines`.
    body: bytes

    def encode(self, keep_alive: bool) -> bytearray:
        return bytearray(self.head + _last_lines(time() // 1, keep_alive), "latin-1") + self.body


def call_app(app: WSGIApplication, environ: WSGIEnvironment) -> Response:
    """Return the app's response. A streamed response is collected first."""
    started: tuple[str, Headers] = ("", [])
    parts: list[bytes] = []

    def start_response(status: str, headers: Headers, exc_info: Any = None) -> Any:
        nonlocal started
        started = status, headers
        note_route(environ)
        return parts.append

    try:
        chunks = app(environ, start_response)
        try:
            parts.extend(chunks)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        return checked(environ, *started, b"".join(parts))
    except Exception:  # Flask handles its own errors, so this came from a stream or a header.
        response = checked(environ, *replacement(FAILED, environ, started[1]))
        extra = {"request_id": environ[REQUEST_ID]}
        logging.getLogger(__name__).exception("The WSGI app failed", extra=extra)
        return response


def checked(environ: WSGIEnvironment, status: str, headers: Headers, body: bytes) -> Response:
    names, values = zip(*headers) if headers else ((), ())  # noqa: B905
    if not HEADER_VALUE_RE.fullmatch("".join(values)):
        raise ValueError("The value of a header has a character that HTTP does not allow.")
    template, length_index, has_body = _head_template(status, names)
    length = None if length_index is None else int(values[length_index])
    if not has_body or environ["REQUEST_METHOD"] == "HEAD":
        body = b""
    elif length is None:
        length = len(body)
    elif len(body := body[:length]) != length:  # The client would wait for the rest.
        raise ValueError("The body is shorter than its Content-Length.")
    length_line = "" if length is None else f"Content-Length: {length}\r\n"
    return Response(status, headers, template % values + length_line, body)


@lru_cache(maxsize=128)  # For speed: most responses have the same few header names.
def _head_template(status: str, names: tuple[str, ...]) -> tuple[str, int | None, bool]:
    """Return a `%` template that takes the headers' values.

    Also return the index of Content-Length, and whether the status allows a body.
    """
    if not STATUS_RE.fullmatch(status) or not all(map(TOKEN_RE.fullmatch, names)):
        raise ValueError("The status or the name of a header is not valid HTTP.")
    template, length_index = f"HTTP/1.1 {status}\r\n".replace("%", "%%"), None
    for index, name in enumerate(names):
        is_length = name.lower() == "content-length"
        if is_length and not status.startswith(_NO_LENGTH):
            length_index = index
        if is_length or is_hoppish(name):  # Only the server may write these headers.
            template += "%.0s"  # This takes the value, and writes nothing.
        else:
            template += name.replace("%", "%%") + ": %s\r\n"
    return template, length_index, not status.startswith((*_NO_LENGTH, "304"))


@lru_cache(maxsize=2)  # For speed: the text changes only once a second.
def _last_lines(second: float, keep_alive: bool) -> str:
    connection = "keep-alive" if keep_alive else "close"
    return f"Date: {formatdate(second, usegmt=True)}\r\nConnection: {connection}\r\n\r\n"
