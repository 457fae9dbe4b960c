"""The example that writes Spanish. It never sees the English sentences."""

import pytest

from docs.examples.spanish import REASONS, describe_check, describe_error
from rollcheck.core import reasons
from tests.support.strategies import ANA


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("save int dc 15", "Ana saca 12 en una salvación de inteligencia contra CD 15: fallo."),
        ("int dc 12", "Ana saca 12 en una prueba de inteligencia contra CD 12: empate."),
        ("inspect int", "Ana saca 12 en una prueba de inspeccionar con inteligencia."),
        ("+3 dc 5", "Ana saca 15 en una tirada contra CD 5: éxito, con 1 impulso."),
    ],
)
def test_an_fdb_check(api, line, sentence):
    check = api.ok("/fdb/command", {"command": line, "hero": ANA, "seed": 42})
    assert describe_check(check | {"summary": None}) == sentence


def test_participants_and_checks_that_name_no_attribute(api):
    by_hand = {"score": 10, "rank": "familiar"}
    rivals = [by_hand | {"skill": "climb", "modifier": 20}, by_hand | {"kind": "save"}]
    opposed = api.ok("/fdb/opposed", {"participants": [each | {"faces": [5]} for each in rivals]})
    assert [describe_check(each) for each in opposed["participants"]] == [
        "Alguien saca 25 en una prueba de trepar: victoria, con 2 impulsos.",
        "Alguien saca 5 en una salvación: derrota.",
    ]


def test_a_pte_check(api):
    check = api.ok("/pte/command", {"command": "12 adv crit 5", "name": "Bo", "seed": 42})
    assert describe_check(check | {"summary": None}) == "Bo saca 5 en una tirada: éxito crítico."


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("15", '¿"15" es un bono o una CD? Escribe "+15" o "dc 15".'),
        ("Snaek", 'No conozco "Snaek". ¿Querías decir "sneak"?'),
        ("dc 5000", 'En "dc 5000", usa un número de -1000 a 1000.'),
        ("climb str", '"climb" necesita un héroe.'),
        ("str dex", "Hay datos que no encajan."),
    ],
)
def test_an_error(api, line, sentence):
    [error] = api.errors("/fdb/command", {"command": line})
    assert describe_error(error | {"detail": None}) == sentence


def test_every_translated_reason_exists():
    assert REASONS.keys() <= reasons.REASONS.keys()
