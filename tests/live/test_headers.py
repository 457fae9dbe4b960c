"""Our worker treats an app's headers as gunicorn's own worker does, which is the oracle here."""

import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.harness import BIN, serve, until

APP = """
from flask import request
from rollcheck.app import create_app

HEADERS = {
    "line break": [("A", "b\\r\\nInjected: 1")],
    "line feed": [("A", "b\\nInjected: 1")],
    "null": [("A", "b\\0")],
    "not latin-1": [("A", "\\u4e16")],
    "latin-1": [("A", "\\xe9\\tb")],
    "bad name": [("A: b\\r\\nInjected", "1")],
    "percent": [("A%s", "%d")],
    "not text": [("A", 1)],
    "too much body": [("Content-Length", "2")],
    "hop by hop": [("Connection", "close"), ("transfer-encoding", "chunked"), ("Date", "x")],
    "twice": [("A", "1"), ("A", "2")],
}
STATUSES = {"no content": "204 No Content", "bad status": "200 OK\\r\\nInjected: 1"}
rollcheck = create_app()
rollcheck.before_request(
    lambda: request.environ.update({"rollcheck.request_id": "a\\r\\nInjected: 1"})
)

def app(environ, start_response):
    case = environ["HTTP_CASE"]
    if case == "request id":
        return rollcheck(environ, start_response)
    length = {"too much body": None, "too little body": "9"}.get(case, "4")
    headers = HEADERS.get(case, []) + ([("Content-Length", length)] if length else [])
    start_response(STATUSES.get(case, "200 OK"), headers)
    return [b"bo", b"dy"]
"""
REFUSED = ["line break", "line feed", "null", "not latin-1", "bad name", "not text", "bad status"]
SENT = ["latin-1", "percent", "too much body", "hop by hop", "twice", "no content"]


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    Path(folder, "raw.py").write_text(APP)
    ours = [sys.executable, "-c", "import raw, rollcheck.cli as c; c.main(lambda _: raw.app)"]
    stock = [BIN / "gunicorn", "--no-control-socket", "-b", "127.0.0.1:0", "--threads=2", "raw:app"]
    with ExitStack() as stack:
        yield [stack.enter_context(serve(command=each, cwd=folder)) for each in (ours, stock)]


def request(case):
    return f"GET /healthz HTTP/1.1\r\nHost: x\r\nCase: {case}\r\n\r\n".encode()


@pytest.mark.parametrize("case", [*REFUSED, "request id"])
def test_what_is_not_valid_http_gives_a_500(servers, case):
    for service in servers:
        with service.connect(request(case)) as connection, connection.makefile("rb") as stream:
            # On Python 3.14, the head of gunicorn's own error ends in a bare line feed.
            head = b"\n".join(iter(lambda stream=stream: stream.readline().strip(), b""))
        assert head.startswith(b"HTTP/1.1 500")
        assert b"\nInjected" not in head
    until(lambda: '"status":500' in servers[0].output())


@pytest.mark.parametrize("case", SENT)
def test_the_same_lines_are_sent_and_the_connection_can_be_used_again(servers, case):
    seen = []
    for service in servers:
        with service.connect(request(case)) as connection, connection.makefile("rb") as stream:
            lines = list(iter(stream.readline, b"\r\n"))
            lengths = [int(each[15:]) for each in lines if each.startswith(b"Content-Length")]
            body = stream.read(sum(lengths))
            connection.sendall(request("plain"))
            assert stream.readline() == b"HTTP/1.1 200 OK\r\n"
        assert sum(each.startswith(b"Date") for each in lines) == 1
        seen.append((sorted(each for each in lines if each[:4] not in (b"Date", b"Serv")), body))
    assert seen[0] == seen[1]


def test_a_body_that_is_shorter_than_its_length_gives_a_500(servers):
    assert servers[0].get("/", headers={"Case": "too little body"}).status_code == 500
