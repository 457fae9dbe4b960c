"""The real command under bad clients, bad bodies and signals."""

import json
import os
import resource
import signal
import time
from contextlib import ExitStack, suppress

import pytest

from tests.support.costly import COSTLY, SMALL_BUT_COSTLY
from tests.support.harness import (
    MIB,
    TIMEOUT,
    http_post,
    is_closed,
    listening,
    memory_of,
    read_response,
    serve,
    until,
)
from tests.support.overload import LARGE_FILE, allow_many_files, linux_only

CHECK = http_post("/fdb/check", b'{"seed": 42}')
STALLS = [b"", CHECK[:30], CHECK[:-3]]  # Silent, mid-header, mid-body.


def limit(kind, amount):
    return lambda: resource.setrlimit(kind, (amount, amount))


def exchange(connection, request_bytes=CHECK):
    connection.sendall(request_bytes)
    with connection.makefile("rb") as stream:
        status, headers, body = read_response(stream)
    assert (status, json.loads(body)["natural"]) == (200, 12)
    return headers


def still_open(connection):
    connection.setblocking(False)
    closed = is_closed(connection)
    connection.settimeout(TIMEOUT)
    return not closed


def stall(service, stack, count=500):
    return [stack.enter_context(service.connect(STALLS[n % 3])) for n in range(count)]


@pytest.mark.slow
def test_500_stalled_connections_hold_up_nobody_and_are_closed_after_20_seconds():
    with serve() as service, ExitStack() as stack:
        stalled = stall(service, stack)
        not_reading = stack.enter_context(service.connect(LARGE_FILE * 50))
        trickling = stack.enter_context(service.connect(b"GET /"))
        assert service.post("/fdb/check", {}).ok
        assert all(map(still_open, stalled))  # So the answer did not wait for them to go.

        def trickle():
            time.sleep(0.5)
            with suppress(ConnectionError):
                trickling.sendall(b"a")
            return not still_open(trickling)

        until(trickle, 20 + TIMEOUT)
        assert all(map(is_closed, stalled))
        time.sleep(3)
        taken = 0
        with suppress(ConnectionResetError):
            while chunk := not_reading.recv(MIB):
                taken += len(chunk)
        assert taken < 50 * MIB


@pytest.mark.slow
def test_an_idle_connection_outlasts_the_limit_on_a_stalled_one_then_ends():
    with serve("--keep-alive=30") as service, service.connect() as used, service.connect() as left:
        exchange(used)
        exchange(left)
        time.sleep(25)
        exchange(used)
        assert is_closed(left)


def test_at_the_file_limit_the_oldest_idle_connection_is_closed():
    with serve(preexec_fn=limit(resource.RLIMIT_NOFILE, 128)) as service, ExitStack() as stack:
        stalled = stall(service, stack, 200)
        assert service.post("/fdb/check", {}).ok
        assert is_closed(stalled[0])
        assert still_open(stalled[-1])


@pytest.mark.parametrize("then_stop", [False, True])
def test_at_the_file_limit_a_burst_of_new_clients_is_served(then_stop):
    allow_many_files()
    with serve(preexec_fn=limit(resource.RLIMIT_NOFILE, 1024)) as service, ExitStack() as stack:
        for _ in range(960):
            exchange(stack.enter_context(service.connect()))
        [worker] = service.workers()
        os.kill(worker, signal.SIGSTOP)  # So that they all wait to be accepted together.
        costly = http_post(*SMALL_BUT_COSTLY["odds of 35"])
        burst = [stack.enter_context(service.connect(costly)) for _ in range(200)]
        if then_stop:
            os.kill(worker, signal.SIGTERM)
        os.kill(worker, signal.SIGCONT)
        assert {each.recv(12) for each in burst} == {b"HTTP/1.1 200"}


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize(
    "stalled_request",
    [http_post("/batch", bytes(MIB))[:-1], LARGE_FILE * 20],
    ids=["unfinished bodies", "unread responses"],
)
def test_stalled_clients_cannot_fill_a_workers_memory(stalled_request):
    with serve() as service, ExitStack() as stack:
        [worker] = until(service.workers)
        for _ in range(400):
            with suppress(ConnectionError):
                stack.enter_context(service.connect(stalled_request))
        for _ in range(20):  # Gives the worker the turns to work through them all.
            assert service.post("/fdb/check", {}).ok
        assert memory_of(worker, "VmHWM") < 200


@pytest.mark.slow
@linux_only
def test_the_costliest_bodies_are_answered_under_a_memory_cap_and_leave_nothing_behind():
    with serve(preexec_fn=limit(resource.RLIMIT_DATA, 256 * MIB)) as service:
        [worker] = until(service.workers)
        sizes = []
        for _ in range(10):
            for name, (path, body, status) in COSTLY.items():
                assert len(body) <= MIB
                assert service.post(path, data=body).status_code == status, name
            sizes.append(memory_of(worker))
        assert service.workers() == [worker]
        assert min(sizes[-3:]) < max(sizes[:7]) + 5


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize(("path", "count"), [("/fdb/check", 30), ("/nope", 300)])
def test_refused_bodies_do_not_pile_up(path, count):
    _, body, _ = COSTLY["a huge list of floats"]
    with serve() as service:
        assert not any(service.post(path, data=body).ok for _ in range(count))
        assert memory_of(*service.workers(), "VmHWM") < 150


@pytest.mark.parametrize("name", COSTLY)
def test_a_costly_body_gets_its_answer(live, name):
    path, body, status = COSTLY[name]
    response = live.post(path, data=body)
    assert response.status_code == status
    assert len(response.json().get("errors", ())) <= 50


def test_a_killed_worker_is_replaced():
    with serve() as service:
        first_id = service.get("/healthz").headers["X-Request-ID"]
        service.end_a_worker(signal.SIGKILL)
        response = service.post("/fdb/check", {"seed": 42})
        assert response.json()["natural"] == 12
        assert response.headers["X-Request-ID"] != first_id  # Though both forked from one parent.
        assert len(service.workers()) == 1


def test_workers_do_not_outlive_a_killed_master():
    with serve() as service:
        assert service.get("/healthz").ok
        service.process.kill()
        until(lambda: not listening(service.port))


def test_sigterm_finishes_requests_in_flight_and_closes_idle_connections():
    with serve() as service, service.connect(CHECK[:-3]) as arriving, service.connect() as idle:
        exchange(idle)
        service.process.terminate()
        until(lambda: not listening(service.port))
        assert is_closed(idle)
        assert exchange(arriving, CHECK[-3:])["Connection"] == "close"
        assert service.process.wait(TIMEOUT) == 0
        assert service.output().count('"route":"/fdb/check"') == 2


def test_sigterm_answers_requests_that_a_busy_worker_has_yet_to_accept():
    with serve() as service, ExitStack() as stack:
        assert service.get("/healthz").ok
        [worker] = service.workers()
        os.kill(worker, signal.SIGSTOP)  # As if on a costly body, for as long as the test needs.
        queued = [stack.enter_context(service.connect(CHECK)) for _ in range(100)]
        service.process.terminate()
        os.kill(worker, signal.SIGTERM)  # The master's own might come after the worker wakes.
        os.kill(worker, signal.SIGCONT)
        for connection in queued:
            exchange(connection, b"")
            connection.close()
        assert service.process.wait(TIMEOUT) == 0


@pytest.mark.slow
def test_sigterm_does_not_wait_for_ever_on_stalled_connections():
    with serve("--no-access-log") as service, ExitStack() as stack:
        stall(service, stack)
        assert service.get("/healthz").ok
        service.process.terminate()
        assert service.process.wait(15) == 0  # Sooner than the stall limit would end them.
        assert "SIGKILL" not in service.output()


@pytest.mark.slow
def test_past_4000_connections_the_oldest_is_closed():
    allow_many_files()
    with serve() as service, ExitStack() as stack:
        clients = []
        for _ in range(4001):
            clients.append(stack.enter_context(service.connect()))
            exchange(clients[-1])
        assert is_closed(clients[0])
        assert still_open(clients[1])
