"""The check, as both Python peers resolve it."""

import random
import re
import sys

# d20 needs an old lark, which imports two aliases that Python 3.15 no longer has.
sys.modules.update(sre_parse=re._parser, sre_constants=re._constants)

import d20  # noqa: E402


def resolve(success_rating, critical_rating, advantage, disadvantage, bane, seed):
    if seed is not None:
        random.seed(seed)
    net = advantage - disadvantage
    if abs(net) >= 3:
        result = 1 if net > 0 else 20
        text = str(result)
    else:
        dice = f"{abs(net) + 1}d20k{'l' if net > 0 else 'h'}1" if net else "1d20"
        roll = d20.roll(f"{dice}+{bane}" if bane else dice)
        result, text = roll.total, str(roll)
    if result >= 20:
        outcome = "critical_failure"
    elif result <= critical_rating:
        outcome = "critical_success"
    else:
        outcome = "success" if result <= success_rating else "failure"
    return {"outcome": outcome, "result": result, "text": text}
