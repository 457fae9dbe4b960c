"""Floods of the service under test, for the tests and the benchmark. They need Linux."""

import os
import re
import resource
import signal
import socket
import time
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

from tests.harness import MIB, PATIENCE, http_post, need, run, until

LARGE_FILE = b"GET /swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: x\r\n\r\n"


def kernel_memory(port):
    """MiB that the kernel holds in the buffers of the service's own sockets."""
    table = run(need("ss"), "-Htnm", f"sport = :{port}")
    return sum(int(size) for size in re.findall(r"[(,][rw](\d+)", table)) / MIB


def small_client(port):
    client = socket.socket()
    for buffer in (socket.SO_SNDBUF, socket.SO_RCVBUF):
        client.setsockopt(socket.SOL_SOCKET, buffer, 32768)
    client.settimeout(PATIENCE)
    client.connect(("127.0.0.1", port))
    client.setblocking(False)
    return client


@contextmanager
def half_sent_bodies(service, count=3900):
    """Each client sends 200 KB of a larger body, starting while the worker is held up."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 16384), most))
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
def unread_replies(service, hang_up=False, count=400):
    """Each client asks for a large reply, and reads none of it."""
    with ExitStack() as stack:
        for _ in range(count):
            client = stack.enter_context(small_client(service.port))
            client.sendall(LARGE_FILE)
            if hang_up:
                client.shutdown(socket.SHUT_WR)
        until(lambda: service.output().count("swagger-ui") == count)
        time.sleep(0.2)
        yield
