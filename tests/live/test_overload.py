"""The real command under more than it can take. Deadlines here only guard against a hang."""

import json
import os
import re
import resource
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import pytest
import requests

from tests.support.costly import SMALL_BUT_COSTLY, batch
from tests.support.document import DOCUMENT
from tests.support.harness import (
    MIB,
    ROLLCHECK,
    TIMEOUT,
    background,
    children_of,
    free_port,
    http_get,
    http_post,
    listening,
    memory_of,
    read_response,
    serve,
    until,
)
from tests.support.overload import (
    allow_many_files,
    half_sent_bodies,
    kernel_memory,
    linux_only,
    memory_storm,
    retry_storm,
    slow_download,
    slow_downloads,
    slow_upload,
    unread_responses,
)
from tests.support.strategies import ANA

CHECK = http_post("/fdb/check", b'{"seed": 42}')


def response_on(connection):
    with connection.makefile("rb") as stream:
        return read_response(stream)


def with_limits(**limits):
    """The real command, with other limits."""
    code = f"import rollcheck.server.limits as limits; vars(limits).update({limits})"
    return [sys.executable, "-c", f"{code}; import rollcheck.cli; rollcheck.cli.main()"]


def order_of_responses(sent, half_closed=()):
    """The positions of the requests, in the order in which they were answered."""
    allow_many_files()
    # On a busy machine, the last requests could wait longer than the real limit.
    with serve(command=with_limits(QUEUE_SECONDS=600)) as service, ExitStack() as stack:
        assert service.get("/fdb/skills").ok
        [worker] = service.workers()
        os.kill(worker, signal.SIGSTOP)  # So that the order of arrival is certain.
        waiting = [
            stack.enter_context(
                service.connect(each.replace(b"Host", b"X-Request-ID: n%d\r\nHost" % n, 1))
            )
            for n, each in enumerate(sent)
        ]
        for index in half_closed:
            waiting[index].shutdown(socket.SHUT_WR)
        os.kill(worker, signal.SIGCONT)
        assert {response_on(each)[0] for each in waiting} <= {200, 404}
        until(lambda: service.output().count('"route"') == len(sent) + 1)
        return [int(each) for each in re.findall(r'"id":"n(\d+)"', service.output())]


def test_a_small_body_goes_ahead_of_large_ones_for_the_same_path():
    large, small = (http_post("/batch", batch("/fdb/attributes", {}, n)) for n in (300, 1))
    assert order_of_responses([large] * 200 + [small]).index(200) < 100


@pytest.mark.parametrize("flood", SMALL_BUT_COSTLY)
def test_a_check_and_a_probe_go_ahead_of_small_bodies_that_are_costly(flood):
    hero_check = json.dumps({"hero": ANA, "skill": "climb", "attribute": "str"}).encode()
    cheap = [http_post("/fdb/check", hero_check), CHECK, http_get("/healthz")]
    order = order_of_responses([http_post(*SMALL_BUT_COSTLY[flood])] * 300 + cheap)
    assert {300, 301, 302} <= set(order[:200])


# Its argument is the number of seconds that each successful request takes.
SLOW_APP = """
import sys, time
from rollcheck.app import create_app
from rollcheck.cli import main

def slow(origins):
    app = create_app(origins)
    app.after_request(lambda sent: time.sleep(seconds * (sent.status_code == 200)) or sent)
    return app

seconds = float(sys.argv.pop(1))
main(slow)
"""
SLOW = [sys.executable, "-c", SLOW_APP]


@pytest.mark.slow
@pytest.mark.parametrize(("timeout", "reset"), [(2, False), (2, True), (0.5, False)])
def test_clients_that_time_out_and_retry_get_most_of_the_work_that_is_done(timeout, reset):
    with serve("0.06", "--metrics-port=0", command=SLOW) as service:
        received = retry_storm(service, CHECK, timeout, reset=reset)
        metrics = requests.get(re.search(r"\S+/metrics", service.output())[0], timeout=TIMEOUT).text
        statuses = re.findall(r'"route":"/fdb/check","status":(\d+)', service.output())
    assert received > statuses.count("200") / 2
    assert statuses.count("499") > 20
    assert 'rollcheck_requests_total{route="/fdb/check",status="499"}' in metrics


def test_a_client_that_only_half_closes_gets_its_response_among_others():
    with serve("0.06", command=SLOW) as service, ExitStack() as stack:
        clients = [stack.enter_context(service.connect(CHECK)) for _ in range(6)]
        for each in clients[::2]:
            each.shutdown(socket.SHUT_WR)
        assert [response_on(each)[0] for each in clients] == [200] * 6


def test_a_client_that_closes_at_once_does_not_change_the_order_of_the_others():
    assert order_of_responses([CHECK] * 50, half_closed=[0, 20]) == list(range(50))


def test_a_request_whose_client_has_left_is_logged_as_499_and_not_resolved():
    with serve(command=with_limits(ABANDONED_SECONDS=0)) as service:
        assert service.get("/healthz").ok
        [worker] = service.workers()
        os.kill(worker, signal.SIGSTOP)
        for _ in range(300):
            service.connect(http_post(*SMALL_BUT_COSTLY["three odds of 80"])).close()
        os.kill(worker, signal.SIGCONT)
        until(lambda: service.output().count('"/batch"') == 300)
        lines = [json.loads(line) for line in service.output().splitlines()[2:]]
    assert sum((each["status"], each["checks"]) == (499, None) for each in lines) > 200


@pytest.mark.slow
@linux_only
def test_when_memory_is_short_a_slow_download_is_refused_or_finishes():
    with serve() as service:
        endings = slow_downloads(service)
    assert endings.keys() == {"200", "503"}


@pytest.mark.slow
@linux_only
def test_when_memory_is_short_queued_requests_go_before_responses_that_are_being_read():
    with serve() as service:
        endings = memory_storm(service)
    assert endings["503"] > 0  # So memory was short.
    assert endings["cut"] == 0 < endings["200"]


@linux_only
def test_a_body_in_one_byte_chunks_takes_about_as_much_memory_as_its_size():
    head = b"POST /fdb/check HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
    chunks = b"1\r\n \r\n" * (MIB - 2) + b"2\r\n{}\r\n0\r\n\r\n"
    with serve() as service:
        assert service.post("/fdb/check", data=b"{}".ljust(MIB)).ok
        before = memory_of(*service.workers(), "VmHWM")
        with service.connect(head + chunks) as connection:
            assert response_on(connection)[0] == 200
        assert memory_of(*service.workers(), "VmHWM") - before < 5


@pytest.mark.slow
def test_what_waits_too_long_is_shed_with_a_503_that_says_when_to_retry():
    with serve("1", command=SLOW) as service, ExitStack() as stack:
        waiting = [stack.enter_context(service.connect(CHECK)) for _ in range(20)]
        responses = [response_on(each) for each in waiting]
    assert {status for status, _, _ in responses} == {200, 503}
    _, headers, body = max(responses, key=lambda response: response[0])
    assert (headers["Retry-After"], headers["Access-Control-Allow-Origin"]) == ("1", "*")
    documented = DOCUMENT["components"]["responses"]["ServiceUnavailable"]["content"]
    assert json.loads(body) == documented[headers["Content-Type"].split(";")[0]]["example"]


@pytest.mark.slow
@linux_only
def test_3900_half_sent_bodies_stay_within_the_bound_and_those_shed_get_a_503():
    with serve() as service, half_sent_bodies(service) as flood:
        [worker] = service.workers()
        assert flood.kernel < 160
        assert memory_of(worker, "VmHWM") < 200
        answered = set()
        for each in flood.clients:
            with suppress(BlockingIOError):
                answered.add(each.recv(12))
        assert answered == {b"HTTP/1.1 503"}
        assert service.post("/fdb/check", {}).ok


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize("hang_up", [False, True])
def test_unread_responses_count_against_the_bound_though_the_kernel_holds_them(hang_up):
    with serve() as service, unread_responses(service, hang_up):
        assert 10 < kernel_memory(service.port) < 80
        assert service.post("/fdb/check", {}).ok


@pytest.mark.slow
def test_a_slow_but_steady_upload_and_download_both_finish(live):
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(lambda job: job(live), [slow_upload, slow_download])) == [True, True]


@contextmanager
def logging_to(stdout, **options):
    """Yields the process, whose standard error is a pipe, and its two ports."""
    port, metrics = free_port(), free_port()
    command = [ROLLCHECK, "--workers=1", f"--port={port}", f"--metrics-port={metrics}"]
    with background(*command, stdout=stdout, stderr=subprocess.PIPE, **options) as process:
        until(lambda: listening(port))
        yield process, port, metrics


def send_many(port, count):
    long_line = http_post("/fdb/check", b"{}", f"X-Request-ID: {'a' * 128}\r\n")
    with (
        socket.create_connection(("127.0.0.1", port), TIMEOUT) as sent,
        sent.makefile("rb") as stream,
    ):
        for _ in range(count // 50):
            sent.sendall(long_line * 50)
            assert [read_response(stream)[0] for _ in range(50)] == [200] * 50


def dropped_by_metrics(port):
    text = requests.get(f"http://127.0.0.1:{port}/metrics", timeout=TIMEOUT).text
    return float(re.search(r"^rollcheck_log_lines_dropped_total (.*)", text, re.M)[1])


def test_a_log_that_nobody_reads_stops_nothing_and_its_losses_are_counted():
    with logging_to(subprocess.PIPE) as (process, port, metrics):
        send_many(port, 20_000)
        assert dropped_by_metrics(metrics) > 0
        process.terminate()
        assert process.wait(TIMEOUT) == 0
        _, *kept = map(json.loads, process.stdout)
        warnings = [*map(json.loads, process.stderr)]
    assert len(kept) + int(re.search(r"dropped (\d+) log", warnings[-1]["message"])[1]) == 20_000
    assert not any("id" in each for each in warnings)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_reader_that_keeps_up_loses_no_line_even_at_shutdown(how):
    with logging_to(subprocess.PIPE) as (process, port, _), ThreadPoolExecutor() as pool:
        lines = pool.submit(process.stdout.readlines)
        try:
            send_many(port, 5000)
        finally:
            process.send_signal(how)
        assert len(lines.result()) == 5001
        assert process.stderr.read() == b""


@pytest.mark.parametrize("error", ["closed", "abandoned", "full"])
def test_a_log_that_cannot_be_written_is_mentioned_once(error):
    if error == "full" and not os.access("/dev/full", os.W_OK):
        pytest.skip("there is no /dev/full")
    stdout = os.open("/dev/full", os.O_WRONLY) if error == "full" else subprocess.PIPE
    closing = {"preexec_fn": lambda: os.close(1)} if error == "closed" else {}
    with logging_to(stdout, **closing) as (process, port, _):
        if error == "full":
            os.close(stdout)
        else:
            process.stdout.readline()
            process.stdout.close()
        for _ in range(3):
            send_many(port, 50)
            time.sleep(0.1)
        process.terminate()
        assert process.wait(TIMEOUT) == 0
        [line] = process.stderr.readlines()
    assert "Standard output cannot be written" in json.loads(line)["message"]


@linux_only
def test_a_line_that_a_full_disk_cut_short_is_finished_once_there_is_room(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (MIB // 8, resource.RLIM_INFINITY))

    log = tmp_path / "log"
    with log.open("wb") as file, logging_to(file, preexec_fn=limit) as (process, port, _):
        send_many(port, 1000)
        assert b"cannot be written" in process.stderr.readline()
        [worker] = children_of(process.pid)
        resource.prlimit(worker, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        send_many(port, 50)
        process.terminate()
        assert process.wait(TIMEOUT) == 0
        said = process.stderr.readlines()[-1]
    _, *kept = map(json.loads, log.read_bytes().splitlines())
    assert len(kept) + int(re.search(rb"dropped (\d+)", said)[1]) == 1050
