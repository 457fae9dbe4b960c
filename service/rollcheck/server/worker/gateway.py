"""Calls the WSGI app, and encodes its response as HTTP."""

import logging
import time
from email.utils import formatdate
from functools import lru_cache
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

_BODILESS = ("204", "304")


def call_app(app: WSGIApplication, environ: WSGIEnvironment, keep_alive: bool) -> bytes:
    """Return the app's whole response. A streamed response is collected first."""
    started: list[Any] = []
    parts: list[bytes] = []

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
        started[:] = status, headers
        return parts.append

    try:
        chunks = app(environ, start_response)
        try:
            parts.extend(chunks)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        status, headers = started
        return encode_response(
            status, headers, b"".join(parts), keep_alive, environ["REQUEST_METHOD"]
        )
    except Exception:  # Flask handles its own errors, so this came from middleware.
        logging.getLogger(__name__).exception("The WSGI app failed")
        return encode_response("500 Internal Server Error", [], b"", keep_alive)


def encode_response(
    status: str, headers: list[tuple[str, str]], body: bytes, keep_alive: bool, method: str = ""
) -> bytes:
    head = "\r\n".join([f"HTTP/1.1 {status}", *map(": ".join, headers)])
    lowercase = head.lower()
    if method == "HEAD" or status.startswith(_BODILESS):
        body = b""
    elif "\ncontent-length:" not in lowercase:
        head += f"\r\nContent-Length: {len(body)}"
    date = "" if "\ndate:" in lowercase else _date(int(time.time()))
    connection = "keep-alive" if keep_alive else "close"
    return f"{head}{date}\r\nConnection: {connection}\r\n\r\n".encode("latin-1") + body


@lru_cache(maxsize=1)  # For speed: the text changes only once a second.
def _date(second: int) -> str:
    return f"\r\nDate: {formatdate(second, usegmt=True)}"
