"""Real processes for the tests and the benchmark."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
import requests

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "docs/examples"
BIN = Path(sys.executable).parent
ROLLCHECK = BIN / "rollcheck"
DEFAULT_URL = "http://127.0.0.1:8000"
MIB = 1024 * 1024
TIMEOUT = 30  # Seconds: a guard against a hang, never a measure of speed.

# A developer's own settings must not reach the service under test.
CLEAN_ENV = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith("ROLLCHECK_") and name not in ("PORT", "WEB_CONCURRENCY")
}


def unavailable(reason):
    """Skip, except in CI, which must install everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need(program):
    found = shutil.which(program, path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
    return found or unavailable(f"{program} is not installed")


def run(*command, timeout=600, env=CLEAN_ENV, **options):
    """A command's output, which is shown if it fails."""
    done = subprocess.run(
        command,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=timeout,
        env=env,
        **options,
    )
    assert done.returncode == 0, f"{command}\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done.stdout


def example(name, url):
    """An example's text, aimed at the service under test."""
    text = (EXAMPLES / name).read_text("utf-8")
    assert DEFAULT_URL in text
    return text.replace(DEFAULT_URL, url)


def until(condition, timeout=TIMEOUT):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)
    return result


_ports_given = set()


def free_port():
    """Never the same one twice: its first taker may have yet to bind it."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            port = listener.getsockname()[1]
        if port not in _ports_given:
            _ports_given.add(port)
            return port


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def background(*command, env=CLEAN_ENV, **options):
    """A process that is ended, with its children, on the way out."""
    with subprocess.Popen(command, env=env, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(12)
            if sys.platform != "win32":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)


def children_of(parent):
    table = run(need("ps"), "-A", "-o", "pid=,ppid=").splitlines()
    return [int(pid) for pid, ppid in map(str.split, table) if int(ppid) == parent]


def memory_of(pid, kind="VmRSS"):
    """In MiB."""
    return int(re.search(rf"{kind}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


class Service:
    def __init__(self, process, log):
        self.process, self.log = process, log

        def announced():
            found = re.search(r"http://\S+:(\d+)", self.output())
            assert found or process.poll() is None, self.output()
            return found

        self.port = int(until(announced, 300)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def output(self):
        return self.log.read_text()

    def request(self, method, path, **options):
        return requests.request(
            method, self.url + path, timeout=TIMEOUT, allow_redirects=False, **options
        )

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, json=None, **options):
        return self.request("POST", path, json=json, **options)

    def connect(self, first_bytes=b""):
        connection = socket.create_connection(("127.0.0.1", self.port), TIMEOUT)
        connection.sendall(first_bytes)
        return connection

    def workers(self):
        return children_of(self.process.pid)

    @contextmanager
    def only_worker(self, worker):
        """Pauses every other worker, so that any response must come from this one."""
        others = [pid for pid in self.workers() if pid != worker]
        try:
            for pid in others:
                os.kill(pid, signal.SIGSTOP)
                until(lambda pid=pid: "T" in run(need("ps"), "-o", "state=", "-p", str(pid)))
            yield
        finally:
            for pid in others:
                os.kill(pid, signal.SIGCONT)

    def end_a_worker(self, how):
        """Waits until it has gone, so that no later step picks a worker that is on its way out."""
        worker = until(self.workers)[0]
        with suppress(ProcessLookupError):
            # Again and again, as one that has only just been forked can miss a signal.
            until(lambda: os.kill(worker, how))


@contextmanager
def serve(*arguments, command=(ROLLCHECK,), env=None, **options):
    """The real command, on a free port unless told otherwise."""
    env = CLEAN_ENV | {"PORT": "0", "WEB_CONCURRENCY": "1"} | (env or {})
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Path(folder, "log").open("a") as log,
    ):
        streams = {"stdout": log, "stderr": log}
        with background(*command, *arguments, env=env, **streams, **options) as process:
            yield Service(process, Path(log.name))


def http_get(path):
    return f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n".encode()


def http_post(path, body, headers=""):
    """A request's bytes."""
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n{headers}\r\n"
    return head.encode() + body


def read_response(stream):
    """The status, headers and body of the next response on a socket's file."""
    status = int(stream.readline().split()[1])
    lines = iter(stream.readline, b"\r\n")
    headers = dict(line.decode().strip().split(": ", 1) for line in lines)
    return status, headers, stream.read(int(headers.get("Content-Length", 0)))


def is_closed(connection):
    """Whether the service has closed it. Waits as long as the socket's timeout."""
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True
    except (TimeoutError, BlockingIOError):
        return False
