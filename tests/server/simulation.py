"""Runs the worker's real loop with simulated sockets, clients and time."""

import heapq
from collections import deque
from dataclasses import dataclass, field
from itertools import count
from math import inf
from selectors import EVENT_READ, EVENT_WRITE
from types import SimpleNamespace
from unittest import mock

from werkzeug.exceptions import ServiceUnavailable

from rollcheck.server.telemetry.records import Recorder
from rollcheck.server.worker import connection
from rollcheck.server.worker.loop import Loop
from rollcheck.server.worker.scheduler import Scheduler
from rollcheck.settings import REQUEST_ID
from tests.support.harness import http_post

PATHS = ["/healthz", "/check", "/batch", "/odds", "/file"]
SEND_BUFFER = 512 * 1024
ZEROS = bytes(4_000_000)


@dataclass
class Plan:
    """What a client sends, and how it behaves."""

    path: str = "/check"
    cost: float = 0.0001  # Seconds of the worker's time.
    body: int = 20
    response: int = 300
    reads: float = inf  # Bytes a second.
    leaves_after: float = inf  # If no response has started by then.
    leaves_by: str = "close"  # Or "reset", or "half-close", after which it still reads.
    repeats_after: float = inf  # The pause before it sends the same again.


@dataclass(eq=False)
class Exchange:
    """One request on its own connection. It is also the worker's side of the socket."""

    world: "World"
    plan: Plan
    id: str
    sent_at: float
    inbox: bytes = b""
    has_closed: bool = False  # The client has closed its sending side, or all of it.
    ending: str = ""  # "whole", "cut", "left" or "no response".
    ended_at: float = inf
    status: int | None = None  # What the worker wrote, even if nobody read it.
    answered_at: float = inf
    length: int = 0
    written: int = 0
    read: int = 0
    is_open: bool = True
    resets: bool = False

    @property
    def wait(self):
        return self.answered_at - self.sent_at

    # The client.

    def leave(self):
        if self.status is None and not self.ending:
            self.has_closed = True
            if self.plan.leaves_by != "half-close":
                self.end("left")

    def take(self):
        if not self.ending:
            self.read = int(min(self.written, self.read + self.plan.reads / 4))
            if self.read == self.length:
                self.end("whole")
            elif self.plan.reads < inf:
                self.world.after(0.25, self.take)

    def end(self, ending):
        self.ending, self.ended_at, self.has_closed = ending, self.world.now, True
        self.world.after(self.plan.repeats_after, lambda: self.world.connect(self.plan))

    # The socket.

    def is_ready(self, events):
        if events == EVENT_WRITE:
            return self.ending or self.written - self.read < SEND_BUFFER / 2
        return self.inbox or self.has_closed

    def recv(self, size, flags):
        data, self.inbox = self.inbox[:32768], self.inbox[32768:]
        if not data and not self.has_closed:
            raise BlockingIOError
        if not data and self.ending == "left" and self.plan.leaves_by == "reset":
            raise ConnectionResetError
        return data

    def send(self, data, flags):
        if not self.is_open:
            raise OSError
        is_first = self.status is None and data
        if is_first:
            self.status, self.answered_at, self.length = int(data[9:12]), self.world.now, len(data)
        if self.ending:  # The client's system answers with a reset.
            raise ConnectionResetError
        size = min(len(data), SEND_BUFFER - (self.written - self.read))
        self.written += size
        if is_first or (size and self.plan.reads == inf):
            self.take()
        return size

    def setsockopt(self, *no_linger):
        self.resets = True

    def gettimeout(self):
        return None

    def shutdown(self, how):
        pass

    def close(self):
        self.is_open = False
        if not self.ending and (self.resets or self.written < self.length or not self.status):
            self.end("cut" if self.status else "no response")


@dataclass
class World:
    """The clock, the listener, the selector and the app."""

    now: float = 1000.0
    end: float = inf
    exchanges: list = field(default_factory=list)
    log: list = field(default_factory=list)
    most_held: int = 0  # Bytes of unread responses and unanswered bodies.

    def __post_init__(self):
        self.events, self.order, self.backlog, self.keys = [], count(), deque(), {}
        self.accepted = []

    def after(self, seconds, action):
        if seconds < inf:
            heapq.heappush(self.events, (self.now + seconds, next(self.order), action))

    def pass_time(self, seconds):
        until = self.now + seconds
        while self.events and self.events[0][0] <= until:
            self.now, _, action = heapq.heappop(self.events)
            action()
        self.now = until

    def add(self, plan, after=0.0):
        self.after(after, lambda: self.connect(plan))

    def connect(self, plan):
        if self.now < self.end:
            exchange = Exchange(self, plan, str(len(self.exchanges)), self.now)
            header = f"X-Request-ID: {exchange.id}\r\n"
            exchange.inbox = http_post(plan.path, ZEROS[: plan.body], header)
            self.exchanges.append(exchange)
            self.backlog.append(exchange)
            self.after(plan.leaves_after, exchange.leave)

    def run(self, seconds, then=12):
        """Clients connect for `seconds`. The worker then has up to `then` seconds to finish."""
        self.end, recorder = self.now + seconds, Recorder([self.log.extend])
        loop = Loop(self.app, recorder, Scheduler(PATHS), self, lambda: self.now, 4000, 75)
        loop.listen(self)
        with mock.patch.object(connection, "bytes_in_kernel", lambda s: s.written - s.read):
            while self.now < self.end or (loop.open and self.now < self.end + then):
                loop.run_round()
                self.accepted = [each for each in self.accepted if each.is_open]
                self.most_held = max(self.most_held, sum(map(held_for, self.accepted)))
        recorder.flush()
        return self.exchanges

    def app(self, environ, start_response):
        environ[REQUEST_ID] = environ["HTTP_X_REQUEST_ID"]
        plan = self.exchanges[int(environ[REQUEST_ID])].plan
        try:
            environ["wsgi.input"].read(1)
            status, cost, size = "200 OK", plan.cost, plan.response
        except ServiceUnavailable:
            status, cost, size = "503 Service Unavailable", 0.0001, 100
        self.pass_time(cost)
        start_response(status, [])
        return [ZEROS[:size]]

    def getsockname(self):
        return "127.0.0.1", 80

    def accept(self):
        if not self.backlog:
            raise BlockingIOError
        self.accepted.append(self.backlog[0])
        return self.backlog.popleft(), ("127.0.0.1", 0)

    def is_ready(self, events):
        return self.backlog

    def register(self, fileobj, events, data):
        assert events in (EVENT_READ, EVENT_WRITE)
        self.keys[id(fileobj)] = SimpleNamespace(fileobj=fileobj, events=events, data=data)

    def unregister(self, fileobj):
        del self.keys[id(fileobj)]

    def select(self, timeout):
        self.pass_time(0.00002)
        until = self.now + timeout
        while True:
            ready = [
                (key, key.events) for key in self.keys.values() if key.fileobj.is_ready(key.events)
            ]
            if ready or self.now >= until:
                return ready
            self.pass_time(
                max(min(until, self.events[0][0] if self.events else inf) - self.now, 1e-6)
            )


def held_for(exchange):
    if exchange.status is None:
        return max(exchange.plan.body - len(exchange.inbox), 0)
    return exchange.length - exchange.read
