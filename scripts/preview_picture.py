"""Retakes docs/pictures/preview.png: the live preview of the starter's decks."""

from benchmarks.preview import AT_REST, preview
from mfzprint.core.packages import STARTER
from tests.browser import FLAGS, find_chromium

PICTURE = STARTER / "docs" / "pictures" / "preview.png"


def main() -> None:
    from playwright.sync_api import sync_playwright

    chromium = find_chromium()
    if chromium is None:
        print(f"{PICTURE.name} is left as it is: there is no Chromium to retake it with.")
        return
    with preview(STARTER) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        page = browser.new_page(viewport={"width": 1320, "height": 820}, locale="en-GB")
        page.goto(f"{address}?document=larp/cards")
        page.wait_for_selector(AT_REST)
        page.wait_for_selector("img[alt*=MISS]")
        page.wait_for_timeout(1000)  # for the rest of the cards in view
        page.screenshot(path=PICTURE)
        browser.close()
