"""Seconds from saving a file to the new picture in Chromium, and to the end of the whole check.

    python scripts/run.py benchmark-preview [--saves N]

Each save is made with the preview at rest. A long run of saves at the end shows that none stalls.
Its memory is read from /proc, so it needs Linux. The browser is found as it is for the tests.
"""

import argparse
import itertools
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.events import write_event
from mfzprint.core.packages import STARTER
from tests.browser import FLAGS, find_chromium

CHARACTERS = 500
LONG_RUN = 40  # saves
HEADS = ("Picture", "Slowest", "Checked")  # the first and the last are medians
AT_REST = "#status:is([data-level=clean], [data-level=warning])"
# An image is put into the page only once it is decoded, and its alt is the text drawn on it.
SHOWN = "mark => [...document.images].some(image => image.alt.includes(mark))"
LAST_PICTURE = """() => {
  const pictures = performance.getEntriesByType("resource").filter(e => /picture\\//.test(e.name));
  return (performance.timeOrigin + Math.max(...pictures.map(e => e.responseEnd))) / 1000;
}"""
MARKS = (f"A{number}" for number in itertools.count(100))  # which come first in every document


class Case(NamedTuple):
    """A view, and a file in which `pattern` ends at a name that the view shows."""

    name: str
    address: str
    file: str
    pattern: str


def cases(skill: str, character: str) -> list[Case]:
    card, owner = (rf"id: {each}\b[\s\S]*?name: (\{{en: )?" for each in (skill, character))
    return [
        Case("one card", "document=larp/cards", "skills", card),
        Case("a whole deck", "document=larp/cards", "characters", owner),
        Case("a sheet of cards", "document=larp/cards&view=sheets", "characters", owner),
        Case("a passport", "document=larp/passports", "characters", owner),
        Case("the register", "document=larp/register", "characters", owner),
    ]


@contextmanager
def preview(root: Path) -> Iterator[tuple[str, int]]:
    """Its address, and the number of its process."""
    command = [sys.executable, "-m", "mfzprint", "preview", root, "--port=0", "--no-open"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process.stdout.readline().strip(), process.pid
        finally:
            process.terminate()


def marked(path: Path, pattern: str, mark: str) -> str:
    return re.sub(rf"({pattern})(A\d+ )?", rf"\g<1>{mark} ", path.read_text("utf-8"), count=1)


def measure(page: Page, root: Path, path: Path, pattern: str) -> tuple[float, float]:
    mark, spare = next(MARKS), root / "saved"
    spare.write_text(marked(path, pattern, mark), "utf-8")
    page.evaluate("performance.clearResourceTimings()")
    start = time.time()
    spare.replace(path)
    page.wait_for_function(SHOWN, arg=mark, polling=10)
    page.wait_for_function("rest => document.querySelector(rest)", arg=AT_REST, polling=10)
    checked = time.time()
    return page.evaluate(LAST_PICTURE) - start, checked - start


def report(page: Page, project: str, root: Path, views: list[Case], saves: int) -> None:
    paths = {case: root / "content" / "larp" / f"{case.file}.yaml" for case in views}
    for case, path in paths.items():  # so that the edited character is in view from the start
        path.write_text(marked(path, case.pattern, next(MARKS)), "utf-8")
    with preview(root) as (address, process):
        for case in views:
            page.goto(f"{address}?{case.address}")
            page.wait_for_selector(AT_REST)
            times = [measure(page, root, paths[case], case.pattern) for _ in range(saves)]
            pictures, checks = zip(*times, strict=True)
            figures = statistics.median(pictures), max(pictures), statistics.median(checks)
            print(f"{project:16}{case.name:18}", *(f"{each:9.2f}" for each in figures), flush=True)
        status = Path(f"/proc/{process}/status").read_text()
        megabytes = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1000
        print(f"{project:16}peak memory after {saves * len(views)} saves: {megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--saves", type=int, default=5, help="for each view")
    saves = parser.parse_args().saves
    if (chromium := find_chromium()) is None:
        sys.exit("Put chromium on PATH, or its path in MFZPRINT_CHROMIUM.")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        starter, event = Path(folder, "starter"), Path(folder, "event")
        shutil.copytree(STARTER / "content", starter / "content")
        first = write_event(event, CHARACTERS)["characters"][0]
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        # The page's own policy forbids the evaluation that wait_for_function needs.
        page = browser.new_page(viewport={"width": 1440, "height": 900}, bypass_csp=True)
        page.set_default_timeout(60_000)
        print(f"{'Project':16}{'What changes':18}", *map("{:>9}".format, HEADS))
        report(page, "starter", starter, cases("bolt", "vera"), saves)
        views = cases(first["cards"][0], first["id"])
        report(page, f"{CHARACTERS} characters", event, views, saves)
        report(page, "starter", starter, cases("bolt", "vera")[1:2], LONG_RUN)


if __name__ == "__main__":
    main()
