"""Every form of the same content gives the same kit, and content format 1 stays readable."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.kits import Kit, build, write
from tests.reading.lists import CONTENT, HEADER, Read, plain, project, workbook

FROZEN = CONTENT / "format-1"


def frozen(root, form):
    """The tables were written by init; the workbooks were then saved by LibreOffice 7.4."""
    content = shutil.copytree(FROZEN / "yaml", root / "content")
    if form != "yaml":
        for path in content.glob("*/*.yaml"):
            if path.stem not in ("rules", "event"):
                path.unlink()
        shutil.copytree(FROZEN / form, content, dirs_exist_ok=True)
    return root


def values(root):
    result = Read(root)
    assert result.codes == []
    larp, tabletop = (result.project.content[game] for game in ("larp", "tabletop"))
    return [
        result.cast,
        [result.deck(index) for index in range(len(larp.cast))],
        [plain(each) for each in (*larp.modifiers, *larp.draw_cards.values(), *tabletop.tokens)],
        [
            [plain(squad), *([plain(f.frame), *(plain(w) for _, w in f.weapons)] for f in frames)]
            for squad, frames in tabletop.squads.items()
        ],
    ]


def test_format_1_yaml(tmp_path):
    cast, decks, _, squads = values(frozen(tmp_path, "yaml"))
    assert (len(cast), len(squads)) == (8, 4)
    assert (cast[4]["id"], cast[4]["name"]["ru"], cast[4]["hp"]) == ("hedgehog", "Ёж", 8)
    assert [card["id"] for card in decks[0]] == ["knife", "bolt", "guard", "regen", "pistol"]


@pytest.mark.parametrize("form", ["csv", "xlsx", "ods"])
def test_format_1_tables_read_as_the_yaml_does(tmp_path, form):
    assert values(frozen(tmp_path / form, form)) == values(frozen(tmp_path / "yaml", "yaml"))


def test_a_workbook_saved_by_libreoffice_gives_the_same_pieces(tmp_path):
    ours, theirs = (build(frozen(tmp_path / form, form)).hashes() for form in ("yaml", "xlsx"))
    assert len(ours) > 150
    assert list(theirs.items()) == list(ours.items())


def test_ids_made_from_names_are_the_same_in_every_form(tmp_path):
    rows = [["name.ru", "name.en", *HEADER.strip().split(",")[1:]]]
    rows += [["Ёж Йод", "Hedgehog", 1, 1, 1, "bolt"], ["", "Dr. No", 1, 1, 1, "bolt"]]
    rest = "hp: 1, dodge: 1, accuracy: 1, cards: bolt"
    forms = {
        "yaml": f"- {{name: {{ru: Ёж Йод, en: Hedgehog}}, {rest}}}\n- {{name: Dr. No, {rest}}}",
        "csv": "\n".join(",".join(map(str, row)) for row in rows),
        "xlsx": workbook({"A": rows}),
    }
    for form, data in forms.items():
        result = Read(project(tmp_path / form, {f"larp/characters.{form}": data}))
        assert [character["id"] for character in result.cast] == ["ёж-йод", "dr-no"]


@pytest.mark.parametrize("strict", [{}, {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}])
def test_an_ascii_locale_and_a_cyrillic_folder(tmp_path, strict):
    from PIL import Image

    def command(*arguments):
        line = [sys.executable, "-m", "mfzprint", *map(str, arguments)]
        env = {**os.environ, "LC_ALL": "C", **strict}
        done = subprocess.run(line, capture_output=True, env=env, encoding="utf-8", check=False)
        assert (done.returncode, "error" in done.stderr) == (0, False), done.stderr

    root = tmp_path / "Моя игра (2027)"
    command("init", root, "--lang", "ru", "--game", "larp", "--format", "csv")
    (root / "content/larp/characters.csv").unlink()
    table = "Имя;ХП;Уворот;Точность;Карты;Фото\nЁж;8;4;1;Разряд;ёж мой.png".encode("cp1251")
    write(root, {"content/larp/Персонажи.csv": table})
    Image.new("RGB", (600, 600), "red").save(root / "content" / "ёж мой.png")
    command("build", root, "--only", "larp/passports")
    assert "Ёж" in Kit(root / "output").text("larp/passports")
