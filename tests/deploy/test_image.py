"""The Dockerfile, built by buildah on a Debian stand-in for the public base image."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.harness import (
    CLEAN_ENV,
    ROLLCHECK,
    ROOT,
    TIMEOUT,
    children_of,
    free_port,
    need,
    run,
    serve,
    unavailable,
)

pytestmark = pytest.mark.slow

ENV = CLEAN_ENV | {"BUILDAH_ISOLATION": "chroot"}


@pytest.fixture(scope="module")
def buildah(tmp_path_factory):
    """The start of a buildah command, with the image `rollcheck` in a store of its own."""
    if os.geteuid() != 0:
        unavailable("debootstrap needs root")
    work = tmp_path_factory.mktemp("image")
    command = [need("buildah"), "--storage-driver=vfs", f"--root={work}/s", f"--runroot={work}/r"]
    packages = "--include=python3,python3-dev,python3-venv,ca-certificates"
    run(need("debootstrap"), "--variant=minbase", packages, "bookworm", work / "base")
    run(*command, "from", "--name", "base", "scratch", env=ENV)
    run(*command, "add", "base", work / "base", "/", env=ENV)
    run(*command, "commit", "--rm", "base", "stand-in", env=ENV)
    # The build gets its wheels from a folder, so it needs no network settings of this host's.
    download = [sys.executable, "-m", "pip", "download", "--dest", work / "wheels"]
    download += ["--python-version=3.11", "--only-binary=:all:"]
    run(*download, "--no-deps", "--requirement", ROOT / "requirements.lock")
    (work / "pip.conf").write_text("[global]\nno-index = true\nfind-links = /wheels\n")
    run(
        *(*command, "build", "--pull-never", "--format=docker", "--tag=rollcheck"),
        *("--build-arg=BASE=localhost/stand-in", f"--volume={work}/wheels:/wheels:ro"),
        *(f"--volume={work}/pip.conf:/etc/pip.conf:ro", ROOT),
        env=ENV,
    )
    run(*command, "from", "--pull-never", "--name", "box", "rollcheck", env=ENV)
    yield command
    shutil.rmtree(work)


def test_the_image_rolls_a_check_with_nothing_writable_but_dev_shm(
    buildah, tmp_path, tmp_path_factory
):
    config = json.loads(run(*buildah, "inspect", "--type=image", "rollcheck"))["Docker"]["config"]
    port = free_port()
    locked = [f"--volume={tmp_path}:{path}:ro" for path in ("/tmp", "/var/tmp", "/run/lock")]
    (shared := tmp_path_factory.mktemp("shm")).chmod(0o777)
    inside = [
        *buildah,
        "run",
        *locked,
        f"--volume={shared}:/dev/shm",
        "--env=ROLLCHECK_METRICS_PORT=0",
        "box",
    ]
    health_check = [*inside, *config["Healthcheck"]["Test"][1:]]
    assert config["User"] == "10001:10001"
    assert run(*inside, "id", "-u", env=ENV) == "10001\n"
    writable = "find / -xdev ( -type d -o -type f ) -writable -print -o ! -readable -prune"
    assert run(*inside, *writable.split(), env=ENV) == ""
    where = "import rollcheck.core.dice as dice; print(dice.__file__)"
    assert run(*inside, "python3", "-c", where, env=ENV).endswith(".so\n")
    assert "hatchling" not in run(*inside, "find", "/opt/rollcheck", "-maxdepth", "4", env=ENV)
    assert subprocess.run(health_check, env=ENV, capture_output=True).returncode != 0

    with serve(f"--port={port}", command=[*inside, *config["Entrypoint"]], env=ENV) as service:
        assert f"http://0.0.0.0:{port}" in service.output()
        assert service.post("/fdb/check", {"seed": 42}).json()["natural"] == 12
        assert service.get("/docs").ok
        run(*health_check, env=ENV)
        os.kill(entry_process(service.process.pid), signal.SIGTERM)
        assert service.process.wait(TIMEOUT) == 0


def test_the_health_check_passes_on_every_address_where_ipv6_is_off(tmp_path):
    if os.geteuid() != 0:
        unavailable("a network namespace needs root")
    command = re.search(r"CMD (\[.*?\])\n", (ROOT / "Dockerfile").read_text(), re.DOTALL)[1]
    _, *check = json.loads(command.replace("\\\n", ""))
    script = "ip link set lo up && echo 1 > /proc/sys/net/ipv6/conf/all/disable_ipv6; exec $0"
    env = {"ROLLCHECK_HOST": "::", "ROLLCHECK_URL_FILE": str(tmp_path / "url")}
    isolated = [need("unshare"), "--net", "sh", "-c", script, ROLLCHECK]
    with serve(command=isolated, env=env) as service:
        inside = [need("nsenter"), f"--net=/proc/{service.process.pid}/ns/net"]
        assert "inet6" not in run(*inside, need("ip"), "address")
        run(*inside, sys.executable, *check, env=CLEAN_ENV | env)


def entry_process(pid):
    """The first process below buildah's own. It must be the service, with no shell above it."""
    while b"buildah" in Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")[0]:
        [pid] = children_of(pid)
    assert b"/opt/rollcheck/bin/rollcheck" in Path(f"/proc/{pid}/cmdline").read_bytes()
    return pid
