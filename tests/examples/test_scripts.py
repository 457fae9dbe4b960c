"""The examples that run as programs."""

import re
import shutil
import socket

import pytest

from tests.clients.future import later_release
from tests.support.harness import BIN, CLEAN_ENV, EXAMPLES, ROOT, example, need, run
from tests.support.vectors import each_vector

pytestmark = pytest.mark.slow


@pytest.fixture
def chat(tmp_path, live):
    def chat(line, url=live.url, more=""):
        need("curl")
        (tmp_path / "global.lua").write_text(example("tabletop-simulator.lua", url) + more, "utf-8")
        return run(need("lua5.4"), ROOT / "tests/examples/game.lua", tmp_path / "global.lua", line)

    return chat


def test_the_lua_script_rolls_from_chat(chat):
    assert re.fullmatch(r".* Wanda rolled \d+, .*\n", chat("!pte 12"))
    told = chat("!FDB +30 dc 10 # [b]Þórr's leap")
    assert re.fullmatch(r"\(b\)Þórr's leap: Success with .* \+ 30 .* over DC 10\.\n", told)
    assert chat("good game") == ""


def test_the_lua_script_keeps_names_and_labels_past_latin_1(chat):
    label = 'Łoś ŝ Ģ Ŝ č 龍 🎲 "\\'  # Their low bytes are those of [ ] " \\ and a line's end.
    assert chat(f"!pte 12 # {label}").startswith(f"{label}: ")
    scores = "{ str = 16, dex = 9, con = 9, int = 9, wis = 9, cha = 9 }"
    rest = 'name = "Żaneta", level = 1, known = { "łódź" }, skills = {}'
    hero = f"HEROES.White = {{ scores = {scores}, {rest} }}"
    assert chat('!fdb create str "Łódź"', more=hero).startswith(
        "Żaneta's create check (Łódź) rolled"
    )


def test_the_lua_script_says_what_went_wrong(chat):
    assert chat("!pte 1.5") == 'To Wanda: Rollcheck: "1.5" is not a whole number.\n'
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        assert (
            chat("!pte 1", f"http://127.0.0.1:{not_listening.getsockname()[1]}")
            == "To Wanda: Rollcheck: No response\n"
        )


def recomputed(*arguments):
    printed = run(need("node"), EXAMPLES / "verify.mjs", *map(str, arguments))
    return [int(face) for face in printed.split()]


@each_vector
def test_verify_mjs_gives_the_known_dice(vector):
    assert recomputed(vector["seed"], 40) == vector["d20"]
    assert recomputed(vector["seed"], 21, 6) == vector["d6"]


def test_verify_mjs_recomputes_a_participant_in_a_batch(live):
    opposed = {"path": "/fdb/opposed", "body": {"participants": [{"advantage": 1}, {}]}}
    batch = live.post("/batch", {"requests": [opposed] * 2}).json()
    dice = batch["results"][1]["body"]["participants"][0]["dice"]
    assert recomputed(batch["seed"], 2, 20, 1, 0) == [die["value"] for die in dice]


def test_the_vitest_example_starts_the_service_and_passes(tmp_path):
    project = shutil.copytree(
        EXAMPLES / "vitest", tmp_path / "it", ignore=shutil.ignore_patterns("node_modules")
    )
    env = CLEAN_ENV | {"PATH": f"{BIN}:{CLEAN_ENV['PATH']}", "NO_COLOR": "1"}
    run(need("npm"), "install", "--ignore-scripts", cwd=project)
    assert "1 passed" in run(need("npm"), "test", cwd=project, env=env)


def test_the_typescript_client_passes_its_type_check_and_calls(tmp_path, live):
    project = tmp_path / "docs/examples/typescript"
    shutil.copytree(EXAMPLES / "typescript", project, ignore=shutil.ignore_patterns("node_modules"))
    shutil.copy(ROOT / "openapi.yaml", tmp_path)
    npm = need("npm")
    run(npm, "install", "--ignore-scripts", cwd=project)
    printed = run(npm, "start", "--", live.url, cwd=project)
    assert printed.splitlines()[-3:] == ["success 12", "chance 2/5", "bonus 2"]
    with later_release(live) as url:
        assert run(need("node"), "client.ts", url, cwd=project) in printed

    # The types must accept the first lines without a cast, and refuse each of the others.
    with (project / "client.ts").open("a") as client:
        client.write(f"""
            import type {{ components }} from "./rollcheck.js";
            const hero: components["schemas"]["FdbHero"] = {(EXAMPLES / "ana.json").read_text()};
            const skill = (await client.GET("/fdb/skills")).data!.skills[0].name;
            client.POST("/fdb/check", {{ body: {{ hero, skill }} }});
        """)
        for wrong in (
            'client.POST("/pte/check", { body: {} });',
            'client.POST("/fdb/check", { body: { kind: "magic" } });',
            'client.POST("/batch", { body: { requests: [{ path: "/pte/check", body: {} }] } });',
            'batch.data.results.map((each) => each.path === "/pte/check" && each.body.boosts);',
        ):
            client.write(f"// @ts-expect-error\n{wrong}\n")
    run(npm, "run", "check", cwd=project)
