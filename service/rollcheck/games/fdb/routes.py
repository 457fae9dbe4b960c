"""FDB's endpoints."""

from rollcheck.games.fdb.attributes import roll_attributes
from rollcheck.games.fdb.checks import roll_check
from rollcheck.games.fdb.odds.check import check_odds
from rollcheck.games.fdb.odds.opposed import opposed_odds
from rollcheck.games.fdb.odds.party import party_odds
from rollcheck.games.fdb.opposed import roll_opposed
from rollcheck.games.fdb.party import roll_party
from rollcheck.games.fdb.schemas import checks, encounters, heroes
from rollcheck.games.fdb.sheet import hero_sheet
from rollcheck.games.fdb.skills import list_skills
from rollcheck.games.fdb.tables import ATTRIBUTES, look_up_level, look_up_score
from rollcheck.web.endpoints import Game, Lookup, Operation

_ANA = {
    "name": "Ana",
    "level": 5,
    "scores": dict(zip(ATTRIBUTES, (16, 13, 12, 10, 9, 8), strict=True)),
    "skills": {"climb": "trained", "sneak": "expert"},
    "saves": {"dexterity": "familiar"},
    "known": ["Reed boat"],
    "skill_attributes": {"sneak": "dexterity"},
}

CHECK = Operation(
    path="/fdb/check",
    name="rollFdbCheck",
    summary="Roll a check",
    description="Rolls a d20 and adds a bonus. High is good: a result over the DC succeeds.",
    schema=checks.FdbCheckRequestSchema(),
    resolve=roll_check,
    example={
        "hero": _ANA,
        "skill": "climb",
        "attribute": "strength",
        "modifiers": [{"value": -1, "label": "slick rock"}],
        "dc": 15,
        "seed": "42",
    },
)
COMMAND = Operation(
    path="/fdb/command",
    name="rollFdbCommand",
    summary="Roll a chat line",
    description=(
        "Any of `+3`, `dc 15`, `adv`, `dis`, `luck` and `# a label`; with a hero, also `str`, "
        '`save dex`, `climb str` and a `"subject"`. A leading `!fdb` is skipped. '
        "A GM's DC, modifiers, advantage and disadvantage can be sent beside the line. "
        "The response is the same as for the check."
    ),
    schema=checks.FdbCommandRequestSchema(),
    resolve=roll_check,
    example={"command": "!fdb climb str -1 dc 15 # The tower", "hero": _ANA, "seed": "42"},
)
OPPOSED = Operation(
    path="/fdb/opposed",
    name="rollFdbOpposed",
    summary="Roll an opposed check",
    description="Each participant is compared with the best result on any other side.",
    schema=encounters.FdbOpposedRequestSchema(),
    resolve=roll_opposed,
    counted_list="participants",
    example={
        "participants": [
            {"name": "Thief", "kind": "skill", "skill": "sneak", "score": 15, "rank": "familiar"},
            {"name": "Guard", "side": "watch", "modifier": 1},
            {"name": "Hound", "side": "watch", "advantage": 1},
        ],
        "seed": "42",
    },
)
PARTY = Operation(
    path="/fdb/party",
    name="rollFdbParty",
    summary="Roll a party's check",
    description="Each participant is compared with the same DC, and gets its own outcome.",
    schema=encounters.FdbPartyRequestSchema(),
    resolve=roll_party,
    counted_list="participants",
    example={
        "dc": 12,
        "participants": [
            {"hero": _ANA, "skill": "sneak", "attribute": "dexterity"},
            {"name": "Mule", "command": "-1"},
        ],
        "seed": "42",
    },
)
SHEET = Operation(
    path="/fdb/sheet",
    name="getFdbHeroSheet",
    summary="Get a hero's whole sheet",
    description="The bonus and the chance of every attribute, save and skill. Nothing is rolled.",
    schema=checks.FdbSheetRequestSchema(),
    resolve=hero_sheet,
    counts_as=30,
    rolls=False,
    example={"hero": _ANA, "dc": 15},
)
NEW_HERO = Operation(
    path="/fdb/attributes",
    name="rollFdbAttributes",
    summary="Roll a new hero's attributes",
    description="Rolls 3d6 seven times. Send the seed back with `assign` to check an assignment.",
    schema=heroes.FdbAttributesRequestSchema(),
    resolve=roll_attributes,
    example={"seed": "42", "assign": dict(zip(ATTRIBUTES, (13, 13, 12, 10, 9, 8), strict=True))},
)
PROFICIENCY = Lookup(
    path="/fdb/proficiency/<level>",
    name="getFdbProficiency",
    summary="Look up a level's proficiency bonus",
    description="Trained and expert saves and skills add it.",
    schema=heroes.LevelSchema(),
    resolve=look_up_level,
    example={"level": 5},
)
MODIFIER = Lookup(
    path="/fdb/modifier/<score>",
    name="getFdbModifier",
    summary="Look up a score's modifier",
    description="Attribute checks add it. Saves and skills add it if their rank allows that.",
    schema=heroes.ScoreSchema(),
    resolve=look_up_score,
    example={"score": 16},
)
SKILLS = Lookup(
    path="/fdb/skills",
    name="listFdbSkills",
    summary="List the skills",
    description="No skill is tied to an attribute: the caller picks one for each check.",
    resolve=list_skills,
)

GAME = Game(
    "The Fire Down Below",
    [
        CHECK,
        CHECK.odds("getFdbCheckOdds", check_odds),
        COMMAND,
        COMMAND.odds("getFdbCommandOdds", check_odds),
        OPPOSED,
        OPPOSED.odds("getFdbOpposedOdds", opposed_odds),
        PARTY,
        PARTY.odds("getFdbPartyOdds", party_odds),
        SHEET,
        NEW_HERO,
        PROFICIENCY,
        MODIFIER,
        SKILLS,
    ],
)
