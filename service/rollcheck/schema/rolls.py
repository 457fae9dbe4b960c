"""The fields that requests for dice share."""

from typing import Any

from marshmallow import ValidationError

from rollcheck.core.text import count_of
from rollcheck.schema.base import Data, RequestSchema
from rollcheck.schema.errors import validation_error
from rollcheck.schema.fields import BoundedList, Identifier, Text, WholeNumber

MAX_SEED = 256
_MAX_FACES = 100  # Above what any roll needs, so that a miscount is told the right number.


class Seed(Identifier):
    def __init__(self) -> None:
        super().__init__(
            "The same seed gives the same dice, for ever. An integer is read as its decimal text. "
            "Omit it, and the service draws one and returns it.",
            1,
            MAX_SEED,
        )

    def make_error(self, key: str, **kwargs: Any) -> ValidationError:
        if kwargs.get("length") == 0:  # Not taken as omitted: it may be a test's unset variable.
            return validation_error(
                "wrong_length", 'The seed is empty. For fresh dice, omit "seed".'
            )
        return super().make_error(key, **kwargs)


def faces_field(sides: int) -> BoundedList:
    return BoundedList(
        f"The d{sides} already rolled, exactly as many as the roll needs, in place of a seed.",
        WholeNumber("One face.", 1, sides),
        0,
        _MAX_FACES,
    )


class RollSchema(RequestSchema):
    seed = Seed()
    label = Text("What the roll is for. It is returned unchanged, and heads the summary.")


def check_faces(data: Data, needed: int, reason: str) -> None:
    """Refuse supplied faces that come with a seed, or in the wrong number."""
    if "seed" in data:
        raise validation_error("conflict", 'Send "faces" or "seed", not both.', "faces")
    if (sent := len(data["faces"])) != needed:
        detail = f"Send {count_of(needed, 'face')} for {reason}; this has {sent}."
        raise validation_error("wrong_length", detail, "faces")
