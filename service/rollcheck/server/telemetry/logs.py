"""Writes logs as JSON lines: requests to standard output, and errors to standard error."""

import json
import logging
import sys
import traceback
from collections.abc import Sequence
from datetime import UTC, datetime
from time import monotonic

from flask import has_request_context, request
from msgspec.json import Encoder

from rollcheck.server.telemetry.records import Record
from rollcheck.server.telemetry.writer import LogWriter
from rollcheck.settings import REQUEST_ID

_ENCODER = Encoder()
_LOGGER = logging.getLogger(__name__)
_REPORT_SECONDS = 10


class Logs(logging.Handler):
    """The access log, and a handler for Python's `logging`."""

    def __init__(self) -> None:
        super().__init__()
        self.output = LogWriter(sys.stdout, _cannot_write)
        self.errors = LogWriter(sys.stderr, lambda _: None)
        self.reported, self.next_report = 0, 0.0

    def announce(self, message: str) -> None:
        """Print plain text on a terminal, and otherwise JSON, which a log collector expects."""
        plain = sys.stdout is not None and sys.stdout.isatty()
        self.output.write(f"{message if plain else json.dumps({'message': message})}\n".encode())
        self.output.flush(1)
        self.errors.flush(1)

    def log_requests(self, records: Sequence[Record]) -> None:
        self.output.write(_ENCODER.encode_lines(records))
        if self.output.dropped > self.reported and monotonic() > self.next_report:
            self.report_dropped(self.output.dropped)

    def report_dropped(self, dropped: int) -> None:
        """Warn if more lines were dropped since the last warning."""
        if dropped > self.reported and not self.output.failing:
            self.reported, self.next_report = dropped, monotonic() + _REPORT_SECONDS
            message = "This worker has dropped %d log lines that standard output did not take."
            _LOGGER.warning(message, dropped)

    def emit(self, record: logging.LogRecord) -> None:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage().encode(errors="backslashreplace").decode(),
        }
        if hasattr(record, "request_id"):
            line["id"] = record.request_id
        elif has_request_context():
            line["id"] = request.environ.get(REQUEST_ID)
        if record.exc_info and (error := record.exc_info[1]):
            # Without the exception's own message, which may quote a seed or a label.
            frames = traceback.format_tb(error.__traceback__)
            line["traceback"] = "".join([*frames, type(error).__name__])
        self.errors.write(_ENCODER.encode_lines([line]))

    def finish(self) -> None:
        """Write the remaining lines. Called before a process exits."""
        unwritten = self.output.flush(1)
        self.report_dropped(self.output.dropped + unwritten)
        self.errors.flush(0.2)

    def config(self) -> dict[str, object]:
        """The configuration for `logging.config.dictConfig`."""
        return {
            "version": 1,
            "disable_existing_loggers": False,
            "root": {"level": "WARNING", "handlers": ["stderr"]},
            "loggers": {
                "gunicorn.error": {"level": "WARNING", "handlers": [], "propagate": True},
                "waitress.queue": {"level": "ERROR"},
            },
            "handlers": {"stderr": {"()": lambda: self}},
        }


def _cannot_write(error: OSError) -> None:
    _LOGGER.warning(
        "Standard output cannot be written (%s), so its lines are dropped.", error.strerror
    )
