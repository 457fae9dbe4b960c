"""Odds against two oracles that share no code with the service: brute force, and icepool."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.strategies import fdb_checks, pte_checks, two_sides

PTE_OUTCOMES = ("critical_success", "success", "failure", "critical_failure")


def exact(chance):
    fraction = Fraction(chance["fraction"])
    assert chance["fraction"] == f"{fraction.numerator}/{fraction.denominator}"
    assert chance["probability"] == float(fraction)
    return fraction


def by_name(outcomes):
    return {name: exact(chance) for name, chance in outcomes.items() if exact(chance)}


def by_value(entries):
    values = [entry["value"] for entry in entries]
    assert values == sorted(set(values))
    return {entry["value"]: exact(entry) for entry in entries}


def shares(weights):
    """From a Counter or an icepool die."""
    total = sum(weights.values())
    return {value: Fraction(weight, total) for value, weight in weights.items() if weight}


def pte_outcome(body, result):
    tests = (result <= body.get("critical_rating", 0), result <= body["success_rating"], True)
    return "critical_failure" if result >= 20 else PTE_OUTCOMES[tests.index(True)]


def judged(margin, names):
    return names[(margin <= 0) + (margin < 0)]


def boosts(margin):
    return len(range(10, margin + 1, 10))


def throws(count):
    return product(range(1, 21), repeat=count)


def fdb_naturals(body):
    """Every equally likely kept die."""
    up, down = body.get("advantage", 0) > 0, body.get("disadvantage", 0) > 0
    every = [body["faces"]] if "faces" in body else throws(1 if up == down else 2)
    return [max(faces) if up else min(faces) for faces in every]


def fdb_die(body):
    up, down = body.get("advantage", 0) > 0, body.get("disadvantage", 0) > 0
    if "faces" in body:
        return icepool.Die(fdb_naturals(body))
    return icepool.d20 if up == down else icepool.d20.highest(2) if up else icepool.d20.lowest(2)


def rivals(party, index):
    side = party[index]["side"]
    others = [other for other in range(len(party)) if other != index]
    return [other for other in others if side is None or party[other]["side"] != side]


def test_known_values(both):
    odds = both.ok("/pte/check/odds", {"success_rating": 10, "advantage": 2, "label": "x"})
    assert (odds["success"], odds["label"]) == ({"probability": 0.875, "fraction": "7/8"}, "x")
    assert odds["outcomes"]["critical_success"] == {"probability": 0, "fraction": "0/1"}
    for each in both.ok("/fdb/opposed/odds", {"participants": [{}, {}]})["participants"]:
        fractions = {name: chance["fraction"] for name, chance in each["outcomes"].items()}
        assert fractions == {"win": "19/40", "tie": "1/20", "loss": "19/40"}


@given(pte_checks)
def test_pte_odds_match_brute_force(api, body):
    net, bane = body.get("advantage", 0) - body.get("disadvantage", 0), body.get("bane", 0)
    count = abs(net) + 1
    if count > 3:
        results = Counter([1 if net > 0 else 20])
        die = icepool.Die(results)
    else:
        results = Counter((min if net > 0 else max)(faces) + bane for faces in throws(count))
        die = (icepool.d20.lowest(count) if net > 0 else icepool.d20.highest(count)) + bane
    outcomes = Counter(pte_outcome(body, result) for result in results.elements())
    odds = api.ok("/pte/check/odds", body)
    assert by_value(odds["distribution"]) == shares(results) == shares(die)
    assert by_name(odds["outcomes"]) == shares(outcomes)
    assert by_name(odds["outcomes"]) == shares(die.map(lambda result: pte_outcome(body, result)))
    assert exact(odds["success"]) == sum(shares(outcomes).get(n, 0) for n in PTE_OUTCOMES[:2])
    assert all(each["outcome"] == pte_outcome(body, each["value"]) for each in odds["distribution"])
    assert odds["mean"] == float(die.mean())


@given(fdb_checks)
def test_fdb_odds_match_brute_force(api, body):
    roll, odds = api.ok("/fdb/check", body), api.ok("/fdb/check/odds", body)
    assert all(odds[name] == roll[name] for name in ("mode", "bonus", "breakdown"))
    results = [natural + roll["bonus"] for natural in fdb_naturals(body)]
    die, dc = fdb_die(body) + roll["bonus"], body["dc"]
    assert by_value(odds["distribution"]) == shares(Counter(results)) == shares(die)
    assert odds["mean"] == float(die.mean())
    outcomes = {each["value"]: each["outcome"] for each in odds["distribution"]}
    if dc is None:
        assert (odds["outcomes"], by_value(odds["boosts"])) == (None, {0: 1})
        assert set(outcomes.values()) == {None}
    else:
        assert outcomes == {n: judged(n - dc, ("success", "tie", "failure")) for n in results}
        assert by_name(odds["outcomes"]) == shares(Counter(outcomes[n] for n in results))
        assert by_value(odds["boosts"]) == shares((die - dc).map(boosts))


@st.composite
def members(draw):
    member = {
        "modifier": draw(st.integers(-25, 25) | st.integers(-2, 2)),
        "side": draw(st.sampled_from([None, "a", "b"])),
        **draw(st.sampled_from([{}, {"advantage": 1}, {"disadvantage": 2}])),
    }
    if draw(st.integers(0, 3)) == 0:
        member["faces"] = [draw(st.integers(1, 20)) for _ in range(len(member) - 1)]
    return member


def assert_margins(odds, margins):
    outcomes, boosted = Counter(), Counter()
    for margin, weight in margins.items():
        outcomes[judged(margin, ("win", "tie", "loss"))] += weight
        boosted[boosts(margin)] += weight
    assert by_name(odds["outcomes"]) == shares(outcomes)
    assert by_value(odds["boosts"]) == shares(boosted)


@settings(max_examples=25)
@given(st.lists(members(), min_size=2, max_size=3).filter(two_sides))
def test_opposed_by_brute_force(api, party):
    results = [Counter(n + each["modifier"] for n in fdb_naturals(each)) for each in party]
    responses = api.ok("/fdb/opposed/odds", {"participants": party})["participants"]
    for index, odds in enumerate(responses):
        margins, others = Counter(), rivals(party, index)
        for table in product(*results):
            weight = 1
            for result, weights in zip(table, results, strict=True):
                weight *= weights[result]
            margins[table[index] - max(table[other] for other in others)] += weight
        assert_margins(odds, margins)


def check_against_icepool(api, party, indexes):
    dice = [fdb_die(each) + each["modifier"] for each in party]
    responses = api.ok("/fdb/opposed/odds", {"participants": party})["participants"]
    for index in indexes:
        best = icepool.highest([dice[other] for other in rivals(party, index)])
        assert_margins(responses[index], dice[index] - best)
        assert responses[index]["mean"] == float(dice[index].mean())


@settings(max_examples=25)
@given(st.lists(members(), min_size=2, max_size=9).filter(two_sides))
def test_opposed_by_icepool(api, party):
    check_against_icepool(api, party, range(len(party)))


def test_a_hundred_participants_by_icepool(api):
    party = [
        {"modifier": n % 7, "advantage": n % 2, "disadvantage": n % 3, "side": n % 5 or None}
        for n in range(100)
    ]
    check_against_icepool(api, party, [0, 41, 99])


@pytest.mark.parametrize(
    ("path", "body", "certain"),
    [
        ("/pte/check/odds", {"success_rating": 9, "bane": 2, "advantage": 1, "faces": [9, 4]}, 6),
        ("/fdb/check/odds", {"modifier": 2, "advantage": 1, "faces": [9, 4], "dc": 3}, 11),
    ],
)
def test_faces_count_as_already_rolled(api, path, body, certain):
    assert api.ok(path, body)["distribution"] == [
        {"value": certain, "outcome": "success", "probability": 1, "fraction": "1/1"}
    ]


def test_a_seed_changes_nothing_and_the_body_is_validated_like_a_roll(api):
    assert api.ok("/fdb/check/odds", {"seed": 1}) == api.ok("/fdb/check/odds", {})
    for path in ("/pte/check", "/fdb/check", "/fdb/opposed"):
        assert api.errors(f"{path}/odds", {"faces": [0]}) == api.errors(path, {"faces": [0]})


def tables(party):
    """Every combination of results, with its chance."""
    results = [shares(Counter(n + each["modifier"] for n in fdb_naturals(each))) for each in party]
    for table in product(*results):
        yield table, prod(own[result] for result, own in zip(table, results, strict=True))


def side_verdicts(lowest, highest, rival):
    return {"all_win": lowest > rival, "any_win": highest > rival, "none_lose": lowest >= rival}


@settings(max_examples=12)
@given(st.lists(members(), min_size=3, max_size=3).filter(two_sides))
def test_sides_by_brute_force(api, party):
    sides = api.ok("/fdb/opposed/odds", {"participants": party})["sides"]
    groups = [sorted(set(range(3)) - set(rivals(party, index))) for index in range(3)]
    assert [side["participants"] for side in sides] == [
        each for n, each in enumerate(groups) if each[0] == n
    ]
    every = list(tables(party))
    for side in sides:
        first, expected = side["participants"][0], Counter()
        for table, share in every:
            own = [table[index] for index in side["participants"]]
            best = max(table[index] for index in rivals(party, first))
            expected.update(
                {
                    name: share
                    for name, holds in side_verdicts(min(own), max(own), best).items()
                    if holds
                }
            )
        assert side["side"] == party[first]["side"]
        assert all(
            exact(side[name]) == expected[name] for name in ("all_win", "any_win", "none_lose")
        )


CROWD = [{"modifier": n % 7, "advantage": n % 2, "disadvantage": n % 3} for n in range(100)]


def test_sides_of_a_hundred_by_icepool(api):
    party = [each | {"side": n % 3} for n, each in enumerate(CROWD)]
    dice = [fdb_die(each) + each["modifier"] for each in party]
    for number, side in enumerate(api.ok("/fdb/opposed/odds", {"participants": party})["sides"]):
        own, best = dice[number::3], icepool.highest([dice[n] for n in rivals(party, number)])
        for name, die in side_verdicts(icepool.lowest(own), icepool.highest(own), best).items():
            assert exact(side[name]) == die.probability(True)


@settings(max_examples=12)
@given(st.lists(members(), min_size=1, max_size=3), st.integers(-5, 25))
def test_a_party_by_brute_force(api, party, dc):
    party = [{name: value for name, value in each.items() if name != "side"} for each in party]
    odds = api.ok("/fdb/party/odds", {"participants": party, "dc": dc})
    successes, none_fail = Counter(), 0
    for table, share in tables(party):
        successes[sum(result > dc for result in table)] += share
        none_fail += share * (min(table) >= dc)
    assert by_value(odds["successes"]) == successes
    assert exact(odds["all_succeed"]) == successes[len(party)]
    assert exact(odds["any_succeed"]) == 1 - successes[0]
    assert exact(odds["none_fail"]) == none_fail
    for member, own in zip(party, odds["participants"], strict=True):
        alone = api.ok("/fdb/check/odds", member | {"dc": dc})
        assert own == {name: alone.get(name) for name in own}


def test_a_party_of_a_hundred_by_icepool(api):
    odds = api.ok("/fdb/party/odds", {"participants": CROWD, "dc": 12})
    count = sum((fdb_die(each) + each["modifier"] > 12).if_else(1, 0) for each in CROWD)
    assert by_value(odds["successes"]) == shares(count)
