"""Validates heroes, a new hero's rolls, and the values in the paths of the tables."""

from collections.abc import Callable, Iterable
from typing import Any, get_args

from marshmallow import ValidationError, post_load, validates_schema

from rollcheck.core.folding import plain_text
from rollcheck.core.text import excerpt
from rollcheck.games.fdb.attributes import (
    D6,
    HERO_DICE,
    FdbAttributesRequest,
    assign_rolls,
    roll_scores,
)
from rollcheck.games.fdb.hero import Hero
from rollcheck.games.fdb.rules import Rank
from rollcheck.games.fdb.schemas import reasons
from rollcheck.games.fdb.skills import SKILL_ALIASES, SKILL_NAMES
from rollcheck.games.fdb.tables import ATTRIBUTE_ALIASES, ATTRIBUTES
from rollcheck.schema.base import Data, KeyedSchema, RequestSchema
from rollcheck.schema.fields import BoundedList, Choice, Nested, Text, WholeNumber
from rollcheck.schema.rolls import DiceSchema, Faces, RollSchema

_SHORT = "`str`, `dex` and so on are also accepted."


class Score(WholeNumber):
    """An attribute's score. The text "+2" is refused, because it is almost surely a modifier."""

    def convert(self, value: Any) -> int:
        number = super().convert(value)
        if isinstance(value, str) and plain_text(value).startswith("+"):
            raise ValidationError(reasons.SIGNED_SCORE(text=excerpt(value)))
        return number


def _schema_with_keys(name: str, keys: Iterable[str], field: Callable[[str], Any]) -> type:
    """Make a schema with the same kind of field for each attribute, or for each skill."""
    aliases = SKILL_ALIASES if keys is SKILL_NAMES else ATTRIBUTE_ALIASES
    return type(name, (KeyedSchema,), {"aliases": aliases, **{key: field(key) for key in keys}})


def _rank(name: str) -> Choice:
    return Choice(f"The rank in {name}.", get_args(Rank))


def known_field() -> BoundedList:
    about = "The subjects that the hero knows. Texts that look alike match."
    return BoundedList(about, Text("One subject."), 0, 1000, keep_empty=True)


def _score(name: str, *limits: int) -> Score:
    return Score(f"The score for {name}.", *limits, required=True)


def _usual_attribute(skill: str) -> Choice:
    return Choice(f"The usual attribute for {skill}.", ATTRIBUTES, ATTRIBUTE_ALIASES)


FdbAssignmentSchema = _schema_with_keys(
    "FdbAssignmentSchema", ATTRIBUTES, lambda name: _score(name, 3, 18)
)
FdbScoresSchema = _schema_with_keys("FdbScoresSchema", ATTRIBUTES, _score)
FdbSaveRanksSchema = _schema_with_keys("FdbSaveRanksSchema", ATTRIBUTES, _rank)
FdbSkillRanksSchema = _schema_with_keys("FdbSkillRanksSchema", SKILL_NAMES, _rank)
FdbSkillAttributesSchema = _schema_with_keys(
    "FdbSkillAttributesSchema", SKILL_NAMES, _usual_attribute
)


class FdbHeroSchema(RequestSchema):
    """Loads a hero."""

    name = Text("The hero's name, for the summary.")
    level = WholeNumber("The hero's level.", 1, required=True)
    scores = Nested(f"All six scores. {_SHORT}", FdbScoresSchema, required=True)
    skills = Nested("Ranks in skills. The default is unfamiliar.", FdbSkillRanksSchema)
    saves = Nested("Ranks in saves. The default is unfamiliar.", FdbSaveRanksSchema)
    known = known_field()
    skill_attributes = Nested(
        "The attribute that a skill check uses if it names none.", FdbSkillAttributesSchema
    )

    @post_load
    def make_hero(self, data: Data, **kwargs: Any) -> Hero:
        return Hero(**data)


class FdbAttributesRequestSchema(RollSchema, DiceSchema):
    """Loads a request for a new hero's rolls."""

    faces = Faces(D6)
    assign = Nested(
        "A rolled score for each attribute; each roll can be used once. "
        f"Needs `seed` or `faces`. {_SHORT}",
        FdbAssignmentSchema,
    )

    def dice_needed(self, data: Data) -> int:
        return HERO_DICE

    @validates_schema
    def check_assignment(self, data: Data, **kwargs: Any) -> None:
        """Each assigned score must be one that was rolled."""
        if "assign" not in data or self.faces_error(data):
            return
        if "seed" not in data and "faces" not in data:
            raise ValidationError(reasons.ASSIGN_NEEDS_DICE(), "seed")
        rolls = roll_scores(data.get("faces"), data.get("seed"))
        left, unmatched = assign_rolls(rolls, data["assign"])
        if unmatched:
            message = reasons.SCORE_NOT_FREE(scores=", ".join(str(roll.score) for roll in left))
            raise ValidationError({name: [message] for name in unmatched}, "assign")

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> FdbAttributesRequest:
        return FdbAttributesRequest(**data)


class LevelSchema(RequestSchema):
    """Loads the level in a path."""

    level = WholeNumber("A hero's level.", 1, required=True)


class ScoreSchema(RequestSchema):
    """Loads the score in a path. A plus sign is accepted here."""

    score = WholeNumber("An attribute's score.", required=True)
