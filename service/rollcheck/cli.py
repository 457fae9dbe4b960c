"""The `rollcheck` command."""

import argparse
import os
import sys
from collections.abc import Callable, Collection
from typing import Any, NoReturn
from wsgiref.types import WSGIApplication

from rollcheck import __version__
from rollcheck.settings import ORIGINS_VARIABLE, Settings, StartupError, read_origins
from rollcheck.testing import seed_command


class _Parser(argparse.ArgumentParser):
    """A parser that reports an error in one line."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"rollcheck: {message}\n")  # One line, without the usage.


def _whole(low: int, high: int) -> Callable[[str], int]:
    """Make a function that parses a whole number within limits."""

    def read(text: str) -> int:
        if text.strip().isdecimal() and low <= int(text) <= high:
            return int(text)
        raise ValueError(f"{text!r} is not a whole number from {low} to {high}")

    return read


def _host(text: str) -> str:
    if host := text.strip().strip("[]"):
        return host
    raise ValueError("give a name or address, such as 127.0.0.1")  # Blank would mean every address.


_PORT = _whole(0, 65535)
# If it is below a load balancer's idle timeout, clients get 502s. Google Cloud's is 600 s. But
# waitress closes no idle connection to make room for a new one.
_IDLE = "75" if sys.platform == "win32" else "620"
# Each setting's variable, reader, default and help. A flag overrides its variable.
_SETTINGS: dict[str, tuple[str, Callable[[str], Any], str | None, str]] = {
    "host": ("ROLLCHECK_HOST", _host, "127.0.0.1", "the address to listen on"),
    "port": ("PORT", _PORT, "8000", "the port to listen on; 0 takes a free one"),
    "workers": ("WEB_CONCURRENCY", _whole(1, 1024), None, "processes; by default, one per CPU"),
    "metrics_port": ("ROLLCHECK_METRICS_PORT", _PORT, None, "the port for Prometheus metrics"),
    "keep_alive": ("ROLLCHECK_KEEP_ALIVE", _whole(1, 86400), _IDLE, "seconds to keep idle clients"),
    "cors_origins": (ORIGINS_VARIABLE, read_origins, "*", "origins that may call, or off"),
    "url_file": ("ROLLCHECK_URL_FILE", str, None, "write the URL that is served to this file"),
}


def read_settings() -> Settings:
    """Read the settings from the flags and the environment. Exits if one is invalid."""
    parser = _Parser(
        prog="rollcheck",
        description="Serve checks for Paths to Eternity and The Fire Down Below over HTTP.",
        epilog="To find a seed for a test, see: rollcheck seed --help",
    )
    flags = {name: f"--{name.replace('_', '-')}" for name in _SETTINGS}
    for name, (variable, _, default, help_text) in _SETTINGS.items():
        sources = f"${variable}, else {default}" if default else f"${variable}"
        parser.add_argument(flags[name], help=f"{help_text} ({sources})")
    parser.add_argument(
        "--no-access-log", dest="access_log", action="store_false", help="log no line per request"
    )
    parser.add_argument("--version", action="version", version=f"rollcheck {__version__}")
    values = vars(parser.parse_args())
    for name, (variable, read, default, _) in _SETTINGS.items():
        source, text = flags[name], values[name]
        if text is None:
            source, text = variable, os.environ.get(variable, "").strip() or default
        try:
            values[name] = None if text is None else read(text)
        except ValueError as error:
            parser.error(f"{source}: {error}")
    return Settings(**values)


def main(make_app: Callable[[Collection[str]], WSGIApplication] | None = None) -> None:
    """Run the command. To serve your own app, pass `make_app`, which gets the CORS origins."""
    if sys.argv[1:2] == ["seed"]:
        seed_command.run(_Parser(prog="rollcheck seed"), sys.argv[2:])
        return
    settings = read_settings()
    os.environ.pop("WEB_CONCURRENCY", None)  # gunicorn would crash on a blank one at import.
    # Imported late, so that --help and errors in the settings appear at once.
    from rollcheck.app import create_app, endpoints_by_tag

    app = (make_app or create_app)(settings.cors_origins)
    try:
        if sys.platform == "win32":
            from rollcheck.server import on_waitress

            on_waitress.serve(app, settings)
        else:
            from rollcheck.server import on_gunicorn

            paths = [each.path for group in endpoints_by_tag().values() for each in group]
            on_gunicorn.serve(app, settings, paths)
    except StartupError as error:
        sys.exit(f"rollcheck: {error}")
