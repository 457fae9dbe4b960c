"""Both pages, at the root and behind nginx's path prefix, ask nothing of any other place."""

from contextlib import ExitStack, nullcontext

import pytest

from tests.support.nginx import nginx

pytestmark = pytest.mark.slow


@pytest.fixture(params=["root", "prefix"])
def base(request, live, page):
    with nginx(live.port, live.port) if request.param == "prefix" else nullcontext(live.url) as url:
        yield url
    assert [each for each in page.urls if not each.startswith((f"{url}/", "data:"))] == []


def test_the_playground_rolls_and_links_to_the_reference(page, base, expect):
    response = page.goto(f"{base}/#fdb/check?seed=42")
    assert "unsafe" not in response.headers["content-security-policy"]
    expect(page.locator("#roll .die")).to_have_text("12")
    assert page.locator("#link").text_content().startswith(f"{base}/#2/fdb/check/")
    assert page.locator("#curl").text_content().startswith(f"curl '{base}/fdb/check' ")
    page.get_by_role("link", name="API reference").click()
    expect(page.get_by_text("Roll an opposed check")).to_be_visible()
    expect(page.locator(".servers option")).to_have_text(base)
    page.get_by_role("link", name="Playground").click()
    expect(page.get_by_role("heading", name="Odds")).to_be_visible()


@pytest.mark.parametrize("path", ["/docs", "/docs/"])
def test_swagger_ui_runs_an_example(page, base, expect, path):
    page.goto(base + path)
    page.locator('[data-path="/pte/check"]').click()
    page.get_by_role("tab", name="Schema").first.click()
    expect(page.get_by_text("A result at or under this succeeds.")).to_be_visible()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("Rolled 5 (advantage: 12, 5)")
    assert f"{base}/pte/check" in page.urls


def test_a_whole_table_can_open_the_playground_at_once_from_one_address(browser, live, expect):
    with nginx(live.port, live.port) as url, ExitStack() as stack:
        pages = [stack.enter_context(browser.new_context()).new_page() for _ in range(8)]
        statuses = set()
        for page in pages:
            page.on("response", lambda response: statuses.add(response.status))
            page.evaluate("url => { setTimeout(() => (location = url), 300); }", f"{url}/")
        for page in pages:
            expect(page.locator("#headline")).to_have_text("60% to succeed")
    assert statuses == {200}
