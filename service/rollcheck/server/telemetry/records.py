"""Makes a record of each request, for the access log and the metrics."""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from msgspec import Struct

from rollcheck.settings import ABANDONED, CHECK_COUNTS, REQUEST_ID

_CLIENT_LEFT = 499  # It is never sent. nginx logs the same status for this.


class Record(Struct):
    """One request. It holds the route's pattern, never the real path or any part of the body."""

    time: datetime
    id: str | None  # None if another app, mounted beside ours, answered.
    method: str
    route: str | None
    status: int
    duration_ms: float
    checks: dict[str, int] | None  # How many were resolved, by the operation's path.


Sink = Callable[[Sequence[Record]], None]
ScheduleFlush = Callable[[Callable[[], None]], object]


class Recorder:
    """Collects records, and passes them to each sink in bulk, which is faster than one by one.

    `schedule_flush` is called when a record is waiting. It must arrange for `flush` to be called.
    """

    def __init__(self, sinks: Sequence[Sink], schedule_flush: ScheduleFlush) -> None:
        self.sinks, self.schedule_flush = sinks, schedule_flush
        self.records: list[Record] = []

    def flush(self) -> None:
        records, self.records = self.records, []
        if records:
            for sink in self.sinks:
                sink(records)

    def wrap(self, app: WSGIApplication) -> WSGIApplication:
        """Return the app, wrapped so that each request is recorded."""

        def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            began = perf_counter()

            def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
                code = 500  # The server sends this if it refuses a header.
                try:
                    write = start_response(status, headers, exc_info)
                    code = _CLIENT_LEFT if ABANDONED in environ else int(status[:3])
                finally:
                    rule = getattr(environ.get("werkzeug.request"), "url_rule", None)
                    record = Record(
                        time=datetime.now(UTC),
                        id=environ.get(REQUEST_ID),
                        method=environ["REQUEST_METHOD"],
                        route=None if rule is None else rule.rule,
                        status=code,
                        duration_ms=int((perf_counter() - began) * 1e6) / 1000,
                        checks=environ.get(CHECK_COUNTS),
                    )
                    self.records.append(record)
                    if len(self.records) == 1:
                        self.schedule_flush(self.flush)
                return write

            return app(environ, start)

        return middleware if self.sinks else app
