import json
import re

import pytest
from hypothesis import settings

from rollcheck.app import create_app
from tests.support.harness import ROOT, serve

pytest_plugins = ["tests.support.browsers"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=80)
settings.load_profile("seeded")

# Every 422 in every test is checked against the manual's table.
DOCUMENTED_REASONS = {
    reason: (code, sentence)
    for reason, code, sentence in re.findall(
        r"^\| `(\w+)` \| `(\w+)` \|.*\| `(.*)` \|$",
        (ROOT / "docs/errors.md").read_text("utf-8"),
        re.MULTILINE,
    )
}


class Api:
    """The service as a client sees it."""

    def __init__(self, send):
        self.send = send

    def post(self, path, body, **options):
        raw = body if isinstance(body, bytes) else json.dumps(body).encode()
        return self.send("POST", path, data=raw, **options)

    def get(self, path):
        response = self.send("GET", path)
        assert response.status_code == 200, response.text
        return json.loads(response.text)

    def ok(self, path, body):
        response = self.post(path, body)
        assert response.status_code == 200, response.text
        assert response.headers["Content-Type"] == "application/json; charset=utf-8"
        return json.loads(response.text)

    def problem(self, response, status):
        assert response.status_code == status, response.text
        assert response.headers["Content-Type"] == "application/problem+json; charset=utf-8"
        problem = json.loads(response.text)
        assert problem["status"] == status
        assert problem["title"]
        assert problem["detail"]
        for error in problem.get("errors", ()):
            code, sentence = DOCUMENTED_REASONS[error["reason"]]
            assert error["detail"] == sentence.format_map(error["params"])
            assert error["code"] == code or error["reason"] == "custom"
            assert all(isinstance(value, str) for value in error["params"].values())
        return problem

    def errors(self, path, body):
        return self.problem(self.post(path, body), 422)["errors"]

    def error_codes(self, path, body):
        return {error["pointer"]: error["code"] for error in self.errors(path, body)}


@pytest.fixture(scope="session")
def live():
    with serve("--workers", "3") as service:
        yield service


def api_of(app):
    """In this process, through Flask's test client."""
    client = app.test_client()
    return Api(lambda method, path, **rest: client.open(path, method=method, buffered=True, **rest))


@pytest.fixture(scope="session")
def api():
    return api_of(create_app(["*"]))


@pytest.fixture(scope="session")
def live_api(live):
    def send(*arguments, **options):
        response = live.request(*arguments, **options)
        response.encoding = "utf-8"
        return response

    return Api(send)


@pytest.fixture(params=["api", "live_api"])
def both(request):
    """Runs a test in this process, and again through the real server."""
    return request.getfixturevalue(request.param)
