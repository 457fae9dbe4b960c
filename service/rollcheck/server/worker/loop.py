"""A gunicorn worker that waits for requests on an event loop and calls the WSGI app inline.

A slow client then costs a socket, not a worker, and no request pays for a thread. The inline call
is safe only because the app waits on nothing and its work is bounded.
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

_SPARE_FILES = 64
# On SIGTERM, a request may already be on its way down a connection that looks idle.
_IDLE_GRACE_SECONDS = 1


class Worker(base.Worker):  # type: ignore[misc]
    def run(self) -> None:
        _tune_collector()
        uvloop.run(self.serve())

    async def serve(self) -> None:
        loop = asyncio.get_running_loop()
        stop: asyncio.Queue[float] = asyncio.Queue()  # Each signal's seconds to drain.
        loop.add_signal_handler(signal.SIGTERM, stop.put_nowait, DRAIN_SECONDS)
        for quick in (signal.SIGINT, signal.SIGQUIT):
            loop.add_signal_handler(quick, stop.put_nowait, 0)
        self.connections = Connections(_most_connections())
        self.turns = Scheduler(self.after_long_turn)
        self.joining: set[asyncio.Task[Any]] = set()
        self.welcomed = False  # Anyone, since the last look at the queue.
        self.listeners = [each.sock for each in self.sockets]
        servers = [
            await loop.create_server(self.welcome, sock=listener, backlog=BACKLOG)
            for listener in self.listeners
        ]
        stopped = asyncio.ensure_future(stop.get())
        while self.alive and not stopped.done() and self.ppid == os.getppid():
            self.notify()
            self.connections.audit()
            await asyncio.wait([stopped], timeout=1)
        self.connections.draining = True
        self.accept_queued()  # Their requests may be sent, and a close would reset them.
        self.listeners.clear()
        for server in servers:
            server.close()
        await asyncio.gather(*self.joining, return_exceptions=True)  # A client may have gone.
        await self.drain(stopped.result() if stopped.done() else DRAIN_SECONDS)

    def welcome(self) -> Connection:
        self.welcomed = True
        return Connection(self.wsgi, self.connections, self.turns)

    def after_long_turn(self) -> None:
        if self.welcomed:  # Else the queue was empty, or the loop would have taken one from it.
            self.accept_queued()

    def accept_queued(self) -> None:
        """The loop accepts only one client a round, which is too few when rounds are long."""
        loop = asyncio.get_running_loop()
        self.welcomed = False
        for listener in self.listeners:
            with suppress(OSError):  # None is left, or no file is.
                for _ in range(BACKLOG):
                    joins = loop.connect_accepted_socket(self.welcome, listener.accept()[0])
                    self.joining.add(task := loop.create_task(joins))
                    task.add_done_callback(self.joining.discard)

    async def drain(self, seconds: float) -> None:
        began, connections = time.monotonic(), self.connections
        await asyncio.sleep(0)  # One accepted in the loop's last round has yet to be counted.
        while connections.open and (waited := time.monotonic() - began) < seconds:
            if waited > seconds - 1:
                self.turns.timeout = 0  # A 503 serves better than a reset.
            if waited > _IDLE_GRACE_SECONDS:
                for idle in [
                    each for each in [*connections.open] if not each.audit(began + waited)
                ]:
                    idle.drop()
            await asyncio.sleep(0.05)
        for each in list(connections.open):
            each.drop()


def _tune_collector() -> None:
    gc.freeze()  # What start-up built lives for ever, so no collection need visit it.
    gc.set_threshold(50_000)  # More than a batch makes, and frees by itself when it is answered.


def _most_connections() -> int:
    """Stay under the limit on open files, where accepting would fail for everyone."""
    wanted = MAX_CONNECTIONS + BACKLOG + _SPARE_FILES
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return min(MAX_CONNECTIONS, files - _SPARE_FILES)
