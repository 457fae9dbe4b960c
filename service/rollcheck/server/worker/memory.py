"""Decides what has room in a worker's memory. It is given the sizes and the time.

Each connection owns a little memory, which is enough for a probe or a single check. What it holds
beyond that comes from a shared pool. Requests give way to responses, which have been paid for.
"""

import gc
from collections.abc import Mapping
from typing import Any

from rollcheck.server.limits import HOLD_SECONDS, KIB, MAX_CONNECTIONS, MAX_HELD, MIB
from rollcheck.server.worker.deadline import Deadline

OWN_BYTES = 4 * KIB
_STEP = MIB  # When memory is short, it is measured again after this many new bytes.
_POOL = MAX_HELD - MAX_CONNECTIONS * OWN_BYTES - 2 * _STEP
# Responses leave some of the pool to requests, and large responses leave some to small ones.
_FOR_RESPONSES, _FOR_LARGE_RESPONSES = _POOL - 3 * MIB, _POOL - 5 * MIB
_SMALL_RESPONSE = 32 * KIB


def _pooled(size: int) -> int:
    return max(size - OWN_BYTES, 0)


class Memory:
    """The use of the pool. Measuring takes time, so in between every new byte counts as held."""

    def __init__(self) -> None:
        self.garbage = 0
        self.reset({})

    def reset(self, holders: Mapping[Any, Deadline]) -> None:
        """Start again from new measurements of the clients that hold memory."""
        self.holders, self.new_output = holders, 0
        self.held = sum([_pooled(each.last.held) for each in holders.values()])
        self.unsent = sum([_pooled(each.last.unsent) for each in holders.values()])
        self.until_measuring = max(_POOL - self.held, _STEP)  # New bytes are subtracted from it.

    def requests_to_refuse(self, now: float) -> list[Any]:
        """The clients whose requests have no room: first the stalled, and then the largest."""
        excess, refused = self.held - _POOL, []
        sizes = {
            client: (each.is_stalled(now), _pooled(each.last.held) - _pooled(each.last.unsent))
            for client, each in self.holders.items()
        }
        for client in sorted(sizes, key=sizes.__getitem__, reverse=True):
            if excess > 0 and (size := sizes[client][1]):
                refused.append(client)
                excess -= size
        return refused

    def shortfall(self, size: int) -> int:
        """How many bytes must be freed before a connection may hold this many unsent ones."""
        limit = _FOR_RESPONSES if size <= _SMALL_RESPONSE else _FOR_LARGE_RESPONSES
        return max(self.unsent + self.new_output + size - limit, 0)

    def responses_to_cut(self, size: int, now: float) -> list[Any]:
        """The clients to cut off for a new response, oldest first, if that is enough."""
        excess, cut = self.shortfall(size), []
        for client, each in self.holders.items():
            freed = _pooled(each.last.unsent)
            if excess > 0 and freed and now - each.last.responded_at > HOLD_SECONDS:
                cut.append(client)
                excess -= freed
        return cut if excess <= 0 else []

    def count_garbage(self, size: int) -> None:
        """An exception can keep its request in a reference cycle, and Python counts no bytes."""
        self.garbage += size
        if self.garbage > 2 * MIB:
            self.garbage = 0
            gc.collect()
