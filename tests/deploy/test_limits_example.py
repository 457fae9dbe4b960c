"""with_limits.py as it is, behind nginx.conf as it is."""

import sys

import pytest

from tests.support.harness import EXAMPLES, need, run, serve
from tests.support.nginx import nginx

pytestmark = pytest.mark.slow

BATCH = '{"requests": [{"path": "/fdb/check"}]}'


@pytest.fixture(scope="module")
def service():
    with serve(command=[sys.executable, EXAMPLES / "with_limits.py"]) as service:
        yield service


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    run(
        *(need("openssl"), "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=test"),
        *("-addext", "subjectAltName=IP:127.0.0.1"),
        *("-keyout", folder / "rollcheck.key", "-out", folder / "rollcheck.crt"),
    )
    return folder


def test_each_client_has_its_own_limits(service, tls):
    def allowed(client, path, count, *options):
        command = [need("curl"), "-s", "--cacert", tls / "rollcheck.crt", "--interface", client]
        command += ["-w", "%{http_code} ", "-H", "X-Forwarded-For: 127.0.0.9", *options]
        statuses = run(*command, *["-o", "/dev/null", url + path] * count).split()
        assert set(statuses) <= {"200", "204", "429"}
        return count - statuses.count("429")

    with nginx(service.port, service.port, tls=tls) as url:
        for client in ("127.0.0.2", "127.0.0.3"):
            assert allowed(client, "/batch", 7, "-d", BATCH) == 5
            assert allowed(client, "/fdb/check", 32, "-d", "{}") == 30
            assert allowed(client, "/batch", 40, "-X", "OPTIONS") == 40
            assert allowed(client, "/healthz", 40) == 40


def test_a_probe_is_neither_redirected_nor_limited(service):
    assert {service.get("/healthz").status_code for _ in range(40)} == {200}


def test_a_redirect_to_https_keeps_the_host_and_the_prefix(service):
    with nginx(service.port, service.port) as url:
        options = ["-s", "-o", "/dev/null", "-w", "%{redirect_url}", "-H", "Host: dice.example"]
        assert run(need("curl"), *options, f"{url}/docs") == "https://dice.example/dice/docs"


def test_swagger_ui_breaks_no_policy(service, tls, browser, expect):
    with (
        nginx(service.port, service.port, tls=tls) as url,
        browser.new_context(ignore_https_errors=True) as context,
    ):
        page, lines = context.new_page(), []
        page.on("console", lambda line: lines.append(line.text))
        assert page.goto(f"{url}/docs").headers["strict-transport-security"]
        page.get_by_text("Roll a check").first.click()
        expect(page.get_by_text("Media type").first).to_be_visible()
    assert [each for each in lines if "Security Policy" in each] == []
