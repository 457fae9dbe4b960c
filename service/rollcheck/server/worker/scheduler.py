"""Chooses which request is answered next, so that cheap requests do not wait for costly ones."""

import asyncio
from bisect import bisect
from collections import deque
from collections.abc import Callable
from time import monotonic

from rollcheck.server.limits import QUEUE_SECONDS
from rollcheck.server.worker.connection import Connection

# A body's size bounds its cost, so requests wait in lanes by size. Each lane has its seconds in
# every turn, and at least one request.
_SIZES = (128, 1024, 8192)
_SHARES = (0.05, 0.05, 0.02, 0.02)
_LONG_TURN = 0.0005
# The pause between busy turns. The event loop needs several rounds to read a new client's request.
_PAUSE = 0.002


class Scheduler:
    """Queues requests, and answers them in turns. The event loop runs between turns."""

    def __init__(self, after_long_turn: Callable[[], object]) -> None:
        self.loop = asyncio.get_running_loop()
        self.after_long_turn = after_long_turn
        self.lanes: list[deque[Connection]] = [deque() for _ in _SHARES]
        self.timeout: float = QUEUE_SECONDS
        self.turn_scheduled = False

    def add(self, connection: Connection, body_size: int) -> None:
        connection.queued_at = monotonic()
        self.lanes[bisect(_SIZES, body_size)].append(connection)
        if not self.turn_scheduled:
            self.turn_scheduled = True
            self.loop.call_soon(self.take_turn)

    def take_turn(self) -> None:
        began = now = monotonic()
        try:
            for lane, share in zip(self.lanes, _SHARES, strict=True):
                end = now + share
                while lane and now < end:
                    connection = lane.popleft()
                    if now - connection.queued_at > self.timeout:
                        connection.shed()
                    else:
                        connection.respond()
                    now = monotonic()
        finally:
            self.turn_scheduled = any(self.lanes) or now - began > min(_SHARES)
            if self.turn_scheduled:
                self.loop.call_later(_PAUSE, self.take_turn)
            if now - began > _LONG_TURN:
                self.after_long_turn()
