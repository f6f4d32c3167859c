"""Pages on a phone whose owner has made the text larger."""

import pytest

from tests.kits import LARP, TABLETOP, write
from tests.site.sites import publish

# Tables may scroll in their own box. The rest is cut short, or out of sight, by design.
SPILLING = """async (percent) => {
    document.documentElement.style.fontSize = `${percent}%`;
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    return [...document.querySelectorAll("html, body *")]
        .filter((box) => !box.closest("svg, .scrolls, .fan, .skip, .brand, .entry"))
        .filter((box) => box.clientWidth > 2 && box.scrollWidth > box.clientWidth + 1)
        .map((box) => `${box.tagName}.${box.className}`);
}"""
COVERED = """() => [...document.querySelectorAll(".choice")].filter((row) => {
    const range = document.createRange();
    range.selectNodeContents(row.querySelector(".line"));
    const name = range.getBoundingClientRect();
    const button = row.querySelector("label").getBoundingClientRect();
    return name.right > button.left + 1 && name.bottom > button.top + 1;
}).map((row) => row.getAttribute("aria-label"))"""


def test_the_buttons_leave_the_parts_names_clear(tab, site):
    for name in ("tabletop-odds.html", "tabletop-odds.ru.html"):
        tab.open((site / name).as_uri())
        for percent in (100, 110, 115, 130, 150, 200):
            tab.run(SPILLING, percent)
            assert tab.run(COVERED) == [], (name, percent)


def expect_fit(run, open_page, site):
    for path in sorted(site.glob("*.html")):
        open_page(path.as_uri())
        for percent in (130, 200):
            assert run(SPILLING, percent) == [], (path.name, percent)


def test_nothing_spills_out_of_its_box(tab, site):
    expect_fit(tab.run, tab.open, site)


@pytest.mark.parametrize("look", ["fantasy", "noir", "plain"])
def test_nor_in_another_look(phone, tmp_path, look):
    site = publish(write(tmp_path, LARP, TABLETOP), "--look", look)
    expect_fit(phone.evaluate, phone.goto, site)
