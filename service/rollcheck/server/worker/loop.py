"""Waits for all of a worker's clients in one loop, and calls the WSGI app directly.

A slow client then holds only a socket, and no request needs a thread. This is safe only because the
app never waits for I/O, and the work for one request is limited.
"""

import socket
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from selectors import EVENT_READ, EVENT_WRITE, BaseSelector
from time import perf_counter
from wsgiref.types import WSGIApplication

from rollcheck.server.limits import BACKLOG, KIB, MIB, STALL_SECONDS
from rollcheck.server.telemetry.records import CLIENT_LEFT, Recorder
from rollcheck.server.worker import gateway
from rollcheck.server.worker.connection import Connection
from rollcheck.server.worker.deadline import Deadline
from rollcheck.server.worker.memory import OWN_BYTES, Memory
from rollcheck.server.worker.reader import RequestReader, server_environ
from rollcheck.server.worker.scheduler import SHORTEST_TIMEOUT, Scheduler, Ticket
from rollcheck.web.problems import OVERLOADED, RefusedBody, replacement

_TURN = 0.02  # Requests are answered for this many seconds before the sockets are read again.
_TICK = 0.05  # How often the log is flushed and the queues are checked.


@dataclass
class Loop:
    """Serves the clients of its listeners, one round at a time."""

    app: WSGIApplication
    recorder: Recorder
    scheduler: Scheduler
    selector: BaseSelector
    clock: Callable[[], float]
    max_connections: int
    keep_alive: float

    def __post_init__(self) -> None:
        self.memory, self.draining, self.last_turn = Memory(), False, 0.0
        # The first one has gone longest without a response.
        self.open: OrderedDict[Connection, None] = OrderedDict()
        self.to_watch: list[Connection] = []
        self.now = self.ticked_at = self.measured_at = self.arrived_at = self.clock()

    def listen(self, listener: socket.socket) -> None:
        self.selector.register(listener, EVENT_READ, server_environ(listener.getsockname()))

    def run_round(self) -> None:
        self.watch_sockets()
        ready = self.selector.select(0 if self.scheduler.busy else _TICK)
        self.now = self.clock()
        self.arrived_at = self.now - self.last_turn  # What is ready may have waited for that turn.
        for key, events in ready:
            if type(key.data) is not Connection:
                self.accept(key.fileobj, key.data)  # type: ignore[arg-type]
            elif events & EVENT_WRITE:
                key.data.send()
                self.update(key.data)
            else:
                self.receive(key.data)
        if self.now - self.ticked_at >= _TICK:
            self.ticked_at = self.now
            self.refuse_overdue(self.now)
            self.recorder.flush()
            if self.now - self.measured_at >= 1:
                self.enforce_limits()
        self.take_turn()

    def drain(self, seconds: float) -> None:
        """Let requests finish for up to `seconds`, and then close every connection."""
        self.draining, began = True, self.clock()
        while self.open and (waited := self.clock() - began) < seconds:
            if waited > seconds - 1:
                self.refuse_overdue(inf)  # Time is almost up, and a 503 is better than a reset.
            self.run_round()
            if waited > 1:  # Until then, an idle client may have a request on its way.
                self.abort(*[each for each in self.open if not each.measure(self.now)])
        self.abort(*self.open)

    def watch_sockets(self) -> None:
        """For speed, this comes last: many connections are closed before they need watching."""
        for each in self.to_watch:
            if each.events != each.watched_events and each.state != "CLOSED":
                if each.watched_events:
                    self.selector.unregister(each.sock)
                if each.events:
                    self.selector.register(each.sock, each.events, each)
                each.watched_events = each.events
        self.to_watch.clear()

    def accept(self, listener: socket.socket, environ: dict[str, object]) -> None:
        for _ in range(BACKLOG + 1):
            try:
                sock, address = listener.accept()
            except OSError:  # Usually, no other client is waiting.
                return
            if sock.gettimeout():  # A library has set a default, which would make every call wait.
                sock.setblocking(False)
            if len(self.open) >= self.max_connections:
                self.refuse(oldest := next(iter(self.open)))
                self.abort(oldest)
            deadline = Deadline(self.keep_alive, self.now + STALL_SECONDS)
            connection = Connection(sock, RequestReader(environ, address[0]), deadline)
            self.open[connection] = None
            self.receive(connection)

    def receive(self, connection: Connection) -> None:
        for _ in range(64):  # A large body must not wait for a round for each of its pieces.
            size = connection.receive()
            self.update(connection)
            self.memory.until_measuring -= 2 * size + OWN_BYTES * len(connection.reader.ready)
            if self.memory.until_measuring < 0:
                self.enforce_limits()
            if size < OWN_BYTES or connection.state != "READING":
                return

    def update(self, connection: Connection) -> None:
        """Do what the connection's new state needs."""
        if connection.state == "CLOSED":
            return
        state, request = connection.advance(), connection.request
        if request and not connection.ticket:
            connection.ticket = Ticket(connection, self.arrived_at)
            self.scheduler.add(connection.ticket, request.environ["PATH_INFO"], request.body_size)
        if connection.client_closed and (ticket := connection.ticket):
            ticket.closed_at = min(ticket.closed_at, self.arrived_at)
        if state == "CLOSED":
            if request or connection.reader.environ:
                self.answer(connection, refused=True)  # It cannot be sent, but it is logged.
            if connection.watched_events:
                self.selector.unregister(connection.sock)
            connection.close()
            del self.open[connection]
        elif connection.events != connection.watched_events:
            self.to_watch.append(connection)

    def take_turn(self) -> None:
        began, end = self.now, self.clock() + _TURN
        while self.scheduler.busy and self.now < end:
            queue, start, answered, size = self.scheduler.next_queue(), self.now, [], 0
            # For speed, several responses are made before any is sent. A system call after each
            # would push the app's code out of the processor's caches.
            while queue.waiting or queue.passed_over:
                if ticket := queue.take(self.now):
                    size += self.answer(connection := ticket.client)
                    answered.append(connection)
                    is_late = self.now - ticket.queued_at >= SHORTEST_TIMEOUT
                    if is_late and not connection.client_closed:
                        self.receive(connection)  # To see whether it has left in the meantime.
                    has_left = is_late and connection.client_closed and ticket.closed_at == inf
                    queue.wasted = queue.wasted + 1 if has_left else 0
                if self.now >= end or size >= 16 * KIB:
                    break
            self.scheduler.charge(queue, self.now - start)
            for connection in answered:
                connection.send()
                self.update(connection)
            self.memory.until_measuring -= size
            if self.memory.until_measuring < 0:
                self.enforce_limits()
        self.last_turn = self.now - began

    def answer(self, connection: Connection, refused: bool = False) -> int:
        """Make and log the response to a request, and return its size. Nothing else does either."""
        began, request = perf_counter(), connection.take_request()
        environ = request.environ
        if refused:
            environ["wsgi.input"] = RefusedBody()
        response = gateway.call_app(self.app, environ)
        size = len(response.head) + len(response.body)
        if size + connection.most_unsent > OWN_BYTES and not self.make_room(connection, size):
            refused = True
            response = gateway.checked(environ, *replacement(OVERLOADED, environ, response.headers))
        has_left = refused and (connection.client_closed or connection.is_broken)
        self.recorder.add(environ, CLIENT_LEFT if has_left else response.status, began)
        keep_alive = request.keep_alive and not (refused or self.draining)
        connection.output = response.encode(keep_alive)
        connection.responded_at = self.now = self.clock()
        self.open.move_to_end(connection)
        if not keep_alive:
            connection.stop_reading()
        if response.status[0] != "2":
            self.memory.count_garbage(request.size)
        return size

    def make_room(self, connection: Connection, size: int) -> bool:
        """Whether a response may be sent. Old responses are cut off if that makes room for it."""
        unsent, memory = size + connection.unsent_bytes(), self.memory
        if unsent > OWN_BYTES and memory.shortfall(unsent):
            if memory.new_output > MIB or self.now - self.measured_at > _TICK:
                self.measure()
            if to_cut := memory.responses_to_cut(unsent, self.now):
                self.abort(*to_cut)
                self.measure()
            if memory.shortfall(unsent):
                return False
        memory.new_output += size
        return True

    def measure(self) -> None:
        self.measured_at = self.now
        self.memory.reset({each: each.deadline for each in self.open if each.measure(self.now)})

    def enforce_limits(self) -> None:
        self.measure()
        for each in self.memory.requests_to_refuse(self.now):
            self.refuse(each)
        for each in list(self.open):
            if self.now > each.deadline.at:
                self.abort(each)
            elif each.state == "CLOSING":
                self.update(each)  # Its last response may have been delivered.

    def refuse_overdue(self, now: float) -> None:
        for each in [each for each in self.open if each.ticket and each.ticket.is_overdue(now)]:
            self.refuse(each)

    def refuse(self, connection: Connection) -> None:
        """Give up a connection's requests. The first gets a 503, if no response is in its way."""
        if (connection.request or connection.reader.environ) and not connection.output:
            self.answer(connection, refused=True)
        connection.stop_reading()
        connection.send()
        self.update(connection)

    def abort(self, *connections: Connection) -> None:
        for each in connections:
            each.is_broken = True
            self.update(each)
