"""Serves the app under waitress, in one process. This is used on Windows, which cannot fork."""

import logging.config
import signal
from wsgiref.types import WSGIApplication

from waitress.server import create_server

from rollcheck.server.limits import BACKLOG, KEEP_ALIVE_SECONDS, MAX_HEAD
from rollcheck.server.setup import ServerSetup
from rollcheck.settings import Settings

_MAX_CONNECTIONS = 500  # select() takes 512 sockets on Windows.


def serve(app: WSGIApplication, settings: Settings) -> None:
    setup = ServerSetup(app, settings, forks=False, schedule_flush=lambda flush: flush())
    logging.config.dictConfig(setup.logs.config())
    server = create_server(
        setup.app,
        sockets=setup.listeners,
        threads=1,  # The app never waits for I/O, and one thread needs no locks.
        backlog=BACKLOG,
        connection_limit=_MAX_CONNECTIONS,
        channel_timeout=KEEP_ALIVE_SECONDS,
        max_request_header_size=MAX_HEAD + 1,
        clear_untrusted_proxy_headers=False,  # The app decides whether to trust them.
        ident="",
    )
    setup.announce()
    if (settings.workers or 1) > 1:
        message = "On Windows, Rollcheck runs one process, not the %d asked for."
        logging.getLogger(__name__).warning(message, settings.workers)
    signal.signal(getattr(signal, "SIGBREAK", signal.SIGTERM), signal.default_int_handler)
    try:
        server.run()  # Until Ctrl-C.
    finally:
        setup.close()
