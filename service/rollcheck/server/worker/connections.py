"""A worker's open connections, and the audit that holds them to its limits."""

import gc
from collections import OrderedDict
from time import monotonic
from typing import Protocol

from rollcheck.server.limits import MAX_HELD

_BETWEEN_AUDITS = MAX_HELD // 4  # Bytes that may come and go.
_BETWEEN_COLLECTIONS = 2 * 1024 * 1024


class Audited(Protocol):
    deadline: float

    def audit(self, now: float) -> int: ...
    def shed(self) -> None: ...
    def drop(self) -> None: ...


class Connections:
    def __init__(self, most: int) -> None:
        self.most = most
        self.open: OrderedDict[Audited, None] = OrderedDict()  # Longest since a response first.
        self.draining = False
        self.unaudited = self.uncollected = 0

    def add(self, connection: Audited) -> None:
        if len(self.open) >= self.most:
            next(iter(self.open)).drop()
        self.open[connection] = None

    def moved(self, size: int) -> None:
        self.unaudited += size
        if self.unaudited > _BETWEEN_AUDITS:
            self.audit()

    def refused(self, size: int) -> None:
        """An error can leave its request in a cycle, and gc counts objects, not bytes."""
        self.uncollected += size
        if self.uncollected > _BETWEEN_COLLECTIONS:
            self.uncollected = 0
            gc.collect()

    def audit(self) -> None:
        """Measure what each one holds. Past the bound, the slowest give way."""
        self.unaudited = 0
        now = monotonic()
        held = {each: size for each in list(self.open) if (size := each.audit(now))}
        excess = sum(held.values()) - (MAX_HELD - _BETWEEN_AUDITS)
        if excess > 0:
            for each in sorted(held, key=lambda each: (each.deadline, -held[each])):
                each.shed()
                if (excess := excess - held[each]) <= 0:
                    break
