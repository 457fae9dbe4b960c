"""Keeps a worker's open connections within its limits on number, time and memory."""

import gc
from collections import OrderedDict
from time import monotonic

from rollcheck.server.limits import MAX_HELD
from rollcheck.server.worker.connection import Connection

_BYTES_BETWEEN_CHECKS = MAX_HELD // 4
_BYTES_BETWEEN_COLLECTIONS = 2 * 1024 * 1024
_SMALL_REQUEST = 8 * 1024


class Connections:
    """All of one worker's open connections."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        # The first one has gone longest without a response.
        self.open: OrderedDict[Connection, None] = OrderedDict()
        self.draining = False
        self.traffic = self.garbage = 0

    def add(self, connection: Connection) -> None:
        if len(self.open) >= self.limit:
            oldest = next(iter(self.open))
            oldest.shed()
            oldest.abort()
        self.open[connection] = None

    def count_traffic(self, size: int) -> None:
        """Check the limits early if so many bytes have moved that memory could pass its limit."""
        self.traffic += size
        if self.traffic > _BYTES_BETWEEN_CHECKS:
            self.enforce_limits()

    def count_garbage(self, size: int) -> None:
        """Run the garbage collector after enough bytes of refused requests.

        An exception can keep its request in a reference cycle. Python would be slow to collect
        that, because it counts objects and not bytes.
        """
        self.garbage += size
        if self.garbage > _BYTES_BETWEEN_COLLECTIONS:
            self.garbage = 0
            gc.collect()

    def enforce_limits(self) -> None:
        """Close expired connections. If the rest hold too much memory, shed some of them."""
        self.traffic, now, held = 0, monotonic(), {}
        for each in list(self.open):
            usage = each.measure()
            each.deadline.update(now, usage, each.state == "QUEUED", each.state == "CLOSING")
            if now > each.deadline.at or (each.client_finished and not usage.held):
                each.abort()
            elif usage.held:
                held[each] = usage.held
        excess = sum(held.values()) - (MAX_HELD - _BYTES_BETWEEN_CHECKS)
        for each in sorted(held, key=lambda each: _shedding_order(each, now)):
            if excess <= 0:
                break
            each.shed()
            excess -= held[each]


def _shedding_order(connection: Connection, now: float) -> tuple[int, float]:
    """Stalled clients go first. Requests are next, because their clients can be told to retry."""
    deadline, request = connection.deadline, connection.request
    if deadline.is_stalled(now):
        return 0, deadline.at
    if deadline.last.unsent:
        return 2, deadline.at
    # Refusing a single check would free almost nothing. A request for a file is small too, but its
    # response is not.
    has_no_body = request is not None and not request.body_size
    is_worth_refusing = deadline.last.held > _SMALL_REQUEST or has_no_body
    return 1 if is_worth_refusing else 3, -deadline.last.held
