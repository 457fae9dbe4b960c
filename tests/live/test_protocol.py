"""HTTP as it comes off the wire."""

import json
import socket
import struct
import time

import pytest
import requests

from tests.support.harness import (
    BIN,
    MIB,
    TIMEOUT,
    background,
    free_port,
    http_post,
    is_closed,
    listening,
    read_response,
    serve,
    until,
)

CHECK = http_post("/fdb/check", b'{"seed": 42}')
CHUNKED = b"POST /fdb/check HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"


def adding(header):
    return CHECK.replace(b"Host: x", b"Host: x\r\n" + header)


def with_head_of(size):
    spare = size - adding(b"A: ").index(b"{")
    return adding(b"A: " + b"a" * spare)


def natural(stream):
    status, _, body = read_response(stream)
    assert status == 200
    return json.loads(body)["natural"]


def in_chunks(size):
    body = b'{"seed": 42}'.rjust(size)
    return (body[start : start + 50_000] for start in range(0, size, 50_000))


@pytest.mark.parametrize(
    "request_bytes",
    [
        CHECK + b"\r\n",
        CHUNKED + b'5\r\n{"see\r\n7;x=y\r\nd": 42}\r\n0\r\nX-Sum: 1\r\n\r\n',
        CHECK.replace(b"/fdb/check", b"http://x/fdb/check?a=b"),
        CHECK.replace(b"HTTP/1.1", b"HTTP/1.0\r\nConnection: keep-alive"),
        CHECK.replace(b"Host: x", b"Host: x \r\nX-Odd: \xff\r\nContent_Length: 1"),
        CHECK.replace(b"Host: x", b"Host: x\r\nConnection: Upgrade\r\nUpgrade: h2c"),  # Java
    ],
    ids=["plain", "chunked", "whole URL", "HTTP/1.0", "odd headers", "upgrade offered"],
)
def test_a_request_is_read_whole_or_byte_by_byte_on_one_connection(live, request_bytes):
    with live.connect(request_bytes) as connection, connection.makefile("rb") as stream:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        assert natural(stream) == 12
        for byte in request_bytes:
            connection.sendall(bytes([byte]))
            time.sleep(0.0005)
        assert natural(stream) == 12


def test_pipelined_requests_are_answered_in_order_even_after_a_half_close(live):
    sent = [http_post("/fdb/check", b'{"faces": [%d]}' % (n % 20 + 1)) for n in range(300)]
    with live.connect(b"".join(sent)) as connection, connection.makefile("rb") as stream:
        connection.shutdown(socket.SHUT_WR)
        assert [natural(stream) for _ in sent] == [n % 20 + 1 for n in range(300)]


def test_a_client_that_reads_late_gets_every_byte(live):
    large = b"GET /swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: x\r\n\r\n"
    with live.connect(large * 12 + CHECK) as connection, connection.makefile("rb") as stream:
        time.sleep(0.3)
        [body] = {read_response(stream)[2] for _ in range(12)}
        assert len(body) > MIB
        assert natural(stream) == 12


@pytest.mark.parametrize(
    "request_bytes",
    [with_head_of(32 * 1024), CHECK.replace(b": 12", b": " + b"0" * 9000 + b"12")],
    ids=["the largest head", "leading zeros"],
)
def test_a_long_but_legal_head_is_read(live, request_bytes):
    with live.connect(request_bytes) as connection, connection.makefile("rb") as stream:
        assert natural(stream) == 12
    assert "traceback" not in live.output()


def test_a_head_is_held_to_its_limit_behind_another_request(live):
    with live.connect(CHECK + with_head_of(35_000)) as sent, sent.makefile("rb") as stream:
        assert [read_response(stream)[0] for _ in range(2)] == [200, 431]


def test_a_headers_value_is_trimmed_and_a_repeated_one_is_joined(live):
    asks = b"Access-Control-Request-Headers: %s \t\r\n"
    preflight = b"OPTIONS /batch HTTP/1.1\r\nHost: x\r\nAccess-Control-Request-Method: POST\r\n"
    sent = preflight + asks % b"a" + asks % b"b" + b"X-Request-ID: turn-7  \r\n\r\n"
    with live.connect(sent) as connection, connection.makefile("rb") as stream:
        _, headers, _ = read_response(stream)
    assert (headers["Access-Control-Allow-Headers"], headers["X-Request-ID"]) == ("a, b", "turn-7")


@pytest.mark.parametrize("path", ["/static/icon.svg", "/swagger-ui/swagger-ui.css", "/healthz"])
def test_a_response_has_one_date(live, path):
    assert len(live.get(path).raw.headers.getlist("Date")) == 1


def test_expect_100_continue(live):
    head, body = http_post("/fdb/check", b'{"seed": 42}', "Expect: 100-continue\r\n").split(b"{")
    with live.connect(head) as connection, connection.makefile("rb") as stream:
        assert read_response(stream)[0] == 100
        connection.sendall(b"{" + body)
        assert natural(stream) == 12


@pytest.mark.parametrize(
    ("request_bytes", "status"),
    [
        (adding(b"Connection: close"), 200),
        (CHECK.replace(b"Host: x\r\n", b""), 400),
        (adding(b"Host: y"), 400),
        (CHECK.replace(b"Host: x", b"Host: a/b"), 400),
        (CHUNKED.replace(b"chunked", b"gzip, chunked") + b"0\r\n\r\n", 501),
        (CHUNKED.replace(b"HTTP/1.1", b"HTTP/1.0") + b"0\r\n\r\n", 400),
        (CHECK.replace(b"HTTP/1.1", b"HTTP/2.0"), 505),
        (with_head_of(32 * 1024 + 1), 431),
        (with_head_of(36_000), 431),
        (CHECK.replace(b"HTTP/1.1", b"HTTP/1.0"), 200),
        (b"\x16\x03\x01 hello\r\n\r\n", 400),
        (b"GET http://[/ HTTP/1.1\r\nHost: x\r\n\r\n", 400),
        (CHUNKED + b"zz\r\n", 400),
        (adding(b"Transfer-Encoding: chunked"), 400),
        (adding(b"Content-Length: 1"), 400),
        (b"GET /" + b"a" * 50_000 + b" HTTP/1.1\r\n\r\n", 431),
        (CHUNKED + b"0\r\nTrailer: " + b"a" * 50_000 + b"\r\n\r\n", 431),
        (CHECK.replace(b"Content-Length: 12", b"Transfer-Encoding: gzip"), 400),
        (b"CONNECT x:80 HTTP/1.1\r\n\r\n", 400),
        (b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 200 + b"\r\n", 431),
        (
            adding(b"Expect: 100-continue").replace(b": 12", b": 9999999"),
            413,
        ),
    ],
    ids=range(21),
)
def test_no_request_is_served_after_a_response_that_closes_the_connection(
    live, request_bytes, status
):
    with live.connect(request_bytes + CHECK) as connection, connection.makefile("rb", 0) as stream:
        got, headers, _ = read_response(stream)
        assert (got, headers["Connection"]) == (status, "close")
        assert is_closed(connection)


def test_a_chunked_body_that_just_fits_is_read(live):
    assert live.post("/fdb/check", data=in_chunks(MIB)).json()["natural"] == 12


@pytest.mark.parametrize("size", [MIB + 1, 30 * MIB])
@pytest.mark.parametrize("make", [in_chunks, bytes], ids=["chunked", "sized"])
def test_a_larger_body_gets_a_413_that_the_client_can_read(live, live_api, make, size):
    response = live.post("/fdb/check", data=make(size))
    live_api.problem(response, 413)
    assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_clients_that_reset_their_connections_cause_no_error():
    with serve("--no-access-log") as service:
        for request_bytes in [CHECK, CHECK[:-3], CHECK * 50, b"junk\r\n"] * 50:
            with service.connect(request_bytes) as connection:
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        assert service.get("/healthz").ok
        assert len(service.output().splitlines()) == 1


def test_stock_gunicorn_runs_the_app_with_the_same_responses(live):
    port = free_port()
    command = [BIN / "gunicorn", "--no-control-socket", "-b", f"127.0.0.1:{port}"]
    with background(*command, "rollcheck.app:create_app()"):
        until(lambda: listening(port))
        for size, status in ((20, 200), (MIB, 200), (MIB + 1, 413)):
            url = f"http://127.0.0.1:{port}/fdb/check"
            stock = requests.post(url, data=in_chunks(size), timeout=TIMEOUT)
            ours = live.post("/fdb/check", data=in_chunks(size))
            assert (stock.status_code, stock.content) == (status, ours.content)
