"""Parses a connection's bytes into WSGI environs, with llhttp (through httptools)."""

import re
import sys
from collections import deque
from functools import lru_cache
from io import BytesIO
from typing import Any
from urllib.parse import unquote, urlsplit
from wsgiref.types import WSGIEnvironment

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from msgspec import Struct

from rollcheck.server.limits import MAX_HEAD, MAX_HEADERS
from rollcheck.settings import MAX_BODY

_SLICE = 4096  # The parser cannot pause after a request, so it gets a little at a time.
_ENVIRON_SIZE = 2048  # The memory that an environ needs beyond its text.
_BAD, _TOO_LARGE = "400 Bad Request", "431 Request Header Fields Too Large"
_PROTOCOLS = {"1.1": "HTTP/1.1", "1.0": "HTTP/1.0"}
# RFC 9110's uri-host and port. Two Host headers do not match, because a space joins them.
# The caches in this module are for speed: clients repeat the same few hosts and header names.
_is_host = lru_cache(16)(
    re.compile(r"(\[[\w:.%~-]+\]|[\w.~%!$&'()*+,;=-]*)(:\d*)?", re.A).fullmatch
)


class MalformedRequest(Exception):
    """Raised for input that is not HTTP that we can read. Its message is the status to send."""


class ParsedRequest(Struct):
    """A whole request, ready for the app."""

    environ: WSGIEnvironment
    keep_alive: bool
    body_size: int
    size: int  # About how many bytes of memory it holds.


class RequestReader:
    """Parses one connection's input. Add bytes to `unread`, and then call `take`."""

    def __init__(self, server: Any, client: Any) -> None:
        self.base_environ: WSGIEnvironment = {
            "SERVER_NAME": server[0],
            "SERVER_PORT": str(server[1]),
            "REMOTE_ADDR": client[0],
            "SCRIPT_NAME": "",
            "wsgi.version": (1, 0),
            "wsgi.url_scheme": "http",
            "wsgi.errors": sys.stderr,
            "wsgi.multithread": False,
            "wsgi.multiprocess": True,
            "wsgi.run_once": False,
        }
        self.unread = b""
        self.ready: deque[ParsedRequest] = deque()
        self.error_status = ""
        # A body is kept in pieces of about one slice. One growing buffer would fragment the heap,
        # and a piece for each chunk could take a hundred times the body's size.
        self.pieces: list[bytes] = []
        self.last_piece = bytearray()
        self.on_body = self.last_piece.extend
        self.parser = HttpRequestParser(self)
        self.reset()

    def reset(self) -> None:
        """Prepare for the next request."""
        self.url = b""
        self.headers: list[tuple[bytes, bytes]] = []
        self.environ: WSGIEnvironment = {}  # Empty until all the headers have arrived.
        self.pieces.clear()
        self.last_piece.clear()
        self.length = 0  # The stated Content-Length, or 0 if there is none.
        self.body_size = 0  # The bytes in `pieces` and `last_piece`, after each `feed`.
        self.head_size = 0  # The bytes that were fed until the headers ended.
        self.bytes_since_body = 0  # The bytes that were fed since the body last grew.

    def held_bytes(self) -> int:
        """About how much memory the requests here hold. It is 0 if none has started."""
        # Headers are held twice: as they arrived, and in the environ.
        partial = 2 * self.head_size + self.body_size
        if partial or self.url:
            partial += _SLICE
        return partial + len(self.unread) + sum([each.size for each in self.ready])

    def has_input(self) -> bool:
        """Whether `take` could give anything before more bytes arrive."""
        return bool(self.unread or self.ready or self.error_status or self.environ)

    def take(self) -> ParsedRequest | None:
        """Return the next whole request, or None. Raises MalformedRequest."""
        ready = self.ready
        while self.unread and not ready and not self.error_status:
            size = min(_SLICE, MAX_HEAD - self.bytes_since_body)
            piece, self.unread = self.unread[:size], self.unread[size:]
            self.feed(piece)
        if ready:
            return ready.popleft()
        if self.error_status:
            raise MalformedRequest(self.error_status)
        return None

    def feed(self, piece: bytes) -> None:
        """Give a piece of input to the parser, and check the limits on size."""
        if not self.environ:
            self.head_size += len(piece)  # It can include the start of the body.
        kept = len(self.last_piece)
        self.bytes_since_body += len(piece)
        try:
            self.parser.feed_data(piece)
        except HttpParserUpgrade as upgrade:
            self.decline_upgrade(piece[upgrade.args[0] :])
        except HttpParserError as error:
            self.error_status = (
                str(error.__context__) if type(error.__context__) is MalformedRequest else _BAD
            )
            return
        if not self.url and not self.head_size:  # No request is in progress.
            return
        if (added := len(self.last_piece) - (0 if self.ready else kept)) > 0:
            self.body_size += added
            self.bytes_since_body = 0
        if len(self.last_piece) >= _SLICE:
            self.pieces.append(bytes(self.last_piece))
            self.last_piece.clear()
        if self.bytes_since_body >= MAX_HEAD or len(self.headers) > MAX_HEADERS:
            self.error_status = _TOO_LARGE
        elif max(self.length, self.body_size) > MAX_BODY:
            # Let the app send the 413. The stated length shows it that the body is incomplete.
            self.length = max(self.length, self.body_size + 1)
            self.ready.append(self.finish_request(keep_alive=False))

    def decline_upgrade(self, rest: bytes) -> None:
        """Parse the request again without its Upgrade header.

        Java and curl offer HTTP/2 in that header, and the parser then skips the body.
        """
        if "HTTP_UPGRADE" not in self.environ:  # CONNECT
            self.error_status = _BAD
            return
        protocol = self.environ["SERVER_PROTOCOL"].encode()
        lines = [b" ".join((self.parser.get_method(), self.url, protocol))]
        lines += [b": ".join(pair) for pair in self.headers if pair[0].lower() != b"upgrade"]
        self.unread = b"\r\n".join([*lines, b"", rest]) + self.unread
        self.parser = HttpRequestParser(self)
        self.reset()

    def finish_request(self, keep_alive: bool) -> ParsedRequest:
        """Return the request as read so far. All its headers must have arrived."""
        environ, body = self.environ, b"".join([*self.pieces, self.last_piece])
        length = self.length or len(body)
        environ["CONTENT_LENGTH"] = str(length)
        environ["wsgi.input"] = BytesIO(body)
        request = ParsedRequest(
            environ, keep_alive, length, self.head_size + len(body) + _ENVIRON_SIZE
        )
        self.reset()
        return request

    def expects_continue(self) -> bool:
        """Return True, once, if the client waits for "100 Continue" before it sends the body."""
        expect = self.environ.pop("HTTP_EXPECT", "").lower()
        return bool(expect == "100-continue" and self.environ["SERVER_PROTOCOL"] == "HTTP/1.1")

    def close(self) -> None:
        """Free the buffers now. The parser is in a reference cycle, which is collected late."""
        self.unread, self.error_status = b"", ""
        self.ready.clear()
        self.reset()
        vars(self).pop("parser", None)

    # The parser calls these.

    def on_url(self, part: bytes) -> None:
        self.url += part

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers.append((name, value))

    def on_headers_complete(self) -> None:
        if len(self.headers) > MAX_HEADERS or (self.head_size > _SLICE and self.head_too_large()):
            raise MalformedRequest(_TOO_LARGE)
        environ = self.base_environ.copy()
        for name, value in self.headers:
            if key := _environ_key(name):
                text = value.rstrip(b" \t").decode("latin-1")
                if key in environ:
                    text = f"{environ[key]}{';' if key == 'HTTP_COOKIE' else ','} {text}"
                environ[key] = text
        protocol = environ["SERVER_PROTOCOL"] = _PROTOCOLS.get(self.parser.get_http_version())
        if protocol is None:
            raise MalformedRequest("505 HTTP Version Not Supported")
        host = environ.get("HTTP_HOST")
        if not (protocol == "HTTP/1.0" if host is None else _is_host(host)):
            raise MalformedRequest(_BAD)
        if "HTTP_TRANSFER_ENCODING" in environ:  # The parser joins the chunks.
            _check_chunked(environ.pop("HTTP_TRANSFER_ENCODING").lower(), protocol)
        # Like gunicorn's own workers, keep the target as it was sent. OpenTelemetry reads it.
        environ["RAW_URI"] = target = self.url.decode("latin-1")
        path, _, environ["QUERY_STRING"] = target.partition("?")
        if path[:1] != "/" and path != "*":  # A proxy may send a whole URL, which overrides Host.
            _, environ["HTTP_HOST"], path, _, _ = urlsplit(path)
        environ["PATH_INFO"] = unquote(path, "latin-1") if "%" in path else path
        environ["REQUEST_METHOD"] = self.parser.get_method().decode()
        self.length = int(environ.get("CONTENT_LENGTH", "").lstrip("0") or 0)
        self.environ, self.bytes_since_body = environ, 0

    def head_too_large(self) -> bool:
        """Measure the parsed head.

        `feed` cannot count the part that arrived together with the end of the previous request.
        """
        lines = sum([len(name) + len(value) + len(":\r\n") for name, value in self.headers])
        return len(self.url) + lines > MAX_HEAD

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            self.ready.append(self.finish_request(self.parser.should_keep_alive()))


def _check_chunked(codings: str, protocol: str) -> None:
    """Refuse every transfer coding but "chunked" in HTTP/1.1."""
    if protocol == "HTTP/1.0" or not codings.endswith("chunked"):
        raise MalformedRequest(_BAD)
    if codings != "chunked":
        raise MalformedRequest("501 Not Implemented")


@lru_cache(maxsize=128)
def _environ_key(header: bytes) -> str | None:
    if b"_" in header:  # Content_Length must not be mistaken for Content-Length.
        return None
    key = header.decode("latin-1").upper().replace("-", "_")
    return key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"
