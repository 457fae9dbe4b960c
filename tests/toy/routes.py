"""A whole game, on stock marshmallow fields beside ours: a d6 that must reach a target."""

from typing import Annotated

from marshmallow import fields, post_load, validate
from msgspec import Struct

from rollcheck.core.dice import faces_for
from rollcheck.core.rolls import RollRequest, RollResponse
from rollcheck.core.text import doc
from rollcheck.schema.base import RequestSchema
from rollcheck.schema.fields import WholeNumber
from rollcheck.schema.rolls import RollSchema
from rollcheck.web.endpoints import Game, Operation


class Toss(RollRequest, frozen=True):
    target: int


class ToyToss(RollResponse, frozen=True):
    """A tossed d6."""

    face: Annotated[int, doc("The face.")]
    hit: Annotated[bool, doc("Whether it reached the target.")]


class ToyDouble(Struct, frozen=True):
    """Twice a number."""

    value: Annotated[int, doc("It.")]


class ToyTossRequestSchema(RollSchema):
    target = fields.Integer(required=True, validate=validate.Range(1, 6))

    @post_load
    def make_toss(self, data, **kwargs):
        return Toss(**data)


class ToyDoubleRequestSchema(RequestSchema):
    value = WholeNumber("A number.", required=True)


def toss(request: Toss) -> ToyToss:
    seed = request.seed_to_use()
    [face] = faces_for(request.faces, seed, 6, 1)
    return ToyToss(request.summary(f"{face}."), seed, request.label, face, face >= request.target)


def double(request: dict) -> ToyDouble:
    return ToyDouble(2 * request["value"])


def operation(name, schema, resolve, **example):
    words = {"summary": name, "description": name}
    return Operation(
        path=f"/toy/{name}", name=name, schema=schema(), resolve=resolve, example=example, **words
    )


GAME = Game(
    "Toy",
    [
        operation("toss", ToyTossRequestSchema, toss, target=4, seed="42"),
        operation("retoss", ToyTossRequestSchema, toss, target=4, seed="42"),
        operation("double", ToyDoubleRequestSchema, double, value=4),
    ],
)
