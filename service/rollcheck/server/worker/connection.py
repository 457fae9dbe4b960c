"""One client's socket, and the state of its requests. It handles one request at a time."""

import fcntl
import socket
import struct
import sys
import termios
from contextlib import suppress
from selectors import EVENT_READ, EVENT_WRITE
from typing import Literal

from rollcheck.server.worker.deadline import Deadline, Usage
from rollcheck.server.worker.gateway import checked
from rollcheck.server.worker.memory import OWN_BYTES
from rollcheck.server.worker.reader import MalformedRequest, ParsedRequest, RequestReader
from rollcheck.server.worker.scheduler import Ticket

State = Literal["READING", "QUEUED", "WRITING", "CLOSING", "CLOSED"]
_NO_WAIT = int(socket.MSG_DONTWAIT)


class Connection:
    """Its methods record what happens, and then `advance` gives the state that follows."""

    def __init__(self, sock: socket.socket, reader: RequestReader, deadline: Deadline) -> None:
        self.sock, self.reader, self.deadline = sock, reader, deadline
        self.state: State = "READING"
        self.events = self.watched_events = 0  # What it waits for, and what the selector knows.
        self.request: ParsedRequest | None = None
        self.ticket: Ticket | None = None
        self.output = bytearray()
        self.keep_alive = True  # Whether another request may be read.
        self.asked_to_close = self.client_closed = self.is_broken = False
        self.bytes_moved = self.most_unsent = 0  # The kernel holds at most that many.
        self.responded_at = 0.0

    def advance(self) -> State:
        """The only place where the state changes."""
        reader, is_free = self.reader, not (self.request or self.output or self.is_broken)
        if is_free and (reader.unread or reader.ready or reader.environ or reader.error_status):
            self.read_request()
        may_read = 0 if self.client_closed else EVENT_READ
        if self.is_broken:
            self.state = "CLOSED"
        elif self.output:
            self.state, self.events = "WRITING", EVENT_WRITE
        elif self.request:  # It reads only to see the client leave.
            self.state, self.events = "QUEUED", 0 if reader.unread else may_read
        elif self.keep_alive and may_read:
            self.state, self.events = "READING", EVENT_READ
        elif (self.client_closed or self.asked_to_close) and self.most_unsent <= OWN_BYTES:
            self.state = "CLOSED"  # The kernel can be left to send that much.
        else:  # Closing a socket that gets more input resets it, which can lose the response.
            if self.state != "CLOSING":
                with suppress(OSError):
                    self.sock.shutdown(socket.SHUT_WR)
            self.state, self.events = "CLOSING", may_read
        return self.state

    def read_request(self) -> None:
        try:
            self.request = self.reader.take()
        except MalformedRequest as status:
            self.output = checked({"REQUEST_METHOD": ""}, str(status), [], b"").encode(False)
            self.stop_reading()
        if self.reader.environ and not self.request and self.reader.expects_continue():
            self.output += b"HTTP/1.1 100 Continue\r\n\r\n"

    def take_request(self) -> ParsedRequest:
        """Remove the queued request, or else the one whose body is still arriving."""
        request, self.request = self.request or self.reader.finish_request(), None
        if self.ticket:
            self.ticket.client, self.ticket = None, None
        if request.is_last:
            self.asked_to_close = not (self.reader.held_bytes() or self.reader.error_status)
        return request

    def stop_reading(self) -> None:
        if self.keep_alive:
            self.keep_alive = False
            self.reader.close()

    def receive(self) -> int:
        """Read from the socket, and return how many bytes were kept."""
        try:
            data = self.sock.recv(65536, _NO_WAIT)
        except BlockingIOError:
            return 0
        except OSError:
            data, self.is_broken = b"", True
        self.client_closed |= not data
        if not self.keep_alive:
            return 0
        self.reader.unread += data
        self.bytes_moved += len(data)
        return len(data)

    def send(self) -> None:
        try:
            sent = self.sock.send(self.output, _NO_WAIT)
        except OSError as error:
            self.is_broken |= not isinstance(error, BlockingIOError)
            return
        self.bytes_moved += sent
        self.most_unsent += sent
        del self.output[:sent]  # This does not copy the rest.

    def close(self) -> None:
        if self.is_broken and self.unsent_bytes():  # After a normal close, the kernel keeps them.
            with suppress(OSError):
                self.sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.sock.close()
        self.output, self.most_unsent, self.is_broken = bytearray(), 0, True
        self.stop_reading()

    def unsent_bytes(self) -> int:
        """Bytes of responses that the client has not received, here and in the kernel."""
        if self.most_unsent:  # The kernel counts a FIN as a byte.
            self.most_unsent = max(bytes_in_kernel(self.sock) - (self.state == "CLOSING"), 0)
        return len(self.output) + self.most_unsent

    def measure(self, now: float) -> int:
        """Move its deadline, and return how many bytes it holds."""
        unsent = self.unsent_bytes()
        held = unsent + self.reader.held_bytes() + (self.request.size if self.request else 0)
        usage = Usage(held, self.bytes_moved - self.most_unsent, self.responded_at, unsent)
        self.deadline.update(now, usage, self.state == "QUEUED", self.state == "CLOSING")
        return held


def bytes_in_kernel(sock: socket.socket) -> int:
    """How many bytes a socket's send buffer holds. Only Linux tells."""
    if sys.platform != "linux":
        return 0
    return int.from_bytes(fcntl.ioctl(sock, termios.TIOCOUTQ, bytes(4)), sys.byteorder)
