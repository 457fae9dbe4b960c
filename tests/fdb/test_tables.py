import pytest

MODIFIERS = {
    -3: [-1000, 0, 2],
    -2: [3, 4, 5],
    -1: [6, 7, 8],
    0: [9, 10, 11, 12],
    1: [13, 14, 15],
    2: [16, 17, 18],
    3: [19, 20, 1000],
}
PROFICIENCY = {1: [1], 2: [2, 3], 3: [4, 5, 6], 4: range(7, 12), 5: range(12, 20), 6: [20, 1000]}
SKILLS = {
    "athletic": "climb parkour sneak swim tinker wriggle",
    "cerebral": "create emote inspect recall scavenge tend",
    "combat": "spear club dagger striking grappling evading",
    "sensory": "sight sound scent space social sixth",
}


@pytest.mark.parametrize(("modifier", "scores"), MODIFIERS.items())
def test_modifiers(both, modifier, scores):
    for score in scores:
        assert both.get(f"/fdb/modifier/{score}") == {"score": score, "modifier": modifier}


@pytest.mark.parametrize(("bonus", "levels"), PROFICIENCY.items())
def test_proficiency_with_18_and_19_at_five(api, bonus, levels):
    for level in levels:
        assert api.get(f"/fdb/proficiency/{level}") == {"level": level, "proficiency_bonus": bonus}


@pytest.mark.parametrize("typed", ["+13", "%2B13", "%2013", "013"])
def test_a_path_value_is_read_like_a_field(both, typed):
    assert both.get(f"/fdb/modifier/{typed}") == {"score": 13, "modifier": 1}


@pytest.mark.parametrize(
    ("path", "pointer", "code"),
    [
        ("proficiency/0", "/level", "out_of_range"),
        ("proficiency/1001", "/level", "out_of_range"),
        ("proficiency/five", "/level", "invalid"),
        ("modifier/12.7", "/score", "invalid"),
        ("modifier/%ff", "/score", "invalid"),
        ("modifier/-1001", "/score", "out_of_range"),
    ],
)
def test_a_bad_path_value(both, path, pointer, code):
    [error] = both.problem(both.send("GET", f"/fdb/{path}"), 422)["errors"]
    assert (error["pointer"], error["code"]) == (pointer, code)


def test_the_24_skills(api):
    skills = api.get("/fdb/skills")["skills"]
    assert [(skill["group"], skill["name"]) for skill in skills] == [
        (group, name) for group, names in SKILLS.items() for name in names.split()
    ]
    assert [skill["name"] for skill in skills if skill["needs_knowledge"]] == ["create", "recall"]
    assert len({skill["description"] for skill in skills}) == 24


@pytest.mark.parametrize(
    ("path", "cache_control"),
    [
        ("/fdb/proficiency/5", "private, max-age=86400"),
        ("/fdb/modifier/16", "private, max-age=86400"),
        ("/fdb/skills", "private, max-age=86400"),
        ("/fdb/proficiency/0", None),
        ("/healthz", "no-store"),
        ("/static/playground/added-in-the-next-release.js", "no-store"),
        ("/", "no-cache"),
        ("/docs", "no-cache"),
        ("/openapi.json", "no-cache"),
        ("/openapi.yaml?v=1", "no-cache"),
        ("/static/playground/main.js?v=1", "no-cache"),
    ],
)
def test_only_the_tables_may_be_cached_and_only_by_the_client(both, path, cache_control):
    assert both.send("GET", path).headers.get("Cache-Control") == cache_control
