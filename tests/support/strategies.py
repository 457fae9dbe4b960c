"""Legal request bodies."""

from hypothesis import strategies as st

numbers = st.integers(-5, 25) | st.integers(-1000, 1000)
sources = {"advantage": st.integers(0, 4), "disadvantage": st.integers(0, 4)}
texts = st.text(max_size=30)
seeds = st.text(min_size=1, max_size=30)

pte_checks = st.fixed_dictionaries(
    {"success_rating": numbers},
    optional={"critical_rating": numbers, "bane": st.integers(0, 22), **sources},
)

_any_kind = {"level": st.integers(1, 30), **sources}
_situation = _any_kind | {
    "modifier": numbers,
    "modifiers": st.lists(
        st.fixed_dictionaries({"value": st.integers(-9, 9)}, optional={"label": texts}),
        max_size=3,
    ),
}
_unlevelled = {name: each for name, each in _situation.items() if name != "level"}
ranks = st.sampled_from(["unfamiliar", "familiar", "trained", "expert"])
attempts = st.one_of(
    st.fixed_dictionaries({}, optional=_situation),
    st.fixed_dictionaries({"kind": st.just("luck")}, optional=_any_kind),
    st.fixed_dictionaries({"kind": st.just("attribute"), "score": numbers}, optional=_situation),
    st.fixed_dictionaries(
        {
            "kind": st.sampled_from(["save", "skill"]),
            "score": numbers,
            "rank": ranks,
            "level": st.integers(1, 30),
        },
        optional=_unlevelled,
    ),
)
fdb_checks = st.builds(lambda attempt, dc: attempt | {"dc": dc}, attempts, st.none() | numbers)

participants = st.builds(
    lambda attempt, side: attempt | {"side": side}, attempts, st.sampled_from([None, "a", "b"])
)


def two_sides(party):
    return {each["side"] for each in party} not in ({"a"}, {"b"})


opposed_checks = st.fixed_dictionaries(
    {"participants": st.lists(participants, min_size=2, max_size=7).filter(two_sides)}
)

parties = st.fixed_dictionaries(
    {"dc": numbers, "participants": st.lists(attempts, min_size=1, max_size=5)}
)

ATTRIBUTES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
SKILLS = [
    *("climb", "parkour", "sneak", "swim", "tinker", "wriggle"),
    *("create", "emote", "inspect", "recall", "scavenge", "tend"),
    *("spear", "club", "dagger", "striking", "grappling", "evading"),
    *("sight", "sound", "scent", "space", "social", "sixth"),
]
ANA = {
    "name": "Ana",
    "level": 5,
    "scores": dict(zip(ATTRIBUTES, [16, 13, 12, 10, 9, 8], strict=True)),
    "skills": {"climb": "trained", "sneak": "expert"},
    "saves": {"dexterity": "familiar"},
    "known": ["Reed boat"],
}
heroes = st.fixed_dictionaries(
    {
        "level": st.integers(1, 22),
        "scores": st.fixed_dictionaries(dict.fromkeys(ATTRIBUTES, st.integers(1, 20))),
        "skills": st.dictionaries(st.sampled_from(SKILLS), ranks, min_size=8),
        "saves": st.dictionaries(st.sampled_from(ATTRIBUTES), ranks),
    }
)
situations = st.fixed_dictionaries({}, optional=_unlevelled)

rolls = st.one_of(
    st.tuples(st.just("/fdb/party"), parties),
    st.tuples(st.just("/pte/command"), st.just({"command": "12 adv"})),
    st.tuples(st.just("/fdb/command"), st.just({"command": "climb str dc 15", "hero": ANA})),
    st.tuples(st.just("/pte/check"), pte_checks),
    st.tuples(st.just("/fdb/check"), fdb_checks),
    st.tuples(st.just("/fdb/opposed"), opposed_checks),
    st.tuples(st.just("/fdb/attributes"), st.just({})),
)
