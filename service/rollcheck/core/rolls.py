"""What every request for dice, and every response to one, has in common."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from rollcheck.core.dice import draw_seed
from rollcheck.core.text import doc, safe_inline


class RollRequest(Struct, frozen=True, kw_only=True):
    seed: str | None = None
    faces: Sequence[int] | None = None
    label: str | None = None

    def seed_to_use(self) -> str | None:
        """The seed that was sent, or a new one if there are dice left to roll."""
        return draw_seed() if self.seed is None and self.faces is None else self.seed

    def summary(self, sentence: str, supplied: bool = False, rolled: bool = False) -> str:
        """The line for chat. People's text in `sentence` must have been through `safe_inline`.

        A roll whose dice are not its own `faces` says whether any were supplied, and any rolled.
        """
        if supplied or self.faces:
            sentence += f" {'Some dice' if rolled else 'Dice'} were supplied."
        if self.label and (heading := safe_inline(self.label)):
            return f"{heading}: {sentence}"
        return sentence


Label = Annotated[str | None, doc("The label as sent, or null.")]


class RollResponse(Struct, frozen=True):
    summary: Annotated[
        str,
        doc("One line of plain, unescaped text for a chat log. Its wording may change."),
    ]
    seed: Annotated[
        str | None,
        doc(
            "Send it with the same request to get the same response. "
            "Null where none was sent and the service rolled nothing."
        ),
    ]
    label: Label
