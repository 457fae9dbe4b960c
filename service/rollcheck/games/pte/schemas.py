"""Validates PtE requests."""

from typing import Any

from marshmallow import post_load

from rollcheck.core.dice import D20
from rollcheck.games.pte.commands import PteCommand
from rollcheck.games.pte.rules import POOLS, PteCheckRequest
from rollcheck.schema.base import Data
from rollcheck.schema.commands import CommandSchema
from rollcheck.schema.fields import Count, WholeNumber
from rollcheck.schema.rolls import DiceSchema, Faces, RollSchema, name_field


class PteCheckRequestSchema(RollSchema, DiceSchema):
    """Loads a check that is written as fields."""

    success_rating = WholeNumber("A result at or under this succeeds.", required=True)
    critical_rating = WholeNumber(
        "A result at or under this is a critical success. Default 0: none."
    )
    advantage = Count("Sources of advantage. Each cancels one of disadvantage.")
    disadvantage = Count("Sources of disadvantage.")
    bane = WholeNumber("An amount added to the kept die. Default 0.", 0)
    faces = Faces(D20)
    name = name_field()

    def dice_needed(self, data: Data) -> int:
        # A partial load may lack the rating.
        return POOLS[PteCheckRequest.from_fields({"success_rating": 0} | data).mode()].count

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> PteCheckRequest:
        return PteCheckRequest(**data)


class PteCommandRequestSchema(CommandSchema):
    """Loads a check that is written as a chat line."""

    reader = PteCommand
    check_schema = PteCheckRequestSchema()

    advantage = Count("The GM's sources of advantage, which are added to the line's.")
    disadvantage = Count("The GM's sources of disadvantage, which are added to the line's.")
    bane = WholeNumber("The GM's Bane, which is added to the line's. Default 0.", 0)
