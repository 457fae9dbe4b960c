"""The fixture `rollcheck_url`. pytest loads this for every suite, so it imports very little."""

import os
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator

import pytest

_TIMEOUT_SECONDS = 60
# The service stops when its standard input closes, which also happens if pytest is killed.
_SERVICE = """
import os, signal, threading
from rollcheck.cli import main

def follow(pipe):
    os.read(pipe, 1)
    os.kill(os.getpid(), signal.SIGTERM)

threading.Thread(target=follow, args=[os.dup(0)], daemon=True).start()
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
main()
"""
_SETTING = re.compile("ROLLCHECK_.*|PORT|WEB_CONCURRENCY")
_FLAGS = ("--host=127.0.0.1", "--port=0", "--workers=1", "--no-access-log")


@pytest.fixture(scope="session")
def rollcheck_url() -> Iterator[str]:
    """The URL of a Rollcheck service that runs on a free port until the test session ends."""
    # With -P, a file in the caller's folder cannot shadow a module.
    command = [sys.executable, "-P", "-c", _SERVICE, *_FLAGS]
    env = {name: value for name, value in os.environ.items() if not _SETTING.fullmatch(name)}
    pipe = subprocess.PIPE
    with (
        tempfile.TemporaryFile() as errors,
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=errors, env=env) as service,
    ):
        assert service.stdin
        assert service.stdout
        if sys.platform != "win32":
            # A forked child, such as a ProcessPoolExecutor's, would keep the pipe open.
            os.register_at_fork(after_in_child=service.stdin.close)
        watch = threading.Timer(_TIMEOUT_SECONDS, service.kill)
        watch.start()
        try:
            lines = (re.search(rb"Rollcheck \S+ is at (\S+)", line) for line in service.stdout)
            found = next(filter(None, lines), None)
            watch.cancel()
            if found is None:
                errors.seek(0)
                output = errors.read().decode(errors="replace").strip() or "It printed nothing."
                pytest.fail(f"Rollcheck did not start:\n{output}", pytrace=False)
            yield found[1].decode()
        finally:
            watch.cancel()
            service.stdin.close()
            if sys.platform != "win32":
                service.terminate()
            try:
                service.wait(_TIMEOUT_SECONDS)
            finally:
                service.kill()
