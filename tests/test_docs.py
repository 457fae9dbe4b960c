"""The manual's examples are run, and its links followed."""

import json
import os
import re
from functools import partial

import pytest

from tests.support.harness import BIN, CLEAN_ENV, DEFAULT_URL, ROOT, need, run
from tools import errors_page

PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
EXAMPLES = [
    pytest.param(command, output, id=f"{page.name} {index}")
    for page, text in sorted(PAGES.items())
    for index, (command, output) in enumerate(
        re.findall(r"```console\n\$ ((?:.*\\\n)*.*)\n([^$]*?)```", text)
    )
]


def test_every_console_example_is_found():
    assert len(EXAMPLES) == sum(text.count("\n$ ") for text in PAGES.values()) > 0


@pytest.mark.parametrize(("command", "shown"), EXAMPLES)
def test_an_example_prints_what_is_shown(live, command, shown):
    for program in set(re.findall(r"(?:^|\| )(\w+)", command)) - {"rollcheck"}:
        need(program)
    env = CLEAN_ENV | {"PATH": f"{BIN}{os.pathsep}{CLEAN_ENV['PATH']}"}
    printed = run(need("sh"), "-c", command.replace(DEFAULT_URL, live.url), cwd=ROOT, env=env)
    if shown.startswith(("{", "[")):  # The pages wrap JSON to fit.
        assert json.loads(printed) == json.loads(shown)
    else:
        assert printed == shown


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_every_link_points_to_an_existing_file(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", PAGES[page])
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_table_of_reasons_is_current():
    assert PAGES[errors_page.PAGE] == errors_page.current_text(), "stale: run `make openapi`"


def test_the_bot_example_makes_one_roll_from_the_players_lines(live):
    [code] = re.findall(r"```python\n(.*?)```", PAGES[ROOT / "docs/clients.md"], re.DOTALL)
    exec(code, scope := {})
    roll = partial(scope["table_check"], live.url)
    posted = roll({"Ana": "!fdb +30", "Bo": "!fdb adv"})
    assert re.fullmatch(r"Ana \(.*\) wins against Bo \(\d+\)\.", posted)
    assert roll({"Ana": "+3", "Bo": "3"}).startswith('Bo: Is "3"')
    assert roll({"Ana": "+30 # quietly", "Bo": "-30 dc 12"}, dc=12).startswith("1 of 2 over DC 12")
    darkness = {"Ana": {"modifier": -60, "disadvantage": 1}}
    assert roll({"Ana": "!fdb +30 # quietly", "Bo": "!fdb"}, from_gm=darkness).startswith("Bo (")
    assert len(roll({f"{n} {'x' * 40}": "+1" for n in range(12)}, dc=12)) > 500
