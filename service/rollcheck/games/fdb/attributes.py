"""Rolls a new hero's seven scores, and assigns six of them to the attributes."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from rollcheck.core.dice import Dice, Die, roll_faces
from rollcheck.core.rolls import RollRequest, RollResponse
from rollcheck.core.text import doc, join_words
from rollcheck.games.fdb.tables import (
    ATTRIBUTES,
    FdbScore,
    attribute_modifier,
    look_up_score,
    struct_with_keys,
)

D6 = 6
DICE_PER_ROLL = 3
HERO_DICE = 7 * DICE_PER_ROLL


class FdbAttributesRequest(RollRequest, frozen=True):
    """A validated request for a new hero's rolls."""

    assign: Mapping[str, int] | None = None


class FdbScoreRoll(FdbScore, frozen=True):
    """One roll of 3d6."""

    dice: Dice


FdbSheet = struct_with_keys("FdbSheet", "A hero's six attributes.", ATTRIBUTES, FdbScore)


class FdbAttributes(RollResponse, frozen=True):
    """A new hero's rolls."""

    rolls: Annotated[list[FdbScoreRoll], doc("The seven rolls, in order.")]
    attributes: Annotated[FdbSheet | None, doc("The assigned scores. Null without `assign`.")]  # type: ignore[valid-type]
    set_aside: Annotated[
        FdbScoreRoll | None,
        doc("The unused roll (the last, if scores are equal). Null without `assign`."),
    ]


def roll_scores(supplied: Sequence[int] | None, seed: str | None) -> list[FdbScoreRoll]:
    dice = [
        Die(sides=D6, value=face, kept=True) for face in roll_faces(seed, D6, HERO_DICE, supplied)
    ]
    rolls = []
    for start in range(0, HERO_DICE, DICE_PER_ROLL):
        three = dice[start : start + DICE_PER_ROLL]
        score = sum([die.value for die in three])
        rolls.append(FdbScoreRoll(score=score, modifier=attribute_modifier(score), dice=three))
    return rolls


def assign_rolls(
    rolls: Sequence[FdbScoreRoll], assign: Mapping[str, int]
) -> tuple[list[FdbScoreRoll], list[str]]:
    """Use each roll once. Returns the unused rolls, and the attributes that got no roll."""
    left, unmatched = list(rolls), []
    for attribute in ATTRIBUTES:
        scores = [roll.score for roll in left]
        if assign[attribute] in scores:
            del left[scores.index(assign[attribute])]
        else:
            unmatched.append(attribute)
    return left, unmatched


def roll_attributes(request: FdbAttributesRequest) -> FdbAttributes:
    seed = request.seed_to_use()
    rolls = roll_scores(request.faces, seed)
    sentence = f"Rolled {join_words([str(roll.score) for roll in rolls])}."
    sheet = set_aside = None
    if request.assign is not None:
        [set_aside], _ = assign_rolls(rolls, request.assign)
        scores = {name: look_up_score(request.assign[name]) for name in ATTRIBUTES}
        sheet = FdbSheet(**scores)
        lines = [f"{name.title()} {s.score} ({s.modifier:+})" for name, s in scores.items()]
        sentence += f" {', '.join(lines)}; {set_aside.score} is set aside."
    summary = request.summary(sentence)
    return FdbAttributes(
        summary=summary,
        seed=seed,
        label=request.label,
        rolls=rolls,
        attributes=sheet,
        set_aside=set_aside,
    )
