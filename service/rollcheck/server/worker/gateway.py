"""Calls the WSGI app, and encodes its response as HTTP.

The rules for the app's headers are those of gunicorn's own workers.
"""

import logging
import time
from email.utils import formatdate
from functools import lru_cache
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from gunicorn.http.wsgi import HEADER_VALUE_RE, STATUS_RE, TOKEN_RE
from gunicorn.util import is_hoppish

_NO_LENGTH = ("1", "204")  # These statuses have no body, and must not state a length.
_NO_BODY = (*_NO_LENGTH, "304")


def call_app(app: WSGIApplication, environ: WSGIEnvironment, keep_alive: bool) -> bytes:
    """Return the app's whole response. A streamed response is collected first."""
    started: list[Any] = []
    parts: list[bytes] = []

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
        names, values = zip(*headers, strict=True) if headers else ((), ())
        if not HEADER_VALUE_RE.fullmatch("".join(values)):
            raise ValueError("The value of a header has a character that HTTP does not allow.")
        template, length_index = _head_template(status, names)
        length = None if length_index is None else int(values[length_index])
        started[:] = status, template % values, length
        return parts.append

    try:
        chunks = app(environ, start_response)
        try:
            parts.extend(chunks)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        status, head, length = started
        if environ["REQUEST_METHOD"] == "HEAD" or status.startswith(_NO_BODY):
            return _encode(head, length, b"", keep_alive)
        # With a wrong length, the client would mix this response with the next one.
        body = b"".join(parts)[:length]
        if length is not None and length != len(body):
            raise ValueError("The body is shorter than its Content-Length.")
        return _encode(head, len(body), body, keep_alive)
    except Exception:  # Flask handles its own errors, so this came from middleware or a header.
        logging.getLogger(__name__).exception("The WSGI app failed")
        return empty_response("500 Internal Server Error", keep_alive)


def empty_response(status: str, keep_alive: bool) -> bytes:
    return _encode(f"HTTP/1.1 {status}\r\n", 0, b"", keep_alive)


@lru_cache(maxsize=128)  # For speed: most responses have the same few header names.
def _head_template(status: str, names: tuple[str, ...]) -> tuple[str, int | None]:
    """Return a `%` template that takes the headers' values, and the index of Content-Length."""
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
    return template, length_index


def _encode(head: str, length: int | None, body: bytes, keep_alive: bool) -> bytes:
    if length is not None:
        head = f"{head}Content-Length: {length}\r\n"
    return (head + _last_lines(int(time.time()), keep_alive)).encode("latin-1") + body


@lru_cache(maxsize=2)  # For speed: the text changes only once a second.
def _last_lines(second: int, keep_alive: bool) -> str:
    connection = "keep-alive" if keep_alive else "close"
    return f"Date: {formatdate(second, usegmt=True)}\r\nConnection: {connection}\r\n\r\n"
