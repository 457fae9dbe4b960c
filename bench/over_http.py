"""Through the real server."""

import time
from dataclasses import dataclass
from itertools import product
from random import randint
from statistics import median

from bench import workloads
from bench.measuring import (
    LOGGING,
    OURS,
    PLAIN,
    ROUNDS,
    all_started,
    judged,
    load,
    median_ratio,
    row,
    started,
    table,
    take_turns,
)
from bench.workloads import lines, singles
from tests.support.harness import BIN, ROOT, children_of, memory_of

BATCH = 200
FLASK, FASTAPI, FASTIFY = "Flask + d20", "FastAPI + d20", "Fastify + rpg-dice-roller"
BUILDS = {"compiled": OURS, "plain": [*PLAIN, *OURS]}
PEERS = {
    FLASK: [BIN / "gunicorn", "--no-control-socket", "-b", "127.0.0.1:{port}", "flask_peer:app"],
    FASTAPI: [BIN / "uvicorn", "--port", "{port}", "--no-access-log", "fastapi_peer:app"],
    FASTIFY: ["node", "fastify_peer.mjs", "{port}"],
}


@dataclass
class Work:
    """One row of the comparison with peers."""

    workload: str
    marks: dict  # For each peer that does this work: the floor and the goal for our ratio to it.
    checks: int = 1  # In one request.
    status: int = 200
    connections: int = 32
    reconnect: bool = False  # Whether each request opens a new connection.

    def measure(self, urls):
        options = {"status": self.status, "reconnect": self.reconnect}
        return take_turns(urls, self.workload, self.connections, **options)


def peer_works():
    def batches(own_seeds):
        return lines("/batch", lambda: workloads.batch(BATCH, own_seeds))

    opposed = lines("/fdb/opposed", lambda: workloads.opposed(randint(2, 6)), 1000)
    refused = lines("/pte/check", lambda: workloads.pte() | {"bane": -randint(1, 9)}, 1000)
    unseeded = lines("/pte/check", workloads.pte, 1000, seeded=False)
    return {
        "`/pte/check`, seeded": Work(singles(), {FASTIFY: [0.8, 2], FLASK: [4], FASTAPI: [2]}),
        "the same, on new connections": Work(singles(), {FASTIFY: [1.2, 2]}, reconnect=True),
        "the same, on one connection": Work(singles(), {FASTIFY: [0.7, 2]}, connections=1),
        "`/pte/check`, no seed": Work(unseeded, {FASTIFY: [0.7, 1.4]}),
        "`/fdb/check`, seeded": Work(
            lines("/fdb/check", workloads.fdb, 1000), {FASTIFY: [0.8, 1.6]}
        ),
        "`/fdb/opposed` of 2 to 6": Work(opposed, {FASTIFY: [0.7, 1.5]}),
        "`/fdb/proficiency/<level>`": Work(
            workloads.lookups("/fdb/proficiency"), {FASTIFY: [0.4, 0.5]}
        ),
        "a 422 for one bad field": Work(refused, {FASTIFY: [0.25, 0.55]}, status=422),
        "batches, one seed": Work(
            batches(False), {FASTIFY: [1.2, 2.5], FLASK: [], FASTAPI: []}, BATCH, connections=4
        ),
        "batches, a seed per check": Work(batches(True), {FASTIFY: [2, 3.5]}, BATCH, connections=4),
    }


def peers():
    table("work", "build", "per second", "peer", "its rate", "ratio", "floor", "goal")
    with all_started(BUILDS | PEERS) as urls:
        for name, work in peer_works().items():
            rounds = work.measure({each: urls[each] for each in [*BUILDS, *work.marks]})
            rates = {
                server: f"{median(each[server] for each in rounds) * work.checks:,.0f}"
                for server in rounds[0]
            }
            for (peer, marks), build in product(work.marks.items(), BUILDS):
                ratio = judged(
                    f"{name}, {build}, {peer}", median_ratio(rounds, build, peer), *marks
                )
                row(name, build, rates[build], peer, rates[peer], *ratio)


def shortcuts():
    """What the two fast.py modules are worth: the plain build's rate over its rate without them."""
    stock = ["env", f"PYTHONPATH={ROOT / 'service'}:{ROOT / 'tests/stock'}"]
    without = {
        "`web/fast.py`": [*stock, "STOCK_MODULES=rollcheck.web.fast", *OURS],
        "`schema/fast.py`": [*stock, "STOCK_MODULES=rollcheck.schema.fast", *OURS],
        "both": [*stock, *OURS],
    }
    works = peer_works()
    table("work", *without)
    with all_started({"plain": BUILDS["plain"]} | without) as urls:
        for name in (
            "`/pte/check`, seeded",
            "`/fdb/opposed` of 2 to 6",
            "a 422 for one bad field",
            "batches, one seed",
        ):
            rounds = works[name].measure(urls)
            row(name, *(f"{median_ratio(rounds, 'plain', each):.2f}x" for each in without))


def features():
    # What is timed, what it is timed against, and the most that it may take of that.
    pairs = {
        "a full hero's check / by hand": (
            ("/fdb/check", workloads.by_hero),
            ("/fdb/check", workloads.by_hand),
            1.5,
        ),
        "with three ranks / by hand": (
            ("/fdb/check", workloads.by_usual_hero),
            ("/fdb/check", workloads.by_hand),
            1.5,
        ),
        "a sheet / 30 odds in a batch": (
            ("/fdb/sheet", workloads.sheet),
            ("/batch", workloads.sheet_as_batch),
            0.33,
        ),
        "a PtE command / its check": (
            ("/pte/command", workloads.pte_command),
            ("/pte/check", workloads.pte),
            1.5,
        ),
        "an FDB command / its check": (
            ("/fdb/command", workloads.fdb_command),
            ("/fdb/check", workloads.by_hero),
            1.5,
        ),
    }
    table("time of", "build", "ratio", "floor", "goal")
    for build, command in BUILDS.items():
        with started(command) as (url, _):
            for name, (*both, most) in pairs.items():
                loads = [lines(*each) for each in both]
                rounds = [[load(url, each)["rate"] for each in loads] for _ in range(5)]
                ratio = median(other / one for one, other in rounds)
                row(name, build, *judged(name, ratio, None, most, at_most=True))


def latencies(rows, floor_for):
    table("request", "p99 ms", "p50", "floor", "goal")
    with started(OURS) as (url, _):
        for name, workload, status in rows:
            figures = load(url, workload, 1, 1, status)
            row(
                name,
                f"{figures['p99']:.3g}",
                *judged(name, figures["p50"], floor_for(name), unit=" ms", at_most=True),
            )


def endpoints():
    latencies(workloads.every_endpoint(), lambda name: 30 if "odds`, 100" in name else None)


def costliest():
    latencies(workloads.costliest(), lambda name: 500)


def observing():
    table("build", "single checks/s lost to the access log and metrics", "floor", "goal")
    for build, prefix in {"compiled": [], "plain": PLAIN}.items():
        commands = {"neither": [*prefix, *OURS], "both": [*prefix, *LOGGING, "--metrics-port=0"]}
        with all_started(commands) as urls:
            lost = 100 - 100 * median_ratio(take_turns(urls, singles()), "both", "neither")
        row(build, *judged(build, lost, None, 15, "%", at_most=True))


def footprint():
    starts = []
    for _ in range(ROUNDS):
        began = time.perf_counter()
        with started(OURS):
            starts.append(time.perf_counter() - began)
    table("measure", "figure")
    row("from start to first response", f"{median(starts):.2f} s")
    with started(OURS) as (url, process):
        [worker], done = children_of(process.pid), 0
        for goal in (1, 1_000_000):
            while done < goal:
                done += load(url, singles())["requests"]
            row(f"a worker's memory after {done:,} checks", f"{memory_of(worker):.1f} MiB")


SECTIONS = (peers, shortcuts, features, endpoints, costliest, observing, footprint)
