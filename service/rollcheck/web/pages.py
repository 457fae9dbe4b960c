"""Serves what a browser loads: the playground, the OpenAPI document and Swagger UI."""

import gzip
import mimetypes
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from flask import Flask, Response, abort, render_template, request
from msgspec.json import encode
from werkzeug.security import safe_join

from rollcheck.web import openapi
from rollcheck.web.endpoints import JSON, Endpoint

_STATIC = str(files("rollcheck") / "static")
_SWAGGER_UI = str(files("flask_swagger_ui") / "dist")
_SWAGGER_UI_FILES = ("swagger-ui.css", "swagger-ui-bundle.js")
# Python's own table, because the Windows registry may call a script plain text.
_TYPES = mimetypes.MimeTypes()
_YEAR = 365 * 24 * 3600
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; "
)
_PLAYGROUND_POLICY = _POLICY + "style-src 'self'; img-src 'self'"
# Swagger UI sets inline styles and keeps its icons in data: URLs.
_DOCS_POLICY = _POLICY + "style-src 'self' 'unsafe-inline'; img-src 'self' data:"


class _Asset:
    """A file that is ready to serve, both compressed and not."""

    def __init__(self, data: bytes, media_type: str) -> None:
        self.content_type, self.etag = f"{media_type}; charset=utf-8", sha256(data).hexdigest()[:32]
        self.data, self.compressed = data, gzip.compress(data, 6, mtime=0)

    def response(self, versioned: bool = False) -> Response:
        request.get_data()  # This raises a 503 if the server is too busy to send the file.
        accepts_gzip = request.accept_encodings["gzip"] > 0
        body = self.compressed if accepts_gzip else self.data
        response = Response(body, content_type=self.content_type)
        response.vary.add("Accept-Encoding")
        if accepts_gzip:
            response.content_encoding = "gzip"
        response.set_etag(self.etag, weak=True)
        if versioned:  # The link names a version, so its content never changes.
            response.cache_control.max_age = _YEAR
        else:
            response.cache_control.no_cache = True
        response.make_conditional(request)
        del response.headers["Date"]  # The server adds this header.
        return response


@lru_cache(maxsize=64)
def _read(path: Path, modified: int) -> _Asset:
    """Read a file. `modified` is part of the cache key, so that a changed file is read again."""
    media_type = "text/javascript" if path.suffix == ".js" else _TYPES.guess_type(path.name)[0]
    return _Asset(path.read_bytes(), media_type or "text/plain")


@cache  # Read on first use, so that start-up does not search the installed packages.
def _swagger_ui_version() -> str:
    return version("flask-swagger-ui")


def add_pages(app: Flask, endpoints: Mapping[str, Sequence[Endpoint]]) -> None:
    # Built on first use: most workers never serve them, and start-up should not wait.
    document = cache(lambda: openapi.document(endpoints))
    as_json = cache(lambda: _Asset(encode(document()), JSON))
    as_yaml = cache(lambda: _Asset(openapi.as_yaml(document()).encode(), "application/yaml"))

    def openapi_json() -> Response:
        return as_json().response()

    def openapi_yaml() -> Response:
        return as_yaml().response()

    app.add_url_rule("/openapi.json", "json", openapi_json)
    app.add_url_rule("/openapi.yaml", "yaml", openapi_yaml)
    app.add_url_rule("/", view_func=playground)
    app.add_url_rule("/docs", view_func=docs)
    app.add_url_rule("/swagger-ui/<name>", view_func=swagger_ui)
    app.view_functions["static"] = static


def playground() -> Response:
    return _page(render_template("playground.html"), _PLAYGROUND_POLICY)


def docs() -> Response:
    # Links are relative, to work under a proxy's prefix, and /docs/ is one folder down.
    root = "../" if request.path.endswith("/") else "./"
    page = render_template("docs.html", root=root, swagger_ui=_swagger_ui_version())
    return _page(page, _DOCS_POLICY)


def _page(html: str, policy: str) -> Response:
    # An old page from a cache would not fit the scripts of a new release.
    return Response(html, headers={"Content-Security-Policy": policy, "Cache-Control": "no-cache"})


def static(filename: str) -> Response:
    return _file(_STATIC, filename).response()


def swagger_ui(name: str) -> Response:
    if name not in _SWAGGER_UI_FILES:
        abort(404)
    # During a rollout, a new page can ask an old pod for a version that it does not have.
    return _file(_SWAGGER_UI, name).response(request.args.get("v") == _swagger_ui_version())


def _file(folder: str, name: str) -> _Asset:
    try:
        path = Path(safe_join(folder, name) or abort(404))
        return _read(path, path.stat().st_mtime_ns)
    except (OSError, ValueError):
        abort(404)
