"""PtE's endpoints."""

from rollcheck.games.pte.checks import roll_check
from rollcheck.games.pte.odds import check_odds
from rollcheck.games.pte.schemas import PteCheckRequestSchema, PteCommandRequestSchema
from rollcheck.web.endpoints import Game, Operation

CHECK = Operation(
    path="/pte/check",
    name="rollPteCheck",
    summary="Roll a check",
    description="Rolls a d20 against a Success Rating. Low is good, and 20 or more always fails.",
    schema=PteCheckRequestSchema(),
    resolve=roll_check,
    example={"success_rating": 12, "critical_rating": 2, "advantage": 1, "seed": "42"},
)
COMMAND = Operation(
    path="/pte/command",
    name="rollPteCommand",
    summary="Roll a chat line",
    description=(
        "The Success Rating, then any of `crit 2`, `bane 1`, `adv`, `dis 2` and `# a label`. "
        "A leading `!pte` is skipped. A GM's advantage, disadvantage and Bane can be sent beside "
        "the line. The response is the same as for the check."
    ),
    schema=PteCommandRequestSchema(),
    resolve=roll_check,
    example={"command": "!pte 12 adv crit 2 # Pick the lock", "seed": "42"},
)

GAME = Game(
    "Paths to Eternity",
    [
        CHECK,
        CHECK.odds("getPteCheckOdds", check_odds),
        COMMAND,
        COMMAND.odds("getPteCommandOdds", check_odds),
    ],
)
