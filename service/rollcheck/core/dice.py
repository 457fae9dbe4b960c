"""From a seed to dice. docs/seeds.md promises this algorithm for ever."""

import secrets
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from typing import Annotated

from msgspec import Struct

from rollcheck.core.text import doc

D20 = 20

Faces = tuple[int, ...]


class Die(Struct, frozen=True, gc=False):
    """One die as it fell."""

    sides: Annotated[int, doc("How many sides it has.")]
    value: Annotated[int, doc("The face that it shows.")]
    kept: Annotated[bool, doc("Whether it counts. A check keeps one die, the first of equals.")]


Dice = Annotated[Sequence[Die], doc("Every die, in the order rolled.")]


class Throw(Struct, frozen=True, gc=False):
    """A pool's dice as they fell."""

    natural: int  # The kept face.
    dice: Dice
    words: str  # '12', or '5 (advantage: 12, 5)'.


class Pool:
    """How many d20 a mode rolls, and which one it keeps."""

    def __init__(self, name: str, count: int, keep: Callable[[Sequence[int]], int]) -> None:
        self.name, self.count, self.keep = name, count, keep
        self.fallen: dict[Faces, Throw] = {}  # Three dice can fall in only so many ways.

    def throw(self, supplied: Sequence[int] | None, seed: str | None) -> Throw:
        faces = faces_for(supplied, seed, D20, self.count)
        return self.fallen.get(faces) or self.fallen.setdefault(faces, self._fall(faces))

    def _fall(self, faces: Faces) -> Throw:
        natural = self.keep(faces)
        kept = faces.index(natural)
        dice = tuple([_d20(face, index == kept) for index, face in enumerate(faces)])
        among = f" ({self.name}: {', '.join(map(str, faces))})" if self.count > 1 else ""
        return Throw(natural, dice, f"{natural}{among}")


@cache
def _d20(face: int, kept: bool) -> Die:
    return Die(D20, face, kept)


def draw_seed() -> str:
    return secrets.token_hex(16)


def child_seed(seed: str, index: int) -> str:
    return sha256(f"child:{index}:{seed}".encode()).hexdigest()[:32]


def roll_faces(seed: str, sides: int, count: int) -> Faces:
    """The first `count` dice of a seed's stream."""
    fair = 256 - 256 % sides  # Bytes from here up would favour the low faces.
    faces: list[int] = []
    block = 0
    while count:
        for byte in sha256(f"rollcheck:{block}:{seed}".encode()).digest():
            if byte < fair:
                faces.append(byte % sides + 1)
                if not (count := count - 1):
                    break
        block += 1
    return tuple(faces)


def faces_for(supplied: Sequence[int] | None, seed: str | None, sides: int, count: int) -> Faces:
    """The faces that were supplied, or else the seed's."""
    if supplied is not None:
        return tuple(supplied)
    assert seed is not None
    return roll_faces(seed, sides, count)
