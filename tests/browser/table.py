"""The playground as a player handles it."""

import json
from pathlib import Path

from tests.support.harness import until

HOSTILE = '<img src=x onerror=alert(1)>\'; echo "$HOME" `id` \\n \\\\ !! & %41 + #\x7f é 🎲\\'
SECTIONS = [
    "pte/check",
    "fdb/check",
    "fdb/opposed",
    "fdb/party",
    "fdb/attributes",
    "fdb/hero",
    "command",
]
# Made by those releases themselves. Never edit them to make a test pass.
FROM_2_0_0, FROM_3_0_0, FROM_4_0_0 = (
    json.loads(Path(__file__).with_name(f"made-by-{n}.0.0.json").read_bytes()) for n in (2, 3, 4)
)
STORED_HERO = Path(__file__).with_name("stored-hero-1.json").read_text("utf-8").strip()


class Table:
    """One tab of the playground. It accepts every confirmation, and keeps it in `questions`."""

    def __init__(self, page, url, expect):
        self.questions, self.agrees = [], True
        page.on("dialog", self.answer)
        self.page, self.url, self.expect = page, url, expect

    def answer(self, dialog):
        self.questions.append(dialog.message)
        (dialog.accept if self.agrees else dialog.dismiss)()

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

    def turn_to(self, section):
        self(f'label:has([value="{section}"])').click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def fill(self, **values):
        for label, value in values.items():
            self.unfold(self.field(label.replace("_", " "))).fill(str(value))

    def unfold(self, element):
        element.evaluate(
            "at => { while (at = at.parentElement.closest('details')) at.open = true }"
        )
        return element

    def press(self, name):
        button = self.page.get_by_role("button", name=name, exact=True, include_hidden=True)
        self.unfold(button).click()

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_text("utf-8")

    def upload(self, text, encoding="utf-8"):
        file = {"name": "a.json", "mimeType": "application/json", "buffer": text.encode(encoding)}
        self('[type="file"]').set_input_files(file)

    def set_scene(self):
        """Fills in Opposed with a thief at +4 against a guard at +1 and a hound."""
        self.press("Add participant")
        rows = [("Thief", "", "4"), ("Guard", "Watch", "1"), ("Hound", "Watch", "")]
        for n, row in enumerate(rows):
            for label, text in zip(("Name", "Side", "Modifier"), row, strict=True):
                self.field(label).nth(n).fill(text)
        return self

    def set_climb(self):
        """Fills in FDB check with a trained climber whose bonus is +5."""
        for label, value in [("Kind", "skill"), ("Skill", "climb"), ("Attribute", "strength")]:
            self.field(label).select_option(value)
        self.field("Rank").select_option("trained")
        self.fill(Score=16, Level=5)
        return self

    def hold(self, pattern):
        """Keeps each such request back, in the list that it returns."""
        held = []
        self.page.route(pattern, lambda route: held.append(route))
        return held

    def release(self, held):
        until(lambda: self.page.wait_for_timeout(10) or held)
        held.pop(0).continue_()

    def roll(self, button=None):
        on_sheet = "fdb/hero" in self.page.url
        button = button or ("Strength check: +2 35%" if on_sheet else "Roll")
        before = self("#rolls li").count()
        self.press(button)
        self.expect(self("#rolls li")).to_have_count(before + 1)
        return self.response()

    def response(self):
        return json.loads(self('#roll[aria-busy="false"] pre').last.text_content())

    def link(self):
        return self("#link").text_content()
