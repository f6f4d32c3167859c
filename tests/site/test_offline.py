"""The copy that a phone keeps: whole or not at all, and replaced without loss."""

import hashlib
import re
import shutil
from pathlib import Path
from unittest import mock

import pytest

from mfzprint.games.tabletop import public
from tests.kits import LARP, write
from tests.site.sites import publish, read_page
from tests.site.tabs import settle, visit

RELEASED = Path(__file__).parent.parent / "samples" / "site-1"
EMPTY_WASM = b"\0asm\1\0\0\0"
SIGNAL_RETURNS = "() => { window.dispatchEvent(new Event('online')) }"
TAB_RETURNS = "() => { document.dispatchEvent(new Event('visibilitychange')) }"
FETCHED = """async (path) => {
    const response = await fetch(path);
    const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
    return [response.headers.get("Content-Type"), [...new Uint8Array(digest)]];
}"""


def edition(site):
    return read_page(site / "index.html").all("p", "edition")[0].all("b")[0].text


def copy_of(project, root):
    for name in ("content", "keys"):
        shutil.copytree(project / name, root / name)
    return root


@pytest.fixture(scope="module")
def newer(project, tmp_path_factory):
    """The site with a changed rule and a binary asset."""
    root = copy_of(project, tmp_path_factory.mktemp("newer"))
    (root / "content/tabletop/rules.yaml").write_text("costs: {repair: 4}")
    plain = public.PublicSection
    files = {"empty.wasm": EMPTY_WASM}
    with mock.patch.object(public, "PublicSection", lambda **own: plain(**own, files=files)):
        return publish(root)


def half_uploaded(old, how):
    """Has every file of the new site but the tabletop reference and its spare."""

    def rewrite(name, data):
        if name not in ("tabletop.html", "spares.bin"):
            return data
        return {"old": (old / name).read_bytes(), "cut": data[:2000], "missing": None}[how]

    return rewrite


def untouched(name, data):
    return data


def test_every_page_shows_the_edition(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1778000000")
    site = publish(write(tmp_path, LARP))
    for path in site.glob("*.html"):
        day = "Редакция от 5 мая 2026" if ".ru." in path.name else "Edition of 5 May 2026"
        (line,) = read_page(path).all("footer")[0].all("p", "edition")
        assert line.text == f"{day} · {edition(site)}"
    assert re.fullmatch("[0-9a-f]{6}", edition(site))


def test_a_change_on_the_same_day_is_another_edition(site, newer):
    assert edition(newer) != edition(site)


@pytest.mark.parametrize(
    ("how", "retry"),
    [("old", SIGNAL_RETURNS), ("cut", TAB_RETURNS), ("missing", None)],
    ids=["old file", "cut file", "missing file"],
)
def test_a_visit_during_an_upload_keeps_the_last_edition_until_all_arrives(
    tab, host, site, newer, how, retry
):
    visit(tab, f"{host.url}station/")
    host.folders["station"], host.rewrite = newer, half_uploaded(site, how)
    tab.open(f"{host.url}station/tabletop.html")
    tab.expect_visible("#outdated")
    host.down = True
    settle(tab)
    tab.open(f"{host.url}station/larp.html")
    tab.expect("#edition", edition(site))
    settle(tab)
    host.down = False
    tab.open(f"{host.url}station/tabletop.html")
    tab.expect_visible("#outdated")
    host.down = True
    settle(tab)
    host.down, host.rewrite = False, untouched
    if retry:
        tab.run(retry)
    else:
        tab.open(f"{host.url}station/tabletop.html")
    tab.expect("#edition", edition(newer))
    tab.expect_visible("#offline")
    assert "costs 4 AP" in tab.texts("main")[0].replace("\xa0", " ")
    assert not tab.is_visible("#outdated")
    tab.wait("async () => (await caches.keys()).length === 1")


def test_a_first_visit_during_an_upload_claims_nothing_and_tries_again(tab, host, site, newer):
    host.folders["station"], host.rewrite = newer, half_uploaded(site, "old")
    tab.open(f"{host.url}station/tabletop.html")
    tab.expect_visible("#offline-unsaved")
    assert not tab.is_visible("#offline")
    host.rewrite = untouched
    tab.run(TAB_RETURNS)
    tab.expect("#edition", edition(newer))
    tab.expect_visible("#offline")
    assert not tab.is_visible("#offline-unsaved")


def test_a_host_that_rewrites_pages_still_gives_a_true_copy(tab, host, site):
    host.rewrite = lambda name, data: data + b"\n" * name.endswith((".html", ".css", ".js"))
    visit(tab, f"{host.url}station/")
    host.down = True
    _, digest = tab.run(FETCHED, "larp.html")
    assert bytes(digest) == hashlib.sha256((site / "larp.html").read_bytes()).digest()


def test_a_host_that_rewrites_what_has_no_spare_gets_no_claim(tab, host):
    host.rewrite = lambda name, data: data + b"\n" * name.endswith(".pdf")
    tab.open(f"{host.url}station/")
    tab.expect_visible("#offline-unsaved")
    assert not tab.is_visible("#offline")


def test_references_and_binary_assets_are_kept_with_their_types(tab, host, newer):
    host.folders["station"] = newer
    visit(tab, f"{host.url}station/")
    host.down = True
    references = [f"files/{path.name}" for path in newer.glob("files/*-reference-*.pdf")]
    assert len(references) == 8
    types = dict.fromkeys(references, "application/pdf") | {"assets/empty.wasm": "application/wasm"}
    for path, wanted in types.items():
        digest = hashlib.sha256((newer / path).read_bytes()).digest()
        assert tab.run(FETCHED, path) == [wanted, list(digest)]
    assert not [path for path in host.asked if re.search(r"tokens.*\.pdf|spares", path)]


def test_an_emptied_cache_is_noticed_and_filled_again(tab, host):
    visit(tab, f"{host.url}station/")
    host.down = True
    tab.run("async () => { for (const name of await caches.keys()) await caches.delete(name) }")
    tab.run(TAB_RETURNS)
    tab.expect_visible("#offline-unsaved")
    assert not tab.is_visible("#offline")
    host.down = False
    tab.run(SIGNAL_RETURNS)
    tab.expect_visible("#offline")


def test_a_phone_with_the_first_release_updates(tab, host, site):
    host.folders["station"] = RELEASED
    visit(tab, f"{host.url}station/")
    host.folders["station"] = site
    tab.open(f"{host.url}station/")
    tab.expect("#edition", edition(site))
    tab.expect_visible("#offline")
    tab.wait("async () => (await caches.keys()).length === 1")


def upload(tab, host, newer):
    host.folders["station"] = newer
    tab.run(SIGNAL_RETURNS)


def update(tab, host, newer):
    upload(tab, host, newer)
    tab.expect("#edition", edition(newer))
    tab.expect_visible("#offline")


def test_an_update_keeps_typed_numbers_and_the_focus(tab, host, newer):
    visit(tab, f"{host.url}station/larp-odds.html")
    tab.fill("#dodge", "6")
    tab.fill("#deck", "12")
    update(tab, host, newer)
    tab.expect("[data-chance=miss] .exact", "5/17")
    assert tab.run("() => document.activeElement.id") == "deck"


def test_an_update_keeps_choices(tab, host, newer):
    visit(tab, f"{host.url}station/tabletop-odds.html")
    tab.click("[name='defender.left'][value=missing]")
    update(tab, host, newer)
    tab.expect("[data-chance='defender.cabin.destroy'] .exact", "1/30")


@pytest.mark.parametrize("fragment", ["", "#MFZ:SCANNED"], ids=["typed", "and a fragment"])
def test_an_update_keeps_the_checkers_text_and_says_when_it_is_back(tab, host, newer, fragment):
    visit(tab, f"{host.url}station/check.html")
    tab.fill("#code", "half a code")
    tab.run("(fragment) => history.replaceState(null, '', fragment)", fragment)
    update(tab, host, newer)
    assert tab.value("#code") == "half a code"
    assert tab.run("() => location.hash") == fragment
    events = tab.run(
        """() => {
            const box = document.getElementById("code"), heard = [];
            document.dispatchEvent(new CustomEvent("updating"));
            box.value = "";
            for (const name of ["input", "change", "restored"]) {
                document.addEventListener(name, () => heard.push([name, box.value]));
            }
            document.dispatchEvent(new Event("DOMContentLoaded"));
            return heard;
        }"""
    )
    assert events == [[name, "half a code"] for name in ("input", "change", "restored")]


def test_with_nowhere_to_keep_the_fields_the_page_stays_and_says_it_is_old(tab, host, site, newer):
    visit(tab, f"{host.url}station/larp-odds.html")
    tab.run("() => { Storage.prototype.setItem = () => { throw new DOMException() } }")
    upload(tab, host, newer)
    tab.expect_visible("#outdated")
    assert tab.texts("#edition") == [edition(site)]


@pytest.mark.parametrize(("device", "is_warned"), [("iPhone", True), ("Android", False)])
def test_it_asks_to_be_kept_and_warns_an_iphone(tab, host, device, is_warned):
    visit(tab, f"{host.url}station/")
    tab.run(
        """(device) => {
            sessionStorage.clear();
            const storage = { persist: async () => { window.asked = true } };
            Object.defineProperty(navigator, "storage", { value: storage });
            Object.defineProperty(navigator, "userAgent", { value: `Mozilla/5.0 (${device})` });
        }""",
        device,
    )
    tab.run(TAB_RETURNS)
    tab.wait("() => window.asked")
    assert tab.is_visible("#offline-safari") == is_warned
