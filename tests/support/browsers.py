"""Fixtures for real browsers. A script error or a breach of a page's policy fails the test."""

import sys
from pathlib import Path

import pytest

from tests.support.harness import (
    EXAMPLES,
    TIMEOUT,
    background,
    free_port,
    listening,
    need,
    unavailable,
    until,
)


@pytest.fixture(scope="module")
def playwright():
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        unavailable("playwright is not installed: `make test-all` installs it")
    expect.set_options(timeout=TIMEOUT * 1000)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    return playwright.chromium.launch(executable_path=need("chromium"))


def selenium():
    """Playwright can drive only its own builds of Firefox and WebKit, so these use Selenium."""
    try:
        from selenium import webdriver
    except ImportError:
        unavailable("selenium is not installed: `make test-all` installs it")
    return webdriver


@pytest.fixture
def firefox():
    webdriver = selenium()
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(need("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit():
    """Safari's engine, as WebKitGTK. It needs a display."""
    webdriver, port, server = selenium(), free_port(), need("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    [options.binary_location] = map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    with background(need("xvfb-run"), "-a", server, f"--port={port}"):
        until(lambda: listening(port))
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
            yield driver


@pytest.fixture
def expect(playwright):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def page(browser):
    """Its `urls` are all that it has asked for."""
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page, errors = context.new_page(), []
        page.urls, page.errors = [], errors
        page.on("request", lambda request: page.urls.append(request.url))
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        yield page
        assert errors == []


@pytest.fixture(scope="module")
def origin():
    """Another site than the service's, which holds the manual's examples."""
    port = free_port()
    with background(
        sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", EXAMPLES, str(port)
    ):
        until(lambda: listening(port))
        yield f"http://127.0.0.1:{port}"
