"""The example game, installed as a package of its own, through every command."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from mfzprint.games import registry
from mfzprint.model.game import Game
from tests.browser import browser, page  # noqa: F401
from tests.kits import LARP, Kit, build, edit, write
from tests.site.sites import expect, read_page

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    target = tmp_path_factory.mktemp("packages")
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    install = ["install", "--quiet", *offline, "--target", target, ROOT / "examples" / "zoo"]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return os.environ | {"PYTHONPATH": str(target)}


@pytest.fixture
def mfzprint(environment):
    def run(*arguments, status=0):
        line = [sys.executable, "-m", "mfzprint", *map(str, arguments)]
        done = subprocess.run(line, env=environment, capture_output=True, encoding="utf-8")
        assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stderr
        return done

    return run


@pytest.fixture
def zoo(tmp_path, mfzprint):
    mfzprint("init", tmp_path, "--game", "zoo", "--templates")
    return tmp_path


def test_it_is_checked_built_exported_and_has_its_command(zoo, mfzprint):
    schema = json.loads((zoo / "schemas/zoo/animals.json").read_bytes())
    assert schema["items"]["properties"]["legs"]["description"] == "How many legs it has."
    assert (zoo / "templates/zoo/card.yaml").is_file()
    mfzprint("check", zoo, "--strict")
    mfzprint("build", zoo)
    kit = Kit(zoo / "output")
    texts = [kit.piece_text("zoo/cards", piece) for piece in kit.pieces("zoo/cards")]
    assert texts == ["Ant 6 legs", "Hen 2 legs"]
    for form, made in {"png": "*.png", "press": "*.pdf", "cut": "*.dxf", "tts": "*.png"}.items():
        mfzprint("export", form, zoo)
        assert list((zoo / "output" / form).rglob(made))
    assert mfzprint("legs", zoo).stdout == "8\n"
    assert re.search(r"^zoo +Zoo +legs$", mfzprint("games").stdout, re.MULTILINE)
    edit(zoo / "content/zoo/animals.yaml", "legs: 2", "legs: 3")
    assert "Hen has an odd number of legs" in mfzprint("check", zoo, "--strict", status=1).stderr


def test_its_workbook_has_russian_names(tmp_path, mfzprint):
    mfzprint("init", tmp_path, "--game", "zoo", "--lang", "ru", "--format", "xlsx")
    tab = openpyxl.load_workbook(tmp_path / "content/zoo/zoo.xlsx")["Животные"]
    assert [cell.value for cell in tab[1]] == ["id", "Название.en", "Название.ru", "Ноги"]
    mfzprint("build", tmp_path)
    assert "Курица 2 ноги" in Kit(tmp_path / "output").text("zoo/cards")


def test_the_site_has_what_it_makes_public_beside_another_games(zoo, mfzprint):
    mfzprint("site", write(zoo, LARP))
    site = zoo / "output" / "site"
    assert [item.text for item in read_page(site / "zoo.ru.html").all("li")] == [
        "Муравей",
        "Курица",
    ]
    menu = [link.text for link in read_page(site / "index.html").all("nav")[0].all("a")]
    assert menu[1:3] == ["LARP", "Zoo"]
    assert {path.name.split("-")[1] for path in site.glob("files/zoo-*")} == {"guide"}


def test_the_preview_shows_it(zoo, environment, page):  # noqa: F811
    line = [sys.executable, "-m", "mfzprint", "preview", zoo, "--port", "0", "--no-open"]
    with subprocess.Popen(line, env=environment, stdout=subprocess.PIPE, text=True) as preview:
        try:
            page.goto(preview.stdout.readline().strip())
            expect(page.locator(".side-group h2")).to_have_text("Zoo")
            expect(page.get_by_role("img", name=re.compile(r"Hen 2\slegs"))).to_be_visible()
            page.close()
        finally:
            preview.terminate()


def test_the_default_starter_is_without_it_and_a_wrong_game_lists_it(tmp_path, mfzprint):
    assert (
        "larp, rapid-attack, sets, zoo"
        in mfzprint("init", tmp_path, "--game", "zo", status=2).stderr
    )
    mfzprint("init", tmp_path)
    assert not (tmp_path / "content/zoo").exists()


def test_the_manual_quotes_the_example_as_it_is():
    quoted = re.findall(
        r"```(?:python|toml)\n(.*?)```", (ROOT / "docs/games.md").read_text("utf-8"), re.S
    )
    sources = (ROOT / "examples/zoo" / name for name in ("pyproject.toml", "zoo_game/__init__.py"))
    example = "".join(path.read_text("utf-8") for path in sources)
    assert len(quoted) > 3
    assert [block for block in quoted if block not in example and "tickets" not in block] == []


def test_the_manuals_list_that_prints_as_a_set(tmp_path, monkeypatch):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/games.md").read_text("utf-8"), re.S)
    [block] = [each for each in blocks if "tickets" in each]
    made = {}
    exec(f"from __future__ import annotations\n{block}", made)

    class Fair(Game):
        name = "fair"

        def files(self):
            return {"tickets": made["Thing"]}

        def read(self, folder):
            return made["read_tickets"](folder)

        def documents(self):
            return {"tickets": made["tickets"]}

    monkeypatch.setitem(registry.BUILT_IN, "fair", Fair())
    kit = build(
        write(tmp_path, {"content/fair/tickets.csv": "name,quantity,serial\nDay pass,2,T-9"})
    )
    assert [piece["serial"] for piece in kit.pieces("fair/tickets")] == ["T-9", "T-10"]
    assert "Day pass" in kit.text("fair/tickets")
