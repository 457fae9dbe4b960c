import signal
import socket
import subprocess
import sys

import pytest

from rollcheck import __version__
from tests.support.harness import (
    CLEAN_ENV,
    ROLLCHECK,
    TIMEOUT,
    free_port,
    http_post,
    is_closed,
    read_response,
    run,
    serve,
    until,
)


def refusal(*arguments, **env):
    done = subprocess.run(
        [ROLLCHECK, *arguments],
        env=CLEAN_ENV | env,
        capture_output=True,
        text=True,
        timeout=TIMEOUT,
    )
    assert done.returncode != 0
    [line] = (done.stdout + done.stderr).splitlines()
    return line


def test_version_and_help():
    assert run(ROLLCHECK, "--version") == f"rollcheck {__version__}\n"
    text = " ".join(run(ROLLCHECK, "--help").split())
    for words in ("$ROLLCHECK_HOST, else 127.0.0.1", "$PORT, else 8000", "--no-access-log"):
        assert words in text


def test_it_binds_loopback_and_runs_the_workers_asked_for(live):
    assert f"http://127.0.0.1:{live.port}" in live.output().splitlines()[0]
    until(lambda: len(live.workers()) == 3)


def test_settings_are_read_from_the_environment():
    port = free_port()
    env = {
        "PORT": str(port),
        "ROLLCHECK_HOST": "localhost",
        "WEB_CONCURRENCY": "2",
        "ROLLCHECK_CORS_ORIGINS": "https://a.example",
        "ROLLCHECK_PORT": "tcp://127.0.0.1:80",  # Kubernetes sets one like it.
    }
    with serve(env=env) as service:
        assert service.port == port
        assert "Access-Control-Allow-Origin" not in service.get("/healthz").headers
        until(lambda: len(service.workers()) == 2)


def test_a_flag_overrides_a_variable_and_a_blank_variable_is_ignored():
    with serve("--port", "0", env={"PORT": "x", "WEB_CONCURRENCY": ""}) as service:
        assert service.get("/healthz").ok


@pytest.mark.parametrize(
    ("arguments", "env", "words"),
    [
        (["--port", "65536"], {}, "--port: '65536' is not a whole number from 0 to 65535"),
        (["--workers", "0"], {}, "--workers"),
        (["--host", ""], {}, "--host"),
        (["--host", "a..b"], {}, "cannot listen on 'a..b'"),
        (["--prot", "1"], {}, "--prot"),
        ([], {"PORT": "80\n80"}, "PORT"),
        ([], {"WEB_CONCURRENCY": "many"}, "WEB_CONCURRENCY"),
        ([], {"ROLLCHECK_CORS_ORIGINS": "vtt.example"}, "ROLLCHECK_CORS_ORIGINS"),
        ([], {"ROLLCHECK_CORS_ORIGINS": "https://*.example"}, "ROLLCHECK_CORS_ORIGINS"),
    ],
)
def test_a_bad_setting_gets_one_line(arguments, env, words):
    assert words in refusal(*arguments, **env)


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}: Address already in use" in refusal("--port", str(port))


def test_no_writable_temporary_folder_gets_one_line():
    # Root can write anywhere, so Python's list of folders to try is replaced instead.
    code = "import tempfile, rollcheck.cli; tempfile._candidate_tempdir_list = lambda: ['/none']"
    command = [sys.executable, "-c", f"{code}; rollcheck.cli.main()", "--port=0"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT, check=False)
    assert (done.returncode > 0, done.stdout) == (True, "")
    [line] = done.stderr.splitlines()
    assert "TMPDIR" in line


def test_ctrl_c_stops_it_quietly():
    with serve("--no-access-log") as service:
        assert service.get("/healthz").ok
        service.process.send_signal(signal.SIGINT)
        assert service.process.wait(TIMEOUT) == 0
        assert len(service.output().splitlines()) == 1


def test_by_default_idle_connections_outlast_google_clouds_600_seconds():
    code = "import rollcheck.cli; print(rollcheck.cli.read_settings().keep_alive)"
    assert int(run(sys.executable, "-c", code)) > 600


def test_keep_alive_sets_how_long_an_idle_connection_stays_open():
    with serve("--keep-alive=1") as service, service.connect(http_post("/fdb/check", b"")) as idle:
        with idle.makefile("rb") as stream:
            assert read_response(stream)[0] == 200
        idle.settimeout(15)  # Shorter than both the default and the limit for a stalled client.
        assert is_closed(idle)


NO_IPV6 = """
import socket, rollcheck.cli
socket.has_dualstack_ipv6 = lambda: False
rollcheck.cli.main()
"""


@pytest.mark.parametrize("command", [[ROLLCHECK], [sys.executable, "-c", NO_IPV6]])
def test_the_host_of_the_manifests_serves_ipv4_with_or_without_ipv6(command):
    with serve("--host=::", command=command) as service:
        assert service.get("/healthz").ok
        has_ipv6 = command == [ROLLCHECK] and socket.has_dualstack_ipv6()
        assert ("http://[::]:" in service.output()) is has_ipv6


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0", "::"])
def test_the_url_file_has_an_address_that_a_client_can_use(tmp_path, host):
    with serve("--host", host, "--url-file", tmp_path / "url") as service:
        assert (tmp_path / "url").read_text() == service.url
