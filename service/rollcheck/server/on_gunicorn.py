"""Serves the app under gunicorn with our worker. This is used on every system but Windows."""

import gc
import os
import resource
import socket
import tempfile
from collections.abc import Collection
from selectors import DefaultSelector
from time import monotonic
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.workers import base

from rollcheck.server.cpus import default_workers
from rollcheck.server.limits import BACKLOG, DRAIN_SECONDS, MAX_CONNECTIONS, RECEIVE_BUFFER
from rollcheck.server.setup import ServerSetup
from rollcheck.server.worker.loop import Loop
from rollcheck.server.worker.scheduler import Scheduler
from rollcheck.settings import Settings, StartupError

_OWN_FILES = 64  # For the listeners, the logs and whatever the app opens.


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    """Takes gunicorn's options from a dict. The worker reads `recorder` and `paths`."""

    def __init__(self, setup: ServerSetup, paths: Collection[str], options: dict[str, Any]) -> None:
        self.app, self.recorder = setup.app, setup.recorder
        self.paths, self.options = paths, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self.app


class _Listener(socket.socket):
    """For speed: `accept` would turn these two numbers into enums for every connection."""

    family: Any = socket.SocketType.family
    type: Any = socket.SocketType.type


class Worker(base.Worker):  # type: ignore[misc]
    """Runs our loop in one of gunicorn's processes, until a signal arrives or the master dies."""

    drain_seconds = DRAIN_SECONDS

    def handle_quit(self, *_: object) -> None:
        self.alive, self.drain_seconds = False, 0

    def run(self) -> None:
        tune_collector()
        loop = Loop(
            app=self.wsgi,
            recorder=self.app.recorder,
            scheduler=Scheduler(self.app.paths),
            selector=DefaultSelector(),
            clock=monotonic,
            max_connections=_raise_file_limit() - _OWN_FILES,
            keep_alive=self.cfg.keepalive,
        )
        listeners = [_Listener(fileno=each.sock.detach()) for each in self.sockets]
        for each in listeners:
            each.setblocking(False)
            loop.listen(each)
        while self.alive and self.ppid == os.getppid():
            self.notify()
            until = loop.now + 0.5
            while self.alive and loop.now < until:
                loop.run_round()
        for each in listeners:  # Closing a listener resets the clients that wait there.
            loop.accept(each, loop.selector.unregister(each).data)
            each.close()
        loop.drain(self.drain_seconds)


def tune_collector() -> None:
    """For speed: make Python's garbage collector run less often."""
    gc.freeze()  # Objects from start-up are never freed, so collections can skip them.
    gc.set_threshold(50_000)  # A batch makes fewer objects than this, and frees them itself.


def _raise_file_limit() -> int:
    """Raise the limit on open files if possible, and return how many the worker may use."""
    wanted = MAX_CONNECTIONS + _OWN_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, soft), hard))
    return files


def serve(app: WSGIApplication, settings: Settings, paths: Collection[str]) -> None:
    """Serve until a signal arrives. Each of `paths` gets its own queues."""
    try:
        tempfile.gettempdir()  # gunicorn and the metrics keep files there.
    except OSError:
        raise StartupError("no temporary folder is writable. Set TMPDIR to one that is.") from None
    setup = ServerSetup(app, settings, forks=True)
    for listener in setup.listeners:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER)
    options = {
        "bind": [f"fd://{listener.detach()}" for listener in setup.listeners],
        "backlog": BACKLOG,
        "workers": settings.workers or default_workers(),
        "keepalive": settings.keep_alive,
        "worker_class": Worker,
        "graceful_timeout": DRAIN_SECONDS + 2,
        "control_socket_disable": True,  # The socket would need a writable home folder.
        "logconfig_dict": setup.logs.config(),
        "when_ready": lambda _: setup.announce(),
        "worker_exit": lambda _, worker: setup.flush(),
        "on_exit": lambda _: setup.close(),
    }
    _Gunicorn(setup, paths, options).run()
