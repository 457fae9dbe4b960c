"""The 24 skills."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rollcheck.core.text import doc

Group = Literal["athletic", "cerebral", "combat", "sensory"]

NEED_KNOWLEDGE = ("create", "recall")
_GROUPS: dict[Group, dict[str, str]] = {
    "athletic": {
        "climb": "Get up or down a wall, rope, tree or cliff.",
        "parkour": "Keep moving when the way is blocked: sprint, leap, tumble.",
        "sneak": "Go unnoticed, and leave no trail.",
        "swim": "Get about, and get things done, in water or worse.",
        "tinker": "Do delicate or deceptive work with the fingers.",
        "wriggle": "Squeeze through a gap or slip out of restraints.",
    },
    "cerebral": {
        "create": "Make or mend a kind of thing that the hero has studied.",
        "emote": "Move an audience, win someone over, or beg a boon as a last resort.",
        "inspect": "Work out a place, a thing or a predicament by looking closely.",
        "recall": "Draw on a tongue, lore or boon-calling ritual that the hero has learned.",
        "scavenge": "Live off the land, turning up supplies and somewhere to sleep.",
        "tend": "Treat the hurt or sick, on the spot or over time.",
    },
    "combat": {
        "spear": "Fight with a weapon roughly as long as its wielder is tall.",
        "club": "Fight with an arm-length weapon.",
        "dagger": "Fight with a hand-sized weapon.",
        "striking": "Punch, kick and otherwise hit without a weapon.",
        "grappling": "Wrestle: throw, pin or lock a foe.",
        "evading": "Stay out of a blow's way, or fake a foe out.",
    },
    "sensory": {
        "sight": "Spot things, and tell by eye how big or far they are.",
        "sound": "Hear things, tell what they are, and steer by echoes.",
        "scent": "Pick up a smell or taste and place it.",
        "space": "Feel one's posture, bearings and depth, and what touches or shakes nearby.",
        "social": "Read what someone feels and means to do.",
        "sixth": "Feel the uncanny, and get a hunch of how a magic works.",
    },
}


SKILL_NAMES = tuple(name for skills in _GROUPS.values() for name in skills)
SkillName = Annotated[str, Meta(extra_json_schema={"enum": list(SKILL_NAMES)})]


class FdbSkill(Struct, frozen=True):
    """One skill."""

    name: Annotated[SkillName, doc("What to send as `skill`.")]
    group: Annotated[Group, doc("The group that it belongs to.")]
    description: Annotated[str, doc("What it is for.")]
    needs_knowledge: Annotated[bool, doc("Whether it works only on a known subject.")]


class FdbSkills(Struct, frozen=True):
    """Every skill."""

    skills: Annotated[tuple[FdbSkill, ...], doc("The 24 skills, group by group.")]


SKILLS = tuple(
    FdbSkill(
        name=name, group=group, description=description, needs_knowledge=name in NEED_KNOWLEDGE
    )
    for group, skills in _GROUPS.items()
    for name, description in skills.items()
)
SKILL_ALIASES = {f"sixth{gap}sense": "sixth" for gap in (" ", "_", "-", "")}


def list_skills() -> FdbSkills:
    return FdbSkills(SKILLS)
