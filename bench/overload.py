"""One worker with default settings, under more than it can take."""

import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

from bench.measuring import LOGGING, judged, load, row, table
from bench.workloads import singles
from tests.support.costly import COSTLY, SMALL_BUT_COSTLY
from tests.support.harness import (
    background,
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
    memory_storm,
    retry_storm,
    slow_download,
    slow_downloads,
    slow_upload,
    unread_responses,
)
from tests.support.strategies import ANA

CHECK = http_post("/fdb/check", b"{}")
HERO_CHECK = json.dumps({"hero": ANA, "skill": "climb", "attribute": "str"}).encode()


def waits_beside(service, name, request=CHECK, loops=32):
    """For a request on a new connection, while others each loop a costly body."""
    path, body, _ = COSTLY[name]
    end, waits = time.monotonic() + 8, []

    def loop(_):
        statuses = []
        with service.connect() as connection, connection.makefile("rb") as stream:
            while time.monotonic() < end and 503 not in statuses:
                connection.sendall(http_post(path, body))
                statuses.append(read_response(stream)[0])
        return statuses

    with ThreadPoolExecutor(loops) as pool:
        results = pool.map(loop, range(loops))
        while (began := time.monotonic()) < end:
            with (
                service.connect(request) as each,
                each.makefile("rb") as stream,
            ):
                assert read_response(stream)[0] == 200
            waits.append(time.monotonic() - began)
        return waits, [status for statuses in results for status in statuses]


def wait_behind(service, flood, count, request):
    """Seconds until one request is answered, when it is sent right after a flood."""
    with ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(service.connect(http_post(*SMALL_BUT_COSTLY[flood])))
        began = time.monotonic()
        with service.connect(request) as connection, connection.makefile("rb") as stream:
            assert read_response(stream)[0] == 200
        return time.monotonic() - began


def probe_among_paths(service):
    """The longest wait of /healthz, while 3,000 connections each ask for a path of their own."""
    paths = "".join(f"/fdb/modifier/{number}x\t\n" for number in range(20_000))
    with ThreadPoolExecutor() as pool:
        flood = pool.submit(load, service.url, paths, 3000, 10, 422)
        time.sleep(1)
        waits, _ = waits_beside(service, "a batch of the costliest odds", http_get("/healthz"), 4)
        flood.result()
    return max(waits)


def responses_a_second(timeout):
    """What 60 clients get together, if each repeats a costly batch and gives up after `timeout`."""
    request = http_post(*COSTLY["a batch of the costliest odds"][:2])
    with serve() as service:
        began = time.monotonic()
        return retry_storm(service, request, timeout, seconds=20) / (time.monotonic() - began)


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
        ("a probe", "odds of 35", 2000, http_get("/healthz")),
    ]:
        with serve() as service:
            wait = wait_behind(service, flood, count, request)
        figure(f"{name} behind {count:,} small requests for {flood}", wait, 1, " s")
    with serve() as service:
        wait = probe_among_paths(service)
    figure("a probe beside 3,000 loops of different paths, and costly batches", wait, 1, " s")
    share = 100 * responses_a_second(timeout=2) / responses_a_second(timeout=30)
    name = "of the worker's capacity, for 60 clients that retry after 2 s"
    row(name, *judged(name, share, 50, unit="%"))
    with serve() as service:
        endings = memory_storm(service)
    cut = 100 * endings["cut"] / (endings["cut"] + endings["200"])
    figure("responses cut, for 250 clients that repeat a large batch", cut, 5, "%")
    with serve() as service:
        endings = slow_downloads(service)
    figure(f"slow downloads cut, while {endings['200']} finished", endings["cut"], 0, "")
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
