"""Request bodies, drawn afresh on each run so that nothing can be tuned to them."""

import json
from random import choice, choices, randint, random

from tests.support.costly import COSTLY
from tests.support.strategies import ANA, ATTRIBUTES, SKILLS

RANKS = ["unfamiliar", "familiar", "trained", "expert"]


def sometimes(**fields):
    return {name: value for name, value in fields.items() if random() < 0.5}


def sources():
    counts = choices([0, 1, 2, 3], [8, 8, 3, 1], k=2)
    return sometimes(advantage=counts[0], disadvantage=counts[1])


def pte():
    extras = sometimes(critical_rating=randint(1, 3), bane=randint(0, 4))
    return {"success_rating": randint(3, 18)} | extras | sources()


def attempt(largest=False):
    own = {
        "kind": "skill",
        "score": randint(3, 18),
        "rank": choice(RANKS),
        "level": randint(1, 20),
        "attribute": choice(["strength", "DEX", "wis"]),
    }
    count = 20 if largest else randint(0, 2)
    modifiers = [{"value": randint(-2, 2), "label": f"cause {n}"} for n in range(count)]
    return own | {"modifiers": modifiers} | sources()


def fdb():
    return attempt() | {"dc": randint(5, 25)}


def largest_fdb():
    known = [f"{n:0200}" for n in range(1000)]
    knowledge = {"skill": "recall", "subject": known[-1], "known": known}
    return attempt(largest=True) | knowledge | {"dc": 15, "label": "x" * 200}


def opposed(count, largest=False):
    party = [attempt(largest) | {"name": f"Hero {n}"} for n in range(count)]
    return {"participants": party}


def sided(count):
    return {"participants": [attempt() | {"side": n % max(2, count // 5)} for n in range(count)]}


def party(count, largest=False):
    return opposed(count, largest) | {"dc": randint(5, 25)}


def hero():
    """With every rank listed."""
    return {
        "name": "Ana",
        "level": randint(1, 20),
        "scores": {name: randint(3, 18) for name in ATTRIBUTES},
        "skills": {name: choice(RANKS) for name in SKILLS},
        "saves": {name: choice(RANKS) for name in ATTRIBUTES},
        "known": [f"subject {n}" for n in range(5)],
    }


def action():
    return {"skill": choice(SKILLS), "attribute": choice(ATTRIBUTES), "dc": randint(5, 25)}


def by_hero():
    return action() | {"hero": hero()}


def by_usual_hero():
    return action() | {"hero": ANA}


def by_hand(kind="skill"):
    own = {"kind": kind, "score": randint(3, 18), "rank": choice(RANKS), "level": randint(1, 20)}
    return action() | own | ({} if kind == "skill" else {"skill": None})


def heroes(count):
    return {
        "dc": 12,
        "participants": [
            {name: value for name, value in by_hero().items() if name != "dc"} for _ in range(count)
        ],
    }


def sheet():
    return {"hero": hero(), "dc": randint(5, 25)}


def sheet_as_batch():
    bodies = [by_hand("skill" if n < 24 else "save") for n in range(30)]
    return {"requests": [{"path": "/fdb/check/odds", "body": body} for body in bodies]}


def some_label():
    return choice(["", "", " # Pick the lock", " # past the sleeping guard"])


def pte_command():
    check = pte()
    words = {"critical_rating": "crit", "bane": "bane", "advantage": "adv", "disadvantage": "dis"}
    rest = [f"{word} {check[name]}" for name, word in words.items() if name in check]
    return {"command": " ".join([f"!pte {check['success_rating']}", *rest]) + some_label()}


def fdb_command():
    line = "!fdb {skill} {attribute} dc {dc}".format(**action())
    return {"command": line + some_label(), "hero": hero()}


def by_lines(count):
    """An opposed check from each player's own line."""
    lines = ["!fdb {skill} {attribute} adv".format(**action()) for _ in range(count)]
    return {"participants": [{"hero": ANA, "command": line} for line in lines]}


def assigned():
    faces = [randint(1, 6) for _ in range(21)]
    scores = [sum(faces[start : start + 3]) for start in range(0, 18, 3)]
    return {
        "faces": faces,
        "assign": dict(zip(["str", "dex", "con", "int", "wis", "cha"], scores, strict=True)),
    }


def batch(count, own_seeds=False):
    bodies = [pte() | ({"seed": randint(0, 10**9)} if own_seeds else {}) for _ in range(count)]
    return {"requests": [{"path": "/pte/check", "body": body} for body in bodies]}


def mixed(count):
    """Each ten checks: 3 PtE, 2 FDB, a pair opposed, a hero, and the odds of two."""
    makers = [("/pte/check", pte)] * 3 + [("/fdb/check", fdb)] * 2
    makers += [("/fdb/opposed", lambda: opposed(2)), ("/fdb/attributes", dict)]
    makers += [("/pte/check/odds", pte), ("/fdb/check/odds", fdb)]
    return {"requests": [{"path": path, "body": make()} for path, make in makers * (count // 10)]}


def lines(path, make, count=200, seeded=True):
    """A workload in the form that load.lua reads."""
    bodies = (make() for _ in range(count))
    if seeded and "sheet" not in path:
        bodies = (body if "faces" in body else {"seed": "SEED"} | body for body in bodies)
    return "".join(f"{path}\t{json.dumps(body)}\n" for body in bodies).replace('"SEED"', "SEED")


def lookups(path):
    return "".join(f"{path}/{randint(1, 30)}\t\n" for _ in range(200))


def singles():
    return lines("/pte/check", pte, 1000)


# A usual body for each roll.
USUAL = {
    "/pte/check": pte,
    "/pte/command": pte_command,
    "/fdb/check": by_hero,
    "/fdb/command": fdb_command,
    "/fdb/opposed": lambda: opposed(2),
    "/fdb/party": lambda: heroes(4),
    "/fdb/attributes": dict,
}


def every_endpoint():
    """Rows of (name, workload, status)."""
    for suffix in ("", "/odds"):
        posts = {
            ("/pte/check", "typical"): (pte, 200),
            ("/pte/check", "largest"): (lambda: pte() | {"advantage": 2, "label": "🎲" * 200}, 200),
            ("/fdb/check", "typical"): (fdb, 200),
            ("/fdb/check", "20 modifiers, 1,000 known"): (largest_fdb, 3),
            ("/fdb/opposed", "2 participants"): (lambda: opposed(2), 200),
            ("/fdb/opposed", "100"): (lambda: opposed(100), 20),
            ("/fdb/opposed", "100 with 20 modifiers"): (lambda: opposed(100, True), 5),
            ("/fdb/opposed", "100 on 20 sides"): (lambda: sided(100), 20),
            ("/fdb/opposed", "2 lines"): (lambda: by_lines(2), 200),
            ("/fdb/opposed", "100 lines"): (lambda: by_lines(100), 20),
            ("/fdb/check", "a full hero"): (by_hero, 200),
            ("/fdb/party", "4 full heroes"): (lambda: heroes(4), 200),
            ("/fdb/party", "100 full heroes"): (lambda: heroes(100), 5),
            ("/pte/command", "typical"): (pte_command, 200),
            ("/fdb/command", "a full hero"): (fdb_command, 200),
            ("/fdb/command", "400 characters"): (lambda: {"command": "adv " * 100}, 1),
        }
        for (path, size), (make, count) in posts.items():
            yield f"`{path}{suffix}`, {size}", lines(path + suffix, make, count), 200
    yield "`/fdb/sheet`", lines("/fdb/sheet", sheet), 200
    yield "`/fdb/attributes`, rolled", lines("/fdb/attributes", dict), 200
    yield "`/fdb/attributes`, assigned", lines("/fdb/attributes", assigned), 200
    for count in (100, 1000):
        yield f"`/batch`, {count:,} mixed", lines("/batch", lambda n=count: mixed(n), 5), 200
    for path in ("/fdb/proficiency/%d", "/fdb/modifier/%d"):
        yield f"`{path[:-3]}`", "".join(f"{path % n}\t\n" for n in range(1, 99)), 200
    for path in ("/fdb/skills", "/healthz", "/openapi.json"):
        yield f"`{path}`", f"{path}\t\n", 200
    yield "422, a bad value", lines("/fdb/check", lambda: fdb() | {"dc": 12.5}), 422
    yield "422, a misspelt field", lines("/fdb/check", lambda: fdb() | {"advantge": 1}), 422


def costliest():
    for name, (path, body, status) in COSTLY.items():
        yield f"{name} ({status})", f"{path}\t{body.decode()}\n", status
