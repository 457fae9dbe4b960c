"""What operators see: logs and metrics."""

import json
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.support.harness import (
    ROLLCHECK,
    TIMEOUT,
    background,
    free_port,
    http_post,
    need,
    read_response,
    run,
    serve,
    until,
)
from tests.support.strategies import ANA

SECRETS = {"seed": "hush-seed", "label": "hush-label"}
# The real command, with an error in the dice that quotes the seed.
CRASHING = """
import rollcheck.cli, rollcheck.core.dice
roll = rollcheck.core.dice.roll_faces
rollcheck.core.dice.roll_faces = lambda seed, *rest: roll({"42": "42"}[seed], *rest)
rollcheck.cli.main()
"""


def lines_of(service):
    service.process.terminate()
    service.process.wait(TIMEOUT)
    assert "hush" not in service.output()
    return [json.loads(line) for line in service.output().splitlines()[1:]]


def test_one_json_line_per_request_with_nothing_that_the_caller_wrote():
    with serve() as service:
        responses = [
            service.post("/fdb/check?key=hush", SECRETS, headers={"X-Request-ID": "turn-7"}),
            service.post("/pte/check/", SECRETS | {"hush": 1}),
            service.get("/fdb/modifier/hush"),
            service.get("/hush%0A", headers={"X-Request-ID": 'hush"'}),
        ]
        lines = lines_of(service)
    assert [(line["method"], line["route"], line["status"]) for line in lines] == [
        ("POST", "/fdb/check", 200),
        ("POST", "/pte/check", 422),
        ("GET", "/fdb/modifier/<score>", 422),
        ("GET", None, 404),
    ]
    assert [line["id"] for line in lines] == [
        response.headers["X-Request-ID"] for response in responses
    ]
    assert lines[0]["id"] == "turn-7"
    assert all(line["duration_ms"] > 0 and line["time"].endswith("Z") for line in lines)


def test_a_traceback_has_the_request_id_and_no_seed():
    with serve("--no-access-log", command=[sys.executable, "-c", CRASHING]) as service:
        response = service.post("/fdb/check", SECRETS)
        [line] = lines_of(service)
    assert response.status_code == 500
    assert line["id"] == response.headers["X-Request-ID"]
    assert "roll_check" in line["traceback"]
    assert line["traceback"].endswith("KeyError")


def test_workers_that_share_a_pipe_never_split_a_line():
    port = free_port()
    command = [ROLLCHECK, "--workers", "3", "--port", str(port)]

    def send_many(_):
        with socket.create_connection(("127.0.0.1", port), TIMEOUT) as connection:
            connection.sendall(http_post("/fdb/check", b"{}") * 20)
            with connection.makefile("rb") as stream:
                return [read_response(stream)[0] for _ in range(20)]

    with background(*command, stdout=subprocess.PIPE) as process, ThreadPoolExecutor(101) as pool:
        process.stdout.readline()
        log = pool.submit(process.stdout.read)
        try:
            assert list(pool.map(send_many, range(100))) == [[200] * 20] * 100
        finally:
            process.terminate()
        assert len({json.loads(line)["id"] for line in log.result().splitlines()}) == 2000


@pytest.fixture(scope="module")
def scraped(tmp_path_factory):
    temp = tmp_path_factory.mktemp("temp")
    with serve("--workers", "3", env={"ROLLCHECK_METRICS_PORT": "0", "TMPDIR": temp}) as service:
        for number in range(30):
            service.post("/fdb/check", {})
            service.request(["GET", "PUT", "PURGE"][number % 3], f"/nope/{number}")
            service.get(f"/fdb/modifier/{number}")
            if number % 10 == 9:  # What a worker counted must outlive it.
                service.end_a_worker(signal.SIGTERM)
        opposed = {"path": "/fdb/opposed", "body": {"participants": [{}] * 5}}
        party = {"path": "/fdb/party", "body": {"participants": [{}] * 3, "dc": 9}}
        sheet = {"path": "/fdb/sheet", "body": {"hero": ANA}}
        service.post(
            "/batch", {"requests": [opposed, opposed, {"path": "/fdb/check"}, party, sheet]}
        )
        service.post("/fdb/check", {"dc": "x"})
        assert service.get("/metrics").status_code == 404
        until(lambda: service.output().count('"route"') == 93)
        text = requests.get(re.search(r"\S+/metrics", service.output())[0], timeout=TIMEOUT).text
    assert list(temp.iterdir()) == []
    return text


def test_metrics_are_summed_over_workers_with_bounded_labels(scraped):
    def series(name):
        return {
            tuple(value for _, value in sorted(sample.labels.items())): sample.value
            for family in text_string_to_metric_families(scraped)
            for sample in family.samples
            if sample.name == name
        }

    answered = {
        ("/fdb/check", "200"): 30,
        ("/fdb/check", "422"): 1,
        ("/fdb/modifier/<score>", "200"): 30,
        ("/batch", "200"): 1,
        ("unmatched", "404"): 31,
    }
    assert series("rollcheck_requests_total") == answered
    assert series("rollcheck_request_duration_seconds_count") == answered
    buckets = series("rollcheck_request_duration_seconds_bucket")
    assert {key[1:]: count for key, count in buckets.items() if key[0] == "+Inf"} == answered
    assert series("rollcheck_checks_total") == {
        ("/fdb/check",): 31,
        ("/fdb/opposed",): 10,
        ("/fdb/party",): 3,
        ("/fdb/sheet",): 30,
    }


@pytest.mark.slow
def test_promtool_accepts_the_metrics(scraped):
    assert "rollcheck_checks_total{" in scraped
    run(need("promtool"), "check", "metrics", input=scraped)


def test_metrics_are_off_unless_set(live):
    assert "metrics" not in live.output().splitlines()[0]


def test_a_line_has_the_checks_and_input_that_is_not_http_has_no_line():
    with serve() as service:
        with service.connect(b"junk\r\n\r\n") as connection, connection.makefile("rb") as stream:
            assert read_response(stream)[0] == 400
        service.post("/fdb/opposed", {"participants": [{}] * 3})
        assert [line["checks"] for line in lines_of(service)] == [{"/fdb/opposed": 3}]
