"""One worker with default settings, under more than it can take."""

import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

from tests.bench.measuring import LOGGING, judged, load, row, table
from tests.bench.workloads import singles
from tests.costly import COSTLY, SMALL_BUT_COSTLY
from tests.harness import (
    background,
    free_port,
    http_post,
    listening,
    memory_of,
    read_response,
    serve,
    until,
)
from tests.overload import (
    allow_many_files,
    half_sent_bodies,
    kernel_memory,
    slow_download,
    slow_upload,
    unread_responses,
)
from tests.strategies import ANA

HERO_CHECK = json.dumps({"hero": ANA, "skill": "climb", "attribute": "str"}).encode()


def waits_beside(service, name):
    """For a single check on a new connection, while 32 others each loop a costly body."""
    path, body, _ = COSTLY[name]
    end, waits = time.monotonic() + 8, []

    def loop(_):
        statuses = []
        with service.connect() as connection, connection.makefile("rb") as stream:
            while time.monotonic() < end and 503 not in statuses:
                connection.sendall(http_post(path, body))
                statuses.append(read_response(stream)[0])
        return statuses

    with ThreadPoolExecutor(32) as pool:
        loops = pool.map(loop, range(32))
        while (began := time.monotonic()) < end:
            with (
                service.connect(http_post("/fdb/check", b"{}")) as each,
                each.makefile("rb") as stream,
            ):
                assert read_response(stream)[0] == 200
            waits.append(time.monotonic() - began)
        return waits, [status for statuses in loops for status in statuses]


def wait_behind(service, flood, count, request):
    """Seconds until one request is answered, when it is sent right after a flood."""
    with ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(service.connect(http_post(*SMALL_BUT_COSTLY[flood])))
        began = time.monotonic()
        with service.connect(request) as connection, connection.makefile("rb") as stream:
            assert read_response(stream)[0] == 200
        return time.monotonic() - began


def overload():
    def figure(name, value, most, unit):
        row(name, *judged(name, value, most, unit=unit, at_most=True))

    table("overload", "figure", "floor", "goal")
    for name in ("a batch of the costliest odds", "a batch of the longest commands"):
        with serve() as service:
            waits, statuses = waits_beside(service, name)
        figure(f"a check beside 32 loops of {name}: median wait", median(waits), None, " s")
        figure("the longest wait", max(waits), 1, " s")
        figure(
            f"shed, of {len(statuses)} costly ones",
            100 * statuses.count(503) / len(statuses),
            None,
            "%",
        )
    allow_many_files()
    for name, flood, count, request in [
        ("a hero's check", "three odds of 80", 600, http_post("/fdb/check", HERO_CHECK)),
        ("a probe", "odds of 35", 2000, b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"),
    ]:
        with serve() as service:
            wait = wait_behind(service, flood, count, request)
        figure(f"{name} behind {count:,} small requests for {flood}", wait, 1, " s")
    with serve() as service, half_sent_bodies(service) as flood:
        figure(
            "3,900 half-sent bodies: the worker's peak",
            memory_of(*service.workers(), "VmHWM"),
            256,
            " MiB",
        )
        figure("and the kernel's, while the worker is held up", flood.kernel, 160, " MiB")
    with serve() as service, unread_responses(service):
        figure(
            "400 unread responses of 1.8 MB: the kernel's buffers",
            kernel_memory(service.port),
            80,
            " MiB",
        )
    with serve() as service, ThreadPoolExecutor() as pool:
        began = time.monotonic()
        slow = {
            "780 KB uploaded at 30 KB/s": slow_upload,
            "1.8 MB fetched at 50 KB/s": slow_download,
        }
        for name, job in [(name, pool.submit(job, service)) for name, job in slow.items()]:
            assert job.result()
            figure(f"{name}: done in", time.monotonic() - began, None, " s")
    for name, stdout in {
        "that nobody reads": subprocess.PIPE,
        "that is thrown away": subprocess.DEVNULL,
    }.items():
        port = free_port()
        command = [str(part).format(port=port) for part in LOGGING]
        with background(*command, stdout=stdout, stderr=subprocess.DEVNULL):
            until(lambda port=port: listening(port))
            rate = load(f"http://127.0.0.1:{port}", singles(), seconds=5)["rate"]
        figure(f"single checks with a log {name}", rate, None, "/s")


SECTIONS = (overload,)
