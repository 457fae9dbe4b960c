"""From a call of the WSGI app to a response's bytes."""

import logging
import time
from email.utils import formatdate
from functools import lru_cache
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

_BODILESS = ("204", "304")


def call(app: WSGIApplication, environ: WSGIEnvironment, keep_alive: bool) -> bytes:
    """The app's whole response. One that is streamed is gathered first."""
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
        return response(status, headers, b"".join(parts), keep_alive, environ["REQUEST_METHOD"])
    except Exception:  # From outside Flask, which answers its own.
        logging.getLogger(__name__).exception("The WSGI app failed")
        return response("500 Internal Server Error", [], b"", keep_alive)


def response(
    status: str, headers: list[tuple[str, str]], body: bytes, keep_alive: bool, method: str = ""
) -> bytes:
    head = "\r\n".join([f"HTTP/1.1 {status}", *map(": ".join, headers)])
    named = head.lower()
    if method == "HEAD" or status.startswith(_BODILESS):
        body = b""
    elif "\ncontent-length:" not in named:
        head += f"\r\nContent-Length: {len(body)}"
    date = "" if "\ndate:" in named else _date(int(time.time()))
    ending = "keep-alive" if keep_alive else "close"
    return f"{head}{date}\r\nConnection: {ending}\r\n\r\n".encode("latin-1") + body


@lru_cache(maxsize=1)
def _date(second: int) -> str:
    return f"\r\nDate: {formatdate(second, usegmt=True)}"
