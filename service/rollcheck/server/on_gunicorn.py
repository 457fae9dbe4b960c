"""Serves the app under gunicorn with our worker. This is used on every system but Windows."""

import asyncio
import socket
from collections.abc import Callable, Collection
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication

from rollcheck.server.cpus import default_workers
from rollcheck.server.limits import BACKLOG, DRAIN_SECONDS, RECEIVE_BUFFER
from rollcheck.server.setup import ServerSetup
from rollcheck.server.worker.loop import Worker
from rollcheck.settings import Settings

_FLUSH_SECONDS = 0.02


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    """A gunicorn application that takes its options from a dict. The worker reads `paths`."""

    def __init__(
        self, app: WSGIApplication, paths: Collection[str], options: dict[str, Any]
    ) -> None:
        self.app, self.paths, self.options = app, paths, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self.app


def _schedule_flush(flush: Callable[[], None]) -> None:
    asyncio.get_running_loop().call_later(_FLUSH_SECONDS, flush)


def serve(app: WSGIApplication, settings: Settings, paths: Collection[str]) -> None:
    """Serve until a signal arrives. Each of `paths` gets its own queues."""
    setup = ServerSetup(app, settings, forks=True, schedule_flush=_schedule_flush)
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
    _Gunicorn(setup.app, paths, options).run()
