"""What opposed checks and parties share: participants, their dice, and their names."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Protocol, TypeVar

from msgspec import Struct

from rollcheck.core.dice import Throw, child_seed
from rollcheck.core.folding import fold
from rollcheck.core.rolls import RollRequest
from rollcheck.core.text import count_of, doc, join_words, safe_inline
from rollcheck.games.fdb.rules import POOLS, AttemptRequest, Bonus, boosts

T = TypeVar("T")
SentName = Annotated[str | None, doc("The name as sent, else the hero's, else null.")]
ChildSeed = Annotated[str | None, doc("The child seed that rolled its dice. Null with `faces`.")]

_MAX_NAMED = 4  # A chat line names this many of a crowd and counts the rest.


class ParticipantRequest(AttemptRequest, frozen=True):
    side: str | None = None


class RolledAttempt(Struct, frozen=True, gc=False):
    """One participant's roll, not yet judged."""

    participant: ParticipantRequest
    seed: str | None
    throw: Throw
    bonus: Bonus
    result: int

    def judged(
        self, response: Callable[..., T], target: int, judge: Callable[[int], str], **own: Any
    ) -> T:
        """How it did against `target`, as a `response` that may have fields of its `own`."""
        margin = self.result - target
        return response(
            name=self.participant.name,
            seed=self.seed,
            outcome=judge(margin),
            result=self.result,
            natural=self.throw.natural,
            bonus=self.bonus.total,
            breakdown=self.bonus.breakdown,
            margin=margin,
            boosts=boosts(margin),
            mode=self.participant.mode,
            dice=self.throw.dice,
            **own,
        )


class EncounterRequest(RollRequest, frozen=True):
    participants: Sequence[ParticipantRequest]

    def supplied(self) -> int:
        return sum([each.faces is not None for each in self.participants])

    def seed_to_use(self) -> str | None:
        rolls = self.seed is None and self.supplied() < len(self.participants)
        return RollRequest.seed_to_use(self) if rolls else self.seed

    def roll(self, seed: str | None) -> list[RolledAttempt]:
        rolled = []
        for index, each in enumerate(self.participants):
            child = child_seed(seed, index) if seed is not None and each.faces is None else None
            throw, bonus = POOLS[each.mode].throw(each.faces, child), each.bonus()
            rolled.append(RolledAttempt(each, child, throw, bonus, throw.natural + bonus.total))
        return rolled

    def told(self, sentence: str) -> str:
        supplied = self.supplied()
        return self.summary(sentence, supplied > 0, supplied < len(self.participants))


class Judged(Protocol):
    @property
    def name(self) -> str | None: ...
    @property
    def outcome(self) -> str: ...
    @property
    def result(self) -> int: ...
    @property
    def boosts(self) -> int: ...


def with_outcome(participants: Sequence[Judged], *outcomes: str) -> list[int]:
    return [index for index, each in enumerate(participants) if each.outcome in outcomes]


class ParticipantNames:
    """Names participants in a summary, so that no two look alike."""

    def __init__(self, participants: Sequence[Judged]) -> None:
        self.participants = participants
        self.looks = [
            fold(safe_inline(each.name or "")) or f"participant {number}"
            for number, each in enumerate(participants, 1)
        ]
        self.counts = Counter(self.looks)
        # A name that was typed with a number could pass for one that is given its number.
        self.number_all = len(self.counts) < len(self.looks) and "#" in "".join(self.looks)

    def one(self, index: int) -> str:
        each = self.participants[index]
        name = safe_inline(each.name or "")
        if not fold(name):
            name = f"Participant {index + 1}"
        elif self.number_all or self.counts[self.looks[index]] > 1:
            name += f" #{index + 1}"
        earned = f", {count_of(each.boosts, 'boost')}" if each.boosts else ""
        return f"{name} ({each.result}{earned})"

    def clause(self, indexes: Sequence[int], singular: str, plural: str) -> str:
        """'Ana (19) wins', 'Ana (19) and Bo (17) win'."""
        names = [self.one(index) for index in indexes[:_MAX_NAMED]]
        if rest := len(indexes) - len(names):
            names.append(f"{rest} more")
        return f"{join_words(names)} {singular if len(indexes) == 1 else plural}"
