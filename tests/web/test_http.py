"""Errors, CORS and request ids."""

import re
from wsgiref.validate import validator

import pytest
from flask_cors import CORS
from werkzeug.test import Client

from rollcheck import __version__
from rollcheck.app import create_app

PREFLIGHT = {
    "Origin": "https://vtt.example",
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "content-type,x-anything",
}


def test_health(both):
    assert both.get("/healthz") == {"status": "ok", "version": __version__}


@pytest.mark.parametrize("path", ["/nope", "/fdb//skills", "/static/nope", "/swagger-ui/%00"])
def test_not_found(both, path):
    assert "/docs" in both.problem(both.send("GET", path), 404)["detail"]


def test_a_405_names_the_allowed_method(both):
    response = both.send("GET", "/pte/check")
    assert "POST" in both.problem(response, 405)["detail"]
    assert response.headers["Allow"] == "OPTIONS, POST"


def test_head_has_the_length_and_no_body(both):
    head, get = both.send("HEAD", "/healthz"), both.send("GET", "/healthz")
    assert (head.text, head.headers["Content-Length"]) == ("", str(len(get.text)))


def test_a_crash_shows_no_internals(api):
    app = create_app()
    app.add_url_rule("/crash", "crash", lambda: {}["secret"])
    response = app.test_client().get("/crash")
    api.problem(response, 500)
    assert "secret" not in response.text
    assert response.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize("path", ["/fdb/check", "/pte/check", "/nope", "/healthz"])
def test_every_response_has_cors_and_an_id(both, path):
    headers = both.post(path, {}).headers
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert headers["Access-Control-Expose-Headers"] == "X-Request-ID, Retry-After"
    assert "Access-Control-Allow-Credentials" not in headers
    assert headers["X-Request-ID"] != both.post(path, {}).headers["X-Request-ID"]


@pytest.mark.parametrize("path", ["/pte/check", "/pte/check/", "/nope"])
def test_a_preflight_allows_what_it_asks_for_and_is_cached(both, path):
    response = both.send("OPTIONS", path, headers=PREFLIGHT)
    assert response.status_code in (200, 204)
    assert response.headers["Access-Control-Allow-Headers"] == "content-type,x-anything"
    assert "POST" in response.headers["Access-Control-Allow-Methods"]
    assert int(response.headers["Access-Control-Max-Age"]) >= 7200


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [("https://a.example", True), ("http://localhost:30000", True), ("https://a.example.x", False)],
)
def test_a_setting_narrows_cors(monkeypatch, origin, allowed):
    monkeypatch.setenv("ROLLCHECK_CORS_ORIGINS", "HTTPS://A.example:443/, http://localhost:30000")
    headers = create_app().test_client().get("/nope", headers={"Origin": origin}).headers
    assert headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)
    assert headers["Vary"] == "Origin"


def test_only_a_plain_request_id_is_echoed(both):
    def echoed(sent):
        return both.send("GET", "/healthz", headers={"X-Request-ID": sent}).headers["X-Request-ID"]

    assert echoed("turn-7_a.b") == "turn-7_a.b"
    for odd in ("", "a b", "<script>", 'a"', "é", "a" * 129):
        assert re.fullmatch("[0-9a-f]{32}", echoed(odd))


@pytest.mark.parametrize(("path", "status"), [("/fdb/check", 200), ("/pte/check", 422)])
def test_the_app_follows_the_wsgi_standard(path, status):
    client = Client(validator(create_app()))
    assert client.post(path, json={}, buffered=True).status_code == status


@pytest.mark.parametrize("name", ["Access-Control-Allow-Origin", "x-request-id"])
@pytest.mark.parametrize("set_by", ["hook", "middleware"])
def test_a_header_that_the_app_sets_replaces_ours(name, set_by):
    app = create_app(["*"])
    if set_by == "hook":
        app.after_request(lambda response: response.headers.set(name, "own") or response)
    else:
        inner = app.wsgi_app
        app.wsgi_app = lambda environ, start: inner(
            environ, lambda status, headers: start(status, [*headers, (name, "own")])
        )
    assert app.test_client().get("/healthz").headers.getlist(name) == ["own"]


@pytest.mark.parametrize("origin", ["https://vtt.example", "https://other.example"])
@pytest.mark.parametrize("method", ["POST", "OPTIONS"])
def test_with_our_cors_off_flask_cors_alone_decides(monkeypatch, origin, method):
    monkeypatch.setenv("ROLLCHECK_CORS_ORIGINS", "off")
    for app in (create_app(), create_app(cors_origins=[])):
        CORS(app, origins=["https://vtt.example"])
        sent = PREFLIGHT | {"Origin": origin}
        headers = app.test_client().open("/fdb/check", method=method, headers=sent).headers
        if origin == "https://vtt.example":
            assert headers.getlist("Access-Control-Allow-Origin") == [origin]
        else:
            assert [name for name, _ in headers if name.startswith("Access-Control")] == []
