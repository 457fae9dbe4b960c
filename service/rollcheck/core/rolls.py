"""The base types of every request that rolls dice, and of every response to one."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

from msgspec import Struct

from rollcheck.core.dice import draw_seed
from rollcheck.core.text import display_name, doc


class RollRequest(Struct, frozen=True, kw_only=True):
    """A validated request that can roll dice."""

    seed: str | None = None
    faces: Sequence[int] | None = None
    label: str | None = None
    name: str | None = None

    @classmethod
    def from_fields(cls, data: Mapping[str, Any]) -> Self:
        """Build a request from those of the values that it has a field for."""
        return cls(**{name: data[name] for name in cls.__struct_fields__ if name in data})

    def seed_to_use(self) -> str | None:
        """Return the seed that was sent, or a new one if there are dice to roll."""
        return draw_seed() if self.seed is None and self.faces is None else self.seed

    def summary(self, sentence: str, any_supplied: bool = False, any_rolled: bool = False) -> str:
        """Make the line for chat. Any user's text in `sentence` must come from `safe_inline`.

        The two flags are for a request whose dice belong to its participants.
        """
        if any_supplied or self.faces:
            sentence += f" {'Some dice' if any_rolled else 'Dice'} were supplied."
        if self.label and (heading := display_name(self.label)):
            return f"{heading}: {sentence}"
        return sentence


Label = Annotated[str | None, doc("The label as sent, or null.")]
Name = Annotated[str | None, doc("The name that was sent, or else the hero's name, or null.")]
Summary = Annotated[
    str, doc("One line of plain, unescaped English for a chat log. Its wording may change.")
]
UsedSeed = Annotated[
    str | None,
    doc(
        "Send it with the same request to get the same response. "
        "It is null if no seed was sent and the service rolled nothing."
    ),
]


class RollResponse(Struct, frozen=True):
    """The fields that a response to a roll starts with."""

    summary: Summary
    seed: UsedSeed
    label: Label
