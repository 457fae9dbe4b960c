"""Installed as users install it, and run away from the checkout."""

import re
import sys
import zipfile

import pytest

from rollcheck import __version__
from tests.support.harness import ROOT, need, run, serve

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("source", ["wheel", "git URL"])
def test_an_installed_copy_serves_checks_and_pages(tmp_path, source):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip = tmp_path / "venv/bin/pip"
    if source == "wheel":
        run(pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        with zipfile.ZipFile(*tmp_path.glob("rollcheck-*.whl")) as wheel:
            top = {name.split("/")[0] for name in wheel.namelist()}
        assert top == {"rollcheck", f"rollcheck-{__version__}.dist-info"}
        # Only wheels: users need not have a compiler.
        run(pip, "install", "--only-binary=:all:", *tmp_path.glob("rollcheck-*.whl"))
    else:
        need("git")
        run(pip, "install", f"git+{ROOT.as_uri()}")
    with serve(command=[tmp_path / "venv/bin/rollcheck"], cwd=tmp_path) as service:
        check = service.post("/pte/check", {"success_rating": 12, "advantage": 1, "seed": 42})
        assert (check.json()["outcome"], check.json()["result"]) == ("success", 5)
        for page in ["/", "/docs"]:
            links = re.findall(r'="\.(/[^"]+)"', service.get(page).text)
            assert len(links) >= 3
            assert {service.get(link).status_code for link in links} == {200}


def test_make_run_works_in_a_fresh_clone(tmp_path):
    run(need("git"), "clone", ROOT, tmp_path)
    command = [need("make"), "run", f"PYTHON={sys.executable}"]
    for installs in (True, False):
        with serve(command=command, cwd=tmp_path, env={"MAKEFLAGS": "", "ARGS": ""}) as service:
            assert service.post("/fdb/check", {"seed": 42}).json()["natural"] == 12
            assert ("Installing" in service.output()) is installs
