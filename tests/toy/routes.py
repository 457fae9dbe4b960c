"""A whole game in one file: two d6 must reach a target. It also uses a stock marshmallow field."""

from typing import Annotated

from marshmallow import fields, post_load, validate
from msgspec import Struct

from rollcheck.core.dice import roll_faces
from rollcheck.core.rolls import RollRequest, RollResponse
from rollcheck.core.text import doc
from rollcheck.schema.base import RequestSchema
from rollcheck.schema.fields import WholeNumber
from rollcheck.schema.rolls import DiceSchema, Faces, RollSchema
from rollcheck.web.endpoints import Game, Operation


class ToyTossRequest(RollRequest, frozen=True):
    target: int


class ToyToss(RollResponse, frozen=True):
    """Two tossed d6."""

    total: Annotated[int, doc("The sum of the dice.")]
    hit: Annotated[bool, doc("Whether the sum reached the target.")]


class ToyDouble(Struct, frozen=True):
    """Twice a number."""

    value: Annotated[int, doc("The doubled number.")]


class ToyTossRequestSchema(RollSchema, DiceSchema):
    target = fields.Integer(required=True, validate=validate.Range(2, 12))
    faces = Faces(6)

    def dice_needed(self, data):
        return 2

    @post_load
    def make_request(self, data, **kwargs):
        return ToyTossRequest(**data)


class ToyDoubleRequestSchema(RequestSchema):
    value = WholeNumber("A number.", required=True)


def toss(request: ToyTossRequest) -> ToyToss:
    seed = request.seed_to_use()
    total = sum(roll_faces(seed, sides=6, count=2, supplied=request.faces))
    summary = request.summary(f"Rolled {total}.")
    return ToyToss(
        summary=summary, seed=seed, label=request.label, total=total, hit=total >= request.target
    )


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
        operation("retoss", ToyTossRequestSchema, toss, target=4),
        operation("double", ToyDoubleRequestSchema, double, value=4),
    ],
)
