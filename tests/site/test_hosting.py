"""The site in Chromium: from a host's sub-path, from disk, and with no signal."""

import shutil

import pytest

from mfzprint.games.larp.signing import keys
from mfzprint.kit.project import read_project
from tests.kits import LARP, run, write
from tests.site.sites import expect, publish

MEASURED = """async () => {
    await document.fonts.ready;
    const boxes = [document.documentElement, ...document.querySelectorAll(".scrolls")];
    return {
        overflow: Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)),
        fonts: [...document.fonts].map((font) => font.status),
    };
}"""


def code_of(root):
    game = read_project(root).content["larp"]
    return keys.signer(game, root).sign(game.cast[0]).text


def visit(page, url):
    page.goto(url)
    expect(page.locator("#offline")).to_be_visible()
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


@pytest.mark.parametrize("place", ["host", "disk"])
def test_every_page_fits_a_phone_and_fetches_only_from_the_site(phone, host, site, place):
    base = f"{host.url}station/" if place == "host" else f"{site.as_uri()}/"
    asked, complaints = [], []
    phone.on("request", lambda request: asked.append(request.url))
    phone.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    for path in sorted(site.glob("*.html")):
        phone.goto(base + path.name)
        measured = phone.evaluate(MEASURED)
        assert measured["overflow"] <= 0, path.name
        assert "loaded" in measured["fonts"]
        assert "error" not in measured["fonts"]
    assert complaints == []
    assert asked
    assert [url for url in asked if not url.startswith(base)] == []


@pytest.mark.parametrize("tidy", [False, True], ids=["plain host", "host that drops .html"])
def test_after_one_visit_it_works_with_no_signal(phone, host, project, tidy):
    host.tidy = tidy
    visit(phone, f"{host.url}station/")
    host.down = True
    phone.goto(f"{host.url}station/check.html#{code_of(project)}")
    expect(phone.locator("#verdict h2")).to_have_text("Genuine code")
    phone.get_by_role("link", name="Русский").click()
    expect(phone.locator("#verdict h2")).to_have_text("Код подлинный")
    phone.goto(f"{host.url}station/")
    phone.get_by_role("link", name="Odds of a draw").click()
    expect(phone.locator("[data-chance=miss] .exact")).to_have_text("2/7")


def test_a_new_version_replaces_the_kept_one_and_spares_a_neighbour(phone, host, site, tmp_path):
    write(tmp_path, LARP)
    run("keygen", tmp_path)
    host.folders["neighbour"] = shutil.copytree(site, tmp_path / "neighbour")
    visit(phone, f"{host.url}neighbour/")
    visit(phone, f"{host.url}station/")
    host.folders["station"] = publish(tmp_path)
    phone.goto(f"{host.url}station/check.html#{code_of(tmp_path)}", wait_until="commit")
    expect(phone.locator("#verdict h2")).to_have_text("Genuine code")  # only by the new key
    assert len(phone.evaluate("() => caches.keys()")) == 2
    host.down = True
    phone.goto(f"{host.url}neighbour/")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Iron Dawn")
