"""The fields and base schemas that requests for dice share."""

from abc import abstractmethod
from typing import Any

from marshmallow import ValidationError, validates_schema

from rollcheck.core.reasons import Message
from rollcheck.schema import reasons
from rollcheck.schema.base import Data, RequestSchema, needed_only_for
from rollcheck.schema.fields import BoundedList, Identifier, Text, WholeNumber

MAX_SEED = 256
_MAX_FACES = 100  # More than any roll needs, so that the error can give the exact count.


class Seed(Identifier):
    """A seed, which is text or an integer."""

    default_error_messages = {"empty": reasons.EMPTY_SEED}
    shortest = 1  # An empty seed is an error, because it could be a test's unset variable.

    def __init__(self) -> None:
        super().__init__(
            "The same seed gives the same dice, for ever. An integer is read as its decimal text. "
            "Omit it, and the service draws one and returns it.",
            MAX_SEED,
        )


class RollSchema(RequestSchema):
    """The base of a request that has a seed and a label."""

    seed = Seed()
    label = Text("What the roll is for. It is returned unchanged, and it starts the summary.")


def name_field() -> Text:
    return Text("Who rolls. The summary uses this name. With a hero, the default is the hero's.")


class Faces(BoundedList):
    """Dice that the client has already rolled. Only a `DiceSchema` can have this field."""

    def __init__(self, sides: int) -> None:
        description = (
            f"The faces of d{sides} that are already rolled. Send exactly as many as the roll "
            "needs, and no seed."
        )
        super().__init__(description, WholeNumber("One face.", 1, sides), 0, _MAX_FACES)

    def _bind_to_schema(self, field_name: str, parent: Any) -> None:
        if field_name != "faces" or not isinstance(parent, DiceSchema):
            raise TypeError("Declare this field as `faces` in a DiceSchema, which checks it.")
        super()._bind_to_schema(field_name, parent)


class DiceSchema(RequestSchema):
    """The base of a request with `faces`. It refuses a wrong count, or a seed beside them."""

    @abstractmethod
    def dice_needed(self, data: Data) -> int | None:
        """How many dice the request rolls. None if another schema checks the faces."""

    @validates_schema
    @needed_only_for("faces")
    def _check_faces(self, data: Data, **kwargs: Any) -> None:
        if message := self.faces_error(data):
            raise ValidationError(message, "faces")

    def faces_error(self, data: Data) -> Message | None:
        """What is wrong with the request's faces, if it has any."""
        if "faces" not in data or (needed := self.dice_needed(data)) is None:
            return None
        if "seed" in data:
            return reasons.FACES_WITH_SEED()
        sent = len(data["faces"])
        return None if sent == needed else reasons.FACE_COUNT(needed=needed, length=sent)
