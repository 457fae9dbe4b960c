"""What opposed checks and parties share: participants, their dice, and their names."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from rollcheck.core.dice import Dice, child_seed, draw_seed
from rollcheck.core.folding import fold
from rollcheck.core.rolls import RollRequest
from rollcheck.core.text import count_of, doc, join_words, safe_inline
from rollcheck.games.fdb.attempts import Boosts, Natural, Result, RolledAttempt, roll_attempt
from rollcheck.games.fdb.rules import AttemptRequest, BonusTotal, Breakdown, NetMode

SentName = Annotated[str | None, doc("The name that was sent, or else the hero's name, or null.")]


_MAX_NAMED = 4  # A summary names this many of a group, and counts the rest.


class ParticipantRequest(AttemptRequest, frozen=True):
    """One validated participant of an opposed check or a party."""

    side: str | None = None


class ParticipantResponse(Struct, frozen=True, kw_only=True):
    """What a participant of an opposed check and a member of a party both have."""

    name: SentName
    seed: Annotated[str | None, doc("The child seed that rolled its dice. Null with `faces`.")]
    outcome: str
    result: Result
    natural: Natural
    bonus: BonusTotal
    breakdown: Breakdown
    margin: Annotated[int, doc("The result minus the DC, or minus the best on any other side.")]
    boosts: Boosts
    mode: NetMode
    dice: Dice


class EncounterRequest(RollRequest, frozen=True):
    """A validated request with several participants."""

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
        """Make the line for chat, which says whether any participant supplied dice."""
        supplied = self.supplied_count()
        return self.summary(sentence, supplied > 0, supplied < len(self.participants))


def with_outcome(participants: Sequence[ParticipantResponse], *outcomes: str) -> list[int]:
    """The indexes of the participants that have one of the outcomes."""
    return [index for index, each in enumerate(participants) if each.outcome in outcomes]


class ParticipantNames:
    """Names participants in a summary, so that no two look alike."""

    def __init__(self, participants: Sequence[ParticipantResponse]) -> None:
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
        """Name a group with its verb: 'Ana (19) wins', or 'Ana (19) and Bo (17) win'."""
        names = [self.name_with_result(index) for index in indexes[:_MAX_NAMED]]
        if rest := len(indexes) - len(names):
            names.append(f"{rest} more")
        return f"{join_words(names)} {singular if len(indexes) == 1 else plural}"
