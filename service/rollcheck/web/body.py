"""Reads a request's body once, within its size limit, however many hooks ask for it."""

import string
from io import BytesIO
from typing import IO, Any
from urllib.parse import quote

import flask
from werkzeug import exceptions
from werkzeug.utils import cached_property
from werkzeug.wsgi import LimitedStream

from rollcheck.schema.errors import describe_value
from rollcheck.settings import MAX_BODY

_NOT_COMPRESSED = ("", "identity", "utf-8", "utf8")  # Some clients put the charset there.


class Compressed(exceptions.UnsupportedMediaType):
    """The 415 for a compressed body."""

    def get_headers(self, *args: object, **kwargs: object) -> list[tuple[str, str]]:
        return [("Accept-Encoding", "identity")]


class Request(flask.Request):
    """A Flask request. A hook may read `stream`, `form` or `data`, and `body` is still whole."""

    _body: bytes | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Some servers pass on raw bytes, and Werkzeug raises if they are not UTF-8.
        self.query_string = quote(self.query_string, safe=string.punctuation).encode()

    @cached_property
    def stream(self) -> IO[bytes]:
        return BytesIO(self.body())

    def body(self) -> bytes:
        if self._body is None:
            limit = self.max_content_length
            self._body = self._read(limit if limit and limit < MAX_BODY else MAX_BODY)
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
                raise exceptions.ClientDisconnected("The body is shorter than its Content-Length.")
        elif "wsgi.input_terminated" in environ:
            # One byte more tells a chunked body that is too large from one that just fits.
            if len(raw := LimitedStream(source, limit + 1, is_max=True).read()) > limit:
                raise _too_large(limit)
        elif stated or "HTTP_TRANSFER_ENCODING" in environ:
            detail = "Send a Content-Length: this server cannot read a chunked body."
            raise exceptions.LengthRequired(detail)
        else:
            raw = b""
        return raw


def _too_large(limit: int) -> Exception:
    detail = f"Send a body of at most {limit} bytes ({limit / 2**20:g} MiB)."
    return exceptions.RequestEntityTooLarge(detail)
