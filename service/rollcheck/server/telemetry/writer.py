"""Writes log lines to a stream that may stall, fill up or close, without blocking the service."""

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

# `write` waits this long for the thread. Without the wait, the thread would compete for the GIL
# with a busy worker, and fall behind.
_WRITE_WAIT = 0.002


class LogWriter:
    """A thread does the writing. If its buffer is full, whole lines are dropped and counted."""

    def __init__(self, stream: TextIO | None, on_failure: Callable[[OSError], None]) -> None:
        self.handle = -1 if stream is None else stream.fileno()  # None if it was never open.
        self.on_failure = on_failure  # Called once for each run of failures.
        self.failing = False
        self.pid = self.dropped = 0

    def _start(self) -> None:
        """Start the thread. Each process needs its own, because threads do not survive a fork."""
        self.pid, self.dropped = os.getpid(), 0
        self.changed = threading.Condition()
        self.queue: deque[bytes] = deque()
        self.size = 0
        self.offset = 0  # How much of the queue's first item is written.
        self.partial_line = b""  # The end of a line that a full disk cut short.
        threading.Thread(target=self._run, daemon=True).start()

    def write(self, lines: bytes) -> None:
        if self.pid != os.getpid():
            self._start()
        with self.changed:
            if self.size + len(lines) > LOG_BUFFER:
                self.dropped += lines.count(b"\n")
            else:
                self.queue.append(lines)
                self.size += len(lines)
                self.changed.notify_all()
            self.changed.wait_for(lambda: not self.size, _WRITE_WAIT)

    def flush(self, seconds: float) -> int:
        """Wait up to `seconds` for the thread, and return about how many lines are unwritten."""
        if self.pid != os.getpid():
            return 0
        with self.changed:
            self.changed.wait_for(lambda: not self.size, seconds)
            return b"".join(self.queue).count(b"\n", self.offset)

    def _run(self) -> None:
        size = _atomic_write_size(self.handle)
        while True:
            with self.changed:
                self.changed.wait_for(lambda: self.queue)
                lines = self.queue[0]
            lost = 0
            while (start := self.offset) < len(lines):
                end = lines.rfind(b"\n", start, start + size) + 1 or lines.find(b"\n", start) + 1
                lost += self._send(lines[start:end])
                self.offset = end
            with self.changed:
                self.size -= len(self.queue.popleft())
                self.offset = 0
                self.dropped += lost
                self.changed.notify_all()

    def _send(self, lines: bytes) -> int:
        """Write the lines, and return how many were lost."""
        rest = self.partial_line + lines
        try:
            while rest:
                try:
                    written = os.write(self.handle, rest)
                except BlockingIOError:  # The parent process made the pipe non-blocking.
                    time.sleep(0.005)
                    continue
                mid_line, rest = rest[written - 1 : written] != b"\n", rest[written:]
                self.partial_line = rest[: rest.find(b"\n") + 1] if mid_line else b""
        except OSError as error:
            if not self.failing:
                self.failing = True
                self.on_failure(error)
            return rest.count(b"\n") - bool(self.partial_line)
        self.failing = False
        return 0


def _atomic_write_size(handle: int) -> int:
    """The most bytes to write at once.

    Other workers write to the same stream, and a pipe can mix up long writes.
    """
    with suppress(OSError):
        if stat.S_ISREG(os.fstat(handle).st_mode):
            return LOG_BUFFER
    return getattr(select, "PIPE_BUF", 4096)
