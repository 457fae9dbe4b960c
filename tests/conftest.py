import json

import pytest
from hypothesis import settings

from rollcheck.app import create_app
from tests.harness import serve

pytest_plugins = ["tests.browsers"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=80)
settings.load_profile("seeded")


class Api:
    """The service as a client sees it."""

    def __init__(self, send):
        self.send = send

    def post(self, path, body, **options):
        raw = body if isinstance(body, bytes) else json.dumps(body).encode()
        return self.send("POST", path, data=raw, **options)

    def get(self, path):
        reply = self.send("GET", path)
        assert reply.status_code == 200, reply.text
        return json.loads(reply.text)

    def ok(self, path, body):
        reply = self.post(path, body)
        assert reply.status_code == 200, reply.text
        assert reply.headers["Content-Type"] == "application/json; charset=utf-8"
        return json.loads(reply.text)

    def problem(self, reply, status):
        assert reply.status_code == status, reply.text
        assert reply.headers["Content-Type"] == "application/problem+json; charset=utf-8"
        problem = json.loads(reply.text)
        assert problem["status"] == status
        assert problem["title"]
        assert problem["detail"]
        return problem

    def errors(self, path, body):
        return self.problem(self.post(path, body), 422)["errors"]

    def faults(self, path, body):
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
        reply = live.request(*arguments, **options)
        reply.encoding = "utf-8"
        return reply

    return Api(send)


@pytest.fixture(params=["api", "live_api"])
def both(request):
    """Runs a test in this process, and again through the real server."""
    return request.getfixturevalue(request.param)
