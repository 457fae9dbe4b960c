"""Adds the request id and CORS headers to every response, including errors."""

import os
import re
import sys
from collections.abc import Callable, Collection
from random import Random
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from rollcheck.settings import REQUEST_ID

# For speed: an id must be unique but need not be secret, so it needs no system call.
_IDS = Random()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_IDS.seed)

Headers = list[tuple[str, str]]

# For speed: most responses have only these headers, which are never ours.
_COMMON = ("Content-Type", "Content-Length", "Cache-Control")
_PLAIN_TOKEN = re.compile("[A-Za-z0-9._:-]{1,128}")
_NO_SNIFF = ("X-Content-Type-Options", "nosniff")
_EXPOSE = ("Access-Control-Expose-Headers", "X-Request-ID, Retry-After")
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


def plain_id(offered: object) -> str:
    """The request id that was offered, if it is safe in a header and a log, or else a new one."""
    if isinstance(offered, str) and _PLAIN_TOKEN.fullmatch(offered):
        return offered
    return _IDS.getrandbits(128).to_bytes(16).hex()


def header_adder(
    origins: Collection[str],
) -> Callable[[WSGIEnvironment, StartResponse], StartResponse]:
    """Make a function that wraps a request's `start_response`. No origins means no CORS at all."""
    any_origin = "*" in origins
    always = [_NO_SNIFF]
    if origins:
        always += [
            _EXPOSE,
            ("Access-Control-Allow-Origin", "*") if any_origin else ("Vary", "Origin"),
        ]

    def wrap(environ: WSGIEnvironment, start_response: StartResponse) -> StartResponse:
        environ[REQUEST_ID] = plain_id(environ.get("HTTP_X_REQUEST_ID"))

        def start(status: str, headers: Headers, exc_info: Any = None) -> Any:
            ours = [("X-Request-ID", environ[REQUEST_ID]), *always]
            if not any_origin and environ.get("HTTP_ORIGIN") in origins:
                ours.append(("Access-Control-Allow-Origin", environ["HTTP_ORIGIN"]))
            if origins and is_preflight(environ):
                ours += _PREFLIGHT
                if asked := environ.get("HTTP_ACCESS_CONTROL_REQUEST_HEADERS"):
                    ours.append(("Access-Control-Allow-Headers", asked))
            for name, value in headers:
                if name not in _COMMON:
                    ours = _without(ours, name.lower())
                    if name.lower() == "x-request-id":
                        environ[REQUEST_ID] = value  # The log shows the id that was really sent.
            return start_response(status, headers + ours, exc_info)

        return start

    return wrap


def _without(ours: Headers, name: str) -> Headers:
    """A header that the app has set replaces ours. `Vary` is a list, so both are sent."""
    return ours if name == "vary" else [each for each in ours if each[0].lower() != name]
