"""With ROLLCHECK_COMPILE=1, a wheel also holds its busiest modules, compiled by Cython."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILES = os.environ.get("ROLLCHECK_COMPILE") == "1"
# The rest of `server/` and `web/` gains too little. See docs/contributing.md.
HOT_MODULES = (
    "core/**/*.py",
    "games/*/**/*.py",
    "schema/*.py",
    "web/batch.py",
    "server/worker/*.py",
)
DECLARATIONS = ("__init__", "reasons", "routes", "skills")


class CompileHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        project = tomllib.loads(Path(self.root, "pyproject.toml").read_text("utf-8"))
        return list(project["dependency-groups"]["compile"]) if COMPILES else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not COMPILES or version == "editable":
            return
        self.work = tempfile.TemporaryDirectory()
        package = shutil.copytree(
            Path(self.root, "service/rollcheck"), Path(self.work.name, "rollcheck")
        )
        sources = [
            each
            for pattern in HOT_MODULES
            for each in package.glob(pattern)
            if each.stem not in DECLARATIONS
        ]
        # With annotations as types, Cython would change what the code accepts.
        options = [
            "--inplace",
            "--quiet",
            f"--parallel={os.cpu_count()}",
            "-X",
            "annotation_typing=False",
        ]
        env = os.environ | {"CFLAGS": f"-O2 -g0 -DNDEBUG {os.environ.get('CFLAGS', '')}"}
        command = [sys.executable, "-m", "Cython.Build.Cythonize", *options, *map(str, sources)]
        subprocess.run(command, cwd=self.work.name, env=env, check=True)
        for built in [*package.rglob("*.so"), *package.rglob("*.pyd")]:
            build_data["force_include"][str(built)] = built.relative_to(self.work.name).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if hasattr(self, "work"):
            self.work.cleanup()
