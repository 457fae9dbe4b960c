import pytest

from tests.browser.table import Table


@pytest.fixture
def table(page, live, expect):
    return Table(page, live.url, expect)
