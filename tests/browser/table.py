"""The playground as a player handles it."""

import json
from pathlib import Path

HOSTILE = '<img src=x onerror=alert(1)>\'; echo "$HOME" `id` \\n \\\\ !! & %41 + #\x7f é 🎲\\'
VIEWS = [
    "pte/check",
    "fdb/check",
    "fdb/opposed",
    "fdb/party",
    "fdb/attributes",
    "fdb/hero",
    "command",
]
STORED_HERO = Path(__file__).with_name("stored-hero-1.json").read_text("utf-8").strip()


class Table:
    def __init__(self, page, url, expect):
        self.page, self.url, self.expect = page, url, expect

    def __call__(self, selector, **options):
        return self.page.locator(selector, **options)

    def open(self, address=""):
        """As a link is opened by someone else, or another day."""
        self.page.goto(f"{self.url}/healthz")
        self.page.evaluate("sessionStorage.clear()")
        self.page.goto(address if address.startswith("http") else f"{self.url}/{address}")
        self("#about:not(:empty)").wait_for()
        return self

    def store(self, **items):
        self.page.goto(f"{self.url}/healthz")
        for name, text in items.items():
            self.page.evaluate(
                "item => localStorage.setItem(...item)", [f"rollcheck.hero.{name}", text]
            )

    def stored(self):
        return self.page.evaluate("({...localStorage})")

    def turn_to(self, view):
        self(f'label:has([value="{view}"])').click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def fill(self, **values):
        for label, value in values.items():
            self.field(label.replace("_", " ")).fill(str(value))

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def roll(self, button="Roll"):
        before = self("#rolls li").count()
        self.press(button)
        self.expect(self("#rolls li")).to_have_count(before + 1)
        return self.response()

    def response(self):
        return json.loads(self('#roll[aria-busy="false"] pre').last.text_content())

    def link(self):
        return self("#link").text_content()
