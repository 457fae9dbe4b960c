"""Creates the Flask app, and lists the games that it serves."""

import os
from collections.abc import Collection, Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from werkzeug.utils import import_string

from rollcheck.settings import MAX_BODY, ORIGINS_VARIABLE, read_origins
from rollcheck.web import fast
from rollcheck.web.batch import batch_operation
from rollcheck.web.body import Request
from rollcheck.web.declarations import check_endpoints
from rollcheck.web.endpoints import Endpoint, Game, Operation
from rollcheck.web.headers import header_adder
from rollcheck.web.health import HEALTH
from rollcheck.web.openapi import check_names
from rollcheck.web.pages import add_pages
from rollcheck.web.problems import handle_errors

GAMES = (
    "rollcheck.games.pte",
    "rollcheck.games.fdb",
)


class App(fast.Flask):
    """Adds our headers outside `wsgi_app`, so that it sees those of any middleware there too."""

    def __init__(self, cors_origins: Collection[str]) -> None:
        super().__init__("rollcheck")
        self._add_headers = header_adder(cors_origins)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Sentry patches `Flask.__call__` to keep each request's data apart, so it must be called.
        return super().__call__(environ, self._add_headers(environ, start_response))


def _import_games(games: Iterable[str]) -> list[Game]:
    return [import_string(f"{package}.routes:GAME") for package in games]


def endpoints_by_tag(games: Iterable[str] = GAMES) -> dict[str, list[Endpoint]]:
    """Import the games, and return every endpoint under its OpenAPI tag."""
    return _with_service_endpoints(_import_games(games))


def _with_service_endpoints(loaded: list[Game]) -> dict[str, list[Endpoint]]:
    posts = [each for game in loaded for each in game.endpoints if isinstance(each, Operation)]
    by_game = {game.title: [*game.endpoints] for game in loaded}
    return by_game | {"Service": [batch_operation(posts), HEALTH]}


def create_app(cors_origins: Collection[str] | None = None, games: Iterable[str] = GAMES) -> Flask:
    """Create an ordinary Flask app.

    By default, `cors_origins` comes from the environment. An empty list turns our CORS off.
    """
    if cors_origins is None:
        cors_origins = read_origins(os.environ.get(ORIGINS_VARIABLE, ""))
    app = App(cors_origins)
    app.request_class = Request
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY
    # A redirect would break a CORS preflight.
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    loaded = _import_games(games)
    check_endpoints([each for game in loaded for each in game.endpoints])
    tagged = _with_service_endpoints(loaded)
    endpoints = [each for group in tagged.values() for each in group]
    check_names(endpoints)
    for each in endpoints:
        app.add_url_rule(each.path, each.name, each.named_view(), methods=[each.method])
    add_pages(app, tagged)
    handle_errors(app)
    return app
