"""Writing lines to a stream that may stall, fill up or close, while serving goes on."""

import os
import select
import stat
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from rollcheck.server.limits import LOG_BUFFER

# A thread that had to win the interpreter for each write would fall behind a busy worker.
_HEAD_START = 0.002


class LogWriter:
    """A thread does the writing. Past a bounded buffer, lines are dropped whole, and counted."""

    def __init__(self, stream: TextIO | None, on_failure: Callable[[OSError], None]) -> None:
        self.handle = -1 if stream is None else stream.fileno()  # None: closed from the start.
        self.on_failure = on_failure  # Called once, until a write works again.
        self.failing = False
        self.process = self.dropped = 0

    def _start(self) -> None:
        """In each process anew, as a thread does not survive a fork."""
        self.process, self.dropped = os.getpid(), 0
        self.changed = threading.Condition()
        self.waiting: deque[bytes] = deque()
        self.size = 0
        self.offset = 0  # Of what is still to be written in the first that waits.
        self.torn = b""  # The end of a line that a full disk cut short.
        threading.Thread(target=self._run, daemon=True).start()

    def write(self, lines: bytes) -> None:
        if self.process != os.getpid():
            self._start()
        with self.changed:
            if self.size + len(lines) > LOG_BUFFER:
                self.dropped += lines.count(b"\n")
            else:
                self.waiting.append(lines)
                self.size += len(lines)
                self.changed.notify_all()
            self.changed.wait_for(lambda: not self.size, _HEAD_START)

    def flush(self, seconds: float) -> int:
        """Returns about how many lines are still unwritten."""
        if self.process != os.getpid():
            return 0
        with self.changed:
            self.changed.wait_for(lambda: not self.size, seconds)
            return b"".join(self.waiting).count(b"\n", self.offset)

    def _run(self) -> None:
        whole = _whole_write(self.handle)
        while True:
            with self.changed:
                self.changed.wait_for(lambda: self.waiting)
                lines = self.waiting[0]
            lost = 0
            while (start := self.offset) < len(lines):
                end = lines.rfind(b"\n", start, start + whole) + 1 or lines.find(b"\n", start) + 1
                lost += self._send(lines[start:end])
                self.offset = end
            with self.changed:
                self.size -= len(self.waiting.popleft())
                self.offset = 0
                self.dropped += lost
                self.changed.notify_all()

    def _send(self, lines: bytes) -> int:
        """Returns how many were lost."""
        rest = self.torn + lines
        try:
            while rest:
                try:
                    written = os.write(self.handle, rest)
                except BlockingIOError:  # The parent's choice for the pipe.
                    time.sleep(0.005)
                    continue
                mid_line, rest = rest[written - 1 : written] != b"\n", rest[written:]
                self.torn = rest[: rest.find(b"\n") + 1] if mid_line else b""
        except OSError as error:
            if not self.failing:
                self.failing = True
                self.on_failure(error)
            return rest.count(b"\n") - bool(self.torn)
        self.failing = False
        return 0


def _whole_write(handle: int) -> int:
    """The most to write at once. Other workers write there too, and a pipe mixes long writes."""
    with suppress(OSError):
        if stat.S_ISREG(os.fstat(handle).st_mode):
            return LOG_BUFFER
    return getattr(select, "PIPE_BUF", 4096)
