"""What an operator can set, and the few names that the app and its server share."""

import re
from dataclasses import dataclass

MAX_BODY = 1024 * 1024
ORIGINS_VARIABLE = "ROLLCHECK_CORS_ORIGINS"

# Keys of the WSGI environ, where the app leaves what the server records.
REQUEST_ID = "rollcheck.request_id"
CHECKS = "rollcheck.checks"

_ORIGIN = re.compile(r"\*|null|[a-z][a-z0-9+.-]*://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    workers: int | None  # None: as many as the CPU limit allows.
    metrics_port: int | None
    access_log: bool
    cors_origins: frozenset[str]
    url_file: str | None


class StartupError(Exception):
    """Its message is one line for the operator."""


def read_origins(text: str) -> frozenset[str]:
    """Origins as a browser sends them, from a list as an operator types it. Blank is any."""
    origins = set()
    for typed in text.replace(",", " ").split() or ["*"]:
        origin = typed.lower().removesuffix("/")
        if not _ORIGIN.fullmatch(origin):
            raise ValueError(f"{typed!r} is not * or an origin such as https://vtt.example")
        default_port = {"http": ":80", "https": ":443"}.get(origin.partition(":")[0], "")
        origins.add(origin.removesuffix(default_port))
    return frozenset(origins)
