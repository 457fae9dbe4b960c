"""An opposed check's odds in icepool: shared dice, and running bests from both ends."""

from fractions import Fraction
from itertools import accumulate

import icepool

DICE = {0: icepool.d20, 1: icepool.d20.highest(2), -1: icepool.d20.lowest(2)}


def chance(die, weight):
    share = Fraction(weight, die.denominator())
    return {"probability": float(share), "fraction": f"{share.numerator}/{share.denominator}"}


def opposed_odds(participants):
    dice = [
        DICE[each["advantage"] - each["disadvantage"]] + each["modifier"] for each in participants
    ]
    before = list(accumulate(dice[:-1], icepool.highest))
    after = list(accumulate(dice[:0:-1], icepool.highest))[::-1]
    odds = []
    for die, rival in zip(
        dice, [after[0], *map(icepool.highest, before, after[1:]), before[-1]], strict=True
    ):
        margin = die - rival
        outcomes, boosts = dict.fromkeys(("win", "tie", "loss"), 0), {}
        for value, weight in margin.items():
            outcomes["win" if value > 0 else "loss" if value else "tie"] += weight
            count = max(value, 0) // 10
            boosts[count] = boosts.get(count, 0) + weight
        odds.append(
            {
                "outcomes": {name: chance(margin, weight) for name, weight in outcomes.items()},
                "boosts": [
                    chance(margin, weight) | {"value": n} for n, weight in boosts.items() if weight
                ],
                "mean": float(die.mean()),
            }
        )
    return odds
