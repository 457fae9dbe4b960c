"""The fields and base schemas that requests for dice share."""

from abc import abstractmethod
from typing import Any

from marshmallow import ValidationError, validates_schema

from rollcheck.core.text import count_of
from rollcheck.schema.base import Data, RequestSchema
from rollcheck.schema.errors import validation_error
from rollcheck.schema.fields import BoundedList, Identifier, Text, WholeNumber

MAX_SEED = 256
_MAX_FACES = 100  # More than any roll needs, so that the error can give the exact count.


class Seed(Identifier):
    """A seed, which is text or an integer."""

    def __init__(self) -> None:
        super().__init__(
            "The same seed gives the same dice, for ever. An integer is read as its decimal text. "
            "Omit it, and the service draws one and returns it.",
            1,
            MAX_SEED,
        )

    def make_error(self, key: str, **kwargs: Any) -> ValidationError:
        if kwargs.get("length") == 0:  # It could be a test's unset variable, so it is an error.
            return validation_error(
                "wrong_length", 'The seed is empty. For fresh dice, omit "seed".'
            )
        return super().make_error(key, **kwargs)


class RollSchema(RequestSchema):
    """The base of a request that has a seed and a label."""

    seed = Seed()
    label = Text("What the roll is for. It is returned unchanged, and it starts the summary.")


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
    def dice_needed(self, data: Data) -> tuple[int, str] | None:
        """How many dice the request rolls, and why. None if another schema checks the faces."""

    def check_fields(self, data: Data) -> None:
        """Override this to check the other fields together, before the dice are counted."""

    @validates_schema
    def _check_request(self, data: Data, **kwargs: Any) -> None:
        self.check_fields(data)
        if "faces" in data:
            self.check_faces(data)

    def check_faces(self, data: Data) -> None:
        if needed := self.dice_needed(data):
            if "seed" in data:
                raise validation_error("conflict", 'Send "faces" or "seed", not both.', "faces")
            if (sent := len(data["faces"])) != needed[0]:
                detail = f"Send {count_of(needed[0], 'face')} for {needed[1]}; this has {sent}."
                raise validation_error("wrong_length", detail, "faces")
