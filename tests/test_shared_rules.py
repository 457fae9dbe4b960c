"""A change to a rule reaches the roll, its odds and the sheet, even for a value of 0."""

import pytest

from rollcheck.games.fdb import rules as fdb
from rollcheck.games.fdb.odds.check import result_weights
from rollcheck.games.pte.rules import PteCheckRequest
from tests.support.strategies import ANA


def rolled_and_certain(api, path, body):
    """For each face: the roll's result and outcome, and those that the odds call certain."""
    rolls, odds = (
        [api.ok(path + end, body | {"faces": [face]}) for face in range(1, 21)]
        for end in ("", "/odds")
    )
    rolled = [(each["result"], each["outcome"]) for each in rolls]
    certain = [(only["value"], only["outcome"]) for each in odds for only in each["distribution"]]
    assert rolled == certain
    return [result for result, _ in rolled]


def test_a_trial_rule_for_a_pte_result(api, monkeypatch):
    monkeypatch.setattr(PteCheckRequest, "result", lambda self, natural: 2 * natural)
    assert rolled_and_certain(api, "/pte/check", {"success_rating": 10}) == [*range(2, 41, 2)]
    odds = api.ok("/pte/check/odds", {"success_rating": 10})
    assert odds["success"]["fraction"] == "1/4"


@pytest.mark.parametrize(("source", "result"), [("advantage", 1), ("disadvantage", 20)])
def test_a_trial_rule_for_the_die_does_not_change_a_total(api, monkeypatch, source, result):
    monkeypatch.setattr(PteCheckRequest, "result", lambda self, natural: natural - 3)
    check = {"success_rating": 18}
    assert rolled_and_certain(api, "/pte/check", check) == [*range(-2, 18)]
    assert api.ok("/pte/check", check | {source: 3})["result"] == result
    [only] = api.ok("/pte/check/odds", check | {source: 3})["distribution"]
    assert only["value"] == result


def test_a_trial_rule_for_an_fdb_result(api, monkeypatch, request):
    result_weights.cache_clear()
    request.addfinalizer(result_weights.cache_clear)
    monkeypatch.setattr(fdb, "result", lambda natural, bonus: max(natural, 10) + bonus)
    assert rolled_and_certain(api, "/fdb/check", {"dc": 9}) == [10] * 10 + [*range(11, 21)]
    sheet = api.ok("/fdb/sheet", {"hero": ANA, "dc": 9})
    assert sheet["attributes"]["intelligence"]["success"] == 1


def test_a_trial_rule_for_one_skill_reaches_the_sheet(api, monkeypatch):
    bonus = fdb.AttemptRequest.bonus
    trial = fdb.Bonus(total=7, breakdown=[])
    monkeypatch.setattr(
        fdb.AttemptRequest, "bonus", lambda self: trial if self.skill == "swim" else bonus(self)
    )
    skills = api.ok("/fdb/sheet", {"hero": ANA})["skills"]
    assert [skills[name]["attributes"]["wisdom"]["bonus"] for name in ("swim", "tend")] == [7, 0]


@pytest.mark.parametrize(
    ("path", "body", "rules"),
    [
        ("/pte/check", {"success_rating": 9}, PteCheckRequest),
        ("/fdb/check", {}, fdb.AttemptRequest),
    ],
)
def test_a_trial_rule_for_the_mode_also_decides_how_many_faces_to_send(
    api, monkeypatch, path, body, rules
):
    monkeypatch.setattr(rules, "mode", lambda self: "advantage")
    for end in ("", "/odds"):
        assert api.ok(path + end, body | {"faces": [3, 4]})["mode"] == "advantage"
