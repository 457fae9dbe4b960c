"""Chooses which request is answered next, so that cheap requests do not wait for costly ones.

The cost of a request is unknown until it is answered, but it depends mostly on its endpoint and the
size of its body. So requests wait in one queue for each endpoint and size, and the queues share
time. Every other path shares one queue, so that clients cannot make more queues.
"""

import asyncio
from bisect import bisect
from collections import OrderedDict, deque
from collections.abc import Callable, Collection
from time import monotonic

from rollcheck.server.limits import ABANDONED_SECONDS, QUEUE_SECONDS
from rollcheck.server.worker.connection import Connection

# A lane holds the queues for one range of body sizes. In each turn, every lane gets its share of
# seconds, and at least one request. Within a lane, each queue gets a slice, and then goes last.
_LANE_SIZES = (128, 1024, 8192)
_LANE_SHARES = (0.05, 0.05, 0.02, 0.02)
_SLICE = 0.02
_MAX_UNSENT = 16 * 1024  # Responses are written as soon as they add up to this many bytes.
_LONG_TURN = 0.0005
# The pause between busy turns. The event loop needs several rounds to read a new client's request.
_PAUSE = 0.002

Lane = OrderedDict[str, deque[Connection]]


class Scheduler:
    """Queues requests, and answers them in turns. The event loop runs between turns."""

    def __init__(self, paths: Collection[str], after_long_turn: Callable[[], object]) -> None:
        self.paths, self.path_ends = frozenset(paths), tuple(sorted(paths, key=len, reverse=True))
        self.loop = asyncio.get_running_loop()
        self.after_long_turn = after_long_turn
        self.lanes = [Lane() for _ in _LANE_SHARES]
        self.timeout: float = QUEUE_SECONDS
        # A client that has left looks like one that has only finished sending, so both may wait.
        self.grace: float = ABANDONED_SECONDS
        self.turn_scheduled = False

    def add(self, connection: Connection, path: str, body_size: int) -> None:
        connection.waiting_since = monotonic()
        if path not in self.paths:
            path = self.endpoint_of(path)
        lane = self.lanes[bisect(_LANE_SIZES, body_size)]
        if path not in lane:
            lane[path] = deque()
        lane[path].append(connection)
        if not self.turn_scheduled:
            self.turn_scheduled = True
            self.loop.call_soon(self.take_turn)

    def endpoint_of(self, path: str) -> str:
        """The endpoint's own path, without a prefix or a final slash. It is "" for other paths."""
        path = path.removesuffix("/")
        if not path.endswith(self.path_ends):
            return ""
        return next(filter(path.endswith, self.path_ends))

    def take_turn(self) -> None:
        began = now = monotonic()
        try:
            for lane, share in zip(self.lanes, _LANE_SHARES, strict=True):
                end = now + share
                while lane and now < end:
                    now = self.serve_first_path(lane, now)
        finally:
            self.turn_scheduled = any(self.lanes) or now - began > min(_LANE_SHARES)
            if self.turn_scheduled:
                self.loop.call_later(_PAUSE, self.take_turn)
            if now - began > _LONG_TURN:
                self.after_long_turn()

    def serve_first_path(self, lane: Lane, now: float) -> float:
        """Answer that path's requests for one slice, and return the time afterwards."""
        path = next(iter(lane))
        queue, end = lane[path], now + _SLICE
        while queue and now < end:
            now = self.serve_some(queue, now, end)
        if queue:
            lane.move_to_end(path)
        else:
            del lane[path]
        return now

    def serve_some(self, queue: deque[Connection], now: float, end: float) -> float:
        """Make several responses, then write them all, and return the time afterwards.

        This is for speed. A system call after each request would push the app's code out of the
        processor's caches.
        """
        responses, size = [], 0
        while queue and now < end and size < _MAX_UNSENT:
            # If the oldest request's client has left, the next ones are about to time out too.
            # Work on them would be wasted, so the newest request goes first.
            if queue[0].client_finished and now - queue[0].waiting_since <= self.grace:
                connection = queue.pop()
            else:
                connection = queue.popleft()
            limit = self.grace if connection.client_finished else self.timeout
            if now - connection.waiting_since > limit:
                connection.shed()
            else:
                responses.append((connection, response := connection.make_response()))
                size += len(response)
            now = monotonic()
        for connection, response in responses:
            connection.respond(response)
        return monotonic()
