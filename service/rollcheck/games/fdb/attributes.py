"""A new hero's seven rolls, and their assignment to six attributes."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Struct

from rollcheck.core.dice import Dice, Die, faces_for
from rollcheck.core.rolls import Roll, Rolled
from rollcheck.core.text import about, listed
from rollcheck.games.fdb.tables import ATTRIBUTES, FdbScore, attribute_modifier, look_up_score

D6 = 6
DICE_PER_ROLL = 3
HERO_DICE = 7 * DICE_PER_ROLL


class AttributeRolls(Roll, frozen=True):
    assign: Mapping[str, int] | None = None


class FdbScoreRoll(FdbScore, frozen=True):
    """One roll of 3d6."""

    dice: Dice


class FdbSheet(Struct, frozen=True):
    """A hero's six attributes."""

    strength: Annotated[FdbScore, about("Strength.")]
    dexterity: Annotated[FdbScore, about("Dexterity.")]
    constitution: Annotated[FdbScore, about("Constitution.")]
    intelligence: Annotated[FdbScore, about("Intelligence.")]
    wisdom: Annotated[FdbScore, about("Wisdom.")]
    charisma: Annotated[FdbScore, about("Charisma.")]


class FdbAttributes(Rolled, frozen=True):
    """A new hero's rolls."""

    rolls: Annotated[list[FdbScoreRoll], about("The seven rolls, in order.")]
    attributes: Annotated[FdbSheet | None, about("The assigned scores. Null without `assign`.")]
    set_aside: Annotated[
        FdbScoreRoll | None,
        about("The roll left over; of equal scores, the last. Null without `assign`."),
    ]


def roll_scores(supplied: Sequence[int] | None, seed: str | None) -> list[FdbScoreRoll]:
    dice = [Die(D6, face, True) for face in faces_for(supplied, seed, D6, HERO_DICE)]
    rolls = []
    for start in range(0, HERO_DICE, DICE_PER_ROLL):
        three = dice[start : start + DICE_PER_ROLL]
        score = sum([die.value for die in three])
        rolls.append(FdbScoreRoll(score, attribute_modifier(score), three))
    return rolls


class Shares(Struct, frozen=True):
    left: list[FdbScoreRoll]  # The rolls that no attribute took.
    unmet: list[str]  # The attributes that found no roll.


def share_out(rolls: Sequence[FdbScoreRoll], assign: Mapping[str, int]) -> Shares:
    """Spend each roll once."""
    left, unmet = list(rolls), []
    for attribute in ATTRIBUTES:
        scores = [roll.score for roll in left]
        if assign[attribute] in scores:
            del left[scores.index(assign[attribute])]
        else:
            unmet.append(attribute)
    return Shares(left, unmet)


def roll_attributes(request: AttributeRolls) -> FdbAttributes:
    seed = request.chosen_seed()
    rolls = roll_scores(request.faces, seed)
    sentence = f"Rolled {listed([str(roll.score) for roll in rolls])}."
    sheet = set_aside = None
    if request.assign is not None:
        [set_aside] = share_out(rolls, request.assign).left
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
