"""What opposed checks and parties share: participants, their dice, and their names."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from rollcheck.core.chat.command import Command
from rollcheck.core.dice import child_seed, draw_seed
from rollcheck.core.folding import fold
from rollcheck.core.rolls import RollRequest
from rollcheck.core.text import count_of, display_name, doc, join_words
from rollcheck.games.fdb.attempts import (
    AttemptResponse,
    RolledAttempt,
    RolledResponse,
    roll_attempt,
)
from rollcheck.games.fdb.rules import AttemptRequest

_MAX_ALL_NAMED = 12  # With up to this many participants, a summary names every one.
_MAX_NAMED = 4  # With more, it names this many of each group, and counts the rest.

LineLabel = Annotated[str | None, doc("The label in the participant's `command`, or null.")]


class ParticipantRequest(AttemptRequest, frozen=True):
    """One validated participant of an opposed check or a party."""

    side: str | None = None
    command: Command | None = None  # Its chat line, whose DC must agree with the whole roll's.


class ParticipantResponse(RolledResponse, frozen=True):
    """What a participant of an opposed check and a member of a party both have."""

    seed: Annotated[str | None, doc("The child seed that rolled its dice. Null with `faces`.")]
    outcome: str
    margin: Annotated[int, doc("The result minus the DC, or minus the best on any other side.")]
    label: LineLabel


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


def with_outcome(participants: Sequence[ParticipantResponse], outcome: str) -> list[int]:
    """The indexes of the participants that have this outcome."""
    return [index for index, each in enumerate(participants) if each.outcome == outcome]


def distinct_names(participants: Sequence[AttemptResponse]) -> list[str]:
    """The participants' names for a summary, with numbers added so that no two look alike."""
    own_names = [display_name(each.name) for each in participants]
    names = [name or f"Participant {number}" for number, name in enumerate(own_names, 1)]
    folded = list(map(fold, names))
    if len(set(folded)) < len(folded):
        counts = Counter(folded)
        # A name such as "Orc #1" could be confused with an "Orc" that gets its number here.
        number_all = "#" in "".join(folded)
        for index, own_name in enumerate(own_names):
            if own_name and (number_all or counts[folded[index]] > 1):
                names[index] += f" #{index + 1}"
    return names


def names_all(total: int) -> bool:
    """Whether a summary names every one of this many."""
    return total <= _MAX_ALL_NAMED


def list_some(words: list[str], total: int) -> str:
    """List a group from among `total`. In a crowd, it ends like 'A, B, C, D and 5 more'."""
    if len(words) > _MAX_NAMED and not names_all(total):
        words = [*words[:_MAX_NAMED], f"{len(words) - _MAX_NAMED} more"]
    return join_words(words)


class ResultWriter:
    """Writes the parts of a summary that name participants and their results."""

    def __init__(self, participants: Sequence[ParticipantResponse]) -> None:
        self.names = distinct_names(participants)
        self.with_results = [
            f"{name} ({each.result}, {count_of(each.boosts, 'boost')})"
            if each.boosts
            else f"{name} ({each.result})"
            for name, each in zip(self.names, participants, strict=True)
        ]

    def group(self, indexes: Sequence[int]) -> str:
        return list_some([self.with_results[index] for index in indexes], len(self.names))

    def clause(self, indexes: Sequence[int], singular: str, plural: str) -> str:
        """Name a group with its verb: 'Ana (19) wins', or 'Ana (19) and Bo (17) win'."""
        if len(indexes) == 1:
            return f"{self.with_results[indexes[0]]} {singular}"
        return f"{self.group(indexes)} {plural}"
