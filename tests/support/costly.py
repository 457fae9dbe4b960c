"""The costliest bodies that we know of within 1 MiB: name -> (path, bytes, status)."""

import json

from tests.support.harness import MIB
from tests.support.strategies import SKILLS


def filled(start, item, end):
    """As many items as fit. `item` may hold %06d, to make each one differ."""
    make = (lambda n: item % n) if "%" in item else (lambda n: item)
    count = (MIB - len(start) - len(end)) // (len(make(0).encode()) + 1)
    return (start + ",".join(map(make, range(count))) + end).encode()


def batch(path, body, count):
    requests = [{"path": path, "body": body}] * count
    return json.dumps({"requests": requests}, separators=(",", ":"), ensure_ascii=False).encode()


MODIFIERS = {"modifiers": [{"value": -999, "label": "é" * 10}] * 20, "advantage": 1, "dc": 0}
RECALL = {"kind": "skill", "skill": "recall", "score": 9, "rank": "familiar", "subject": "b"}
CROWD = [{"modifier": n % 3, "advantage": n % 2, "disadvantage": 1 - n % 2} for n in range(100)]
MARKS = "\u0315\u0300" * 100  # Accents out of order: the worst case of Unicode normalisation.
HERO = {"level": 1, "scores": dict.fromkeys(["STR", "DEX", "CON", "INT", "WIS", "CHA"], "9")}
SAGE = {
    "hero": HERO | {"known": ["a"] * 999 + ["b"]},
    "skill": "recall",
    "attribute": "int",
    "subject": "B",
}
SCRIPTS = [chr(0x4E00 + n) for n in range(999)]  # No two alike, so each is folded.
WIDE_RANKS = {"\uff53\uff57\uff49\uff4d": "\uff45\uff58\uff50\uff45\uff52\uff54"}
SIDED = [each | {"side": n % 50} for n, each in enumerate(CROWD)]
LONGEST_LINE = "dis," * 90 + "+1" * 20
LABELLED = [{"command": "dis," * 45 + f"dc {n} #" + "adv:" * 49 + "x"} for n in range(100)]
ADJUSTED = {
    "hero": HERO,
    "command": "str " + "(dis)" * 36 + "+1" * 10 + " #" + "dis:" * 48,
    "modifiers": [{"value": "1"}] * 10,
    "disadvantage": 1,
}
USUAL = {
    "hero": HERO | {"skill_attributes": {skill.upper(): " DEX" for skill in SKILLS}},
    "command": "sneak",
}
# Normalization doubles each of these marks, and must then reorder them.
DOUBLING = ["\u0344" * 100 + "\u0f73" * 99 + chr(0x100 + n) for n in range(1000)]
SHORT_RUNS = ("A" + "\u0344" * 10 + "\u0316" * 10) * 9
BLANK_SAGE = {"hero": HERO | {"known": [""] * 1000}, "kind": "luck"}
# Bodies that are small enough to share a lane with probes and with single checks.
SMALL_BUT_COSTLY = {
    "odds of 35": ("/fdb/opposed/odds", b'{"participants":[%s]}' % b",".join([b"{}"] * 35)),
    "three odds of 80": ("/batch", batch("/fdb/opposed/odds", {"participants": [{}] * 80}, 3)),
}

COSTLY = {
    "one huge number, as text": ("/fdb/check", filled('{"dc":"', "\uff11\u200b", '"}'), 422),
    "one huge name of heaped accents": ("/fdb/check", filled('{"kind":"', MARKS * 9, '"}'), 422),
    "a batch of known lists to fold": (
        "/batch",
        batch("/fdb/check", RECALL | {"known": [*SCRIPTS, "B"]}, 170),
        200,
    ),
    "a batch of heroes with long known lists": (
        "/batch",
        batch("/fdb/party", {"dc": 1, "participants": [SAGE] * 80}, 3),
        200,
    ),
    "the same, with an error at the very end": (
        "/batch",
        b"1]".join(
            batch("/fdb/party", {"dc": 1, "participants": [SAGE] * 80}, 3).rsplit(b'"b"]', 1)
        ),
        422,
    ),
    "a batch of heroes to respell": (
        "/batch",
        batch(
            "/fdb/check", {"hero": HERO | {"skills": WIDE_RANKS}, "kind": "luck", "dc": " "}, 1000
        ),
        200,
    ),
    "a batch of sheets": ("/batch", batch("/fdb/sheet", MODIFIERS | {"hero": HERO}, 33), 200),
    "a batch of the longest commands": (
        "/batch",
        batch("/pte/command/odds", {"command": "9" + " adv1 dis1" * 39}, 1000),
        200,
    ),
    "a batch of participants with the longest lines": (
        "/batch",
        batch("/fdb/opposed/odds", {"participants": [{"command": LONGEST_LINE}] * 100}, 10),
        200,
    ),
    "the same, with a mistake in the last line": (
        "/batch",
        b"zz".join(
            batch("/fdb/opposed", {"participants": [{"command": LONGEST_LINE}] * 100}, 10).rsplit(
                b"+1", 1
            )
        ),
        422,
    ),
    "a batch of lines with the longest labels and their own DCs": (
        "/batch",
        batch("/fdb/party", {"dc": 1, "participants": LABELLED}, 10),
        422,
    ),
    "a batch of labels that are full of sources": (
        "/batch",
        batch("/pte/command/odds", {"command": "9 " + "with " * 36 + "adv#" + "adv:" * 50}, 1000),
        200,
    ),
    "a batch of lines with the GM's fields": (
        "/batch",
        batch("/fdb/party/odds", {"dc": 9, "participants": [ADJUSTED] * 100}, 10),
        200,
    ),
    "a batch of heroes with every usual attribute": (
        "/batch",
        batch("/fdb/party", {"dc": 9, "participants": [USUAL] * 100}, 10),
        200,
    ),
    "a batch of party odds": (
        "/batch",
        batch("/fdb/party/odds", {"dc": 9, "participants": CROWD}, 10),
        200,
    ),
    "a batch of odds for sides": (
        "/batch",
        batch("/fdb/opposed/odds", {"participants": SIDED}, 10),
        200,
    ),
    "a huge list of faces": ("/fdb/check", filled('{"faces":[', "1", "]}"), 422),
    "a huge list of floats": ("/fdb/check", filled('{"faces":[', "1.5", "]}"), 422),
    "a huge list of participants": ("/fdb/opposed", filled('{"participants":[', "{}", "]}"), 422),
    "a huge list of nested lists": ("/batch", filled('{"requests":[', "[[[[[[]]]]]]", "]}"), 422),
    "87,000 unknown fields": ("/pte/check", filled("{", '"a%06d":1', "}"), 422),
    "87,000 unknown attributes": ("/fdb/attributes", filled('{"assign":{', '"a%06d":1', "}}"), 422),
    "one field 150,000 times": ("/fdb/check", filled("{", '"dc":1', "}"), 422),
    "one huge field name": ("/fdb/check", filled('{"', "dc", '":1}'), 422),
    "the longest integers": ("/fdb/check", filled('{"faces":[', "9" * 4300, "]}"), 422),
    "one huge float": ("/fdb/check", b'{"dc":1.' + b"0" * (MIB - 10) + b"1}", 422),
    "endless nesting": ("/batch", b"[" * MIB, 400),
    "a batch full of errors": (
        "/batch",
        batch("/fdb/check", {f"advantag{n}": 1 for n in range(60)}, 1000),
        422,
    ),
    "a batch of 20 modifiers each": ("/batch", batch("/fdb/check/odds", MODIFIERS, 1000), 200),
    "a batch of long known lists": (
        "/batch",
        batch("/fdb/check", RECALL | {"known": ["a"] * 999 + ["B"]}, 250),
        200,
    ),
    "a batch of heaped accents": (
        "/batch",
        batch(
            "/fdb/check",
            RECALL | {"known": [MARKS[:-1] + chr(0x100 + n) for n in range(249)] + ["B"]},
            10,
        ),
        200,
    ),
    "subjects with accents that decompose, in commands": (
        "/batch",
        batch(
            "/fdb/command", {"command": 'recall int "zz"', "hero": HERO | {"known": DOUBLING}}, 2
        ),
        422,
    ),
    "the same text as names and sides": (
        "/batch",
        batch(
            "/fdb/opposed/odds",
            {"participants": [{"name": each, "side": each} for each in DOUBLING[:100]]},
            10,
        ),
        200,
    ),
    "subjects with short runs of marks": (
        "/batch",
        batch("/fdb/check", RECALL | {"known": [SHORT_RUNS + each for each in SCRIPTS[:850]]}, 3),
        422,
    ),
    "heroes with long known lists, and an error in each party": (
        "/batch",
        batch("/fdb/party", {"dc": "x", "participants": [BLANK_SAGE] * 100}, 3),
        422,
    ),
    "the longest lines, and an error in each party": (
        "/batch",
        batch("/fdb/party", {"participants": [USUAL | {"command": LONGEST_LINE}] * 100}, 10),
        422,
    ),
    "heroes to respell, and an error in each party": (
        "/batch",
        batch("/fdb/party", {"dc": "x", "participants": [USUAL] * 100}, 10),
        422,
    ),
    "long known lists, beside a blank field": (
        "/batch",
        batch("/fdb/check", RECALL | {"known": [""] * 999 + ["b"], "dc": " "}, 330),
        200,
    ),
    "a batch of new heroes": ("/batch", batch("/fdb/attributes", {}, 1000), 200),
    "a batch of the costliest odds": (
        "/batch",
        batch("/fdb/opposed/odds", {"participants": CROWD}, 10),
        200,
    ),
}
