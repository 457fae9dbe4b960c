"""Seeded random sequences of actions in Chromium, for the promises that need a screen.

tests/playground checks the other promises in Node.
"""

import re
from copy import copy
from pathlib import Path
from random import Random

import pytest

from tests.browser.table import FROM_3_0_0, SECTIONS, STORED_HERO

pytestmark = pytest.mark.slow

SCREEN = Path(__file__).with_name("screen.js").read_text("utf-8")
ROLLS = re.compile(r"/(check|command|opposed|party|attributes)$")
CARET = "box => [box === document.activeElement, box.value, box.selectionStart, box.selectionEnd]"


class Player:
    """Each action checks the focus and the caret. `check` then looks at the screen."""

    def __init__(self, table, random):
        self.table, self.page, self.random = table, table.page, random
        self.keyboard = self.page.context.new_cdp_session(self.page)
        table.store(ana=STORED_HERO)
        table.open("#command")
        self.is_slow, self.held = False, []
        self.dice = copy(random)  # The timing of requests must not change the actions.
        self.page.route(
            ROLLS, lambda route: self.held.append(route) if self.is_slow else self.send(route)
        )

    def send(self, route):
        """Adds a seed, because the dice change what is drawn and a failure must be repeatable."""
        body = route.request.post_data_json
        seed = {} if "faces" in body else {"seed": str(self.dice.random())}
        route.continue_(post_data=seed | body)

    def any_of(self, selector):
        found = self.table(f"{selector}:visible").all()
        return self.random.choice(found) if found else None

    def settle(self):
        self.is_slow = False
        while self.held:
            self.send(self.held.pop(0))
        self.table.expect(self.table("#go", has_text="Rolling")).to_have_count(0)
        self.table.expect(self.table('[aria-busy="true"]')).to_have_count(0)

    def turn(self):
        self.table.turn_to(self.random.choice([*SECTIONS, "command", "command", "fdb/party"]))

    def type(self):
        """Inserts text at a random place, key by key or with a phone's composing keyboard."""
        box = self.table("[name=command]")
        box = box if box.count() else self.any_of(".field input")
        if box is None:
            return
        box, text = box.element_handle(), self.random.choice(["pte 12", "fdb +3", "7", "x"])
        before = box.input_value()
        at = self.random.choice([0, self.random.randint(0, len(before))])
        box.evaluate("(box, at) => { box.focus(); box.setSelectionRange(at, at); }", at)
        if self.random.random() < 0.5:
            self.page.keyboard.type(text)
        else:
            for end in range(1, len(text) + 1):
                part = {"text": text[:end], "selectionStart": end, "selectionEnd": end}
                self.keyboard.send("Input.imeSetComposition", part)
            self.keyboard.send("Input.insertText", {"text": text})
        self.settle()  # Late responses must not disturb it either.
        caret = at + len(text)
        expected = [True, before[:at] + text + before[at:], caret, caret]
        assert box.evaluate(CARET) == expected, "Promise 2: typing was disturbed"

    def choose(self):
        if select := self.any_of("select"):
            handle = select.element_handle()
            handle.focus()
            self.page.keyboard.press(self.random.choice(["ArrowDown", "ArrowUp"]))
            assert handle.evaluate(CARET)[0], "Promise 2: a list lost the focus"

    def press_roll(self):
        if self.table("[name=command]").count():
            self.table.fill(
                Command=self.random.choice(["+3 -1 dc 12", "pte 9 bane 2", "snaek", "help"])
            )
        if button := self.any_of(":is(#submit, .sheet button)"):
            button.focus()
            self.page.keyboard.press("Enter")
        return button

    def roll(self):
        if self.press_roll():
            self.settle()
            seen = self.page.evaluate(SCREEN)
            assert seen["summary"] or "ot rolled" in seen["failure"], "Promise 3: no result"

    def roll_slowly_and_type(self):
        self.is_slow = True
        self.press_roll()
        self.type()

    def pick(self):
        if link := self.any_of("#rolls a"):
            summary = link.text_content()
            link.press("Enter")
            assert self.page.evaluate(SCREEN)["summary"] == summary, "Promise 3: another roll"

    def back(self):
        before = self.page.evaluate("navigation.entries()[navigation.currentEntry.index - 1].url")
        if "#" in before:  # Otherwise it is not the playground.
            self.page.go_back()

    def scroll(self):
        where = self.random.choice([0, 0.5, 1, 1])
        self.page.evaluate("where => scrollTo(0, where * document.body.scrollHeight)", where)

    def expand(self):
        """Reads all of a roll."""
        if link := self.any_of("#to-roll"):
            link.press("Enter")
            self.table.expect(self.table(".summary")).to_be_in_viewport()
            self.table("#roll summary").press("Enter")
        self.scroll()

    def add_row(self):
        if button := self.any_of("[id$='participants+']"):
            button.press("Enter")

    def upload(self):
        self.table.turn_to("fdb/hero")
        self.table.upload(self.random.choice(["{", FROM_3_0_0["exported"], FROM_3_0_0["backup"]]))
        self.table.expect(self.table("#notice")).to_have_text(re.compile(r"[^…]$"))

    def check(self):
        seen = self.page.evaluate(SCREEN)
        assert not seen["hidden"], "Promise 3: a result is out of view"
        assert not seen["unreachable"], "Promise 3: scrolling the page does not reach everything"
        assert seen["barHeight"] < self.page.viewport_size["height"] / 3, "The bar is not small"
        for *terms, result in seen["sums"]:
            assert not terms or sum(terms) == result, "Promise 4: a false sum"


ACTIONS = {"turn": 3, "type": 3, "choose": 1, "roll": 5, "roll_slowly_and_type": 2, "pick": 1}
ACTIONS |= {"back": 1, "scroll": 3, "expand": 2, "add_row": 1, "upload": 1}
SEEDS = range(4)
SIZES = ["phone", "863x360", "1280x585", "1366x650"]


def table_of(request, size):
    table = request.getfixturevalue("phone" if size == "phone" else "table")
    if size != "phone":
        width, height = map(int, size.split("x"))
        table.page.set_viewport_size({"width": width, "height": height})
    return table


def play(request, size, seed, fault=None):
    table = table_of(request, size)
    if fault:
        table.page.route(f"**/{fault[0]}", lambda route: with_fault(route, *fault[1:]))
    player = Player(table, random := Random(seed))
    for action in random.choices(list(ACTIONS), list(ACTIONS.values()), k=35):
        print(action)
        getattr(player, action)()
        player.settle()
        player.check()


@pytest.mark.parametrize("seed", SEEDS[:3])
@pytest.mark.parametrize("size", SIZES)
def test_typing_is_never_disturbed_and_the_result_is_always_in_view(request, size, seed):
    play(request, size, seed)


@pytest.mark.parametrize("size", SIZES)
def test_the_longest_verdicts_and_messages_keep_the_promises(request, size):
    """Random dice seldom give these, and they make the bar as tall as it gets."""
    table = table_of(request, size)
    player = Player(table, Random(0))
    for line, face, text in [
        ("help", "", "Read the message"),
        ("fdb +13 dc 12", 20, "boosts"),
        ("fdb -13 dc 12", 1, "Failure"),
        ("pte 12 crit 3 bane 2", 1, "Critical success"),
        ("pte 12 bane 10", 20, "Critical failure"),
    ]:
        table.fill(Dice_already_rolled=face, Command=line)
        table.page.keyboard.press("Enter")
        table.expect(table("#news")).to_contain_text(text)
        player.check()


def with_fault(route, right, faulty):
    response = route.fetch()
    assert response.text().count(right) == 1
    route.fulfill(
        body=response.text().replace(right, faulty), content_type=response.headers["content-type"]
    )


# For each fault: the promise that it breaks, the screen, the file, its right code, and the fault.
FAULTS = {
    "the chat box is replaced when the game changes": (
        *(2, "1366x650", "form.js", "`fields-${name}`"),
        "`fields-${table.section.path?.(context.form)}`",
    ),
    "the verdict scrolls away": (3, "1366x650", "style.css", "position: fixed;", ""),
    "the results scroll in a box": (
        *(3, "863x360", "style.css", ".column {"),
        "#responses { max-height: 50vh; overflow: auto; } .column {",
    ),
    "the verdict leaves the bonus out": (
        4,
        "phone",
        "results.js",
        "check.bonus ? [{",
        "false ? [{",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_that_is_put_back_is_noticed(request, fault):
    promise, size, *change = FAULTS[fault]

    def play_all():
        for seed in SEEDS:
            play(request, size, seed, change)

    with pytest.raises(AssertionError, match=f"Promise {promise}"):
        play_all()
