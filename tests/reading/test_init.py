"""`mfzprint init`, and the schemas that it writes."""

import io
import json
import re
from pathlib import Path

import jsonschema
import openpyxl
import pytest
import yaml

from mfzprint.core.packages import STARTER
from mfzprint.games.larp.fields import Skill
from mfzprint.reading import vocabulary
from mfzprint.reading.forms import form_of
from mfzprint.scaffold import starter_tables
from mfzprint.scaffold.schemas import schema_of
from mfzprint.scaffold.starter_workbook import as_workbook
from mfzprint.scaffold.starters import Starter, StarterFile
from tests.kits import copy_starter, run, write
from tests.reading.lists import Read, content_files, plain, skill
from tests.reading.test_formats import values


def everything(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("form", ["yaml", "csv", "xlsx"])
def test_every_form_holds_the_starter(tmp_path, language, form):
    root, starter = tmp_path / "new", copy_starter(tmp_path / "starter")
    run("init", root, "--lang", language, "--format", form)
    assert values(root) == values(starter)
    ours, theirs = Read(root).project, Read(starter).project
    assert ours.settings.language == language
    assert plain(ours.content["larp"].event)["spares"] == plain(theirs.content["larp"].event.spares)
    assert plain(ours.content["tabletop"].rules) == plain(theirs.content["tabletop"].rules)
    assert (root / "content/larp/characters.yaml").exists() == (form == "yaml")


def test_a_new_project_keeps_its_keys_out_of_git(tmp_path):
    run("init", tmp_path, "--game", "larp")
    assert "keys/private.pem" in (tmp_path / ".gitignore").read_text().split()
    assert (tmp_path / "output").is_dir()
    assert list(Read(tmp_path).project.content) == ["larp"]


def test_a_russian_project_has_russian_comments(tmp_path):
    run("init", tmp_path, "--lang", "ru")
    for path in tmp_path.glob("content/**/*.yaml"):
        comments = re.findall("# (.*)", path.read_text("utf-8"))[1:]
        russian = [comment for comment in comments if re.search("[а-я]", comment)]
        assert len(russian) == len(comments) > 2, path


@pytest.mark.parametrize("own", ["game.yaml", "game.yml", "larp/cast.ods", "larp.xlsx"])
def test_existing_content_is_never_touched(tmp_path, own):
    before = everything(write(tmp_path, {f"content/{own}": "mine"}))
    assert "never overwrites" in run("init", tmp_path, status=1).stderr
    assert everything(tmp_path) == before


def test_a_folder_with_other_things_in_it_keeps_them(tmp_path):
    before = everything(write(tmp_path, {".gitignore": "mine", "content/photo.jpg": "x"}))
    run("init", tmp_path)
    assert before.items() < everything(tmp_path).items()


def test_templates_are_added_to_an_existing_project(tmp_path):
    own = {"content/game.yaml": "", "templates/theme.yaml": "#", "templates/larp/card.yml": "#"}
    before = everything(write(tmp_path, own))
    run("init", tmp_path, "--templates")
    added = everything(tmp_path).items() - before.items()
    assert {path.relative_to(tmp_path).parts[0] for path, _ in added} == {"templates"}
    assert before.items() < everything(tmp_path).items()
    assert not (tmp_path / "templates/larp/card.yaml").exists()
    back = "templates/larp/back.yaml"
    assert (tmp_path / back).read_bytes() == (STARTER / back).read_bytes()


def test_schemas_are_added_to_an_existing_project(tmp_path):
    run("init", write(tmp_path, {"content/game.yaml": ""}), "--schemas")
    assert (tmp_path / "schemas/larp/skills.json").is_file()
    assert not (tmp_path / "content/larp").exists()


def test_a_failed_write_leaves_no_half_project(tmp_path):
    before = everything(write(tmp_path, {"schemas": "a file where a folder must go"}))
    assert "cannot be written" in run("init", tmp_path, status=1).stderr
    assert everything(tmp_path) == before


def test_an_interruption_leaves_no_half_project(tmp_path, monkeypatch):
    real = Path.open

    def opened(path, mode="r", *rest, **named):
        if mode == "xb" and path.name == "skills.yaml":
            raise KeyboardInterrupt
        return real(path, mode, *rest, **named)

    monkeypatch.setattr(Path, "open", opened)
    run("init", tmp_path / "a" / "b", status=130)
    assert everything(tmp_path) == {}


@pytest.mark.parametrize("text", ["=1+1", "+2 to dodge", "-1", "@all", "007"])
def test_text_in_a_workbook_stays_text(tmp_path, text):
    source = write(tmp_path, {"a.yaml": f"- {{name: Bolt, text: '{text}', distance: 1-3}}"})
    file = StarterFile("a", form_of(Skill), source / "a.yaml", vocabulary.COMMON)
    table = starter_tables.as_table(file, Starter([], [file], {}, False), "en")
    data = as_workbook({"a": ("A", table)}, (), "en")
    sheet = openpyxl.load_workbook(io.BytesIO(data)).active
    assert (sheet["C2"].value, sheet["C2"].data_type, sheet["C2"].number_format) == (text, "s", "@")
    assert sheet.column_dimensions["G"].number_format == "@"  # the distances of rows to come
    result = skill(tmp_path, data, "xlsx")
    assert (result.codes, result.deck()[0]["text"]) == ([], text)


def as_an_editor_reads(text):
    return json.loads(json.dumps(yaml.safe_load(text)))


def test_each_file_names_a_schema_that_accepts_it(tmp_path):
    run("init", tmp_path)
    paths = list(tmp_path.glob("content/**/*.yaml"))
    assert len(paths) == len(list(STARTER.glob("content/**/*.yaml")))
    for path in paths:
        text = path.read_text("utf-8")
        named = re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]
        jsonschema.validate(
            as_an_editor_reads(text), json.loads((path.parent / named).read_bytes())
        )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("larp/skills", "- {name: A, damge: 1}"),
        ("larp/skills", "- {name: A, damage: -1}"),
        ("larp/skills", "- {name: {de: A}}"),
        ("larp/skills", "bolt: {damage: 1}"),
        ("tabletop/weapons", "- {name: A, kind: meele}"),
        ("tabletop/rules", "dice: {dodge: [fails]}"),
        ("game", "roster: {source: a.csv}"),
    ],
)
def test_a_schema_underlines_what_the_check_refuses(name, text):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(as_an_editor_reads(text), schema_of(name, content_files()[name], "en"))


def test_schemas_describe_fields_in_the_projects_language():
    schema = schema_of("larp/characters", content_files()["larp/characters"], "ru")
    assert schema["items"]["properties"]["hp"]["description"] == "Очки жизни (ХП)."
