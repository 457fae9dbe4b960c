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
    is_last: bool  # The request is whole, and the client has said that it will send no other.
    body_size: int
    size: int  # About how many bytes of memory it holds.


def server_environ(address: Any) -> WSGIEnvironment:
    """The part of the environ that is the same for every request to one listener."""
    return {
        "SERVER_NAME": address[0],
        "SERVER_PORT": str(address[1]),
        "SCRIPT_NAME": "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": False,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }


class RequestReader:
    """Parses one connection's input. Add bytes to `unread`, and then call `take`."""

    def __init__(self, base_environ: WSGIEnvironment, client_address: str) -> None:
        self.base_environ, self.client_address = base_environ, client_address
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

    def take(self) -> ParsedRequest | None:
        """Return the next whole request, or None. Raises MalformedRequest."""
        while self.unread and not self.ready and not self.error_status:
            self.feed(min(_SLICE, MAX_HEAD - self.bytes_since_body))
        if self.error_status and not self.ready:
            raise MalformedRequest(self.error_status)
        return self.ready.popleft() if self.ready else None

    def feed(self, size: int) -> None:
        """Give a piece of the input to the parser, and check the limits on size."""
        piece, self.unread = self.unread[:size], self.unread[size:]
        if not self.environ:
            self.head_size += len(piece)  # It can include the start of the body.
        kept = len(self.last_piece)
        self.bytes_since_body += len(piece)
        try:
            self.parser.feed_data(piece)
        except HttpParserUpgrade as upgrade:
            self.decline_upgrade(piece[upgrade.args[0] :])
        except HttpParserError as error:
            cause = error.__context__
            self.error_status = str(cause) if type(cause) is MalformedRequest else _BAD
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
            self.ready.append(self.finish_request())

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

    def finish_request(self, is_whole: bool = False) -> ParsedRequest:
        """Return the request as read so far. All its headers must have arrived."""
        environ, body = self.environ, b"".join([*self.pieces, self.last_piece])
        length = self.length or len(body)
        environ["CONTENT_LENGTH"] = str(length)
        environ["wsgi.input"] = BytesIO(body)
        keep_alive = is_whole and self.parser.should_keep_alive()
        size = self.head_size + len(body) + _ENVIRON_SIZE
        self.reset()
        return ParsedRequest(environ, keep_alive, is_whole and not keep_alive, length, size)

    def expects_continue(self) -> bool:
        """Return True, once, if the client waits for "100 Continue" before it sends the body."""
        expect = self.environ.pop("HTTP_EXPECT", "").lower()
        return bool(expect == "100-continue" and self.environ["SERVER_PROTOCOL"] == "HTTP/1.1")

    def close(self) -> None:
        """Free the buffers now. The parser is in a reference cycle, which is collected late."""
        self.unread, self.error_status = b"", ""
        self.ready.clear()
        self.reset()
        del self.parser

    # The parser calls these.

    def on_url(self, part: bytes) -> None:
        self.url += part

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers.append((name, value))

    def on_headers_complete(self) -> None:
        # `feed` cannot count the part of a head that arrived with the end of the request before.
        size = len(self.url)
        environ: WSGIEnvironment = {}
        for name, value in self.headers:
            size += len(name) + len(value) + 3  # 3 is for ":\r\n".
            key, text = _environ_key(name), value.rstrip(b" \t").decode("latin-1")
            if key in environ:
                text = environ[key] + ("; " if key == "HTTP_COOKIE" else ", ") + text
            environ[key] = text
        if len(self.headers) > MAX_HEADERS or size > MAX_HEAD:
            raise MalformedRequest(_TOO_LARGE)
        environ.pop("", None)
        environ.update(self.base_environ, REMOTE_ADDR=self.client_address)
        protocol = environ["SERVER_PROTOCOL"] = _PROTOCOLS.get(self.parser.get_http_version())
        if protocol is None:
            raise MalformedRequest("505 HTTP Version Not Supported")
        host = environ.get("HTTP_HOST")
        if not (protocol == "HTTP/1.0" if host is None else _is_host(host)):
            raise MalformedRequest(_BAD)
        if "HTTP_TRANSFER_ENCODING" in environ:  # The parser joins the chunks.
            codings = environ.pop("HTTP_TRANSFER_ENCODING").lower()
            if protocol == "HTTP/1.0" or not codings.endswith("chunked"):
                raise MalformedRequest(_BAD)
            if codings != "chunked":
                raise MalformedRequest("501 Not Implemented")
        # Like gunicorn's own workers, keep the target as it was sent. OpenTelemetry reads it.
        environ["RAW_URI"] = target = self.url.decode("latin-1")
        path, _, environ["QUERY_STRING"] = target.partition("?")
        if path[:1] != "/" and path != "*":  # A proxy may send a whole URL, which overrides Host.
            _, environ["HTTP_HOST"], path, _, _ = urlsplit(path)
        environ["PATH_INFO"] = unquote(path, "latin-1") if "%" in path else path
        environ["REQUEST_METHOD"] = self.parser.get_method().decode()
        self.length = int(environ.get("CONTENT_LENGTH", "").lstrip("0") or 0)
        self.environ, self.bytes_since_body = environ, 0

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            self.ready.append(self.finish_request(is_whole=True))


@lru_cache(maxsize=64)
def _environ_key(name: bytes) -> str:
    """A name with "_" gets no key, so that Content_Length is not taken for Content-Length."""
    key = name.decode().upper().replace("-", "_")
    prefix = "" if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else "HTTP_"
    return "" if b"_" in name else prefix + key
