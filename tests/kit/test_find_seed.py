"""`find_seed` and `rollcheck seed`. Expected seeds come from the manual's algorithm."""

import os
import subprocess
from hashlib import sha256
from itertools import count

import pytest

from rollcheck.testing import find_seed
from tests.clients.plan import POSTS
from tests.support.harness import CLEAN_ENV, ROLLCHECK, TIMEOUT, run
from tests.support.strategies import ANA

PAIR = {"participants": [{}, {}]}


def first_d20(seed):
    return next(b for b in sha256(f"rollcheck:0:{seed}".encode()).digest() if b < 240) % 20 + 1


def first_seed_with(face, prefix=""):
    return next(f"{prefix}{n}" for n in count() if first_d20(f"{prefix}{n}") == face)


def test_it_finds_the_first_seed():
    tie = first_seed_with(15)
    assert find_seed("/fdb/check", {"dc": 15}, {"outcome": "tie"}) == tie
    assert find_seed("fdb/check/", {"dc": "15"}, {"dice.0.value": 15, "label": None}) == tie
    assert find_seed("/fdb/check", {}, lambda response: response["natural"] == 15) == tie
    assert find_seed("/fdb/check", {}, {"natural": 12}, ["0", "42", "7"]) == "42"


@pytest.mark.parametrize(
    "call", [each for each in POSTS if "seed" in each.body], ids=lambda each: each.path
)
def test_it_works_for_every_post_that_takes_a_seed(live_api, call):
    body = {name: value for name, value in call.body.items() if name not in ("seed", "assign")}
    wanted = live_api.ok(call.path, body | {"seed": "17"})
    assert find_seed(call.path, body, lambda response: response == wanted) == "17"


def test_a_list_that_varies_in_length_is_searched(live_api):
    body = {"participants": [{}, {}]}
    seed = find_seed("/fdb/opposed", body, {"winners.1": 1})
    assert live_api.ok("/fdb/opposed", body | {"seed": seed})["winners"] == [0, 1]


def test_a_search_with_no_match_raises_lookup_error():
    with pytest.raises(LookupError, match="None of 2 seeds"):
        find_seed("/fdb/check", {}, {"natural": 21}, ["a", "b"])


@pytest.mark.parametrize(
    ("path", "body", "want", "words"),
    [
        ("/fdb/chek", {}, {}, 'mean "/fdb/check"'),
        ("/fdb/check", {"dc": "x"}, {}, "/dc: Send a whole number"),
        ("/fdb/check", {}, {"outcom": "tie"}, 'mean "outcome"'),
        ("/fdb/check", {}, {"dice.1.value": 1}, 'no "dice.1.value"'),
        ("/fdb/check", {}, {"result.x": 1}, 'no "result.x"'),
        ("/fdb/check", {}, {"outcome": "sucess"}, '"failure", "success", "tie" or null'),
        ("/fdb/check", {}, {"result": "high"}, "It can be a whole number"),
        ("/fdb/check", {}, {"dice.0.kept": 1}, "true or false"),
        ("/fdb/check", {}, {"attribute": "str"}, '"strength"'),
        ("/fdb/check", {}, {"outcome>=": 1}, "needs a field that holds a number"),
        ("/fdb/opposed", PAIR, {"participants.0.outcome": "success"}, '"loss", "tie" or "win"'),
        (
            "/batch",
            {"requests": [{"path": "/fdb/opposed", "body": PAIR}]},
            {"results.0.body.participants.1.outcome": "failure"},
            '"loss", "tie" or "win"',
        ),
        ("/fdb/check/odds", {}, {}, "rolls nothing"),
        ("/fdb/sheet", {"hero": ANA}, {}, "rolls nothing"),
        ("/fdb/check", {"seed": 1}, {}, 'own "seed"'),
        ("/fdb/check", {"faces": [1]}, {}, "no die to roll"),
        ("/pte/check", {"success_rating": 1, "advantage": 3}, {}, "no die to roll"),
        ("/fdb/opposed", {"participants": [{"faces": [1]}] * 2}, {}, "no die to roll"),
        (
            "/batch",
            {"requests": [{"path": "/fdb/check", "body": {"seed": 1}}]},
            {},
            "no die to roll",
        ),
        ("/fdb/attributes", {"assign": ANA["scores"]}, {}, '"assign"'),
    ],
)
def test_a_search_that_cannot_work_is_refused_at_once(path, body, want, words):
    with pytest.raises(ValueError, match=words):
        find_seed(path, body, want, candidates=[])


def test_a_failed_search_says_which_values_it_saw():
    with pytest.raises(LookupError) as caught:
        find_seed(
            "/fdb/check", {"dc": 20}, {"outcome": "success", "result": 21}, map(str, range(500))
        )
    assert '"outcome" was "failure" or "tie". "result" was from 1 to 20.' in str(caught.value)


def test_numbers_can_be_compared():
    first = next(str(n) for n in count() if 18 <= first_d20(n) < 20)
    assert find_seed("/fdb/check", {}, {"result>=": 18, "result <": 20}) == first
    wants = ["--want", "result>17", "--want", "result <= 19"]
    assert run(ROLLCHECK, "seed", "/fdb/check", "{}", *wants) == f"{first}\n"


def test_the_command_prints_the_seed_alone(tmp_path):
    (tmp_path / "body").write_text('{"dc": 15}', "utf-16")  # As PowerShell saves it.
    wants = ["--want", "outcome=tie", "--want", "margin=0", "--prefix", "ci-"]
    for body in ('{"dc": 15}', f"@{tmp_path}/body", "-"):
        printed = run(ROLLCHECK, "seed", "/fdb/check", body, *wants, input='{"dc": 15}')
        assert printed == first_seed_with(15, "ci-") + "\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["{dc: 1}", "--want=a=1"], "cannot be read as JSON"),
        (["@nowhere", "--want=a=1"], "cannot read 'nowhere'"),
        (["{}", "--want=outcome"], "outcome=tie"),
        (["{}", "--want=outcome=sucess"], 'It can be "failure"'),
        (["{}"], "--want"),
        (["{}", "--want=natural=1", "--prefix", "a" * 256], "not a valid seed"),
    ],
)
def test_the_command_refuses_in_one_line(arguments, words):
    command = [ROLLCHECK, "seed", "/fdb/check", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT, env=CLEAN_ENV)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout, words in line) == (2, "", True)


@pytest.mark.slow
def test_a_long_search_shows_progress_on_a_terminal_and_fails_in_the_end():
    screen, terminal = os.openpty()
    body = '{"participants": [{}, {}, {}, {}, {}, {}]}'
    command = [ROLLCHECK, "seed", "/fdb/opposed", body, "--want", "label=never"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, timeout=300)
    os.close(terminal)
    with os.fdopen(screen, "rb", 0) as file:
        shown = b""
        while b"wanted response" not in shown:
            shown += file.read(65536)
    assert (done.returncode, done.stdout) == (1, b"")
    assert b" of 200,000 seeds\r" in shown
