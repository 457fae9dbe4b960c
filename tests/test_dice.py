"""A seed keeps its dice for ever. Never edit dice-vectors.json to make these pass."""

import json
import re
import sys
from collections import Counter

import pytest
from hypothesis import given

from rollcheck.core.dice import child_seed, roll_faces
from tests.support.harness import until
from tests.support.strategies import rolls, seeds
from tests.support.vectors import each_vector


def values(dice):
    return [die["value"] for die in dice]


@each_vector
def test_the_stream_gives_the_known_dice_across_blocks(vector):
    assert list(roll_faces(vector["seed"], 20, 40)) == vector["d20"]
    assert list(roll_faces(vector["seed"], 6, 21)) == vector["d6"]
    assert [child_seed(vector["seed"], index) for index in range(3)] == vector["children"]


def test_a_count_of_0_rolls_no_dice():
    assert list(roll_faces("42", 20, 0)) == []


@each_vector
def test_every_endpoint_rolls_the_known_dice(both, vector):
    seed = {"seed": vector["seed"]}
    pte = both.ok("/pte/check", seed | {"success_rating": 10, "advantage": 2})
    assert values(pte["dice"]) == vector["d20"][:3]
    assert values(both.ok("/fdb/check", seed | {"advantage": 1})["dice"]) == vector["d20"][:2]
    hero = both.ok("/fdb/attributes", seed)
    assert [face for roll in hero["rolls"] for face in values(roll["dice"])] == vector["d6"]
    opposed = both.ok("/fdb/opposed", seed | {"participants": [{}, {}, {}]})
    assert [each["seed"] for each in opposed["participants"]] == vector["children"]


@pytest.mark.parametrize(("sides", "limit"), [(20, 50.8), (6, 25.7)])
def test_every_face_is_equally_likely(sides, limit):
    """Chi-squared at p = 0.0001. A plain byte % sides would score over 1000 on a d20."""
    counts = Counter(roll_faces("fair", sides, 120_000))
    expected = 120_000 / sides
    assert sum((counts[n] - expected) ** 2 / expected for n in range(1, sides + 1)) < limit


@given(rolls)
def test_a_drawn_seed_replays_byte_for_byte(api, roll):
    path, body = roll
    first = api.post(path, body).text
    assert api.post(path, body | {"seed": json.loads(first)["seed"]}).text == first


@given(rolls, seeds)
def test_a_seed_comes_back_as_sent(api, roll, seed):
    path, body = roll
    assert api.ok(path, body | {"seed": seed})["seed"] == seed


@pytest.mark.skipif(sys.platform == "win32", reason="Windows runs one process")
def test_every_worker_draws_its_own_seeds_and_replays_those_of_the_others(live):
    workers = until(lambda: len(live.workers()) == 3 and live.workers())

    def answered_by(worker, body):
        with live.only_worker(worker):
            return live.post("/fdb/attributes", body)

    first = [answered_by(worker, {}) for worker in workers for _ in range(3)]
    seeds = [each.json()["seed"] for each in first]
    assert len(set(seeds)) == 9
    assert all(re.fullmatch("[0-9a-f]{32}", seed) for seed in seeds)
    for worker in workers:
        replayed = [answered_by(worker, {"seed": seed}).content for seed in seeds]
        assert replayed == [each.content for each in first]
