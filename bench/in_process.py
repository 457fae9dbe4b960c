"""With no server: exact odds, batch items, seed searches, and growth."""

import json
import time
import tracemalloc
from random import randint

from msgspec import to_builtins
from msgspec.json import encode

from bench import workloads
from bench.measuring import judged, row, seconds_each, table
from bench.peers import icepool_odds
from rollcheck.app import endpoints_by_tag
from rollcheck.schema.fast import parse_json
from rollcheck.server.on_gunicorn import tune_collector
from rollcheck.testing import find_seed
from tests.support.harness import ROLLCHECK, run

ENDPOINTS = {each.path: each for group in endpoints_by_tag().values() for each in group}


def answering(path, make, count):
    """A job for `seconds_each`: from a body's bytes to its response's."""
    bodies = [json.dumps(make()).encode() for _ in range(count)]
    return lambda raw: encode(ENDPOINTS[path].respond(parse_json(raw))), bodies


def odds():
    def entrant():
        return {
            "modifier": randint(-3, 9),
            "advantage": randint(0, 1),
            "disadvantage": randint(0, 1),
        }

    operation = ENDPOINTS["/fdb/opposed/odds"]
    table("opposed participants", "ms", "icepool's ms", "ratio", "floor", "goal")
    for size in (2, 10, 100):
        crowds = [[entrant() for _ in range(size)] for _ in range(400 // size)]
        loaded = [operation.load({"participants": each}) for each in crowds]
        responses = to_builtins(operation.resolve(loaded[0]))["participants"]
        for ours, theirs in zip(responses, icepool_odds.opposed_odds(crowds[0]), strict=True):
            assert theirs.items() <= ours.items()
        ours, theirs = seconds_each(
            (operation.resolve, loaded), (icepool_odds.opposed_odds, crowds)
        )
        row(
            str(size),
            f"{ours * 1e3:.3g}",
            f"{theirs * 1e3:.3g}",
            *judged(f"odds for {size}", theirs / ours, 5, 10),
        )


def interfaces():
    def batch(path, make, count=100):
        return {"requests": [{"path": path, "body": make()} for _ in range(count)]}

    def seeds_a_second(path, body, count=5000):
        candidates = list(map(str, range(count)))
        want = {"seed": candidates[-1]}
        [seconds] = seconds_each((lambda each: find_seed(path, body, want, each), [candidates]))
        return count / seconds

    table("roll", "µs in a batch", "its odds", "find_seed's seeds/s", "floor", "goal")
    for path, make in workloads.USUAL.items():
        paths = [each for each in (path, f"{path}/odds") if each in ENDPOINTS]
        times = seconds_each(
            *(answering("/batch", lambda p=p, m=make: batch(p, m), 5) for p in paths)
        )
        body = next(
            each
            for each in iter(make, None)
            if getattr(ENDPOINTS[path].respond(each), "dice", True)
        )
        floor = 30_000 if path.endswith(("check", "command")) else None
        cells = [f"{each * 1e4:.1f}" for each in times] + [""] * (2 - len(times))
        row(f"`{path}`", *cells, *judged(path, seeds_a_second(path, body), floor, unit=""))
    for name, path, body in (
        ("a party of 100", "/fdb/party", workloads.party(100)),
        ("a batch of 100", "/batch", workloads.mixed(100)),
    ):
        row(name, "", "", *judged(name, seeds_a_second(path, body, 100), unit=""))
    table("`rollcheck seed`", "seconds")
    for seeds in (1, 200_000):
        began = time.perf_counter()
        run(ROLLCHECK, "seed", "/fdb/check", '{"dc": 15}', "--want", f'seed="{seeds - 1}"')
        row(f"{seeds:,} tried", f"{time.perf_counter() - began:.2f}")


def growth():
    def peak(function, inputs):
        tracemalloc.start()
        function(inputs[0])
        _, size = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return size

    tune_collector()  # As the worker does. With Python's defaults, collections distort the times.
    table("ten times the work", "time", "memory", "response's size")
    for path, make, small in (
        ("/fdb/opposed", workloads.sided, 10),
        ("/fdb/opposed/odds", workloads.sided, 10),
        ("/fdb/party", workloads.heroes, 10),
        ("/fdb/party/odds", workloads.heroes, 10),
        ("/batch", workloads.mixed, 100),
    ):
        jobs = [answering(path, lambda n=n, m=make: m(n), 10) for n in (small, 10 * small)]
        sizes = [len(function(inputs[0])) for function, inputs in jobs]
        pairs = seconds_each(*jobs), [peak(*job) for job in jobs], sizes
        row(
            f"`{path}`, {small} to {10 * small:,}",
            *(f"{large / little:.1f}x" for little, large in pairs),
        )


SECTIONS = (odds, interfaces, growth)
