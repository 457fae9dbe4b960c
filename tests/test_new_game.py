"""A game is one folder, tests/toy, and one line."""

import pytest
from openapi_spec_validator import validate

from rollcheck.app import GAMES, create_app
from tests.conftest import api_of


@pytest.fixture(scope="module")
def toy():
    return api_of(create_app(games=[*GAMES, "tests.toy"]))


def test_it_gets_its_route_and_our_problems(toy):
    assert toy.ok("/toy/toss", {"target": 5, "seed": 42})["face"] == 4  # The seed's first d6.
    assert toy.error_codes("/toy/toss", {"target": 7}) == {"/target": "out_of_range"}


def test_it_joins_a_batch_whether_or_not_it_rolls(toy):
    requests = [
        {"path": "/toy/retoss", "body": {"target": 1}},
        {"path": "/toy/double", "body": {"value": 4}},
    ]
    tossed, doubled = toy.ok("/batch", {"seed": 0, "requests": requests})["results"]
    assert tossed["body"]["seed"] == "3d41a79b7467d18a54b561208bc6a21b"
    assert doubled == {"path": "/toy/double", "body": {"value": 8}}


def test_it_is_documented_under_its_title_though_two_operations_share_a_response(toy):
    document = toy.get("/openapi.json")
    validate(document)
    assert document["paths"]["/toy/toss"]["post"]["tags"] == ["Toy"]
    schemas = document["components"]["schemas"]
    assert schemas["ToyTossRequest"]["properties"]["target"]["maximum"] == 6
    for union in ("BatchItem", "BatchResult"):
        mapping = schemas[union]["discriminator"]["mapping"]
        assert mapping["/toy/toss"] != mapping["/toy/retoss"]
