"""The operator's settings, and the constants that the app and the server share."""

import re
from dataclasses import dataclass

MAX_BODY = 1024 * 1024
ORIGINS_VARIABLE = "ROLLCHECK_CORS_ORIGINS"

# The app sets these keys of the WSGI environ, and the server reads them for logs and metrics.
REQUEST_ID = "rollcheck.request_id"
CHECK_COUNTS = "rollcheck.checks"

_ORIGIN = re.compile(r"\*|null|[a-z][a-z0-9+.-]*://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")


@dataclass(frozen=True)
class Settings:
    """The settings of the `rollcheck` command."""

    host: str
    port: int
    workers: int | None  # None: as many as the CPU limit allows.
    metrics_port: int | None
    keep_alive: int
    access_log: bool
    cors_origins: frozenset[str]
    url_file: str | None


class StartupError(Exception):
    """Raised when the service cannot start. Its message is one line for the operator."""


def read_origins(text: str) -> frozenset[str]:
    """Parse an operator's list of origins into the form that browsers send. Blank means any."""
    if text.strip().lower() == "off":
        return frozenset()
    origins = set()
    for typed in text.replace(",", " ").split() or ["*"]:
        origin = typed.lower().removesuffix("/")
        if not _ORIGIN.fullmatch(origin):
            raise ValueError(f"{typed!r} is not *, off, or an origin such as https://vtt.example")
        default_port = {"http": ":80", "https": ":443"}.get(origin.partition(":")[0], "")
        origins.add(origin.removesuffix(default_port))
    return frozenset(origins)
