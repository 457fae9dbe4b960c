"""Opens the listening sockets, and sets up logging and metrics."""

import re
import socket
from collections.abc import Iterable
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from rollcheck import __version__
from rollcheck.server.limits import BACKLOG
from rollcheck.server.telemetry.logs import Logs
from rollcheck.server.telemetry.metrics import Metrics
from rollcheck.server.telemetry.records import Recorder, Sink
from rollcheck.settings import Settings, StartupError

# A client cannot always connect to these addresses. Both listeners accept IPv4.
_EVERY_ADDRESS = re.compile(r"//(0\.0\.0\.0|\[::\])")


class ServerSetup:
    """What gunicorn and waitress both need: `listeners`, the `app`, the `recorder` and the logs."""

    def __init__(self, app: WSGIApplication, settings: Settings, forks: bool) -> None:
        self.logs = Logs()
        self.listeners = [_listen(settings.host, settings.port)]
        url = _url(self.listeners[0])
        self.banner = f"Rollcheck {__version__} is at {url} with API docs at /docs"
        if settings.url_file:
            try:
                Path(settings.url_file).write_text(_EVERY_ADDRESS.sub("//127.0.0.1", url))
            except OSError as error:
                message = f"cannot write {settings.url_file!r}: {error.strerror}"
                raise StartupError(message) from error
        sinks: list[Sink] = [self.logs.log_requests] if settings.access_log else []
        self.metrics: Metrics | None = None
        if settings.metrics_port is not None:
            self.listeners.append(_listen(settings.host, settings.metrics_port))
            self.banner += f" and metrics at {_url(self.listeners[1])}/metrics"
            self.metrics = Metrics(forks, lambda: self.logs.output.dropped)
            sinks.append(self.metrics.count)
        metrics_port = str(self.listeners[1].getsockname()[1]) if self.metrics else None
        self.recorder = Recorder(sinks, metrics_port)
        self.app = self._with_metrics(app, self.metrics) if self.metrics else app

    def _with_metrics(self, app: WSGIApplication, metrics: Metrics) -> WSGIApplication:
        """Send requests that arrive on the metrics port to the metrics app."""

        def by_port(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            if environ["SERVER_PORT"] != self.recorder.metrics_port:
                return app(environ, start_response)
            self.recorder.flush()
            return metrics.app(environ, start_response)

        return by_port

    def announce(self) -> None:
        """Print the line that gives the service's address."""
        self.logs.announce(self.banner)

    def flush(self) -> None:
        """Flush logs and metrics. Called when a worker exits."""
        self.recorder.flush()
        self.logs.finish()

    def close(self) -> None:
        """Flush, and remove the metrics' files. Called when the last process exits."""
        self.flush()
        if self.metrics:
            self.metrics.close()


def _listen(host: str, port: int) -> socket.socket:
    """Open a listening socket. gunicorn could, but it would retry a busy port for five seconds."""
    if host == "::" and not socket.has_dualstack_ipv6():
        host = "0.0.0.0"  # "::" means every address, which must also work without IPv6.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise StartupError(f"cannot listen on {host!r}, port {port}: {reason}") from error
    # Connections inherit this. gunicorn sets it too, but too late for the first clients.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"
