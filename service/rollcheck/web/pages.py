"""What a browser loads: the playground, the OpenAPI document, and Swagger UI on it."""

import gzip
import mimetypes
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from flask import Flask, Response, abort, render_template, request
from msgspec import Struct
from msgspec.json import encode
from werkzeug.security import safe_join

from rollcheck.web import openapi
from rollcheck.web.endpoints import JSON, Endpoint

_STATIC = str(files("rollcheck") / "static")
_SWAGGER_UI = str(files("flask_swagger_ui") / "dist")
_SWAGGER_UI_FILES = ("swagger-ui.css", "swagger-ui-bundle.js")
_TYPES = (
    mimetypes.MimeTypes()
)  # Python's own table: Windows' registry may call a script plain text.
_YEAR = 365 * 24 * 3600
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; "
)
_PLAYGROUND_POLICY = _POLICY + "style-src 'self'; img-src 'self'"
# Swagger UI sets inline styles and keeps its icons in data: URLs.
_DOCS_POLICY = _POLICY + "style-src 'self' 'unsafe-inline'; img-src 'self' data:"


class _Asset(Struct, frozen=True):
    content_type: str
    plain: bytes
    packed: bytes
    tag: str

    def response(self) -> Response:
        packs = request.accept_encodings["gzip"] > 0
        response = Response(self.packed if packs else self.plain, content_type=self.content_type)
        response.vary.add("Accept-Encoding")
        if packs:
            response.content_encoding = "gzip"
        response.set_etag(self.tag, weak=True)
        if "v" in request.args:  # A link that names a version can be kept.
            response.cache_control.max_age = _YEAR
        else:
            response.cache_control.no_cache = True
        response.make_conditional(request)
        del response.headers["Date"]  # That is the server's to add.
        return response


def _asset(data: bytes, media_type: str) -> _Asset:
    tag = sha256(data).hexdigest()[:32]
    return _Asset(f"{media_type}; charset=utf-8", data, gzip.compress(data, 6, mtime=0), tag)


@lru_cache(maxsize=32)
def _read(path: Path, modified: int) -> _Asset:
    media_type = "text/javascript" if path.suffix == ".js" else _TYPES.guess_type(path.name)[0]
    return _asset(path.read_bytes(), media_type or "text/plain")


def add_pages(app: Flask, endpoints: Mapping[str, Sequence[Endpoint]]) -> None:
    # Built on first use: most workers never serve them, and start-up should not wait.
    document = cache(lambda: openapi.document(endpoints))
    as_json = cache(lambda: _asset(encode(document()), JSON))
    as_yaml = cache(lambda: _asset(openapi.as_yaml(document()).encode(), "application/yaml"))
    app.add_url_rule("/openapi.json", "json", lambda: as_json().response())
    app.add_url_rule("/openapi.yaml", "yaml", lambda: as_yaml().response())
    app.add_url_rule("/", view_func=playground)
    app.add_url_rule("/docs", view_func=docs)
    app.add_url_rule("/swagger-ui/<name>", view_func=swagger_ui)
    app.view_functions["static"] = static


def playground() -> Response:
    page = render_template("playground.html")
    return Response(page, headers={"Content-Security-Policy": _PLAYGROUND_POLICY})


def docs() -> Response:
    # Links are relative, to work under a proxy's prefix, and /docs/ is one folder down.
    root = "../" if request.path.endswith("/") else "./"
    page = render_template("docs.html", root=root, swagger_ui=_swagger_ui_version())
    return Response(page, headers={"Content-Security-Policy": _DOCS_POLICY})


@cache
def _swagger_ui_version() -> str:
    return version("flask-swagger-ui")


def static(filename: str) -> Response:
    return _file(_STATIC, filename)


def swagger_ui(name: str) -> Response:
    return _file(_SWAGGER_UI, name) if name in _SWAGGER_UI_FILES else abort(404)


def _file(folder: str, name: str) -> Response:
    try:
        path = Path(safe_join(folder, name) or abort(404))
        asset = _read(path, path.stat().st_mtime_ns)
    except (OSError, ValueError):
        abort(404)
    return asset.response()
