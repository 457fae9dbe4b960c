"""Starts Rollcheck as a separate tool, so your project shares no dependency with it.

Install it first, with `pipx install path/to/rollcheck` or `uv tool install path/to/rollcheck`.
"""

import json
import re
import subprocess

import pytest


@pytest.fixture(scope="session")
def rollcheck_url():
    """The URL of a service that runs on a free port until the tests end."""
    command = ["rollcheck", "--host=127.0.0.1", "--port=0", "--workers=1", "--no-access-log"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as service:
        try:
            address = re.search(r"http://\S+", service.stdout.readline())
            assert address, "Rollcheck did not start. Its error is in the captured stderr."
            yield address[0]
        finally:
            service.terminate()


@pytest.fixture(scope="session")
def find_seed():
    """Use it like this: find_seed("/fdb/check", {"dc": 15}, "outcome=tie")."""

    def find(path, body, *wanted):
        flags = [f"--want={each}" for each in wanted]
        command = ["rollcheck", "seed", path, json.dumps(body), *flags]
        return subprocess.check_output(command, text=True).strip()

    return find
