"""Rolls dice from a seed. This algorithm must never change: docs/seeds.md promises it."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from typing import Annotated

from msgspec import Struct

from rollcheck.core.text import doc

D20 = 20

FaceValues = tuple[int, ...]


class Die(Struct, frozen=True):
    """One rolled die."""

    sides: Annotated[int, doc("How many sides it has.")]
    value: Annotated[int, doc("The face that it shows.")]
    kept: Annotated[
        bool, doc("Whether it counts. A check keeps one die, the first if faces are equal.")
    ]


Dice = Annotated[Sequence[Die], doc("Every die, in the order rolled.")]


class Throw(Struct, frozen=True):
    """The dice of one pool, after they are rolled."""

    natural: int  # The kept face.
    dice: Dice
    text: str  # '12', or '5 (advantage: 12, 5)'.


class Pool:
    """How many d20 a mode rolls, and which one it keeps."""

    def __init__(self, name: str, count: int, keep: Callable[[Sequence[int]], int]) -> None:
        self.name, self.count, self.keep = name, count, keep
        # For speed: three d20 can fall in only 8,000 ways, and a look-up is several times faster
        # than building the dice and their text again.
        self._throws: dict[FaceValues, Throw] = {}

    def throw(self, supplied: Sequence[int] | None, seed: str | None) -> Throw:
        """Roll the pool from the seed, or use the faces that the client supplied."""
        faces = roll_faces(seed, D20, self.count, supplied)
        return self._throws.get(faces) or self._throws.setdefault(faces, self._make_throw(faces))

    def _make_throw(self, faces: FaceValues) -> Throw:
        natural = self.keep(faces)
        dice = [_d20(face, index == faces.index(natural)) for index, face in enumerate(faces)]
        among = f" ({self.name}: {', '.join(map(str, faces))})" if self.count > 1 else ""
        return Throw(natural, tuple(dice), f"{natural}{among}")


@cache
def _d20(face: int, kept: bool) -> Die:
    """For speed: all throws share 40 dice, so that a response reads less scattered memory."""
    return Die(sides=D20, value=face, kept=kept)


def draw_seed() -> str:
    """A new random seed, for a request that has none."""
    return os.urandom(16).hex()


def child_seed(seed: str, index: int) -> str:
    """The seed of one participant or one batch item."""
    return sha256(f"child:{index}:{seed}".encode()).hexdigest()[:32]


def roll_faces(
    seed: str | None, sides: int, count: int, supplied: Sequence[int] | None = None
) -> FaceValues:
    """Return the faces that the client supplied, or else the first `count` dice of the seed."""
    if supplied is not None:
        return tuple(supplied)
    if not 1 <= sides <= 256:
        raise ValueError(f"A die is rolled from one byte, so it cannot have {sides} sides.")
    fair = 256 - 256 % sides  # Bytes from here up would favour the low faces.
    faces: list[int] = []
    block = 0
    while count > 0:
        assert seed is not None, "dice need a seed"
        for byte in sha256(f"rollcheck:{block}:{seed}".encode()).digest():
            if byte < fair:
                faces.append(byte % sides + 1)
                if not (count := count - 1):
                    return tuple(faces)
        block += 1
    return ()
