"""A game is one folder, tests/toy, and one line."""

import re
from dataclasses import replace
from typing import ClassVar

import pytest
from marshmallow import ValidationError, fields
from openapi_spec_validator import validate

from rollcheck.app import GAMES, create_app
from rollcheck.core.chat.command import Command
from rollcheck.core.chat.errors import PHRASE_AFTER_LABEL, CommandError
from rollcheck.core.chat.grammar import parse
from rollcheck.core.chat.words import Keyword
from rollcheck.core.dice import roll_faces
from rollcheck.games.pte.commands import USAGE
from rollcheck.games.pte.schemas import PteCommandRequestSchema
from rollcheck.schema.base import RequestSchema
from rollcheck.schema.errors import flatten_errors
from rollcheck.schema.rolls import DiceSchema, Faces, RollSchema
from rollcheck.testing import seeds
from rollcheck.web.endpoints import Game
from tests.conftest import api_of
from tests.support.harness import ROOT
from tests.toy import routes
from tools.regenerate import regenerate


@pytest.fixture(scope="module")
def toy():
    return api_of(create_app(games=[*GAMES, "tests.toy"]))


def test_a_new_game_gets_its_route_and_our_errors(toy):
    assert toy.ok("/toy/toss", {"target": 5, "seed": 42})["total"] == 4 + 1  # Its first d6.
    assert toy.error_codes("/toy/toss", {"target": 13}) == {"/target": "out_of_range"}


def test_it_joins_a_batch_whether_or_not_it_rolls(toy):
    requests = [
        {"path": "/toy/retoss", "body": {"target": 2}},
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
    assert schemas["ToyTossRequest"]["properties"]["target"]["maximum"] == 12
    for union in ("BatchItem", "BatchResult"):
        mapping = schemas[union]["discriminator"]["mapping"]
        assert mapping["/toy/toss"] != mapping["/toy/retoss"]


def test_its_faces_are_counted_and_never_accepted_beside_a_seed(toy):
    assert toy.ok("/toy/toss", {"target": 7, "faces": [3, 4]})["hit"]
    assert toy.error_codes("/toy/toss", {"target": 7, "faces": [3]}) == {"/faces": "wrong_length"}
    both = {"target": 7, "faces": [3, 4], "seed": 1}
    assert toy.error_codes("/toy/toss", both) == {"/faces": "conflict"}


@pytest.mark.parametrize(
    ("base", "words"), [(RollSchema, "DiceSchema"), (DiceSchema, "dice_needed")]
)
def test_a_schema_cannot_have_faces_that_nothing_checks(base, words):
    with pytest.raises(TypeError, match=words):
        base.from_dict({"faces": Faces(6)})()


@pytest.mark.parametrize("name", ["ToyTossSchema", "DieSchema", "FdbHeroSchema"])
def test_two_types_with_one_openapi_name_fail_at_start_up(monkeypatch, name):
    schema = type(name, (routes.ToyTossRequestSchema,), {})
    game = Game("Toy", [routes.operation("toss", schema, routes.toss, target=4)])
    monkeypatch.setattr(routes, "GAME", game)
    with pytest.raises(ValueError, match=f"both '{name.removesuffix('Schema')}' in OpenAPI"):
        create_app(games=[*GAMES, "tests.toy"])


@pytest.mark.parametrize("sides", [0, 257, 1000])
def test_a_die_that_one_byte_cannot_roll_is_refused(sides):
    with pytest.raises(ValueError, match=f"{sides} sides"):
        roll_faces("42", sides, 1)


def test_find_seed_works_for_a_response_with_no_dice_field(monkeypatch):
    monkeypatch.setattr(seeds, "_operations", lambda: {"/toy/toss": routes.GAME.endpoints[0]})
    assert seeds.find_seed("/toy/toss", {"target": 5}, {"total": 5}, ["42"]) == "42"
    with pytest.raises(ValueError, match="no die to roll"):
        seeds.find_seed("/toy/toss", {"target": 5, "faces": [1, 1]}, {"total": 5})


def test_an_error_from_a_stock_field_has_the_general_reason(toy):
    [error] = toy.errors("/toy/toss", {"target": 13})
    assert (error["reason"], error["code"]) == ("custom", "out_of_range")


def with_no_annotation(request):
    return routes.toss(request)


class ToyLineSchema(PteCommandRequestSchema):
    check_schema = routes.ToyTossRequestSchema()


TARGET = {"target": fields.Integer()}
TOSS = routes.operation("toss", routes.ToyTossRequestSchema, routes.toss, target=4)


@pytest.mark.parametrize(
    ("endpoints", "advice"),
    [
        ([replace(TOSS, schema=RequestSchema.from_dict(TARGET)())], "subclass of RollSchema"),
        ([replace(TOSS, schema=RollSchema.from_dict(TARGET)())], "@post_load"),
        ([replace(TOSS, schema=ToyLineSchema())], "Declare .*'name'. in ToyTossRequestSchema"),
        ([replace(TOSS, example={})], "`example` is not a valid request"),
        ([replace(TOSS, resolve=with_no_annotation)], "return annotation"),
        ([TOSS, replace(TOSS, name="again")], "declared 2 times"),
    ],
)
def test_a_mistake_in_an_endpoint_is_a_clear_error_at_start_up(monkeypatch, endpoints, advice):
    monkeypatch.setattr(routes, "GAME", Game("Toy", endpoints))
    with pytest.raises(ValueError, match=f"/toy/toss.*{advice}"):
        create_app(games=[*GAMES, "tests.toy"])


def test_an_example_with_no_seed_gives_the_same_document_every_time(toy):
    again = api_of(create_app(games=[*GAMES, "tests.toy"]))
    assert toy.get("/openapi.json") == again.get("/openapi.json")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("sr 5000", "word_out_of_range"),
        ("sr 5 7", "unknown_word"),
        # A game with no words for sources is never told to type one.
        ("sr 5 2d6", "dice_in_line"),
        ("sr 5 a", "unknown_word"),
        ("sr 5 at", "unknown_word"),
        ("sr 5 # sr 7 if it rains", "phrase_after_label"),
    ],
)
def test_a_grammar_needs_only_a_name_words_and_its_help(line, reason):
    own = {"game": "toy", "words": {"sr": Keyword("success_rating")}, "example": "sr 5 # Jump"}
    with pytest.raises(TypeError, match="Set `usage`"):
        type("ToyCommand", (Command,), own)
    reader = type("ToyCommand", (Command,), own | {"usage": USAGE})
    schema = type("ToySchema", (PteCommandRequestSchema,), {"reader": reader})()
    with pytest.raises(ValidationError) as caught:
        schema.load({"command": line})
    assert [each.reason for each in flatten_errors(caught.value.messages)] == [reason]


class StatCommand(Command):
    game, usage, example = "toy", USAGE, "stat -1 # Jump"
    words: ClassVar = {"stat": Keyword("stat", sign_error=None)}


@pytest.mark.parametrize(
    ("line", "stat"),
    [("stat -1", -1), ("stat-1", -1), ("stat: +2", 2), ("stat 2", 2), ("stat -1 # stat -1", -1)],
)
def test_a_keyword_can_take_a_sign(line, stat):
    assert parse(StatCommand, line, {}).fields["stat"] == stat


@pytest.mark.parametrize("line", ["stat 0 # stat -1", "stat 1 # with stat -1", "stat 2 # stat +1"])
def test_a_label_cannot_hide_another_signed_number(line):
    with pytest.raises(CommandError) as caught:
        parse(StatCommand, line, {})
    assert caught.value.reason is PHRASE_AFTER_LABEL


@pytest.mark.parametrize("folder", ["web", "server"])
def test_the_web_layer_and_the_server_know_no_game(folder):
    words = re.compile(r"\b(pte|fdb|sheet|hero|participant|success_rating|eternity)", re.IGNORECASE)
    files = list((ROOT / "service/rollcheck" / folder).rglob("*.py"))
    assert files
    assert [each.name for each in files if words.search(each.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("hook", "error"), [(lambda: 1 / 0, ZeroDivisionError), (lambda: ("No.", 403), SystemExit)]
)
def test_make_openapi_fails_and_writes_nothing_if_the_document_cannot_be_made(
    tmp_path, hook, error
):
    app = create_app()
    app.before_request(hook)
    with pytest.raises(error):
        regenerate(app, tmp_path / "openapi.yaml", tmp_path / "errors.md")
    assert list(tmp_path.iterdir()) == []
