"""A request's body: read once, within its limit, however many hooks look at it."""

from io import BytesIO
from typing import IO

import flask
from werkzeug.exceptions import (
    ClientDisconnected,
    LengthRequired,
    RequestEntityTooLarge,
    UnsupportedMediaType,
)
from werkzeug.utils import cached_property
from werkzeug.wsgi import LimitedStream

from rollcheck.schema.errors import describe_value
from rollcheck.settings import MAX_BODY

_NOT_COMPRESSED = ("", "identity", "utf-8", "utf8")  # Some clients put the charset there.


class Compressed(UnsupportedMediaType):
    def get_headers(self, *args: object, **kwargs: object) -> list[tuple[str, str]]:
        return [("Accept-Encoding", "identity")]


class Request(flask.Request):
    """A hook may use up `stream`, `form` or `data`, and the check still gets the whole body."""

    _body: bytes | None = None

    @cached_property
    def stream(self) -> IO[bytes]:
        return BytesIO(self.body())

    def body(self) -> bytes:
        if self._body is None:
            self._body = self._read(min(self.max_content_length or MAX_BODY, MAX_BODY))
        return self._body

    def uncompressed_body(self) -> bytes:
        coding = self.environ.get("HTTP_CONTENT_ENCODING")
        if coding and coding.strip().lower() not in _NOT_COMPRESSED:
            raise Compressed(
                f"Send the body uncompressed, not in the encoding {describe_value(coding)}."
            )
        return self.body()

    def _read(self, limit: int) -> bytes:
        environ = self.environ
        stated, source = environ.get("CONTENT_LENGTH", "").strip(), environ["wsgi.input"]
        raw: bytes
        if stated.isdecimal():
            if (length := int(stated.lstrip("0")[:20] or 0)) > limit:
                raise _too_large(limit)
            if len(raw := source.read(length)) < length:
                raise ClientDisconnected("The body is shorter than its Content-Length.")
        elif "wsgi.input_terminated" in environ:
            # One byte more tells a chunked body that is too large from one that just fits.
            if len(raw := LimitedStream(source, limit + 1, is_max=True).read()) > limit:
                raise _too_large(limit)
        elif stated or "HTTP_TRANSFER_ENCODING" in environ:
            raise LengthRequired("Send a Content-Length: this server cannot read a chunked body.")
        else:
            raw = b""
        return raw


def _too_large(limit: int) -> RequestEntityTooLarge:
    return RequestEntityTooLarge(f"Send a body of at most {limit} bytes ({limit / 2**20:g} MiB).")
