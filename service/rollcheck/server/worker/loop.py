"""A gunicorn worker that waits for requests on an event loop and calls the WSGI app directly.

A slow client then holds only a socket, not a whole worker, and no request needs a thread. This is
safe only because the app never waits for I/O, and the work for one request is limited.

Other workers were tried. gunicorn 27's ASGI worker has no WSGI bridge, and through an adapter it
left stalled connections open long past its timeout. uvicorn and granian did not keep our limits on
stalled clients either.
"""

import asyncio
import gc
import os
import resource
import signal
import time
from contextlib import suppress
from typing import Any

import uvloop
from gunicorn.workers import base

from rollcheck.server.limits import BACKLOG, DRAIN_SECONDS, MAX_CONNECTIONS
from rollcheck.server.worker.connection import Connection
from rollcheck.server.worker.connections import Connections
from rollcheck.server.worker.scheduler import Scheduler

_OWN_FILES = 32  # For the listeners, the logs and whatever the app opens.
_SPARE_FILES = 32  # For new clients, until older connections have been closed for them.
# After SIGTERM, a connection that looks idle may have a request on its way.
_IDLE_GRACE_SECONDS = 1


class Worker(base.Worker):  # type: ignore[misc]
    """The worker class that `rollcheck` gives to gunicorn."""

    def run(self) -> None:
        tune_collector()
        uvloop.run(self.serve())

    async def serve(self) -> None:
        """Serve until a signal arrives or the master process dies, and then drain."""
        loop = asyncio.get_running_loop()
        stop: asyncio.Queue[float] = asyncio.Queue()  # Each signal puts its drain time here.
        loop.add_signal_handler(signal.SIGTERM, stop.put_nowait, DRAIN_SECONDS)
        for quick in (signal.SIGINT, signal.SIGQUIT):
            loop.add_signal_handler(quick, stop.put_nowait, 0)
        self.max_sockets = _raise_file_limit() - _OWN_FILES
        self.connections = Connections(min(MAX_CONNECTIONS, self.max_sockets - _SPARE_FILES))
        self.scheduler = Scheduler(self.app.paths, self.after_long_turn)
        self.accepting: set[asyncio.Task[Any]] = set()
        self.accepted_recently = False  # Since the accept queue was last emptied.
        self.listeners = [each.sock for each in self.sockets]
        servers = [
            await loop.create_server(self.make_connection, sock=listener, backlog=BACKLOG)
            for listener in self.listeners
        ]
        stopped = asyncio.ensure_future(stop.get())
        while self.alive and not stopped.done() and self.ppid == os.getppid():
            self.notify()
            self.connections.enforce_limits()
            await asyncio.wait([stopped], timeout=1)
        self.connections.draining = True
        # Closing the listener would reset clients that have already sent their requests.
        for _ in range(BACKLOG // _SPARE_FILES):
            self.accept_queued()
            if not self.accepted_recently:
                break
            await asyncio.gather(*self.accepting, return_exceptions=True)
        self.listeners.clear()
        for server in servers:
            server.close()
        await asyncio.gather(*self.accepting, return_exceptions=True)  # A client may have gone.
        await self.drain(stopped.result() if stopped.done() else DRAIN_SECONDS)

    def make_connection(self) -> Connection:
        self.accepted_recently = True
        return Connection(self)

    def after_long_turn(self) -> None:
        if self.accepted_recently:  # Otherwise the accept queue was empty.
            self.accept_queued()

    def accept_queued(self) -> None:
        """Empty the accept queue, as far as the limit on open files allows.

        The event loop accepts only one client in each round, which is too few when rounds are long.
        """
        loop = asyncio.get_running_loop()
        self.accepted_recently = False
        for listener in self.listeners:
            with suppress(OSError):  # The queue is empty.
                # If no file were left, the event loop would reset every client in the queue.
                while len(self.connections.open) + len(self.accepting) < self.max_sockets:
                    setup = loop.connect_accepted_socket(self.make_connection, listener.accept()[0])
                    self.accepting.add(task := loop.create_task(setup))
                    task.add_done_callback(self.accepting.discard)
                self.accepted_recently = True

    async def drain(self, seconds: float) -> None:
        """Let requests finish for up to `seconds`, and then close every connection."""
        began, connections = time.monotonic(), self.connections
        await asyncio.sleep(0)  # Lets a connection that was just accepted register itself.
        while connections.open and (waited := time.monotonic() - began) < seconds:
            if waited > seconds - 1:
                # Time is almost up, and a 503 is better than a reset.
                self.scheduler.timeout = self.scheduler.grace = 0
            for each in list(connections.open):
                if waited > _IDLE_GRACE_SECONDS and not each.measure().held:
                    each.abort()
            await asyncio.sleep(0.05)
        for each in list(connections.open):
            each.abort()


def tune_collector() -> None:
    """For speed: make Python's garbage collector run less often."""
    gc.freeze()  # Objects from start-up are never freed, so collections can skip them.
    gc.set_threshold(50_000)  # A batch makes fewer objects than this, and frees them itself.


def _raise_file_limit() -> int:
    """Raise the limit on open files if possible, and return it."""
    wanted = MAX_CONNECTIONS + BACKLOG + _OWN_FILES
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return files
