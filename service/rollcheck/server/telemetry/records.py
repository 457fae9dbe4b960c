"""Makes a record of each request, for the access log and the metrics."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from time import perf_counter
from wsgiref.types import WSGIEnvironment

from msgspec import Struct

from rollcheck.settings import CHECK_COUNTS, REQUEST_ID

_ROUTE = "rollcheck.route"
CLIENT_LEFT = "499"  # It is never sent. nginx logs the same status for this.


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


def note_route(environ: WSGIEnvironment) -> None:
    """Call this from `start_response`. Flask forgets the request when the app returns."""
    if rule := getattr(environ.get("werkzeug.request"), "url_rule", None):
        environ[_ROUTE] = rule.rule


class Recorder:
    """Collects records, and passes them to each sink in bulk, which is faster than one by one."""

    def __init__(self, sinks: Sequence[Sink], metrics_port: str | None = None) -> None:
        self.sinks, self.metrics_port = sinks, metrics_port
        self.records: list[Record] = []

    def add(self, environ: WSGIEnvironment, status: str, began: float) -> None:
        """Record a request, once its status is final. `began` is from `perf_counter`."""
        if self.sinks and environ["SERVER_PORT"] != self.metrics_port:
            record = Record(
                time=datetime.now(UTC),
                id=environ.get(REQUEST_ID),
                method=environ["REQUEST_METHOD"],
                route=environ.get(_ROUTE),
                status=int(status[:3]),
                duration_ms=int((perf_counter() - began) * 1e6) / 1000,
                checks=environ.get(CHECK_COUNTS),
            )
            self.records.append(record)

    def flush(self) -> None:
        records, self.records = self.records, []
        if records:
            for sink in self.sinks:
                sink(records)
