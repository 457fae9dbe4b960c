"""Through the real server."""

import time
from statistics import median

from tests.bench import workloads
from tests.bench.measuring import (
    LOGGING,
    OURS,
    PLAIN,
    ROUNDS,
    interleaved,
    judged,
    load,
    row,
    started,
    table,
)
from tests.bench.workloads import lines, singles
from tests.harness import BIN, children_of, memory_of

BATCH = 200
FLASK, FASTAPI, FASTIFY = "Flask + d20", "FastAPI + d20", "Fastify + rpg-dice-roller"
BUILDS = {"compiled": OURS, "plain": [*PLAIN, *OURS]}
PEERS = {
    FLASK: [BIN / "gunicorn", "--no-control-socket", "-b", "127.0.0.1:{port}", "flask_peer:app"],
    FASTAPI: [BIN / "uvicorn", "--port", "{port}", "--no-access-log", "fastapi_peer:app"],
    FASTIFY: ["node", "fastify_peer.mjs", "{port}"],
}


def peers():
    def batches(own_seeds):
        return lines("/batch", lambda: workloads.batch(BATCH, own_seeds)), 4

    # Each load, the checks in one request, and the floor and the goal against each peer.
    loads = {
        "single checks": ((singles(), 32), 1, {FLASK: [4], FASTAPI: [2], FASTIFY: [None, 1]}),
        "batches, one seed": (batches(False), BATCH, {FASTIFY: [1.2, 2]}),
        "batches, a seed per check": (batches(True), BATCH, {FASTIFY: [2, 3.5]}),
    }
    table("work", "build", "checks/s", "peer", "its checks/s", "ratio", "floor", "goal")
    results = interleaved(BUILDS | PEERS, *(each[0] for each in loads.values()))
    for servers, (work, (_, checks, marks)) in zip(results, loads.items(), strict=True):
        for build in BUILDS:
            for peer in PEERS:
                ratio = servers[peer]["ratio"] / servers[build]["ratio"]
                ours, theirs = (f"{servers[name]['rate'] * checks:,.0f}" for name in (build, peer))
                row(
                    work,
                    build,
                    ours,
                    peer,
                    theirs,
                    *judged(f"{work}, {build}, {peer}", ratio, *marks.get(peer, [])),
                )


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
        [figures] = interleaved(commands, (singles(), 32))
        row(
            build, *judged(build, 100 - 100 / figures["both"]["ratio"], None, 15, "%", at_most=True)
        )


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


SECTIONS = (peers, features, endpoints, costliest, observing, footprint)
