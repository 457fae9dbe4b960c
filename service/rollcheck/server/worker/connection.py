"""One client's connection: requests in, responses out, one at a time."""

import asyncio
import fcntl
import socket
import struct
import sys
import termios
from contextlib import suppress
from io import RawIOBase
from time import monotonic
from typing import Any, NoReturn, cast
from wsgiref.types import WSGIApplication

from werkzeug.exceptions import ServiceUnavailable

from rollcheck.server.limits import KEEP_ALIVE_SECONDS, MIN_RATE, STALL_SECONDS
from rollcheck.server.worker import gateway
from rollcheck.server.worker.connections import Connections
from rollcheck.server.worker.reader import MalformedRequest, ParsedRequest, RequestReader
from rollcheck.server.worker.scheduler import Scheduler


class _ShedBody(RawIOBase):
    """The app sends the 503 as it does a 413, so with its own headers and its line in the log."""

    def readinto(self, buffer: Any) -> NoReturn:
        raise ServiceUnavailable("The service is overloaded. Send this again soon.", retry_after=1)


class Connection(asyncio.Protocol):
    def __init__(self, app: WSGIApplication, connections: Connections, turns: Scheduler) -> None:
        self.app, self.connections, self.turns = app, connections, turns
        self.request: ParsedRequest | None = None  # WholeNumber, and waiting for its turn.
        self.queued_at = 0.0
        self.paused = False  # Nothing is read while a whole request or a response is waiting.
        self.blocked = False  # The client has yet to take what was written.
        self.hung_up = False  # The client will send no more.
        self.ended = False  # The last response is written.
        self.moved = 0  # Bytes in and out.
        self.deadline = monotonic() + STALL_SECONDS
        # As at the last audit, and whether a response has been sent since.
        self.progress, self.busy, self.answered = 0, False, False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self.transport.set_write_buffer_limits(0)
        server, client = map(transport.get_extra_info, ("sockname", "peername"))
        self.reader = RequestReader(server or ("", 0), client or ("", 0))
        self.connections.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self.connections.open.pop(self, None)
        self.request, self.ended = None, True
        self.reader.close()

    def data_received(self, data: bytes) -> None:
        if self.ended or self.transport.is_closing():
            return
        self.moved += len(data)
        self.reader.unread += data
        if self.request is None and not self.blocked:
            self.advance()
        else:
            self.paused = True
            self.transport.pause_reading()
        self.connections.moved(len(data))

    def eof_received(self) -> bool:
        self.hung_up = True
        if self.request is None and not self.blocked:
            self.end()
        return True

    def pause_writing(self) -> None:
        self.blocked = True

    def resume_writing(self) -> None:
        self.blocked = False
        if not self.ended and self.request is None:
            self.turns.loop.call_soon(self.data_received, b"")

    def advance(self) -> None:
        """Queue the next request, or else wait for the rest of it."""
        try:
            self.request = request = self.reader.take()
        except MalformedRequest as status:
            self.send(gateway.response(str(status), [], b"", keep_alive=False), keep_alive=False)
            return
        if request is not None:
            self.turns.add(self, request.body_size)
        elif self.hung_up:
            self.end()
        else:
            self.read_on()
            if self.reader.expects_continue():
                self.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")

    def read_on(self) -> None:
        if self.paused and not self.hung_up:
            self.paused = False
            self.transport.resume_reading()

    def answer(self) -> None:
        request, self.request = self.request, None
        if request is not None:
            keep_alive = request.keep_alive and not self.connections.draining
            response = gateway.call(self.app, request.environ, keep_alive)
            self.send(response, keep_alive)
            if not response.startswith(b"HTTP/1.1 2"):
                self.connections.refused(request.size)

    def send(self, response: bytes, keep_alive: bool) -> None:
        if not self.transport.is_closing():
            self.transport.write(response)
        if self.transport.is_closing():  # The client has gone.
            return
        self.moved += len(response)
        self.answered = True
        self.connections.open.move_to_end(self)
        reader = self.reader
        if not keep_alive:
            self.end()
        elif reader.unread or reader.ready or reader.refusal or self.paused or self.hung_up:
            self.data_received(b"")
        self.connections.moved(len(response))

    def end(self) -> None:
        """The client closes first: a close with its bytes unread would reset the response away."""
        if not self.ended:
            self.ended = True
            self.reader.close()
            self.transport.write_eof()
            self.read_on()
        if self.hung_up and not self.untaken():
            self.transport.close()

    def untaken(self) -> int:
        """Bytes of responses that the client has yet to take, here and in the kernel."""
        size = self.transport.get_write_buffer_size()
        if sys.platform == "linux" and not self.transport.is_closing():
            handle = self.transport.get_extra_info("socket").fileno()
            [queued] = struct.unpack("i", fcntl.ioctl(handle, termios.TIOCOUTQ, bytes(4)))
            size += max(queued - self.ended, 0)  # The end of the stream counts as a byte.
        return size

    def audit(self, now: float) -> int:
        """Move its deadline by its progress, and hold it to that. Returns the bytes it holds."""
        untaken = self.untaken() if self.busy or self.answered else 0
        held = untaken + self.reader.held() + (self.request.size if self.request else 0)
        progress = self.moved - untaken
        if self.answered or self.request or self.busy != bool(held):
            self.deadline = now + (STALL_SECONDS if held or self.ended else KEEP_ALIVE_SECONDS)
        elif held:
            earned = (progress - self.progress) / MIN_RATE
            self.deadline = min(self.deadline + earned, now + STALL_SECONDS)
        self.progress, self.busy, self.answered = progress, bool(held), False
        if now > self.deadline or (self.hung_up and not held):
            self.drop()
            return 0
        return held

    def shed(self) -> None:
        """Give up what it holds, with a 503 if it is at a point where one can be sent."""
        if self.request is None and self.reader.environ:
            self.request = self.reader.arrival(keep_alive=False)
        if self.request is None or self.untaken():
            self.drop()
        else:
            self.request.environ["wsgi.input"], self.request.keep_alive = _ShedBody(), False
            self.answer()

    def drop(self) -> None:
        if self.untaken():  # A plain close would leave those bytes with the kernel.
            with suppress(OSError, ValueError):
                at_once = struct.pack("ii", 1, 0)
                handle = self.transport.get_extra_info("socket")
                handle.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
        self.transport.abort()
        self.connection_lost(None)
