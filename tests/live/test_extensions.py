"""Real Flask extensions have their documented effect, alone and together, on the real command."""

import json
import sys
from pathlib import Path

import pytest

from tests.support.harness import serve, until

# What a proxy that ends TLS adds. Without it, Talisman redirects.
HTTPS = {"X-Forwarded-Proto": "https"}
# The method, the path, the body, the route and the status.
REQUESTS = [
    ("POST", "/fdb/check", {"seed": 42}, "/fdb/check", 200),
    ("POST", "/pte/check", {"bane": -1}, "/pte/check", 422),
    ("GET", "/fdb/modifier/16", None, "/fdb/modifier/<score>", 200),
    ("POST", "/fdb/check", {"seed": 43}, "/fdb/check", 200),
    ("GET", "/openapi.json", None, "/openapi.json", 200),
]


def send_each(service, **headers):
    responses = [
        service.request(method, path, json=body, headers=HTTPS | headers)
        for method, path, body, _, _ in REQUESTS
    ]
    assert [each.status_code for each in responses] == [status for *_, status in REQUESTS]
    assert responses[0].json()["natural"] == 12
    return responses


def reported(service, kind):
    *lines, _ = service.output().split("\n")
    return [json.loads(line)[kind] for line in lines if line.startswith(f'{{"{kind}"')]


def sentry(service):
    def post(path, body, **headers):
        return service.post(path, body, headers=HTTPS | headers).status_code

    assert post("/fdb/check/odds", {"seed": "ana-seed"}, User="ana") == 200
    assert service.get("/fdb/skills", headers=HTTPS | {"Crash": "1"}).status_code == 500
    assert post("/fdb/attributes", {"seed": "bo-seed"}, User="bo", Crash="1") == 500
    until(lambda: len(reported(service, "sentry event")) >= 2)
    anonymous, of_bo = reported(service, "sentry event")
    assert "ana-seed" not in json.dumps([anonymous, of_bo])
    assert "id" not in anonymous.get("user", {})
    assert anonymous["request"]["url"].endswith("/fdb/skills")
    assert (of_bo["user"]["id"], of_bo["request"]["method"]) == ("bo", "POST")
    assert of_bo["request"]["url"].endswith("/fdb/attributes")
    routes = {"/fdb/check/odds", "/fdb/skills", "/fdb/attributes"}
    until(
        lambda: (
            routes
            <= {span["name"] for each in reported(service, "sentry span") for span in each["items"]}
        )
    )


def limiter(service):
    def allowed(path, body=None):
        method = "GET" if body is None else "POST"
        sent = [service.request(method, path, json=body, headers=HTTPS) for _ in range(5)]
        assert {each.status_code for each in sent} <= {200, 429}
        return sum(each.ok for each in sent)

    assert allowed("/batch", {"requests": [{"path": "/fdb/check"}]}) == 1
    assert [allowed(path, {}) for path in ("/fdb/check/odds", "/fdb/check")] == [5, 3]
    assert [allowed(path) for path in ("/healthz", "/fdb/skills")] == [5, 3]
    assert [allowed(path) for path in ("/openapi.json", "/openapi.yaml")] == [5, 3]


def cors(service):
    for origin, allowed in [("https://vtt.example",) * 2, ("https://other.example", None)]:
        for response in send_each(service, Origin=origin):
            assert response.headers.get("Access-Control-Allow-Origin") == allowed


def compress(service):
    plain = send_each(service, **{"Accept-Encoding": "identity"})
    packed = send_each(service, **{"Accept-Encoding": "gzip"})
    assert {each.headers.get("Content-Encoding") for each in plain} == {None}
    assert {each.headers.get("Content-Encoding") for each in packed if each.ok} == {"gzip"}
    assert [each.json() for each in packed] == [each.json() for each in plain]


def talisman(service):
    for response in send_each(service):
        assert response.headers["Strict-Transport-Security"].startswith("max-age=")
        assert response.raw.headers.getlist("X-Content-Type-Options") == ["nosniff"]
    redirect = service.get("/fdb/skills?a=b")
    assert redirect.headers["Location"] == f"https://127.0.0.1:{service.port}/fdb/skills?a=b"


def opentelemetry(service):
    trace = "0af7651916cd43dd8448eb211c80319c"
    send_each(service, traceparent=f"00-{trace}-b7ad6b7169203331-01")
    assert service.get("/healthz", headers=HTTPS).ok
    until(lambda: len(reported(service, "span")) > len(REQUESTS))
    *spans, other = reported(service, "span")
    assert [(each["name"], each["attributes"]["http.response.status_code"]) for each in spans] == [
        (f"{method} {route}", status) for method, _, _, route, status in REQUESTS
    ]
    assert {each["context"]["trace_id"] for each in spans} == {f"0x{trace}"}
    assert other["context"]["trace_id"] != f"0x{trace}"


# Each checks the extension that the function of the same name in extended.py sets up.
EXTENSIONS = [sentry, limiter, cors, compress, talisman, opentelemetry]


@pytest.mark.parametrize("with_others", [False, True], ids=["alone", "with the others"])
@pytest.mark.parametrize("check", EXTENSIONS)
def test_an_extension_has_its_documented_effect(check, with_others):
    # The other checks send more requests than the limiter allows.
    others = [each for each in EXTENSIONS if with_others and each not in (check, limiter)]
    names = ",".join(each.__name__ for each in [check, *others])
    command = [sys.executable, Path(__file__).with_name("extended.py"), names]
    with serve("--no-access-log", "--cors-origins=off", command=command) as service:
        check(service)
