"""The wheel in Windows Python, under Wine."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path

import pytest
import requests
from packaging.requirements import Requirement

from tests.clients.plan import CALLS
from tests.support.harness import (
    CLEAN_ENV,
    EXAMPLES,
    ROOT,
    TIMEOUT,
    background,
    need,
    run,
    unavailable,
)

pytestmark = pytest.mark.slow

WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "extra": ""}


class Wine:
    def __init__(self, folder, python):
        self.folder = folder
        self.env = {
            name: value
            for name, value in CLEAN_ENV.items()
            if not name.startswith(("PIP_", "PYTHON"))
        }
        path = f"Z:{python};Z:{python}/Library/bin".replace("/", "\\")
        self.env |= {"WINEPREFIX": str(folder / "prefix"), "WINEDEBUG": "-all", "WINEPATH": path}
        self.env["WINEDLLOVERRIDES"] = "mscoree,mshtml="  # Or Wine offers to download them.

    def __call__(self, *command):
        # Windows Python needs pipes for all three of its streams.
        return run(need("wine"), *command, env=self.env, cwd=self.folder, input="")


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    python = Path(
        os.environ.get("WINDOWS_PYTHON") or unavailable("WINDOWS_PYTHON is not set: see .ci/run")
    )
    folder = tmp_path_factory.mktemp("windows")
    pip, wine = [sys.executable, "-m", "pip"], Wine(folder, python)
    run(*pip, "wheel", "--no-deps", "--wheel-dir", folder / "wheels", ROOT)
    # pip reads markers as the machine that it runs on, so they are settled here.
    needs = [Requirement(each) for each in requires("rollcheck")]
    names = [
        f"{each.name}{each.specifier}"
        for each in needs
        if not each.marker or each.marker.evaluate(WINDOWS)
    ]
    platform = ["--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:"]
    run(
        *pip,
        "download",
        *platform,
        "--dest",
        folder / "wheels",
        *names,
        "pytest",
        "requests",
        "colorama",
    )
    (folder / "prefix").mkdir()
    subprocess.run([need("wineserver"), "--persistent"], env=wine.env, check=True)
    try:
        # No pipe: the services that this starts would hold one open.
        for command in (["wineboot", "-i"], ["winecfg", "-v", "win10"]):
            subprocess.run([need("wine"), *command], env=wine.env, timeout=300, check=True)
        wine(python / "python.exe", "-m", "venv", "venv")
        wine(
            "venv/Scripts/pip.exe",
            "install",
            "--no-index",
            "--find-links=wheels",
            "rollcheck",
            "pytest",
            "requests",
        )
        yield wine
    finally:
        subprocess.run([need("wineserver"), "--kill"], env=wine.env, check=False)


def test_the_fixture_and_find_seed_work(wine):
    shutil.copy(EXAMPLES / "test_with_rollcheck.py", wine.folder)
    printed = wine("venv/Scripts/pytest.exe", "test_with_rollcheck.py")
    assert "platform win32" in printed
    assert "2 passed" in printed


def test_the_seed_command_works(wine):
    want = ["--want", "natural=12", "--want", 'seed="42"']
    assert wine("venv/Scripts/rollcheck.exe", "seed", "/fdb/check", '{"dc": 15}', *want) == "42\n"


def test_idle_connections_are_not_kept_for_long(wine):
    code = "import rollcheck.cli; print(rollcheck.cli.read_settings().keep_alive)"
    assert wine("venv/Scripts/python.exe", "-c", code) == "75\n"


def test_it_serves_the_same_responses_from_one_process(wine, live):
    command = [
        need("wine"),
        "venv/Scripts/rollcheck.exe",
        "--port=0",
        "--workers=2",
        "--metrics-port=0",
    ]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with background(*command, env=wine.env, cwd=wine.folder, **pipes) as process:
        first = json.loads(process.stdout.readline())["message"]
        url, metrics = re.findall(r"http://\S+", first)
        assert first.replace(url, live.url).startswith(
            json.loads(live.output().splitlines()[0])["message"]
        )
        assert b"one process, not the 2" in process.stderr.readline()
        for call in CALLS:
            response, ours = (
                requests.post(url + call.path, json=call.body, timeout=TIMEOUT),
                live.post(call.path, call.body),
            )
            assert (response.status_code, response.content) == (ours.status_code, ours.content)
            assert json.loads(process.stdout.readline())["route"] == call.path
        for page in ("/static/playground/main.js", "/openapi.yaml", "/static/playground"):
            response, ours = requests.get(url + page, timeout=TIMEOUT), live.get(page)
            assert (response.headers["Content-Type"], response.content) == (
                ours.headers["Content-Type"],
                ours.content,
            )
        counted = requests.get(metrics, timeout=TIMEOUT).text
        assert 'rollcheck_requests_total{route="/batch",status="200"} 2' in counted
