"""A record of each request, for the access log and the metrics."""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from msgspec import Struct

from rollcheck.settings import CHECKS, REQUEST_ID

_PRECISION = 0.001  # Of a record's time, so that a busy worker seldom reads the date.


class Record(Struct):
    """It holds the route's pattern, never the path that was sent, nor anything from the body."""

    time: datetime
    id: str | None  # None from an app that is mounted beside ours.
    method: str
    route: str | None
    status: int
    duration_ms: float
    checks: dict[str, int] | None  # How many were resolved, by the operation's path.


Sink = Callable[[Sequence[Record]], None]


class Recorder:
    """Hands records to its sinks in bulk. `soon` is asked to call `flush` when one is waiting."""

    def __init__(self, sinks: Sequence[Sink], soon: Callable[[Callable[[], None]], object]) -> None:
        self.sinks, self.soon = sinks, soon
        self.records: list[Record] = []
        self.now, self.stale_at = datetime.now(UTC), 0.0

    def flush(self) -> None:
        records, self.records = self.records, []
        if records:
            for sink in self.sinks:
                sink(records)

    def around(self, app: WSGIApplication) -> WSGIApplication:
        def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            began = perf_counter()

            def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
                ended = perf_counter()
                if ended > self.stale_at:
                    self.now, self.stale_at = datetime.now(UTC), ended + _PRECISION
                rule = getattr(environ.get("werkzeug.request"), "url_rule", None)
                self.records.append(
                    Record(
                        self.now,
                        environ.get(REQUEST_ID),
                        environ["REQUEST_METHOD"],
                        None if rule is None else rule.rule,
                        200 if status == "200 OK" else int(status[:3]),
                        int((ended - began) * 1e6) / 1000,
                        environ.get(CHECKS),
                    )
                )
                if len(self.records) == 1:
                    self.soon(self.flush)
                return start_response(status, headers, exc_info)

            return app(environ, start)

        return middleware if self.sinks else app
