"""One client's connection. It reads a request, waits for its turn, and writes the response.

READING -> QUEUED     a whole request has arrived
QUEUED  -> READING    the response is written, and the socket has taken all of it
QUEUED  -> WRITING    the socket has not taken all of it; READING follows when it has
any     -> CLOSING    the last response is written, or the client has no more to send
any     -> CLOSED     the socket is closed
"""

import asyncio
import fcntl
import socket
import struct
import sys
import termios
from contextlib import suppress
from io import RawIOBase
from time import monotonic
from typing import TYPE_CHECKING, Any, Literal, NoReturn, cast

from werkzeug.exceptions import ServiceUnavailable

from rollcheck.server.worker import gateway
from rollcheck.server.worker.deadline import Deadline, Usage
from rollcheck.server.worker.reader import MalformedRequest, ParsedRequest, RequestReader
from rollcheck.settings import ABANDONED

if TYPE_CHECKING:
    from rollcheck.server.worker.loop import Worker

State = Literal["READING", "QUEUED", "WRITING", "CLOSING", "CLOSED"]
_FINISHED = ("CLOSING", "CLOSED")


class _ShedBody(RawIOBase):
    """A body that raises a 503 when it is read, so that the app sends and logs that error."""

    def readinto(self, buffer: Any) -> NoReturn:
        raise ServiceUnavailable("The service is overloaded. Send this again soon.", retry_after=1)


class Connection(asyncio.Protocol):
    """Handles one request at a time. It reads from the socket only while it is READING."""

    def __init__(self, worker: "Worker") -> None:
        self.app, self.connections, self.scheduler = (
            worker.wsgi,
            worker.connections,
            worker.scheduler,
        )
        self.state: State = "READING"
        self.client_finished = False  # The client will send no more. It can happen in any state.
        self.request: ParsedRequest | None = None  # Set while QUEUED.
        self.waiting_since = 0.0  # When the request was queued, or the client finished after that.
        self.bytes_moved = self.responses = 0
        self.deadline = Deadline(worker.cfg.keepalive)

    # The event loop calls these.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self.transport.set_write_buffer_limits(0)
        server, client = map(transport.get_extra_info, ("sockname", "peername"))
        self.reader = RequestReader(server or ("", 0), client or ("", 0))
        self.connections.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self.connections.open.pop(self, None)
        if exc is not None:
            self.mark_client_finished()
        if self.request is not None:
            self.make_refusal(self.request)  # It cannot be sent, but the request must be logged.
        self.state, self.request = "CLOSED", None
        self.reader.close()

    def data_received(self, data: bytes) -> None:
        if self.state in _FINISHED:
            return
        self.bytes_moved += len(data)
        self.reader.unread += data
        if self.state == "READING":
            self.queue_next_request()
        else:
            self.transport.pause_reading()
        self.connections.count_traffic(len(data))

    def eof_received(self) -> bool:
        self.mark_client_finished()
        if self.state in ("READING", "CLOSING"):
            self.finish()
        return True  # Keeps the socket open, for the responses that are still to be written.

    def pause_writing(self) -> None:
        if self.state == "READING":
            self.state = "WRITING"

    def resume_writing(self) -> None:
        if self.state == "WRITING":
            self.state = "READING"
            self.scheduler.loop.call_soon(self.queue_next_request)

    # Reading and answering.

    def mark_client_finished(self) -> None:
        self.client_finished, self.waiting_since = True, monotonic()

    def queue_next_request(self) -> None:
        """Queue the next request if all of it has arrived, and otherwise read more."""
        if self.state != "READING" or self.transport.is_closing():
            return
        try:
            self.request = request = self.reader.take()
        except MalformedRequest as status:
            self.send(gateway.empty_response(str(status), keep_alive=False), keep_alive=False)
            return
        if request is not None:
            self.state = "QUEUED"
            self.scheduler.add(self, request.environ["PATH_INFO"], request.body_size)
        elif self.client_finished:
            self.finish()
        else:
            self.transport.resume_reading()
            if self.reader.environ and self.reader.expects_continue():
                self.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")

    def make_response(self) -> bytes:
        """Call the app with the queued request, unless the connection has closed since."""
        if (request := self.request) is None:
            return b""
        request.keep_alive = request.keep_alive and not self.connections.draining
        return gateway.call_app(self.app, request.environ, request.keep_alive)

    def make_refusal(self, request: ParsedRequest) -> bytes:
        """Let the app make and log the 503 for a request that is given up."""
        request.environ["wsgi.input"], request.keep_alive = _ShedBody(), False
        if self.client_finished:
            request.environ[ABANDONED] = True
        return gateway.call_app(self.app, request.environ, keep_alive=False)

    def respond(self, response: bytes) -> None:
        """Send what `make_response` returned, unless the request has been given up since."""
        request, self.request = self.request, None
        if request is not None:
            self.state = "READING"
            self.send(response, request.keep_alive)
            if not response.startswith(b"HTTP/1.1 2"):
                self.connections.count_garbage(request.size)

    def send(self, response: bytes, keep_alive: bool) -> None:
        if not self.transport.is_closing():
            self.transport.write(response)
        if self.transport.is_closing():  # The client has gone, which the write may have shown.
            return
        self.bytes_moved += len(response)
        self.responses += 1
        self.connections.open.move_to_end(self)
        if not keep_alive:
            self.finish()
        elif self.reader.has_input() or self.client_finished or not self.transport.is_reading():
            self.queue_next_request()
        self.connections.count_traffic(len(response))

    # Closing.

    def finish(self) -> None:
        """Send no more, and wait for the client to close.

        Closing a socket that has unread input resets it, and the client could lose the response.
        """
        if self.state not in _FINISHED:
            self.state = "CLOSING"
            self.reader.close()
            self.transport.write_eof()
            if not self.client_finished:
                self.transport.resume_reading()
        if self.client_finished and not self.unsent_bytes():
            self.transport.close()

    def shed(self) -> None:
        """Give up the request that this connection holds, with a 503 if one can be sent."""
        if self.request is None and self.reader.environ:
            self.request = self.reader.finish_request(keep_alive=False)
        if self.request is None or self.unsent_bytes():
            self.abort()
        else:
            self.respond(self.make_refusal(self.request))

    def abort(self) -> None:
        """Close now, and free all that the connection holds."""
        if self.unsent_bytes():  # After a normal close, the kernel would keep these bytes.
            with suppress(OSError, ValueError):
                no_linger = struct.pack("ii", 1, 0)
                handle = self.transport.get_extra_info("socket")
                handle.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_linger)
        self.transport.abort()
        self.connection_lost(None)

    # Measuring. These change nothing.

    def unsent_bytes(self) -> int:
        """Bytes of responses that the client has not received, here and in the kernel."""
        size = self.transport.get_write_buffer_size()
        if sys.platform == "linux" and not self.transport.is_closing():
            handle = self.transport.get_extra_info("socket").fileno()
            [queued] = struct.unpack("i", fcntl.ioctl(handle, termios.TIOCOUTQ, bytes(4)))
            size += max(queued - (self.state == "CLOSING"), 0)  # The kernel counts a FIN as a byte.
        return size

    def measure(self) -> Usage:
        # For speed: an idle connection has nothing unsent, so it needs no system call.
        last = self.deadline.last
        unsent = self.unsent_bytes() if last.held or self.responses > last.responses else 0
        held = unsent + self.reader.held_bytes() + (self.request.size if self.request else 0)
        return Usage(held, self.bytes_moved - unsent, self.responses, unsent)
