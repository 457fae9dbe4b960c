"""Adds the request id and CORS headers to every response, including errors."""

import os
import re
import sys
from collections.abc import Collection, Iterable
from random import Random
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from rollcheck.settings import REQUEST_ID

# For speed: an id must be unique but need not be secret, so it needs no system call.
_IDS = Random()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_IDS.seed)

_PLAIN_TOKEN = re.compile("[A-Za-z0-9._:-]{1,128}")
_ALWAYS = [
    ("Access-Control-Expose-Headers", "X-Request-ID, Retry-After"),
    ("X-Content-Type-Options", "nosniff"),
]
_ANY_ORIGIN = [*_ALWAYS, ("Access-Control-Allow-Origin", "*")]
_BY_ORIGIN = [*_ALWAYS, ("Vary", "Origin")]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS"),
    ("Access-Control-Max-Age", "86400"),
    ("Vary", "Access-Control-Request-Headers"),
]


def is_preflight(environ: WSGIEnvironment) -> bool:
    """Whether this is a browser's CORS preflight request."""
    return (
        environ["REQUEST_METHOD"] == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ
    )


def with_headers(app: WSGIApplication, origins: Collection[str]) -> WSGIApplication:
    """Wrap a WSGI app so that its responses get those headers."""
    any_origin = "*" in origins

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if request_id is None or not _PLAIN_TOKEN.fullmatch(request_id):
            request_id = _IDS.randbytes(16).hex()
        environ[REQUEST_ID] = request_id
        added = [("X-Request-ID", request_id), *(_ANY_ORIGIN if any_origin else _BY_ORIGIN)]
        if not any_origin and environ.get("HTTP_ORIGIN") in origins:
            added.append(("Access-Control-Allow-Origin", environ["HTTP_ORIGIN"]))
        if is_preflight(environ):
            added += _PREFLIGHT
            if asked := environ.get("HTTP_ACCESS_CONTROL_REQUEST_HEADERS"):
                added.append(("Access-Control-Allow-Headers", asked))

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            return start_response(status, headers + added, exc_info)

        return app(environ, start)

    return middleware
