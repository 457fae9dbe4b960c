"""What Flask's docs promise holds for the app that create_app returns."""

import itertools
import os
import sys
from dataclasses import dataclass

import flask
import marshmallow
import pytest
from werkzeug.exceptions import TooManyRequests
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.routing import BaseConverter
from werkzeug.test import Client

from rollcheck.app import create_app
from rollcheck.schema.base import RequestSchema
from tests.conftest import api_of
from tests.support.harness import EXAMPLES, read_response, serve

CHECK = {"seed": 42, "modifier": 3}


@pytest.fixture
def app():
    return create_app()


def twice(app, path="/fdb/check", **options):
    """The second request finds its route already known."""
    client = app.test_client()
    return [client.post(path, json=CHECK, **options) for _ in range(2)][1]


def test_the_stock_run_uses_stock_classes_and_the_normal_run_does_not(app):
    stock = "tests/stock" in os.environ.get("PYTHONPATH", "")
    assert (type(app).request_context is flask.Flask.request_context) is stock
    assert (RequestSchema.load is marshmallow.Schema.load) is stock


@pytest.mark.parametrize(
    "look",
    [
        lambda request: request.get_data(),
        lambda request: request.get_data(cache=False),
        lambda request: request.stream.read(5),
        lambda request: request.data,
        lambda request: request.values.get("key"),
        lambda request: request.get_json(force=True),
    ],
)
def test_a_hook_may_read_the_body(app, look):
    app.before_request(lambda: [].append(look(flask.request)))
    assert api_of(app).ok("/fdb/check", CHECK)["result"] == 15
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert api_of(app).post("/fdb/check", CHECK, headers=form).json["result"] == 15


def test_a_body_read_directly_from_wsgi_input_is_not_treated_as_empty(app):
    app.before_request(lambda: flask.request.environ["wsgi.input"].read() and None)
    assert twice(app).status_code == 400


def test_urls_know_the_host_and_the_prefix(app):
    urls = []
    app.before_request(lambda: urls.append(flask.url_for("getHealth", _external=True)))
    client = Client(DispatcherMiddleware(None, {"/dice": app}))
    for host in ("a.example", "a.example", "b.example"):
        assert client.post("/dice/fdb/check", base_url=f"https://{host}").status_code == 200
        assert urls[-1] == f"https://{host}/dice/healthz"


def test_a_custom_route_can_redirect(app):
    app.add_url_rule("/roll", "old", redirect_to="/fdb/check", methods=["POST"])
    app.after_request(
        lambda response: response.headers.set("Link", flask.url_for("getHealth")) or response
    )
    response = twice(app, "/roll")
    assert (response.status_code, response.headers["Link"]) == (308, "/healthz")


def test_trusted_hosts(app):
    app.config["TRUSTED_HOSTS"] = ["a.example"]
    assert twice(app, headers={"Host": "a.example"}).status_code == 200
    api_of(app).problem(twice(app, headers={"Host": "b.example"}), 400)


def test_sessions(app):
    app.secret_key = "secret"
    app.before_request(lambda: flask.session.update(rolls=flask.session.get("rolls", 0) + 1))
    app.after_request(
        lambda response: response.headers.set("Rolls", flask.session["rolls"]) or response
    )
    assert twice(app).headers["Rolls"] == "2"


@pytest.mark.parametrize("once", [False, True])
def test_a_hook_may_change_the_response(app, once):
    def create(response):
        response.status_code = 201
        response.set_cookie("a", "b")
        return response

    if once:
        app.before_request(lambda: flask.after_this_request(create) and None)
    else:
        app.after_request(create)
    response = twice(app)
    assert (response.status_code, response.json["result"], response.headers["Set-Cookie"][:3]) == (
        201,
        15,
        "a=b",
    )


def test_a_hook_may_build_another_response_or_request_of_the_same_type(app):
    @app.after_request
    def wrap(response):
        request = flask.request._get_current_object()
        path = type(request)(request.environ, populate_request=False).path
        return type(response)(f"{path} {response.json['result']}", status=201)

    response = twice(app)
    assert (response.status_code, response.text) == (201, "/fdb/check 15")


def test_each_request_has_its_own_null_session(app):
    sessions = []
    app.before_request(lambda: sessions.append(flask.session._get_current_object()))
    twice(app)
    assert sessions[0] is not sessions[1]
    with pytest.raises(RuntimeError, match="no secret key"):
        sessions[0]["user"] = "ana"


def test_each_view_has_a_name_of_its_own(app):
    names = [(view.__module__, view.__qualname__) for view in app.view_functions.values()]
    assert len(set(names)) == len(names)


def test_a_custom_converter_runs_for_each_request(app):
    count = itertools.count()
    converter = {"to_python": lambda self, value: next(count)}
    app.url_map.converters["next"] = type("Next", (BaseConverter,), converter)
    app.add_url_rule("/<next:number>/n", "n", lambda number: str(number), methods=["POST"])
    assert twice(app, "/a/n").text == "1"


def test_a_hook_may_change_the_request(app):
    def seen():
        flask.request.remote_addr = "192.0.2.1"
        return f"{flask.request.path} {flask.request.remote_addr}"

    app.before_request(seen)
    assert twice(app).text == "/fdb/check 192.0.2.1"


def test_an_http_exception_keeps_its_headers_and_words(app):
    @app.before_request
    def refuse():
        raise TooManyRequests("Slow down.", retry_after=7)

    response = twice(app)
    assert (api_of(app).problem(response, 429)["detail"], response.headers["Retry-After"]) == (
        "Slow down.",
        "7",
    )


def test_teardown_hooks_signals_and_a_custom_response_class_work(app):
    seen = []
    app.teardown_request(lambda error: seen.append("request"))
    app.teardown_appcontext(lambda error: seen.append("app"))
    app.response_class = type("Own", (flask.Response,), {})
    with flask.request_finished.connected_to(
        lambda _, response: seen.append(type(response).__name__)
    ):
        assert twice(app).json["result"] == 15
    assert seen == ["Own", "request", "app"] * 2


def test_a_hook_may_be_any_callable(app):
    @dataclass
    class Gate:
        words: str

        def __call__(self):
            return self.words

    app.before_request(Gate("Closed."))
    assert twice(app).text == "Closed."


def test_max_content_length(app):
    app.config["MAX_CONTENT_LENGTH"] = 10
    assert "at most 10 bytes" in api_of(app).problem(twice(app), 413)["detail"]


def test_an_async_hook_goes_through_async_to_sync(app):
    async def hook():
        pass

    app.before_request(hook)
    app.async_to_sync = lambda func: lambda: f"bridged {func.__name__}"
    assert twice(app).text == "bridged hook"


def test_the_manuals_api_key_example(live_api):
    command = [sys.executable, EXAMPLES / "with_api_key.py"]
    with serve(command=command, env={"API_KEY": "k"}) as service:
        refused = service.post("/fdb/check", CHECK, headers={"Authorization": "Bearer é"})
        assert live_api.problem(refused, 401)["detail"] == "Send your API key."
        assert refused.headers["WWW-Authenticate"].startswith("Bearer")
        assert service.post("/fdb/check", CHECK, headers={"Authorization": "Bearer k"}).ok
        assert service.get("/healthz").ok


MOUNTED = """
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from rollcheck.app import create_app
from rollcheck.cli import main

def front(environ, start_response):
    start_response("200 OK", [])
    yield b"no "
    yield {"/": b"length"}[environ["PATH_INFO"]]

main(lambda origins: DispatcherMiddleware(front, {"/dice": create_app(origins)}))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not run our worker")
def test_our_worker_serves_an_app_mounted_in_front_that_streams_or_fails():
    with serve("--metrics-port=0", command=[sys.executable, "-c", MOUNTED]) as service:
        asks = [
            b"%s HTTP/1.1\r\nHost: x\r\n\r\n" % each
            for each in (b"GET /", b"GET /x", b"HEAD /", b"GET /")
        ]
        with service.connect(b"".join(asks)) as connection, connection.makefile("rb") as stream:
            responses = [read_response(stream)[::2] for _ in asks]
        assert responses.pop(1)[0] == 500
        assert responses == [(200, b"no length"), (200, b""), (200, b"no length")]
        assert service.post("/dice/fdb/check", CHECK).json()["result"] == 15
