"""Validates a single check, which can come from fields, a hero or a chat line."""

from collections.abc import Set
from typing import Any, get_args

from marshmallow import ValidationError, post_load, validates_schema

from rollcheck.core.dice import D20
from rollcheck.core.folding import fold, plain_text
from rollcheck.core.reasons import Message
from rollcheck.core.text import excerpt
from rollcheck.games.fdb import rules
from rollcheck.games.fdb.commands import FdbCommand
from rollcheck.games.fdb.rules import KINDS_WITH_RANK, KINDS_WITH_SCORE, FdbCheckRequest, Kind
from rollcheck.games.fdb.schemas import reasons
from rollcheck.games.fdb.schemas.heroes import FdbHeroSchema, Score, known_field
from rollcheck.games.fdb.sheet import FdbSheetRequest
from rollcheck.games.fdb.skills import NEED_KNOWLEDGE, SKILL_ALIASES, SKILL_NAMES
from rollcheck.games.fdb.tables import ATTRIBUTE_ALIASES, ATTRIBUTES
from rollcheck.schema.base import Data, RequestSchema
from rollcheck.schema.commands import CommandSchema
from rollcheck.schema.fields import (
    BoundedList,
    Choice,
    Count,
    Nested,
    NonBlankText,
    RawObject,
    Text,
    WholeNumber,
)
from rollcheck.schema.rolls import DiceSchema, Faces, RollSchema, name_field

MAX_MODIFIERS = 20
# The kinds of check that each field can be used with. Other fields work with every kind.
_KINDS: dict[str, tuple[Kind, ...]] = {
    **dict.fromkeys(("score", "attribute"), KINDS_WITH_SCORE),
    "rank": KINDS_WITH_RANK,
    **dict.fromkeys(("skill", "subject", "known"), ("skill",)),
    **dict.fromkeys(("modifier", "modifiers"), ("plain", *KINDS_WITH_SCORE)),
}
_NOT_FOR = {kind: {name for name in _KINDS if kind not in _KINDS[name]} for kind in get_args(Kind)}
_SUPPLIED_BY_HERO = {"score", "rank", "level", "known"}


class FdbModifierSchema(RequestSchema):
    """Loads one item of `modifiers`."""

    value = WholeNumber("The amount that it adds. A penalty is negative.", required=True)
    label = Text("Its cause, such as `slick rock`. Names its line in `breakdown`.")

    @post_load
    def make_line(self, data: Data, **kwargs: Any) -> rules.FdbLine:
        return rules.situation(data["value"], data.get("label", ""))


class SituationSchema(RequestSchema):
    """The fields that depend on the situation, not on the character."""

    modifier = WholeNumber("One modifier, such as a monster's +3. A luck check takes none.")
    modifiers = BoundedList(
        "Situational modifiers, which are added to `modifier`. A luck check takes none.",
        Nested("One modifier.", FdbModifierSchema),
        0,
        MAX_MODIFIERS,
    )
    advantage = Count("Sources of advantage. They do not stack, and any disadvantage cancels all.")
    disadvantage = Count("Sources of disadvantage.")


class AttemptSchema(SituationSchema, DiceSchema):
    """The fields that a single check and a participant share."""

    hero = Nested(
        "Who makes the check. Supplies `score`, `rank`, `level` and `known`.", FdbHeroSchema
    )
    kind = Choice(
        "`plain` adds only modifiers, `luck` nothing, `attribute` the attribute's modifier, and "
        "`save` and `skill` what the rank allows. With a `skill`, the default is `skill`. "
        "Otherwise it is `plain`, but a `hero` needs a kind.",
        get_args(Kind),
    )
    score = Score("The attribute's score. With no hero, required for attribute, save and skill.")
    attribute = Choice(
        "For the kinds attribute, save and skill. It names a line in `breakdown`, and with a hero "
        "it picks the score. A hero's check needs it, unless `skill_attributes` has the skill. "
        "`str`, `dex` and so on are also accepted.",
        ATTRIBUTES,
        ATTRIBUTE_ALIASES,
    )
    rank = Choice(
        "The character's rank. With no hero, required for save and skill.", get_args(rules.Rank)
    )
    level = WholeNumber(
        "The character's level. With no hero, required for the ranks trained and expert.", 1
    )
    skill = Choice("The skill. `sixth sense` is also accepted.", SKILL_NAMES, SKILL_ALIASES)
    subject = NonBlankText(
        "The subject of a create or recall check. It must be in `known`, or the hero's."
    )
    known = known_field()
    faces = Faces(D20)
    name = name_field()

    @validates_schema
    def check_fields(self, data: Data, **kwargs: Any) -> None:
        sent: Set[str] = data.keys()
        if "known" in data and not data["known"] and ("hero" in data or "subject" not in data):
            sent = sent - {"known"}  # Some clients send an empty list for a field that is not set.
        kind = kind_of(data)
        errors = _missing_with_hero(data, kind) if "hero" in data else _missing_by_hand(data, kind)
        if not sent.isdisjoint(_NOT_FOR[kind]) and "kind" not in errors:
            for name in sorted(sent & _NOT_FOR[kind]):
                kinds = ", ".join(_KINDS[name])
                errors[name] = reasons.NOT_FOR_KIND(field=name, kind=kind, kinds=kinds)
        if "hero" in data and not sent.isdisjoint(_SUPPLIED_BY_HERO):
            for name in sorted(sent & _SUPPLIED_BY_HERO):
                errors[name] = reasons.SUPPLIED_BY_HERO(field=name)
        if errors:
            raise ValidationError({name: [message] for name, message in errors.items()})
        if "subject" in sent or "known" in sent:
            _check_subject(data)

    def dice_needed(self, data: Data) -> int:
        return rules.POOLS[rules.AttemptRequest.from_fields(data).mode()].count


def _missing_by_hand(data: Data, kind: Kind) -> dict[str, Message]:
    errors = {}
    for name in ("score", "rank"):
        if name not in data and kind in _KINDS[name]:
            errors[name] = reasons.NEEDED_FOR_KIND(field=name, kind=kind)
    if "level" not in data and kind in KINDS_WITH_RANK and data.get("rank") in rules.PROFICIENT:
        errors["level"] = reasons.NEEDED_FOR_RANK(rank=data["rank"])
    return errors


def _missing_with_hero(data: Data, kind: Kind) -> dict[str, Message]:
    if "kind" not in data and "skill" not in data:
        return {"kind": reasons.HERO_NEEDS_KIND()}
    if data.get("skill") in data["hero"].skill_attributes and kind == "skill":
        return {}
    errors = {}
    for name in ("skill", "attribute"):
        if name not in data and kind in _KINDS[name]:
            errors[name] = reasons.NEEDED_FOR_KIND(field=name, kind=kind)
    return errors


def _check_subject(data: Data) -> None:
    subject = data.get("subject")
    known = data["hero"].known if "hero" in data else data.get("known")
    if data.get("skill") not in NEED_KNOWLEDGE:
        field = "known" if subject is None else "subject"
        raise ValidationError(reasons.SUBJECT_NEEDS_SKILL(), field)
    if subject is None:
        raise ValidationError(reasons.NEEDED_WITH(field="subject", other="known"), "subject")
    if known is None:
        raise ValidationError(reasons.NEEDED_WITH(field="known", other="subject"), "known")
    if subject not in known and fold(subject) not in map(fold, set(known)):
        raise ValidationError(reasons.UNKNOWN_SUBJECT(subject=excerpt(subject)), "subject")


def kind_of(data: Data) -> Kind:
    """The check's kind, which is "skill" or "plain" if none was sent."""
    return data.get("kind") or ("skill" if "skill" in data else "plain")


def attempt_fields(data: Data) -> Data:
    """The fields of an `AttemptRequest`, with a hero replaced by the hero's own numbers."""
    kind = data["kind"] = kind_of(data)
    data.pop("known", None)
    if hero := data.pop("hero", None):
        data |= hero.supplies(kind, data.get("attribute", ""), data.get("skill", ""))
        if hero.name is not None and not ("name" in data and plain_text(data["name"])):
            data["name"] = hero.name
    return data


class FdbCheckRequestSchema(RollSchema, AttemptSchema):
    """Loads a check that is written as fields."""

    dc = WholeNumber("The Difficulty Class to beat. Without one, the check has no outcome.")

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> FdbCheckRequest:
        return FdbCheckRequest(**attempt_fields(data))


class FdbCommandRequestSchema(CommandSchema):
    """Loads a check that is written as a chat line."""

    reader = FdbCommand
    check_schema = FdbCheckRequestSchema()

    hero = RawObject("Who rolls. An attribute, save or skill in the line needs one.", FdbHeroSchema)
    dc = WholeNumber("The GM's Difficulty Class. The line may repeat it, but cannot have another.")
    modifier = WholeNumber("The GM's modifier, which is added to the line's.")
    modifiers = BoundedList(
        "The GM's modifiers, with their causes. They come after the line's.",
        RawObject("One modifier.", FdbModifierSchema),
        0,
        MAX_MODIFIERS,
    )
    advantage = Count("The GM's sources of advantage, which are added to the line's.")
    disadvantage = Count("The GM's sources of disadvantage, which are added to the line's.")


class FdbSheetRequestSchema(SituationSchema):
    """Loads a request for a hero's sheet."""

    hero = Nested("The hero whose sheet is wanted.", FdbHeroSchema, required=True)
    label = Text("What the sheet is for. It is returned unchanged.")
    dc = WholeNumber("The Difficulty Class for every entry. Without one, there are no chances.")

    @post_load
    def make_request(self, data: Data, **kwargs: Any) -> FdbSheetRequest:
        return FdbSheetRequest(data.pop("hero"), FdbCheckRequest(**data))
