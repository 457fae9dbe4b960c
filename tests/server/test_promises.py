"""The promises under "Overload" in docs/deploy.md, checked on seeded, generated loads."""

import random
from collections import Counter
from dataclasses import replace
from itertools import product
from math import inf

import pytest

from rollcheck.server.worker.memory import Memory
from rollcheck.server.worker.scheduler import Queue, Scheduler, Ticket
from tests.server.simulation import PATHS, Plan, World

MIB = 1024 * 1024
SEEDS = range(8)
PROBE = Plan("/healthz", body=0, response=20, repeats_after=0.3)
CHECK = Plan(repeats_after=0.3)


def run(clients, seconds, then=12):
    """Runs (start, plan) pairs, and checks the promises that hold under every load."""
    world = World()
    for start, plan in clients:
        world.add(plan, start)
    exchanges = world.run(seconds, then)
    logged = {record.id: record.status for record in world.log}
    assert len(logged) == len(world.log), "a request was logged twice"
    longest_cost = max(plan.cost for _, plan in clients)
    for each in exchanges:
        if logged.get(each.id) == 499:
            assert each.has_closed, "499 for a client that was still waiting"
        else:
            assert logged[each.id] == each.status or each.ending == "left", (
                "wrong status in the log"
            )
        if each.plan.leaves_after == inf:  # A response that is being made cannot be interrupted.
            assert each.wait <= 10.1 + 2 * longest_cost, "a 503 came late"
    assert world.most_held <= 64 * MIB, "too much memory"
    return exchanges


def with_plan(exchanges, *plans):
    return [each for each in exchanges if any(each.plan is plan for plan in plans)]


def leaving_costs_others_nothing(seed):
    """Bursts that take under 2 s, so that the worker can answer everyone in time."""
    rng = random.Random(seed)
    kind = Plan("/batch", cost=rng.choice([0.002, 0.01, 0.03]), body=rng.choice([20, 5000]))
    count = min(int(rng.uniform(0.2, 1.8) / kind.cost), 150)
    staying, leaving = [], []
    for burst in range(4):
        for _ in range(count):
            start = burst * 2.5 + rng.uniform(0, 0.3)
            how = rng.choice(["close", "reset", "half-close"])
            leaver = replace(kind, leaves_after=rng.choice([0, rng.random()]), leaves_by=how)
            staying.append((start, kind))
            leaving.append((start, leaver if rng.random() < 0.15 else kind))
    others = [(0, PROBE), (0.1, CHECK)]

    def waits(clients):
        exchanges = run(clients + others, 10)
        assert all(each.status == 200 for each in exchanges if each.ending != "left"), "a 503"
        return {each.sent_at: each for each in exchanges if each.plan.path == "/batch"}

    before = waits(staying)
    for start, each in waits(leaving).items():
        if each.plan is kind:  # A turn lasts 0.02 s, and a client may arrive on either side of it.
            assert each.wait <= before[start].wait + 0.03 + kind.cost, "delayed by a leaver"


def retrying_clients_get_half_of_the_capacity(seed):
    rng = random.Random(seed)
    timeout = [0.5, 9, 1, 2, 5][seed] if seed < 5 else rng.uniform(0.5, 9)
    cost = timeout / rng.choice([4, 10, 25])
    how = rng.choice(["close", "reset"])
    plan = Plan("/batch", cost, leaves_after=timeout, leaves_by=how, repeats_after=rng.random() / 9)
    count = int(rng.uniform(1.1, 6) * timeout / cost)
    seconds = 12 * timeout
    clients = [(rng.uniform(0, timeout), plan) for _ in range(count)]
    exchanges = run([*clients, (0, PROBE), (0, CHECK)], seconds)
    served = [each for each in with_plan(exchanges, plan) if each.ending == "whole"]
    useful = cost * sum(each.status == 200 and each.ended_at < 1000 + seconds for each in served)
    assert useful >= seconds / 2, "less than half of the capacity"
    for each in with_plan(exchanges, PROBE, CHECK):
        assert (each.status, each.wait <= 0.1 + 2 * cost) == (200, True)


def slow_downloads_are_refused_or_finished(seed):
    rng = random.Random(seed)
    clients = []
    for _ in range(rng.randint(90, 160)):
        size, reads = rng.randint(900_000, 2_000_000), rng.randint(100_000, 600_000)
        plan = Plan("/file", 0.001, 0, size, reads, repeats_after=rng.uniform(0.5, 2))
        clients.append((rng.uniform(0, 2), plan))
    uploads = Plan("/batch", 0.02, 300_000, 200_000, repeats_after=0.1)
    clients += [(1, uploads)] * rng.choice([0, 40])
    exchanges = run([*clients, (0, PROBE), (0, CHECK)], 12, then=40)
    endings = Counter((each.status, each.ending) for each in exchanges if each.plan.path == "/file")
    assert endings.keys() == {(200, "whole"), (503, "whole")}, "a response was cut"
    assert endings[200, "whole"] >= 40
    assert {each.status for each in with_plan(exchanges, PROBE, CHECK)} == {200}


PROMISES = [
    leaving_costs_others_nothing,
    retrying_clients_get_half_of_the_capacity,
    slow_downloads_are_refused_or_finished,
]


@pytest.mark.parametrize(  # Downloads take the longest to simulate.
    ("promise", "seed"), [*product(PROMISES[:2], SEEDS), *product(PROMISES[2:], SEEDS[:3])]
)
def test_a_promise_holds(promise, seed):
    promise(seed)


@pytest.mark.parametrize("seed", SEEDS)
def test_any_mix_of_clients_is_logged_once_and_stays_within_the_limits(seed):
    rng, clients = random.Random(seed), [(0, PROBE), (0, CHECK)]
    for _ in range(rng.randint(20, 200)):
        plan = Plan(
            path=rng.choice(["/batch", "/odds", "/file"]),
            cost=rng.choice([0.001, 0.01, 0.25]),
            body=rng.choice([0, 500, 50_000, 1_000_000]),
            response=rng.choice([100, 20_000, 3_000_000]),
            reads=rng.choice([inf, 500_000, 2000, 0]),
            leaves_after=rng.choice([inf, inf, 0, rng.uniform(0, 9)]),
            leaves_by=rng.choice(["close", "reset", "half-close"]),
            repeats_after=rng.choice([inf, 1]),
        )
        clients.append((rng.uniform(0, 5), plan))
    exchanges = run(clients, 8)
    assert {each.status for each in with_plan(exchanges, PROBE, CHECK)} == {200}
    assert not [each for each in exchanges if each.ending == "cut" and each.plan.reads]


def test_a_503_for_waiting_comes_at_10_seconds():
    exchanges = run([(start / 100, Plan("/batch", 0.05)) for start in range(400)], 5)
    waits = [each.wait for each in exchanges if each.status == 503]
    assert 9.9 < min(waits) <= max(waits) < 10.2


def test_a_client_that_half_closed_may_get_a_503_only_after_2_seconds():
    exchanges = run([(0, Plan("/batch", 0.1, leaves_after=0, leaves_by="half-close"))] * 40, 1)
    assert 1.9 < min(each.wait for each in exchanges if each.status == 503) < 2.3


def test_very_slow_readers_keep_memory_for_a_minute_and_then_make_room():
    slow = Plan("/file", body=0, response=3_900_000, reads=1100)
    fast = replace(slow, reads=inf, repeats_after=1)
    exchanges = run([(0, slow)] * 40 + [(1, fast)], 70, then=0)
    cut = [each.ended_at - each.answered_at for each in exchanges if each.ending == "cut"]
    assert 60 < min(cut) < 62
    assert len(cut) <= 2  # No more than the new response needs.
    statuses = [each.status for each in with_plan(exchanges, fast)]
    assert (statuses[0], statuses[-1]) == (503, 200)


@pytest.mark.parametrize(("reads", "ending"), [(1024, "whole"), (500, "cut")])
def test_with_memory_to_spare_1_kib_a_second_is_enough(reads, ending):
    [exchange] = run([(0, Plan("/file", response=150_000, reads=reads))], 1, then=400)
    assert exchange.ending == ending


def newest_first_if_the_oldest_has_left(queue, now):
    waiting = queue.waiting
    live = [each for each in waiting if each.client and not each.is_overdue(now)]
    chosen = live and live[-1 if live[0].closed_at < inf else 0]
    waiting.clear()
    waiting.extend(each for each in live if each is not chosen)
    return chosen or None


def always_in_order_of_arrival(queue, now):
    ticket = queue.waiting.popleft()
    return ticket if ticket.client else None


def cut_the_response_nearest_its_end(memory, size, now):
    unsent = {client: each.last.unsent for client, each in memory.holders.items()}
    return sorted(filter(unsent.get, unsent), key=unsent.get)[:3]


@pytest.mark.parametrize(
    ("owner", "method", "fault", "promise", "message"),
    [
        (Queue, "take", newest_first_if_the_oldest_has_left, PROMISES[0], "delayed|a 503"),
        (Queue, "take", always_in_order_of_arrival, PROMISES[1], "less than half"),
        (Memory, "responses_to_cut", cut_the_response_nearest_its_end, PROMISES[2], "was cut"),
    ],
)
def test_a_known_fault_breaks_its_promise(owner, method, fault, promise, message, monkeypatch):
    monkeypatch.setattr(owner, method, fault)
    with pytest.raises(AssertionError, match=message):
        list(map(promise, SEEDS))


@pytest.mark.parametrize("path", ["/file/{}", "/{}", "/{}/check"])
def test_clients_cannot_make_more_queues_by_varying_the_path(path):
    scheduler = Scheduler(PATHS)
    for each in [*map(path.format, range(100)), "/healthz", "/dice/odds/"]:
        scheduler.add(Ticket(object(), 0), each, 0)
    assert [len(queue.waiting) for queue in scheduler.busy] == [100, 1, 1]
