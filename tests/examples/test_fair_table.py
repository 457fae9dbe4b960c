"""A table played in Chromium, and its chat log checked by verify.mjs with no service."""

import copy
import json
import subprocess

import pytest

from tests.support.harness import EXAMPLES, TIMEOUT, need

pytestmark = pytest.mark.slow

PLAY = """async (url) => {
  const { rollcheck } = await import("/rollcheck.js");
  const { openTable, post } = await import("/fair-table.mjs");
  const [log, ask] = [[], rollcheck(url)];
  const say = (entry) => log.push(entry);
  let table = await openTable(ask, say);
  const lines = [["fdb", "+3 adv dc 15"], ["pte", "12"], ["fdb", "15"], ["pte", "9 adv 3"]];
  for (const [game, line] of lines) {
    say(post(game, line));
    await table.roll(log.at(-1));
    table = await openTable(ask, say, table); // As after a reload.
  }
  table.close();
  return JSON.parse(JSON.stringify(log));
}"""


@pytest.fixture(scope="module")
def played(browser, origin, live):
    with browser.new_page() as page:
        page.goto(origin)
        return page.evaluate(PLAY, live.url)


@pytest.fixture
def log(played):
    """The commitment, a post and its answer four times over, and the secret."""
    return copy.deepcopy(played)


@pytest.fixture
def verdict(tmp_path):
    def verdict(log):
        (tmp_path / "chat.json").write_text(json.dumps(log))
        command = [need("node"), EXAMPLES / "verify.mjs", "--log", tmp_path / "chat.json"]
        done = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT)
        return done.returncode, done.stdout.splitlines()[1:]

    return verdict


def test_an_honest_table_passes(log, verdict):
    assert [len(each["dice"]) for each in log if each["type"] == "roll"] == [2, 1, 0]
    assert "a bonus or a DC?" in log[6]["detail"]
    assert verdict(log) == (0, ["All 3 rolls have the dice that were committed to."])


def test_a_second_roll_is_caught(log, verdict):
    log.insert(3, log[2])
    assert verdict(log) == (1, ["Post 1 was rolled again."])


def test_a_roll_from_a_chosen_seed_is_caught(log, verdict):
    log[2] |= {"seed": "42", "dice": [12, 5]}
    assert verdict(log) == (1, ["Roll 1 is from another seed."])


def test_a_dropped_roll_is_caught(log, verdict):
    del log[4]
    assert verdict(log) == (1, ['Post 2, "12", has no roll.'])


def test_a_roll_dropped_with_its_post_is_caught(log, verdict):
    del log[3:5]
    assert "Roll 4 follows no post." in verdict(log)[1]


def test_a_changed_die_is_caught(log, verdict):
    [face] = log[4]["dice"]
    log[4]["dice"] = [21 - face]
    assert verdict(log) == (1, [f"Roll 2 shows [{21 - face}], not [{face}]."])


def test_a_swapped_or_withheld_secret_is_caught(log, verdict):
    assert verdict(log[:-1]) == (1, ["The log must close with one secret."])
    log[-1]["secret"] = "0" * 64
    assert verdict(log) == (1, ["The secret is not the one that was committed to."])


def test_a_page_without_web_crypto_gets_a_clear_error(page, origin):
    page.goto(origin)
    message = page.evaluate("""async () => {
      delete Crypto.prototype.subtle; // As on a page that is not on HTTPS or localhost.
      const { openTable } = await import("/fair-table.mjs");
      return openTable().catch((error) => error.message);
    }""")
    assert "HTTPS or localhost" in message
