import pytest

from tests.harness import until

pytestmark = pytest.mark.slow


def test_the_main_path(firefox, live):
    def find(selector):
        return firefox.find_element("css selector", selector)

    def text(selector):
        return firefox.execute_script(
            "return document.querySelector(arguments[0])?.textContent ?? ''", selector
        )

    def press(words):
        firefox.find_element("xpath", f"//*[self::button or self::label][.='{words}']").click()

    firefox.get(live.url)
    until(lambda: text("#headline") == "84% to succeed")
    find("[name=seed]").send_keys("42\ue007")  # Enter.
    until(lambda: "Rolled 5 (advantage: 12, 5)" in text(".summary"))
    link = text("#link")
    firefox.switch_to.new_window("tab")
    firefox.get(link)
    until(lambda: text("#seed") == "42")
    press("Roll")
    until(lambda: len(text("#seed")) == 32)
    firefox.back()
    until(lambda: text("#seed") == "42")

    press("Heroes")
    press("Type a hero")
    firefox.switch_to.active_element.send_keys("Bo")
    firefox.refresh()
    find("[name=seed]").send_keys("42")
    find("[aria-label='Climb with strength: +0 25%']").click()
    until(lambda: text("#latest") == "Failure. Bo's climb check rolled 12, under DC 15.")
