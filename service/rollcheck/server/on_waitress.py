"""Serves the app under waitress, in one process. This is used on Windows, which cannot fork."""

import logging.config
import signal
from collections.abc import Iterable
from contextlib import closing
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server
from werkzeug.wsgi import ClosingIterator

from rollcheck.server.limits import BACKLOG, MAX_HEAD
from rollcheck.server.setup import ServerSetup
from rollcheck.server.telemetry.records import Recorder, note_route
from rollcheck.settings import MAX_BODY, Settings

_MAX_CONNECTIONS = 500  # select() takes 512 sockets on Windows.


class _Parser(HTTPRequestParser):
    """Stops reading a body that is too large, and lets the app send its usual 413.

    waitress has its own limit, but its 413 is plain text with no CORS headers.
    """

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        size = max(self.content_length, len(self.body_rcv or b""))
        if size > MAX_BODY and not self.completed:
            self.headers = {**self.headers, "CONTENT_LENGTH": str(size), "CONNECTION": "close"}
            self.completed, self.expect_continue = True, False
            return len(data)
        return consumed


def _recorded(app: WSGIApplication, recorder: Recorder) -> WSGIApplication:
    """Collect each response before it is sent, so that the log has its final status."""

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, sent = perf_counter(), "500"

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            nonlocal sent
            sent = status
            note_route(environ)
            return start_response(status, headers, exc_info)

        try:
            with closing(ClosingIterator(app(environ, start))) as chunks:
                return [b"".join(chunks)]
        except Exception:
            sent = "500"  # waitress sends this.
            raise
        finally:
            recorder.add(environ, sent, began)
            recorder.flush()

    return middleware


def serve(app: WSGIApplication, settings: Settings) -> None:
    setup = ServerSetup(app, settings, forks=False)
    logging.config.dictConfig(setup.logs.config())
    HTTPChannel.parser_class = _Parser
    server = create_server(
        _recorded(setup.app, setup.recorder),
        sockets=setup.listeners,
        threads=1,  # The app never waits for I/O, and one thread needs no locks.
        backlog=BACKLOG,
        connection_limit=_MAX_CONNECTIONS,
        channel_timeout=settings.keep_alive,
        cleanup_interval=1,  # How often idle connections are looked for.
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
