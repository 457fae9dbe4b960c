"""A new hero's seven rolls, and their assignment to six attributes."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Struct

from rollcheck.core.dice import Dice, Die, faces_for
from rollcheck.core.rolls import RollRequest, RollResponse
from rollcheck.core.text import doc, join_words
from rollcheck.games.fdb.tables import ATTRIBUTES, FdbScore, attribute_modifier, look_up_score

D6 = 6
DICE_PER_ROLL = 3
HERO_DICE = 7 * DICE_PER_ROLL


class FdbAttributesRequest(RollRequest, frozen=True):
    assign: Mapping[str, int] | None = None


class FdbScoreRoll(FdbScore, frozen=True):
    """One roll of 3d6."""

    dice: Dice


class FdbSheet(Struct, frozen=True):
    """A hero's six attributes."""

    strength: Annotated[FdbScore, doc("Strength.")]
    dexterity: Annotated[FdbScore, doc("Dexterity.")]
    constitution: Annotated[FdbScore, doc("Constitution.")]
    intelligence: Annotated[FdbScore, doc("Intelligence.")]
    wisdom: Annotated[FdbScore, doc("Wisdom.")]
    charisma: Annotated[FdbScore, doc("Charisma.")]


class FdbAttributes(RollResponse, frozen=True):
    """A new hero's rolls."""

    rolls: Annotated[list[FdbScoreRoll], doc("The seven rolls, in order.")]
    attributes: Annotated[FdbSheet | None, doc("The assigned scores. Null without `assign`.")]
    set_aside: Annotated[
        FdbScoreRoll | None,
        doc("The roll left over; of equal scores, the last. Null without `assign`."),
    ]


def roll_scores(supplied: Sequence[int] | None, seed: str | None) -> list[FdbScoreRoll]:
    dice = [Die(D6, face, True) for face in faces_for(supplied, seed, D6, HERO_DICE)]
    rolls = []
    for start in range(0, HERO_DICE, DICE_PER_ROLL):
        three = dice[start : start + DICE_PER_ROLL]
        score = sum([die.value for die in three])
        rolls.append(FdbScoreRoll(score, attribute_modifier(score), three))
    return rolls


class Assignment(Struct, frozen=True):
    left: list[FdbScoreRoll]  # The rolls that no attribute took.
    unmatched: list[str]  # The attributes that found no roll.


def assign_rolls(rolls: Sequence[FdbScoreRoll], assign: Mapping[str, int]) -> Assignment:
    """Spend each roll once."""
    left, unmatched = list(rolls), []
    for attribute in ATTRIBUTES:
        scores = [roll.score for roll in left]
        if assign[attribute] in scores:
            del left[scores.index(assign[attribute])]
        else:
            unmatched.append(attribute)
    return Assignment(left, unmatched)


def roll_attributes(request: FdbAttributesRequest) -> FdbAttributes:
    seed = request.seed_to_use()
    rolls = roll_scores(request.faces, seed)
    sentence = f"Rolled {join_words([str(roll.score) for roll in rolls])}."
    sheet = set_aside = None
    if request.assign is not None:
        [set_aside] = assign_rolls(rolls, request.assign).left
        scores = {name: look_up_score(request.assign[name]) for name in ATTRIBUTES}
        sheet = FdbSheet(**scores)
        lines = [f"{name.title()} {s.score} ({s.modifier:+})" for name, s in scores.items()]
        sentence += f" {', '.join(lines)}; {set_aside.score} is set aside."
    return FdbAttributes(
        summary=request.summary(sentence),
        seed=seed,
        label=request.label,
        rolls=rolls,
        attributes=sheet,
        set_aside=set_aside,
    )
