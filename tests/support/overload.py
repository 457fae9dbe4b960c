"""Floods of the service under test, for the tests and the benchmark. They need Linux."""

import os
import re
import resource
import signal
import socket
import struct
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

import pytest

from tests.support.costly import COSTLY
from tests.support.harness import MIB, TIMEOUT, http_get, http_post, need, read_response, run, until

LARGE_FILE = http_get("/swagger-ui/swagger-ui-bundle.js")

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads memory from /proc")


def kernel_memory(port):
    """MiB that the kernel holds in the buffers of the service's own sockets."""
    table = run(need("ss"), "-Htnm", f"sport = :{port}")
    return sum(int(size) for size in re.findall(r"[(,][rw](\d+)", table)) / MIB


def allow_many_files():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 16384), most))


def small_client(port):
    client = socket.socket()
    for buffer in (socket.SO_SNDBUF, socket.SO_RCVBUF):
        client.setsockopt(socket.SOL_SOCKET, buffer, 32768)
    client.settimeout(TIMEOUT)
    client.connect(("127.0.0.1", port))
    client.setblocking(False)
    return client


@contextmanager
def half_sent_bodies(service, count=3900):
    """Each client sends 200 KB of a larger body, starting while the worker is held up."""
    allow_many_files()
    [worker] = until(service.workers)
    part = memoryview(http_post("/batch", bytes(MIB))[:200_000])
    with ExitStack() as stack:
        sent = {stack.enter_context(small_client(service.port)): 0 for _ in range(count)}
        assert service.get("/healthz").ok

        def push():
            for client, size in sent.items():
                with suppress(BlockingIOError):
                    sent[client] += client.send(part[size:])
            return min(sent.values()) == len(part)

        os.kill(worker, signal.SIGSTOP)
        try:
            push()
            kernel = kernel_memory(service.port)
        finally:
            os.kill(worker, signal.SIGCONT)
        until(push)
        yield SimpleNamespace(clients=list(sent), kernel=kernel)


@contextmanager
def unread_responses(service, hang_up=False, count=400):
    """Each client asks for a large response, and reads none of it."""
    with ExitStack() as stack:
        for _ in range(count):
            client = stack.enter_context(small_client(service.port))
            client.sendall(LARGE_FILE)
            if hang_up:
                client.shutdown(socket.SHUT_WR)
        until(lambda: service.output().count("swagger-ui") == count)
        time.sleep(0.2)
        yield


def slow_upload(service):
    """Whether 780 KB at 30 KB/s gets its answer."""
    request = http_post("/fdb/check", b"{}".ljust(780_000))
    with service.connect() as connection, connection.makefile("rb") as stream:
        for start in range(0, len(request), 3000):
            connection.sendall(request[start : start + 3000])
            time.sleep(0.1)
        return read_response(stream)[0] == 200


def slow_download(service):
    """Whether the largest file comes whole at 50 KB/s."""
    with small_client(service.port) as connection:
        connection.settimeout(TIMEOUT)
        connection.sendall(LARGE_FILE.replace(b"x\r\n", b"x\r\nConnection: close\r\n"))
        taken = b""
        while piece := connection.recv(5000):
            taken += piece
            time.sleep(len(piece) / 50_000)
    return taken.endswith(service.get("/swagger-ui/swagger-ui-bundle.js").content)


def repeat_in_threads(exchange, clients, seconds):
    """Counts what `exchange` returns, when each client calls it again and again."""
    end = time.monotonic() + seconds

    def loop(_):
        return [exchange() for _ in iter(lambda: time.monotonic() < end, False)]

    with ThreadPoolExecutor(clients) as pool:
        return Counter(each for results in pool.map(loop, range(clients)) for each in results)


def retry_storm(service, request, timeout, seconds=10, reset=False):
    """How many responses 60 clients get, if each leaves after `timeout` and tries again."""

    def exchange():
        with service.connect(request) as connection, connection.makefile("rb") as stream:
            connection.settimeout(timeout)
            if reset:
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            with suppress(TimeoutError):
                return read_response(stream)[0]

    return repeat_in_threads(exchange, 60, seconds)[200]


def slow_downloads(service, seconds=12):
    """How the requests end, when 100 clients read the largest file at 300 KB/s, and then retry."""

    def exchange():
        taken = b""
        with small_client(service.port) as connection, suppress(ConnectionError):
            connection.settimeout(TIMEOUT)
            connection.sendall(LARGE_FILE.replace(b"x\r\n", b"x\r\nConnection: close\r\n"))
            while piece := connection.recv(30_000):
                taken += piece
                time.sleep(len(piece) / 300_000)
        time.sleep(1)
        head, _, body = taken.partition(b"\r\n\r\n")
        return head[9:12].decode() if b"Length: %d\r" % len(body) in head else "cut"

    return repeat_in_threads(exchange, 100, seconds)


def memory_storm(service, seconds=12):
    """How the requests end, when 250 clients repeat a large batch and each reads 10 MB/s."""
    path, body, _ = COSTLY["a batch of 20 modifiers each"]
    request = http_post(path, body.replace(b"/odds", b"").ljust(311_000), "Connection: close\r\n")

    def exchange():
        start = b""
        try:
            with service.connect(request) as connection:
                while piece := connection.recv(65536):
                    start = start or piece
                    time.sleep(len(piece) / 10e6)
        except ConnectionError:
            return "cut" if start.startswith(b"HTTP/1.1 200") else "reset"
        return start[9:12].decode()

    return repeat_in_threads(exchange, 250, seconds)
