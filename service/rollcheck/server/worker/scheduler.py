"""Chooses which request is answered next. It is given the time, and it knows no socket.

The cost of a request is unknown until it is answered, but it depends mostly on its endpoint and the
size of its body. So requests wait in one queue for each endpoint and range of sizes, and the queue
that has used the least time goes next. This is start-time fair queueing.
"""

from bisect import bisect
from collections import deque
from collections.abc import Collection
from math import inf
from operator import attrgetter
from typing import Any

from msgspec import Struct

from rollcheck.server.limits import ABANDONED_SECONDS, MAX_CONNECTIONS, QUEUE_SECONDS

_ORDER = attrgetter("used", "size_range")
_BODY_SIZES = (128, 1024, 8192)
# A client that closes sooner has probably only finished sending, and still waits for its response.
SHORTEST_TIMEOUT = 0.25


class Ticket(Struct):
    """A place in a queue."""

    client: Any  # None if the request has been given up.
    queued_at: float
    closed_at: float = inf  # When the client closed the connection, or only its sending side.

    def is_overdue(self, now: float) -> bool:
        return now >= self.queued_at + QUEUE_SECONDS or now >= self.closed_at + ABANDONED_SECONDS


class Queue:
    """Serves in order of arrival, but a client that has timed out gives its turn to the newest.

    Those next in line are then probably about to time out too, so work on them would be wasted.
    Each such client gives away only one turn, so nobody waits longer than if it had stayed.
    """

    def __init__(self, size_range: int) -> None:
        self.size_range, self.used = size_range, 0.0  # `used` is seconds of the worker's time.
        # How many clients in a row left while their response was made. If the queue is just long
        # enough, all of them do. After two, the newest gets a turn.
        self.wasted = 0
        self.waiting: deque[Ticket] = deque()
        self.passed_over: deque[Ticket] = deque(maxlen=MAX_CONNECTIONS)  # Served if nobody waits.

    def take(self, now: float) -> Ticket | None:
        """Remove and return the next ticket that has a client."""
        take_next = self.waiting.pop if self.wasted >= 2 else self.waiting.popleft
        while self.waiting or self.passed_over:
            is_waiting = bool(self.waiting)
            ticket = take_next() if is_waiting else self.passed_over.pop()
            if is_waiting and SHORTEST_TIMEOUT <= ticket.closed_at - ticket.queued_at < inf:
                self.passed_over.append(ticket)
                take_next = self.waiting.pop
            elif ticket.client and not ticket.is_overdue(now):  # The loop refuses those.
                return ticket
        return None


class Scheduler:
    """All the queues. Other paths share a queue, so that clients cannot make more of them."""

    def __init__(self, paths: Collection[str]) -> None:
        self.paths, self.path_ends = frozenset(paths), sorted(paths, key=len, reverse=True)
        ranges = range(len(_BODY_SIZES) + 1)
        self.queues = {(path, each): Queue(each) for path in ("", *paths) for each in ranges}
        self.busy: list[Queue] = []  # The queues that have tickets.
        self.least_used = 0.0

    def add(self, ticket: Ticket, path: str, body_size: int) -> None:
        if path not in self.paths:  # An endpoint may have a prefix or a final slash.
            path = next(filter(path.removesuffix("/").endswith, self.path_ends), "")
        queue = self.queues[path, bisect(_BODY_SIZES, body_size)]
        if queue not in self.busy:
            queue.used = max(queue.used, self.least_used)  # An idle queue does not save up time.
            self.busy.append(queue)
        queue.waiting.append(ticket)

    def next_queue(self) -> Queue:
        queue = min(self.busy, key=_ORDER)
        self.least_used = queue.used
        return queue

    def charge(self, queue: Queue, seconds: float) -> None:
        """Count the time that a queue has just used."""
        queue.used += seconds
        if not queue.waiting and not queue.passed_over:
            self.busy.remove(queue)
