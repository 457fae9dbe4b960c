"""Servers on one core, wrk on another, and the tables of results."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import sample
from statistics import median

import requests

from tests.support.harness import (
    ROLLCHECK,
    ROOT,
    TIMEOUT,
    background,
    free_port,
    listening,
    run,
    until,
)

HERE = Path(__file__).parent
SERVER_CORE, LOAD_CORE = map(str, sorted(os.sched_getaffinity(0))[:2])
WARM_UP, ROUNDS, SECONDS = 2, 11, 1

LOGGING = [ROLLCHECK, "--port", "{port}", "--workers", "1"]
OURS = [*LOGGING, "--no-access-log"]
PLAIN = ["env", f"PYTHONPATH={ROOT / 'service'}"]  # The source, ahead of what is installed.

under_floor = []


@contextmanager
def started(command):
    """Yields the server's URL and process. Its output goes to a file, as a log's would."""
    port = free_port()
    pinned = ["taskset", "-c", SERVER_CORE, *(str(part).format(port=port) for part in command)]
    with (
        tempfile.TemporaryFile() as log,
        background(*pinned, cwd=HERE / "peers", stdout=log, stderr=subprocess.STDOUT) as process,
    ):
        until(lambda: listening(port))
        url = f"http://127.0.0.1:{port}"
        forced = {"success_rating": 5, "advantage": 3, "seed": 1}
        response = requests.post(f"{url}/pte/check", json=forced, timeout=TIMEOUT).json()
        assert (response["outcome"], response["result"]) == ("success", 1)
        yield url, process


def load(url, workload, connections=32, seconds=SECONDS, status=200, reconnect=False):
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        file.write(workload)
        file.flush()
        report = run(
            *("taskset", "-c", LOAD_CORE, "wrk", "-t1", f"-c{connections}", f"-d{seconds}s"),
            *("--timeout=20s", "-s", HERE / "load.lua", url, "--", file.name, str(status)),
            "close" if reconnect else "keep-alive",
        )
    figures = json.loads(report.splitlines()[-1])
    if figures["failed"] or not figures["requests"]:
        sys.exit(f"A response was missing or not a {status}:\n{report}")
    return figures


def take_turns(urls, workload, connections=32, **options):
    """Each server's requests per second in each round. Each round has a new, random order."""
    rounds = [
        {
            name: load(urls[name], workload, connections, **options)
            for name in sample([*urls], len(urls))
        }
        for _ in range(WARM_UP + ROUNDS)
    ]
    return [{name: each[name]["rate"] for name in urls} for each in rounds[WARM_UP:]]


def median_ratio(rounds, one, other):
    """Rates are compared within a round, so that changes in the machine's speed cancel out."""
    return median(each[one] / each[other] for each in rounds)


@contextmanager
def all_started(commands):
    """Yields each server's URL by its name."""
    with ExitStack() as stack:
        yield {name: stack.enter_context(started(each))[0] for name, each in commands.items()}


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def table(*headings):
    print()
    row(*headings)
    row(*["---"] * len(headings))


def judged(name, figure, floor=None, goal=None, unit="x", at_most=False):
    """A figure with its floor and its goal. Only a floor fails the run."""

    def meets(mark):
        return figure <= mark if at_most else figure >= mark

    if floor is not None and not meets(floor):
        under_floor.append(f"{name}: {figure:,.2f}{unit} misses the floor of {floor:,}{unit}.")
    marks = [
        "" if mark is None else f"{mark:,}{unit}, {'met' if meets(mark) else 'MISSED'}"
        for mark in (floor, goal)
    ]
    return f"{figure:,.{0 if figure > 999 else 2}f}{unit}", *marks


def seconds_each(*jobs):
    """For each (function, inputs): its median time on one input, from taking turns."""

    def timed(function, inputs):
        began = time.perf_counter()
        for each in inputs:
            function(each)
        return (time.perf_counter() - began) / len(inputs)

    rounds = [[timed(*job) for job in jobs] for _ in range(WARM_UP + ROUNDS)][WARM_UP:]
    return [median(times) for times in zip(*rounds, strict=True)]
