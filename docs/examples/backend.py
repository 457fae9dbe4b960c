"""Rollcheck from the backend of a companion app. It stores heroes, and knows no rule of the game.

dice = Dice("http://rollcheck", os.environb[b"DICE_SECRET"], "actions.sqlite3")
ana = dice.new_hero("ana", "Ana", scores)  # The player's choice among dice.offer("ana").
dice.check("turn-8841", ana, skill="climb", attribute="str", dc=15)["summary"]
"""

import hmac
import json
import sqlite3
from contextlib import closing
from typing import Any

import requests
from requests.adapters import HTTPAdapter, Retry

Json = dict[str, Any]


class Refused(Exception):
    """The request is wrong, so sending it again will not help."""

    def __init__(self, problem: Json) -> None:
        super().__init__(problem["detail"])
        # Each has a `pointer`, and the `reason` and `params` that spanish.py translates.
        self.errors: list[Json] = problem["errors"]


def values_of(field: str, body: Json) -> list[str]:
    """The values that a field has at any depth, such as in each participant."""
    found: list[Any] = []
    json.loads(json.dumps(body), object_hook=lambda each: found.append(each.get(field)))
    return sorted(str(each) for each in found if each is not None)


class Dice:
    def __init__(self, url: str, secret: bytes, database: str, timeout: float = 3) -> None:
        """`database` is an SQLite file. With several servers, use the database that they share."""
        self.url, self.secret, self.timeout = url.rstrip("/"), secret, timeout
        self.database = database
        self.test_seeds: dict[str, str] = {}  # Here a test can choose an action's seed.
        self.query("CREATE TABLE IF NOT EXISTS actions (id TEXT PRIMARY KEY, response TEXT)")
        # A roll is safe to retry only because each one carries its seed.
        retry = Retry(
            total=3,
            backoff_factor=0.1,
            allowed_methods=["POST"],
            status_forcelist=[429, 502, 503, 504],
        )
        self.session = requests.Session()
        self.session.mount(self.url, HTTPAdapter(max_retries=retry))

    def query(self, statement: str, *values: str) -> Any:
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, values).fetchone()

    def ask(self, path: str, body: Json) -> Json:
        """Raises Refused, or a requests.RequestException once the retries are spent."""
        response = self.session.post(self.url + path, json=body, timeout=self.timeout)
        if response.status_code == 422:
            raise Refused(response.json())
        response.raise_for_status()
        return response.json()

    def seed(self, action: str) -> str:
        """The same action always gets the same seed, and no player can foresee it."""
        own = hmac.new(self.secret, action.encode(), "sha256").hexdigest()
        return self.test_seeds.get(action, own)

    def roll(self, action: str, path: str, body: Json) -> Json:
        """The action's first response. Raises ValueError if its id was used for something else.

        A seed fixes only the dice. If the first response were not stored, a player could send the
        action again with advantage, or with the party in another order, and get a better result.
        Your backend must name the action. A player who names it can try names until one wins.
        """
        if values_of("seed", body) or values_of("faces", body):
            raise ValueError('A player could choose "seed" or "faces". In a test, use test_seeds.')
        find, use = "SELECT response FROM actions WHERE id = ?", [path, *values_of("name", body)]
        if self.query(find, action) is None:
            response = self.ask(path, body | {"seed": self.seed(action)}) | {"used_for": use}
            # If two requests for one action arrive together, only one response is kept.
            self.query("INSERT OR IGNORE INTO actions VALUES (?, ?)", action, json.dumps(response))
        response = json.loads(self.query(find, action)[0])
        if (first_use := response.pop("used_for", use)) != use:
            raise ValueError(f"The action {action!r} was used for {first_use}, not for {use}.")
        return response

    def offer(self, hero_id: str) -> list[int]:
        """The scores that the player may share out."""
        rolls = self.roll(f"hero/{hero_id}", "/fdb/attributes", {})["rolls"]
        return [each["score"] for each in rolls]

    def new_hero(self, hero_id: str, name: str, scores: dict[str, int]) -> Json:
        """A hero to store as it is. Raises Refused for a score that was not on offer."""
        seed = self.roll(f"hero/{hero_id}", "/fdb/attributes", {})["seed"]  # That of the offer.
        # dict(): scores of null would be read as no assignment, and pass.
        self.ask("/fdb/attributes", {"assign": dict(scores), "seed": seed})
        return {"name": name, "level": 1, "scores": scores}

    def screen(self, hero: Json, dc: int | None = None) -> Json:
        """Every bonus and chance, for the character screen."""
        return self.ask("/fdb/sheet", {"hero": hero, "dc": dc})

    def check(self, action: str, hero: Json, **check: Any) -> Json:
        return self.roll(action, "/fdb/check", check | {"hero": hero})

    def party_check(self, action: str, heroes: list[Json], dc: int, **check: Any) -> Json:
        participants = [check | {"hero": hero} for hero in heroes]
        return self.roll(action, "/fdb/party", {"dc": dc, "participants": participants})
