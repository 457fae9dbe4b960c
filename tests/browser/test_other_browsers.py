"""The playground's main paths in Firefox and in WebKit."""

import pytest

from tests.support.harness import TIMEOUT, until

pytestmark = pytest.mark.slow

ENTER, UP = "\ue007", "\ue013"
# WebKit's driver cannot upload a file.
PICK_A_FILE = """const [input, picked] = [document.getElementById("file"), new DataTransfer()];
    picked.items.add(new File(["PNG"], "picture.png"));
    input.files = picked.files;
    input.dispatchEvent(new Event("change"));"""


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Inside Selenium itself.
@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_the_main_paths(request, live, engine):
    driver = request.getfixturevalue(engine)
    driver.implicitly_wait(TIMEOUT)

    def find(selector):
        return driver.find_element("css selector", selector)

    def text(selector, key="textContent"):
        """It is empty unless the element is drawn."""
        script = """const found = document.querySelector(arguments[0]);
            return found?.getBoundingClientRect().height ? found[arguments[1]] : "";"""
        return driver.execute_script(script, selector, key)

    def press(words):
        tags = "self::button or self::label or self::summary"
        click(driver.find_element("xpath", f"//*[{tags}][.='{words}']"))

    def click(element):  # WebDriver would scroll it only as far as the edge, under the bar.
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    driver.get(live.url)
    until(lambda: text("#headline") == "60% to succeed")
    find("[name=seed]").send_keys(f"42{ENTER}")
    until(lambda: "Rolled 12, within" in text(".summary"))
    assert find(".die").value_of_css_property("background-color") != "rgba(0, 0, 0, 0)"
    link = find("#link").get_property("textContent")
    driver.get("about:blank")
    driver.get(link)
    until(lambda: text("#seed") == "42")
    press("Roll")
    until(lambda: len(text("#seed")) == 32)
    driver.back()
    until(lambda: text("#seed") == "42")

    press("Chat line")
    find("[name=command]").send_keys(f"+30 dc 5{ENTER}")
    until(lambda: text(".summary").startswith("Success with"))
    assert text("[name=command]", "value") == ""
    find("[name=command]").send_keys(UP)
    assert text("[name=command]", "value") == "+30 dc 5"

    press("Opposed")
    until(lambda: text("#headline").startswith("To win: #1"))
    press("Roll")
    until(lambda: text(".tally").startswith(("Win: #", "Tie: #")))

    press("Heroes")
    driver.execute_script(PICK_A_FILE)
    until(lambda: "not a Rollcheck hero" in text("#notice"))

    press("New hero")
    press("Label, seed or your own dice")
    find("[name=faces]").send_keys("3 3 4 " * 7 + ENTER)
    for index in range(6):
        click(find(f"#score-{index}"))
    press("Save as a hero")
    driver.switch_to.active_element.send_keys("Bo")
    driver.refresh()
    press("Subject, label, seed or your own dice")
    find("[name=seed]").send_keys("42")
    click(find("[aria-label='Climb with strength: +0 25%']"))
    until(lambda: text(".summary") == "Failure. Bo's climb check rolled 12, under DC 15.")
