"""Chromium for slow tests: `from tests.browser import browser, page  # noqa: F401`."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1366, "height": 860}


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.fail("the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A page that fails its test on a script error, a console error or a call to the network."""
    context = browser.new_context(viewport=DESKTOP, reduced_motion="reduce")
    context.set_default_timeout(15_000)
    tab, faults = context.new_page(), []
    local = ("file:", "blob:", "data:", "http://127.0.0.1:")
    tab.on("pageerror", lambda error: faults.append(str(error)))
    tab.on("console", lambda message: message.type == "error" and faults.append(message.text))
    tab.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    yield tab
    context.close()
    assert not faults
