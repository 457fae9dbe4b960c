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
    started: Any = None
    parts: list[bytes] = []

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
        nonlocal started
        names, values = zip(*headers) if headers else ((), ())  # noqa: B905
        if not HEADER_VALUE_RE.fullmatch("".join(values)):
            raise ValueError("The value of a header has a character that HTTP does not allow.")
        template, length_index, has_body = _head_template(status, names)
        length = None if length_index is None else int(values[length_index])
        started = template % values, length, has_body
        return parts.append

    try:
        chunks = app(environ, start_response)
        try:
            parts.extend(chunks)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        head, length, has_body = started
        if not has_body or environ["REQUEST_METHOD"] == "HEAD":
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
    return template, length_index, not status.startswith(_NO_BODY)


def _encode(head: str, length: int | None, body: bytes, keep_alive: bool) -> bytes:
    last_lines = _last_lines(time.time() // 1, keep_alive)
    if length is None:
        return (head + last_lines).encode("latin-1") + body
    return f"{head}Content-Length: {length}\r\n{last_lines}".encode("latin-1") + body


@lru_cache(maxsize=2)  # For speed: the text changes only once a second.
def _last_lines(second: float, keep_alive: bool) -> str:
    connection = "keep-alive" if keep_alive else "close"
    return f"Date: {formatdate(second, usegmt=True)}\r\nConnection: {connection}\r\n\r\n"
