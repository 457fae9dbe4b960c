import pytest

from tests.browser.table import Table


@pytest.fixture
def table(page, live, expect):
    return Table(page, live.url, expect)


@pytest.fixture
def phone(page, browser, live, expect):
    """The playground on a touch screen of 390 by 720."""
    options = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**options) as context:
        screen = context.new_page()
        screen.on("pageerror", page.errors.append)
        yield Table(screen, live.url, expect)
