"""The playground's model, in Node. Faults are put back to show that the tests notice them."""

import re
import shutil
import subprocess
from graphlib import TopologicalSorter

import pytest

from tests.support.harness import CLEAN_ENV, ROOT, need, run

SOURCE = ROOT / "service/rollcheck/static/playground"


def test_the_modules_import_each_other_in_no_circle():
    imports = {
        module: [
            (module.parent / name).resolve()
            for name in re.findall(r'(?m)^(?:import|}) .*from "(.*)";', module.read_text("utf-8"))
        ]
        for module in SOURCE.resolve().rglob("*.js")
    }
    assert list(TopologicalSorter(imports).static_order())[-1].name == "main.js"


@pytest.fixture(scope="module")
def run_in_node(live):
    need("npm")
    run(need("make"), "node_modules", cwd=ROOT)

    def run_in_node(source, **env):
        env |= {"PLAYGROUND_SOURCE": source.as_uri(), "ROLLCHECK_URL": live.url}
        command = [need("node"), ROOT / "tests/playground/promises.test.js"]
        return subprocess.run(command, env=CLEAN_ENV | env, capture_output=True, encoding="utf-8")

    return run_in_node


@pytest.mark.slow
def test_the_promises_hold_in_random_sequences_of_actions(run_in_node):
    done = run_in_node(SOURCE)
    assert done.returncode == 0, done.stdout + done.stderr


# For each fault: the promise that it breaks, the module, its right code, and the faulty code.
FAULTS = {
    "example rows hold values": (
        *(1, "forms", "dc: 12, participants: [{}, {}]"),
        'dc: 12, participants: [{ name: "Scout", modifier: 4 }]',
    ),
    "picking a hero erases a name": (
        *(1, "forms", 'form.kind = "skill";'),
        'form.kind = "skill"; if (form.name) form.name = "";',
    ),
    "a typed seed is ignored": (1, "rolling", "form.seed.trim() ? form.seed : null", "null"),
    "entered dice are used twice": (1, "rolling", "path !== line)", 'path === "seed")'),
    "a second Roll is sent": (1, "rolling", "table.isRolling || ", ""),
    "Back changes the chat box": (2, "navigation", "if (own && section.line)", "if (false)"),
    "a refused line replaces the next": (
        2,
        "rolling",
        "state.form[line] ||=",
        "state.form[line] =",
    ),
    "a half-typed line has an error": (2, "screen", "(section.line ?", "(false ?"),
    "a refusal outlasts a later action": (3, "table", "this.message = null;\n    return", "return"),
    "an old refusal covers a later roll": (3, "table", "action === this.latestAction", "true"),
    "full storage has no warning": (3, "screen", "table.heroes.hasUnsaved", "false"),
    "a damaged hero counts as restored": (4, "files", "if (!item.sheet)", "if (false)"),
    "an export counts as a backup": (
        *(4, "roster", "  download(table, heroName(hero),"),
        "  table.heroes.items.map((item) => table.heroes.markAsBackedUp(item)) &&"
        " download(table, heroName(hero),",
    ),
    "a link's hero is never a saved one": (4, "heroes", "sameIdFirst)?.id ?? copy", "[]) ?? copy"),
    "a download counts as saved": (4, "screen", "No hero has changed", "Every hero is backed up"),
    "a seed claims entered dice": (4, "screen", "rolled.length === checks.length", "true"),
    "a half is rounded up": (4, "text", "return isHalf", "return false"),
    "Windows-1252 is stored": (5, "files", "fatal: true", "fatal: false"),
    "a corrected item is refused": (5, "files", "isObject(json.hero) &&", "false &&"),
    "a second import is stored": (5, "roster", "twin ?? heroes.add", "heroes.add"),
    "namesakes look alike": (5, "heroes", "item.id.slice(-4)", '"copy"'),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_that_is_put_back_is_noticed(run_in_node, tmp_path, fault):
    promise, module, right, faulty = FAULTS[fault]
    shutil.copy(ROOT / "package.json", tmp_path)
    file = shutil.copytree(SOURCE / "model", tmp_path / "model") / f"{module}.js"
    code = file.read_text("utf-8")
    assert code.count(right) == 1
    file.write_text(code.replace(right, faulty), "utf-8")
    done = run_in_node(tmp_path, NO_SHRINK="1")
    assert (done.returncode, f"Promise {promise}:" in done.stdout) == (1, True), done.stdout
