"""Prometheus metrics. Workers write them to files in one folder, and a scrape sums the files."""

import os
import shutil
import tempfile
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from werkzeug import Response

from rollcheck.server.telemetry.records import Record

_BUCKETS_MS = (0.1, 0.25, 0.5, 1, 2.5, 5, 10, 25, 50, 100, 250, 500, 1000, float("inf"))
_BOUNDS = [*(str(each / 1000) for each in _BUCKETS_MS[:-1]), "+Inf"]
_LABELS = ("route", "status")


class Metrics:
    """Counts requests, and serves the counts.

    For speed, the histogram is not a stock one, which takes one value at a time and costs about 4
    microseconds for each request. Durations are counted in bulk into one counter for each bucket,
    and `collect` builds the histogram from those counters.
    """

    def __init__(self, forks: bool, dropped_lines: Callable[[], int]) -> None:
        self.dropped_lines, self.counted_lines = dropped_lines, 0
        self.folder = tempfile.mkdtemp(prefix="rollcheck-") if forks else None
        if self.folder:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = self.folder
        # For a fast start, the library is imported only if metrics are on.
        import prometheus_client.core
        import prometheus_client.multiprocess

        self.prometheus: Any = prometheus_client
        # The library reads that variable on its first import, which may have happened already.
        values = self.prometheus.values
        if not values.ValueClass._multiprocess:
            values.ValueClass = values.get_value_class()
        self.prometheus.disable_created_metrics()
        self.counters = self.prometheus.CollectorRegistry()

        def counter(name: str, description: str, *labels: str) -> Any:
            return self.prometheus.Counter(name, description, labels, registry=self.counters)

        self.requests = counter("rollcheck_requests", "Requests answered.", *_LABELS)
        self.checks = counter(
            "rollcheck_checks",
            "Checks resolved, alone or in a batch. They are counted as in a batch's limit.",
            "operation",
        )
        self.dropped = counter("rollcheck_log_lines_dropped", "Log lines that were not written.")
        self.durations = counter(
            "durations", "Each bucket's own count, and the sum.", *_LABELS, "part"
        )
        if forks:
            self.counters = self.prometheus.multiprocess.MultiProcessCollector(None)

    def count(self, records: Sequence[Record]) -> None:
        """Add the records to the counters."""
        durations = defaultdict(list)
        checks: dict[str, int] = defaultdict(int)
        for record in records:
            durations[record.route, record.status].append(record.duration_ms)
            if record.checks:
                for operation, number in record.checks.items():
                    checks[operation] += number
        for (route, status), times in durations.items():
            labels = (route or "unmatched", status)
            self.requests.labels(*labels).inc(len(times))
            self.durations.labels(*labels, "sum").inc(sum(times) / 1000)
            times.sort()
            before = 0
            for bound, milliseconds in zip(_BOUNDS, _BUCKETS_MS, strict=True):
                if (within := bisect_right(times, milliseconds)) > before:
                    self.durations.labels(*labels, bound).inc(within - before)
                    before = within
        for operation, number in checks.items():
            self.checks.labels(operation).inc(number)
        if (dropped := self.dropped_lines()) > self.counted_lines:
            self.dropped.inc(dropped - self.counted_lines)
            self.counted_lines = dropped

    def collect(self) -> Iterator[Any]:
        """Yield each metric family. prometheus_client calls this."""
        for family in self.counters.collect():
            yield self._histogram(family.samples) if family.name == "durations" else family

    def _histogram(self, samples: Iterable[Any]) -> Any:
        series: dict[tuple[str, ...], dict[str, float]] = defaultdict(dict)
        for each in samples:
            series[tuple(each.labels[name] for name in _LABELS)][each.labels["part"]] = each.value
        histogram = self.prometheus.core.HistogramMetricFamily(
            "rollcheck_request_duration_seconds", "Time spent answering a request.", labels=_LABELS
        )
        for labels, parts in series.items():
            counts = accumulate(parts.get(bound, 0) for bound in _BOUNDS)
            histogram.add_metric(labels, list(zip(_BOUNDS, counts, strict=True)), parts["sum"])
        return histogram

    def app(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """The WSGI app that answers a scrape."""
        text = self.prometheus.generate_latest(self)
        response = Response(text, content_type=self.prometheus.CONTENT_TYPE_PLAIN_0_0_4)
        return response(environ, start_response)

    def close(self) -> None:
        if self.folder:
            shutil.rmtree(self.folder)
