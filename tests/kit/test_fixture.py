"""The pytest plugin, in another project."""

import os
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from tests.support.harness import (
    CLEAN_ENV,
    EXAMPLES,
    ROOT,
    TIMEOUT,
    background,
    listening,
    run,
    until,
)

PYTEST = [
    sys.executable,
    "-m",
    "pytest",
    "-W",
    "error",
    "-p",
    "no:schemathesis",
    "-p",
    "no:hypothesispytest",
]


def test_the_example_passes_whatever_the_callers_variables(tmp_path):
    shutil.copy(EXAMPLES / "test_with_rollcheck.py", tmp_path)
    hostile = {
        "PORT": "x",
        "WEB_CONCURRENCY": "0",
        "ROLLCHECK_METRICS_PORT": "x",
        "ROLLCHECK_CORS_ORIGINS": "x",
    }
    assert "2 passed" in run(*PYTEST, cwd=tmp_path, env=CLEAN_ENV | hostile)


def test_a_suite_that_does_not_use_it_imports_no_framework(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "import sys\n"
        "def test_it():\n"
        "    assert 'rollcheck.testing.pytest_plugin' in sys.modules\n"
        "    assert not {'flask', 'marshmallow', 'msgspec'} & set(sys.modules)\n"
    )
    assert "1 passed" in run(*PYTEST, cwd=tmp_path)


def test_it_fails_with_the_services_own_message(tmp_path):
    (tmp_path / "test_it.py").write_text("def test_it(rollcheck_url): pass")
    (tmp_path / "flask.py").write_text("raise SystemExit('a broken install')")
    env = CLEAN_ENV | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(
        PYTEST, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=TIMEOUT
    )
    assert "Rollcheck did not start:\na broken install" in done.stdout


@pytest.mark.parametrize(
    ("ending", "status"),
    [("pass", 0), ("os.kill(os.getpid(), 9)", 9 if sys.platform == "win32" else -9)],
)
def test_no_process_is_left_behind(tmp_path, ending, status):
    (tmp_path / "test_it.py").write_text(
        "import os, pathlib\n"
        "def test_it(rollcheck_url):\n"
        "    pathlib.Path('url').write_text(rollcheck_url)\n"
        f"    {ending}\n"
    )
    assert (
        subprocess.run(PYTEST, cwd=tmp_path, capture_output=True, timeout=TIMEOUT).returncode
        == status
    )
    until(lambda: not listening(urlsplit((tmp_path / "url").read_text()).port))


FORKING = """
import os, pathlib
from concurrent.futures import ProcessPoolExecutor

POOL = ProcessPoolExecutor(1)

def test_it(rollcheck_url):
    pathlib.Path("url").write_text(rollcheck_url)
    assert POOL.submit(abs, -1).result() == 1
"""


@pytest.mark.parametrize(("ending", "passes"), [("", True), ("    os._exit(3)", False)])
def test_a_forked_child_of_the_suite_does_not_keep_the_service_alive(tmp_path, ending, passes):
    (tmp_path / "test_it.py").write_text(FORKING + ending)
    with background(*PYTEST, "-W", "ignore::DeprecationWarning", cwd=tmp_path) as suite:
        assert (suite.wait(TIMEOUT) == 0) is passes
        until(lambda: not listening(urlsplit((tmp_path / "url").read_text()).port))


OLD_PROJECT = """
import importlib.metadata, importlib.util, json, urllib.request

def test_it(rollcheck_url, find_seed):
    assert importlib.metadata.version("marshmallow").startswith("3.")
    assert importlib.util.find_spec("rollcheck") is None
    body = {"seed": find_seed("/fdb/check", {}, "result>=20")}
    url = f"{rollcheck_url}/fdb/check"
    with urllib.request.urlopen(url, json.dumps(body).encode()) as response:
        assert json.load(response)["result"] == 20
"""


@pytest.mark.slow
def test_a_project_on_marshmallow_3_uses_rollcheck_as_a_tool(tmp_path):
    env = CLEAN_ENV | {"PIPX_HOME": str(tmp_path / "pipx"), "PIPX_BIN_DIR": str(tmp_path / "bin")}
    env |= {"PIPX_MAN_DIR": str(tmp_path / "man"), "PYTHONPATH": ""}
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "marshmallow<4", "pytest", "pipx", env=env)
    run(tmp_path / "venv/bin/pipx", "install", ROOT, env=env)
    shutil.copy(EXAMPLES / "pytest-tool/conftest.py", tmp_path)
    (tmp_path / "test_it.py").write_text(OLD_PROJECT)
    env["PATH"] = f"{tmp_path / 'bin'}{os.pathsep}{env['PATH']}"
    assert "1 passed" in run(tmp_path / "venv/bin/pytest", "test_it.py", cwd=tmp_path, env=env)
