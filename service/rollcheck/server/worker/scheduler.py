"""Whose request is answered next. Cheap ones are never queued behind costly ones."""

import asyncio
from bisect import bisect
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import Protocol

from rollcheck.server.limits import QUEUE_SECONDS

# A body's size bounds its cost, so requests wait in lanes by size. Each lane has its seconds in
# every turn, and at least one request.
_SIZES = (128, 1024, 8192)
_SHARES = (0.05, 0.05, 0.02, 0.02)
_LONG_TURN = 0.0005
_BREATH = 0.002  # Between busy turns: a new client takes the loop several rounds to be heard.


class Waiting(Protocol):
    queued_at: float

    def answer(self) -> None: ...
    def shed(self) -> None: ...


class Scheduler:
    def __init__(self, after_long_turn: Callable[[], object]) -> None:
        self.loop = asyncio.get_running_loop()
        self.after_long_turn = after_long_turn
        self.lanes: list[deque[Waiting]] = [deque() for _ in _SHARES]
        self.timeout: float = QUEUE_SECONDS
        self.due = False

    def add(self, waiting: Waiting, body_size: int) -> None:
        waiting.queued_at = monotonic()
        self.lanes[bisect(_SIZES, body_size)].append(waiting)
        if not self.due:
            self.due = True
            self.loop.call_soon(self.take_turn)

    def take_turn(self) -> None:
        began = now = monotonic()
        try:
            for lane, share in zip(self.lanes, _SHARES, strict=True):
                end = now + share
                while lane and now < end:
                    waiting = lane.popleft()
                    if now - waiting.queued_at > self.timeout:
                        waiting.shed()
                    else:
                        waiting.answer()
                    now = monotonic()
        finally:
            self.due = any(self.lanes) or now - began > min(_SHARES)
            if self.due:
                self.loop.call_later(_BREATH, self.take_turn)
            if now - began > _LONG_TURN:
                self.after_long_turn()
