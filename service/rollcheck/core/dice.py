"""From a seed to dice. docs/seeds.md promises this algorithm for ever."""

import secrets
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from typing import Annotated

from msgspec import Struct

from rollcheck.core.text import about

D20 = 20


class Die(Struct, frozen=True, gc=False):
    """One die as it fell."""

    sides: Annotated[int, about("How many sides it has.")]
    value: Annotated[int, about("The face that it shows.")]
    kept: Annotated[bool, about("Whether it counts. A check keeps one die, the first of equals.")]


Dice = Annotated[Sequence[Die], about("Every die, in the order rolled.")]


class Throw(Struct, frozen=True, gc=False):
    """A pool's dice as they fell."""

    natural: int  # The kept face.
    dice: Dice
    words: str  # '12', or '5 (advantage: 12, 5)'.


class Pool:
    """How many d20 a mode rolls, and which one it keeps."""

    def __init__(self, name: str, count: int, keep: Callable[[Sequence[int]], int]) -> None:
        self.name, self.count, self.keep = name, count, keep
        self.fall = lru_cache(D20**3)(self._fall)  # Three dice can fall in only so many ways.

    def throw(self, supplied: Sequence[int] | None, seed: str | None) -> Throw:
        return self.fall(faces_for(supplied, seed, D20, self.count))

    def _fall(self, faces: bytes) -> Throw:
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


class _Shape(Struct, frozen=True):
    faces: bytes  # The face that each byte shows.
    unfair: bytes  # The bytes that would favour the low faces.


@cache
def _shape(sides: int) -> _Shape:
    faces = bytes(byte % sides + 1 for byte in range(256))
    return _Shape(faces, bytes(range(256 - 256 % sides, 256)))


def roll_faces(seed: str, sides: int, count: int) -> bytes:
    """The first `count` dice of a seed's stream, a face to a byte."""
    shape, faces, block = _shape(sides), b"", 0
    while len(faces) < count:
        stream = sha256(f"rollcheck:{block}:{seed}".encode()).digest()
        faces += stream.translate(shape.faces, shape.unfair)
        block += 1
    return faces[:count]


def faces_for(supplied: Sequence[int] | None, seed: str | None, sides: int, count: int) -> bytes:
    """The faces that were supplied, or else the seed's."""
    if supplied is not None:
        return bytes(supplied)
    assert seed is not None
    return roll_faces(seed, sides, count)
