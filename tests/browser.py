"""The fixtures `browser` and `page`, to import into a conftest.py: Chromium, driven by Playwright.

Without a browser they skip the test, unless MFZPRINT_REQUIRE_TOOLS=1 makes that a failure.
"""

import os
import shutil

import pytest

NAMES = ("chromium", "chromium-browser")
# Left to itself Chromium calls home at every start.
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)
# Waits end as soon as their condition holds, so a long limit costs only a failing test.
PATIENCE_MS = 120_000


def find_chromium():
    chosen = os.environ.get("MFZPRINT_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None)


def missing(reason):
    if os.environ.get("MFZPRINT_REQUIRE_TOOLS") == "1":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


# A process can run one Playwright at a time, and pytest takes each import of a fixture for a
# fixture of its own. So none may outlive its module; that also frees asyncio for other tests.
@pytest.fixture(scope="module")
def browser():
    chromium = find_chromium()
    if chromium is None:
        missing("no browser: put chromium on PATH, or its path in MFZPRINT_CHROMIUM")
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        missing("no browser driver: pip install playwright")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    """A tab with a profile of its own. An uncaught error in a script fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, locale="en-GB")
    context.set_default_timeout(PATIENCE_MS)
    tab, errors = context.new_page(), []
    tab.on("pageerror", lambda error: errors.append(str(error)))
    yield tab
    context.close()
    assert not errors
