"""The real command, together with other people's libraries and servers."""

import json
import re
import sys

import pytest
import requests

from tests.support.harness import (
    BIN,
    EXAMPLES,
    MIB,
    TIMEOUT,
    is_closed,
    read_response,
    run,
    serve,
    until,
)


def running(code, *arguments):
    return serve(*arguments, command=[sys.executable, "-c", code])


OWN_ID = """
from rollcheck.app import create_app
from rollcheck.cli import main

def make(origins):
    app = create_app(origins)
    app.after_request(lambda response: response.headers.set("X-Request-Id", "own") or response)
    return app

main(make)
"""


def test_the_log_shows_the_request_id_that_a_hook_sent():
    with running(OWN_ID) as service:
        assert service.get("/healthz").raw.headers.getlist("X-Request-ID") == ["own"]
        until(lambda: '"id":"own"' in service.output())


def test_metrics_work_if_prometheus_client_was_imported_first():
    code = "import prometheus_client, rollcheck.cli; rollcheck.cli.main()"
    with running(code, "--metrics-port=0") as service:
        assert service.post("/fdb/check", {}).ok
        metrics = requests.get(re.search(r"\S+/metrics", service.output())[0], timeout=TIMEOUT)
    assert 'rollcheck_checks_total{operation="/fdb/check"} 1.0' in metrics.text


def test_a_default_timeout_for_sockets_does_not_let_a_silent_client_stop_the_others():
    code = "import socket, rollcheck.cli; socket.setdefaulttimeout(999); rollcheck.cli.main()"
    with running(code) as service, service.connect():
        assert service.get("/healthz").ok


EARLY_CLIENT = """
import socket
from rollcheck.cli import read_settings
from rollcheck.server.setup import ServerSetup

[listener] = ServerSetup(None, read_settings(), forks=False).listeners
with socket.create_connection(listener.getsockname()):
    print(bool(listener.accept()[0].getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)))
"""


def test_a_client_that_connects_during_start_up_gets_its_responses_without_delay():
    assert run(sys.executable, "-c", EARLY_CLIENT, "--port=0") == "True\n"


TRACED = """
import os
os.environ["OTEL_SEMCONV_STABILITY_OPT_IN"] = "http"
from opentelemetry.instrumentation.wsgi import OpenTelemetryMiddleware
from opentelemetry.sdk.trace import TracerProvider, export
from rollcheck.app import create_app
from rollcheck.cli import main

provider = TracerProvider()
exporter = export.ConsoleSpanExporter(formatter=lambda span: span.to_json(None) + "\\n")
provider.add_span_processor(export.SimpleSpanProcessor(exporter))
main(lambda origins: OpenTelemetryMiddleware(create_app(origins), tracer_provider=provider))
"""


def test_an_opentelemetry_span_has_the_path_and_the_query():
    with running(TRACED, "--no-access-log") as service:
        assert service.get("/fdb/modifier/16?a=b").ok
        span = json.loads(until(lambda: service.output().splitlines()[1:])[0])["attributes"]
    assert (span["url.path"], span["url.query"]) == ("/fdb/modifier/16", "a=b")


WSGIREF = """
from wsgiref.simple_server import make_server
from rollcheck.app import create_app

server = make_server("127.0.0.1", 0, create_app())
print(f"http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
"""


def test_a_query_that_is_not_utf_8_is_no_error_under_wsgiref():
    with running(WSGIREF) as service:
        for target, status in [
            (b"POST /fdb/check?x=\xff", 200),
            (b"POST /fdb/check?x=\xff&seed=1", 422),
            (b"GET /openapi.json?\xff", 200),
        ]:
            sent = target + b" HTTP/1.0\r\n\r\n"
            with service.connect(sent) as connection, connection.makefile("rb") as stream:
                assert read_response(stream)[0] == status


WAITRESS = """
from rollcheck.app import create_app
from rollcheck.cli import read_settings
from rollcheck.server.on_waitress import serve

serve(create_app(), read_settings())
"""


@pytest.mark.parametrize(
    "unfinished",
    [
        b"Content-Length: 900000000\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\nFFFFFF\r\n" + b" " * (MIB + 1),
    ],
    ids=["sized", "chunked"],
)
def test_waitress_sends_our_413_without_waiting_for_the_rest_of_a_large_body(unfinished):
    head = b"POST /fdb/check HTTP/1.1\r\nHost: x\r\n"
    with running(WAITRESS) as service:
        with service.connect(head + unfinished) as connection, connection.makefile("rb") as stream:
            status, headers, body = read_response(stream)
        assert (status, json.loads(body)["status"], headers["Connection"]) == (413, 413, "close")
        assert service.post("/fdb/check", data=b"{}".ljust(MIB)).ok


def test_waitress_limits_the_head_and_closes_idle_connections():
    request = b"GET /healthz HTTP/1.1\r\nHost: x\r\nA: %s\r\n\r\n"
    with running(WAITRESS, "--keep-alive=1") as service:
        for size, status in [(1, 200), (33 * 1024, 431)]:
            with (
                service.connect(request % (b"a" * size)) as client,
                client.makefile("rb") as stream,
            ):
                assert read_response(stream)[0] == status
                client.settimeout(15)
                assert is_closed(client)


def test_the_manuals_command_for_a_stock_gunicorn_worker():
    command = [BIN / "gunicorn", "--no-control-socket", "-b", "127.0.0.1:0", "--threads", "8"]
    command += ["--chdir", EXAMPLES, "with_api_key:guarded()"]
    with serve(command=command, env={"API_KEY": "k"}) as service:
        assert service.post("/fdb/check", {}).status_code == 401
        assert service.post("/fdb/check", {}, headers={"Authorization": "Bearer k"}).ok


BROKEN_HOOK = """
from flask import request
from rollcheck.app import create_app
from rollcheck.cli import main

def make(origins):
    app = create_app(origins)

    @app.after_request
    def damage(response):
        if "stream" in request.args:
            response.response = (1 / 0 for _ in "a")
        if "short" in request.args:
            response.content_length = 999
        if "header" in request.args:
            response.headers["A"] = "\\u4e16"
        return response

    return app

main(make)
"""


@pytest.mark.parametrize("fault", ["stream", "short", "header"])
def test_a_500_from_the_worker_has_one_id_in_its_header_its_log_line_and_its_traceback(fault):
    with running(BROKEN_HOOK, "--metrics-port=0") as service:
        response = service.get(f"/healthz?{fault}")
        until(lambda: '"route"' in service.output() and "traceback" in service.output())
        metrics = requests.get(re.search(r"\S+/metrics", service.output())[0], timeout=TIMEOUT)
        lines = [json.loads(each) for each in service.output().splitlines()[1:]]
    assert (response.status_code, response.json()["status"]) == (500, 500)
    assert [each["id"] for each in lines] == [response.headers["X-Request-ID"]] * 2
    assert [each["status"] for each in lines if "status" in each] == [500]
    assert re.findall(r'rollcheck_requests_total.*status="(\d+)"', metrics.text) == ["500"]


OWN_ID_AND_A_CRASH = """
from flask import request
from rollcheck.app import create_app
from rollcheck.cli import main

def make(origins):
    app = create_app(origins)
    app.before_request(lambda: request.environ.update({"rollcheck.request_id": "own"}) or 1 / 0)
    return app

main(make)
"""


def test_an_id_in_the_environ_is_used_for_the_header_the_log_and_the_traceback():
    with running(OWN_ID_AND_A_CRASH) as service:
        assert service.get("/healthz").headers["X-Request-ID"] == "own"
        until(lambda: service.output().count('"id":"own"') == 2)
