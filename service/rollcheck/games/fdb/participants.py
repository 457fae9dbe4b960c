"""What opposed checks and parties share: participants, their dice, and their names."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from rollcheck.core.dice import child_seed, draw_seed
from rollcheck.core.folding import fold
from rollcheck.core.rolls import RollRequest
from rollcheck.core.text import count_of, doc, join_words, safe_inline
from rollcheck.games.fdb.attempts import RolledAttempt, roll_attempt
from rollcheck.games.fdb.rules import AttemptRequest

if TYPE_CHECKING:
    from rollcheck.games.fdb.opposed import FdbParticipant
    from rollcheck.games.fdb.party import FdbMember

SentName = Annotated[str | None, doc("The name as sent, else the hero's, else null.")]
ChildSeed = Annotated[str | None, doc("The child seed that rolled its dice. Null with `faces`.")]

Responses = Sequence["FdbParticipant | FdbMember"]

_MAX_NAMED = 4  # A summary names this many of a group, and counts the rest.


class ParticipantRequest(AttemptRequest, frozen=True):
    side: str | None = None


class EncounterRequest(RollRequest, frozen=True):
    participants: Sequence[ParticipantRequest]

    def supplied_count(self) -> int:
        """How many participants came with their own faces."""
        return sum([each.faces is not None for each in self.participants])

    def seed_to_use(self) -> str | None:
        rolls = self.seed is None and self.supplied_count() < len(self.participants)
        return draw_seed() if rolls else self.seed

    def roll(self, seed: str | None) -> list[RolledAttempt]:
        """Roll each participant from the child seed of its index."""
        return [
            roll_attempt(each, child_seed(seed, index) if seed and each.faces is None else None)
            for index, each in enumerate(self.participants)
        ]

    def summarize(self, sentence: str) -> str:
        supplied = self.supplied_count()
        return self.summary(sentence, supplied > 0, supplied < len(self.participants))


def with_outcome(participants: Responses, *outcomes: str) -> list[int]:
    return [index for index, each in enumerate(participants) if each.outcome in outcomes]


class ParticipantNames:
    """Names participants in a summary, so that no two look alike."""

    def __init__(self, participants: Responses) -> None:
        self.participants = participants
        self.folded = [
            fold(safe_inline(each.name or "")) or f"participant {number}"
            for number, each in enumerate(participants, 1)
        ]
        self.counts = Counter(self.folded)
        # A name such as "Orc #1" could be confused with an "Orc" that gets its number here.
        self.number_all = len(self.counts) < len(self.folded) and "#" in "".join(self.folded)

    def name_with_result(self, index: int) -> str:
        each = self.participants[index]
        name = safe_inline(each.name or "")
        if not fold(name):
            name = f"Participant {index + 1}"
        elif self.number_all or self.counts[self.folded[index]] > 1:
            name += f" #{index + 1}"
        earned = f", {count_of(each.boosts, 'boost')}" if each.boosts else ""
        return f"{name} ({each.result}{earned})"

    def clause(self, indexes: Sequence[int], singular: str, plural: str) -> str:
        """'Ana (19) wins', 'Ana (19) and Bo (17) win'."""
        names = [self.name_with_result(index) for index in indexes[:_MAX_NAMED]]
        if rest := len(indexes) - len(names):
            names.append(f"{rest} more")
        return f"{join_words(names)} {singular if len(indexes) == 1 else plural}"
