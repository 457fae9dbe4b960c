"""From a connection's bytes to WSGI environs. llhttp does the parsing, through httptools."""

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

_SLICE = 4096  # The parser cannot pause, so it is fed little at a time.
_ENVIRON_SIZE, _PIECE_SIZE = 2048, 56  # Roughly what each costs beyond its text, in bytes.
_BAD, _TOO_LARGE = "400 Bad Request", "431 Request Header Fields Too Large"
_PROTOCOLS = {"1.1": "HTTP/1.1", "1.0": "HTTP/1.0"}
# RFC 9110's uri-host and port. Two Host headers fail it too, as they are joined with a space.
_is_host = lru_cache(16)(
    re.compile(r"(\[[\w:.%~-]+\]|[\w.~%!$&'()*+,;=-]*)(:\d*)?", re.A).fullmatch
)


class MalformedRequest(Exception):
    """Not HTTP that we can read. The message is the status to send."""


class ParsedRequest(Struct):
    """A whole request."""

    environ: WSGIEnvironment
    keep_alive: bool
    body_size: int
    size: int  # About how much memory it holds.


class RequestReader:
    def __init__(self, server: Any, client: Any) -> None:
        self.base: WSGIEnvironment = {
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
        self.refusal = ""
        self.body: list[bytes] = []  # In pieces: buffers that grow leave holes in the heap.
        self.on_body = self.body.append
        self.parser = HttpRequestParser(self)
        self.reset()

    def reset(self) -> None:
        self.url = b""
        self.headers: list[tuple[bytes, bytes]] = []
        self.environ: WSGIEnvironment = {}  # Filled once the head is whole.
        self.body.clear()
        self.length = self.body_size = self.counted = self.received = self.since_body = 0

    def held(self) -> int:
        """About how many bytes of requests are waiting here. 0 if none has begun."""
        # A head is kept twice: as it came, and in the environ.
        begun = 2 * self.received - self.body_size + _PIECE_SIZE * len(self.body)
        if begun or self.url:
            begun += _SLICE
        return begun + len(self.unread) + sum([each.size for each in self.ready])

    def take(self) -> ParsedRequest | None:
        """The next whole request, if there is one yet. Raises MalformedRequest."""
        ready = self.ready
        while self.unread and not ready and not self.refusal:
            size = min(_SLICE, MAX_HEAD - self.since_body)
            piece, self.unread = self.unread[:size], self.unread[size:]
            self.feed(piece)
        if ready:
            return ready.popleft()
        if self.refusal:
            raise MalformedRequest(self.refusal)
        return None

    def feed(self, piece: bytes) -> None:
        self.counted = len(self.body)
        self.received += len(piece)
        self.since_body += len(piece)
        try:
            self.parser.feed_data(piece)
        except HttpParserUpgrade as upgrade:
            self.decline_upgrade(piece[upgrade.args[0] :])
        except HttpParserError as error:
            self.refusal = (
                str(error.__context__) if type(error.__context__) is MalformedRequest else _BAD
            )
            return
        if not self.url and not self.received:
            return
        if len(self.body) > self.counted:
            self.body_size += sum(map(len, self.body[self.counted :]))
            self.since_body = 0
        if self.since_body >= MAX_HEAD or len(self.headers) > MAX_HEADERS:
            self.refusal = _TOO_LARGE
        elif max(self.length, self.body_size) > MAX_BODY:
            # Enough for the app's 413. No app can take it for whole, as it is short of its length.
            self.length = max(self.length, self.body_size + 1)
            self.ready.append(self.arrival(keep_alive=False))

    def decline_upgrade(self, rest: bytes) -> None:
        """Java and curl offer HTTP/2, and the parser then skips the body. Reread with no offer."""
        if "HTTP_UPGRADE" not in self.environ:  # CONNECT
            self.refusal = _BAD
            return
        protocol = self.environ["SERVER_PROTOCOL"].encode()
        lines = [b" ".join((self.parser.get_method(), self.url, protocol))]
        lines += [b": ".join(pair) for pair in self.headers if pair[0].lower() != b"upgrade"]
        self.unread = b"\r\n".join([*lines, b"", rest]) + self.unread
        self.parser = HttpRequestParser(self)
        self.reset()

    def arrival(self, keep_alive: bool) -> ParsedRequest:
        """The request so far, which must have its whole head."""
        environ, body = self.environ, b"".join(self.body)
        length = self.length or len(body)
        environ["CONTENT_LENGTH"] = str(length)
        environ["wsgi.input"] = BytesIO(body)
        arrival = ParsedRequest(environ, keep_alive, length, self.received + _ENVIRON_SIZE)
        self.reset()
        return arrival

    def expects_continue(self) -> bool:
        """True once, if the client waits for leave to send its body."""
        expect = self.environ.pop("HTTP_EXPECT", "").lower()
        return bool(expect == "100-continue" and self.environ["SERVER_PROTOCOL"] == "HTTP/1.1")

    def close(self) -> None:
        """Lets go of all that it holds now, as the collector may be long in coming."""
        self.unread, self.refusal = b"", ""
        self.ready.clear()
        self.reset()
        vars(self).pop("parser", None)

    # The parser calls these.

    def on_url(self, part: bytes) -> None:
        self.url += part

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers.append((name, value))

    def on_headers_complete(self) -> None:
        if len(self.headers) > MAX_HEADERS or (self.received > _SLICE and self.head_too_large()):
            raise MalformedRequest(_TOO_LARGE)
        environ = self.base.copy()
        for name, value in self.headers:
            if key := _key(name):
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
        path, _, environ["QUERY_STRING"] = self.url.decode("latin-1").partition("?")
        if path[:1] != "/" and path != "*":  # A proxy may send the whole URL, which outranks Host.
            _, environ["HTTP_HOST"], path, _, _ = urlsplit(path)
        environ["PATH_INFO"] = unquote(path, "latin-1") if "%" in path else path
        environ["REQUEST_METHOD"] = self.parser.get_method().decode()
        self.length = int(environ.get("CONTENT_LENGTH", "").lstrip("0") or 0)
        self.environ, self.since_body = environ, 0

    def head_too_large(self) -> bool:
        """`feed` misses what came in one piece with the end of the request before."""
        lines = sum([len(name) + len(value) + len(":\r\n") for name, value in self.headers])
        return len(self.url) + lines > MAX_HEAD

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            self.ready.append(self.arrival(self.parser.should_keep_alive()))


def _check_chunked(codings: str, protocol: str) -> None:
    if protocol == "HTTP/1.0" or not codings.endswith("chunked"):
        raise MalformedRequest(_BAD)
    if codings != "chunked":
        raise MalformedRequest("501 Not Implemented")


@lru_cache(maxsize=128)
def _key(header: bytes) -> str | None:
    if b"_" in header:  # Content_Length must not pass for Content-Length.
        return None
    key = header.decode("latin-1").upper().replace("-", "_")
    return key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"
