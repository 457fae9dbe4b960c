import json
import re
import shutil
import socket
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from tempfile import TemporaryDirectory

import pytest
import requests

from docs.examples.backend import Dice, Refused
from docs.examples.spanish import describe_check, describe_error
from tests.support.harness import EXAMPLES, ROOT, TIMEOUT, run
from tests.support.strategies import ANA, ATTRIBUTES


@contextmanager
def client(url, secret=b"secret", timeout=TIMEOUT):
    with TemporaryDirectory() as folder:
        dice = Dice(url, secret, f"{folder}/actions.sqlite3", timeout)
        with dice.session:
            yield dice


@pytest.fixture
def dice(live):
    with client(live.url) as dice:
        yield dice


def test_an_action_keeps_its_dice_and_shares_them_with_no_other(dice, live):
    first = dice.roll("turn-1", "/fdb/check", {})
    assert dice.roll("turn-1", "/fdb/check", {}) == first
    assert dice.roll("turn-2", "/fdb/check", {})["seed"] != first["seed"]
    with client(live.url, b"another secret") as other:
        assert other.roll("turn-1", "/fdb/check", {})["seed"] != first["seed"]


def test_a_retry_gets_the_roll_that_was_lost(live):
    rolled = []

    class Flaky(BaseHTTPRequestHandler):
        """Loses the first response, turns the second into a 503, and passes the third on."""

        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            rolled.append(live.post(self.path, data=body).content)
            if len(rolled) > 1:
                self.send_response(503 if len(rolled) == 2 else 200)
                self.end_headers()
                self.wfile.write(rolled[-1])

    with HTTPServer(("127.0.0.1", 0), Flaky) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        with client(f"http://127.0.0.1:{proxy.server_port}") as dice:
            response = dice.roll("turn-1", "/fdb/check", {})
        proxy.shutdown()
    assert [json.loads(each) for each in rolled] == [response] * 3


def test_a_silent_service_times_out():
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        client(f"http://127.0.0.1:{silent.getsockname()[1]}", timeout=0.05) as dice,
        pytest.raises(requests.RequestException, match="timed out"),
    ):
        dice.roll("turn-1", "/fdb/check", {})


def test_a_hero_is_checked_against_their_rolls(dice):
    offered = dice.offer("ash")
    scores = dict(zip(ATTRIBUTES, reversed(offered), strict=False))
    screen = dice.screen(dice.new_hero("ash", "Ash", scores))
    assert {name: each["score"] for name, each in screen["attributes"].items()} == scores
    with pytest.raises(Refused) as refusal:
        dice.new_hero("ash", "Ash", scores | {"wisdom": max(set(range(3, 19)) - set(offered))})
    assert [each["pointer"] for each in refusal.value.errors] == ["/assign/wisdom"]


def test_a_stored_hero_rolls_alone_and_in_a_party(dice):
    assert dice.screen(ANA, dc=15)["skills"]["climb"]["attributes"]["strength"]["success"] == 0.5
    assert dice.check("turn-1", ANA, skill="climb", attribute="str")["bonus"] == 5
    party = dice.party_check("turn-2", [ANA, ANA], 6, skill="sneak", attribute="dex")
    assert party["successes"] == [0, 1]  # At +6, even a 1 does.


def test_an_action_that_is_sent_again_in_another_form_gets_its_first_response(dice, live):
    first = dice.check("turn-1", ANA, kind="luck")
    restarted = Dice(live.url, dice.secret, dice.database)
    assert restarted.check("turn-1", ANA, kind="luck", advantage=1) == first
    heroes = [ANA, ANA | {"name": "Bo"}]
    party = dice.party_check("turn-2", heroes, 10, kind="luck")
    assert dice.party_check("turn-2", heroes[::-1], 10, kind="luck") == party


def test_an_id_that_is_used_for_something_else_raises(dice):
    bo = ANA | {"name": "Bo"}
    first = dice.check("turn-1", ANA, kind="luck")
    dice.party_check("turn-2", [ANA, bo], 10, kind="luck")
    for misuse in (
        lambda: dice.check("turn-1", bo, kind="luck"),
        lambda: dice.party_check("turn-1", [ANA], 10, kind="luck"),
        lambda: dice.party_check("turn-2", [ANA], 10, kind="luck"),
        lambda: dice.party_check("turn-2", [ANA, bo, bo], 10, kind="luck"),
    ):
        with pytest.raises(ValueError, match="was used for"):
            misuse()
    assert dice.check("turn-1", ANA | {"level": 9}, kind="luck") == first


def test_an_action_that_release_4_stored_gets_its_first_response(dice, live):
    response = live.post("/fdb/check", {"hero": ANA, "kind": "luck", "seed": 42}).json()
    dice.query("INSERT OR IGNORE INTO actions VALUES (?, ?)", "turn-1", json.dumps(response))
    assert dice.check("turn-1", ANA, kind="luck") == response


def test_after_the_secret_changes_a_hero_is_checked_against_the_same_offer(dice, live):
    offered = dice.offer("ash")
    with client(live.url, b"another secret") as other:
        never_offered = other.offer("ash")
    dice.secret = b"another secret"
    assert dice.offer("ash") == offered
    assert dice.new_hero("ash", "Ash", dict(zip(ATTRIBUTES, offered, strict=False)))["level"] == 1
    with pytest.raises(Refused):
        dice.new_hero("ash", "Ash", dict(zip(ATTRIBUTES, never_offered, strict=False)))


@pytest.mark.parametrize("choice", [{"seed": 0}, {"faces": [20]}])
def test_a_player_cannot_choose_the_dice(dice, choice):
    with pytest.raises(ValueError, match="test_seeds"):
        dice.check("turn-1", ANA, kind="luck", **choice)
    with pytest.raises(ValueError, match="test_seeds"):
        dice.party_check("turn-1", [ANA], 10, kind="luck", **choice)


def test_the_python_samples_about_testing_run_as_they_are(tmp_path):
    page = (ROOT / "docs/testing.md").read_text("utf-8")
    for index, code in enumerate(re.findall(r"```python\n(.*?)```", page, re.DOTALL)):
        (tmp_path / f"test_{index}.py").write_text(code)
    shutil.copy(EXAMPLES / "backend.py", tmp_path)
    assert "1 passed" in run(sys.executable, "-m", "pytest", cwd=tmp_path)


def test_a_refusal_can_be_translated_and_does_not_use_up_the_action(dice):
    with pytest.raises(Refused) as refusal:
        dice.roll("turn-1", "/fdb/command", {"command": "snaek"})
    assert describe_error(*refusal.value.errors) == 'No conozco "snaek". ¿Querías decir "sneak"?'
    assert describe_check(dice.roll("turn-1", "/fdb/command", {"command": "luck"})).endswith(
        "suerte."
    )
