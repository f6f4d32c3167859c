"""Retakes the manual's pictures of the workshop, on the fantasy starter, in both languages."""

import tempfile
from pathlib import Path

from benchmarks.preview import AT_REST, preview
from mfzprint.core.messages import LANGUAGES
from mfzprint.core.packages import STARTER
from mfzprint.scaffold.project import create_project
from tests.browser import FLAGS, find_chromium

PICTURES = STARTER / "docs" / "pictures"
# Each picture's address, and what shows that it is ready.
VIEWS = {
    "workshop": ("document=larp/cards", ".tile-edit"),
    "workshop-lists": ("section=lists&list=larp/characters", "[role=gridcell]"),
    "workshop-print": ("section=print", "tbody tr"),
}


def main() -> None:
    from playwright.sync_api import sync_playwright

    chromium = find_chromium()
    if chromium is None:
        print("The workshop's pictures are left as they are: there is no Chromium.")
        return
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        page = browser.new_page(viewport={"width": 1400, "height": 840})
        for language in LANGUAGES:
            create_project(Path(folder, language), language, None, False, starter_name="fantasy")
            with preview(Path(folder, language)) as (address, _):
                for name, (query, ready) in VIEWS.items():
                    page.goto(f"{address}?{query}")
                    page.wait_for_selector(ready)
                    if name == "workshop":
                        page.locator(ready).nth(1).click()
                        page.wait_for_selector(".live img")
                    page.wait_for_selector(AT_REST)
                    page.wait_for_timeout(1500)  # for the rest of the cards in view
                    page.screenshot(path=PICTURES / f"{name}-{language}.png")
        browser.close()
