"""One mistake gives one error, in plain words, at a place in the user's own files."""

import json
import re

import pytest

from tests.kits import LARP, TABLETOP, build, diagnostics, edit, run, write
from tests.reading.lists import Read, project

PYTHON = re.compile(r"operand|object|'(str|int|list|dict|NoneType)'|Error\b|attribute|undefined")


def test_two_squads_may_each_have_a_scout(tmp_path):
    frames = "".join(
        f"- {{name: {name}, squad: {squad}, left: saw, right: laser}}\n"
        for squad in ("red", "blue")
        for name in ("Scout", "Heavy")
    )
    kit = build(write(tmp_path, TABLETOP, {"content/tabletop/frames.yaml": frames}))
    assert kit.text("tabletop/frames").count("SCOUT") == 2
    assert len(kit.hashes()) == sum(len(file["pieces"]) for file in kit.files.values())


def test_two_scouts_in_one_squad_are_one_error(tmp_path):
    frames = project(tmp_path, {}) / "content/tabletop/frames.yaml"
    edit(frames, "id: cinder", "id: anvil")
    Read(tmp_path).only("reading.duplicate-id", 2)


def test_a_misspelt_card_does_not_blame_the_day_that_removes_it(tmp_path):
    edit(project(tmp_path, {}) / "content/larp/characters.yaml", "[knife, bolt]", "[knife, boltt]")
    Read(tmp_path).only("reading.unknown-reference", 6)


def test_any_one_misspelt_word_is_at_most_one_error(tmp_path):
    """Each key, and each value but the ids that other entries refer to, gets a letter too many."""
    tried = 0
    for path in sorted(project(tmp_path, {}).rglob("*.yaml")):
        text = path.read_text()
        for word in re.finditer(r"(?<!id: )\b\w+", text):
            path.write_text(f"{text[: word.end()]}q{text[word.end() :]}")
            errors = [found for found in Read(tmp_path).found if found.severity == "error"]
            assert len(errors) <= 1, "\n".join(map(str, errors))
            tried += len(errors)
        path.write_text(text)
    assert tried > 100


@pytest.mark.parametrize(
    "template",
    [
        "column: [{use: stat, label: Mana, value: '{{ character.name }}'}]",
        "column: [{use: stat, label: '{{ character }}', value: 1}]",
        "text: '{{ character.hp + character.name }}'",
        "text: '{{ character.hp / 0 }}'",
        "text: '{{ character.hp | length }}'",
        "text: '{{ character.name | shout }}'",
        "text: '{{ character.name[0][0].a }}'",
        "text: '{{ character.hp < character.name }}'",
        "text: '{{ character.hp + }}'",
        "text: '{{ character.name() }}'",
        "text: '{{ range(1, 2, 0) }}'",
        "text: \"{{ say('no.such.text') }}\"",
        "text: '{{ say() }}'",
    ],
)
def test_a_wrong_template_is_blamed_in_plain_words(tmp_path, template):
    write(tmp_path, LARP, {"templates/larp/passport-stats.yaml": template})
    [found] = diagnostics(tmp_path, "--only", "larp/passports")
    assert found["path"] == str(tmp_path / "templates/larp/passport-stats.yaml")
    assert not PYTHON.search(found["message"]), found["message"]
    [russian] = diagnostics(tmp_path, "--only", "larp/passports", "--lang", "ru")
    assert not re.search(
        "[a-z]{3}", re.sub("«.*»|есть только.*|words/ru.yaml", "", russian["message"])
    )


@pytest.mark.parametrize(
    "files",
    [
        {"content/game.yaml": "print: {card: 30x30}"},
        {"templates/theme.yaml": "sizes: {body: 60, small: 60}"},
        {"templates/parts/stat.yaml": "text: mine"},
        {"templates/words/en.yaml": "larp: {continue: '雷'}"},
    ],
)
def test_no_message_points_into_the_package(tmp_path, files):
    found = diagnostics(write(tmp_path, LARP, files))
    assert found
    assert [each for each in found if not each["path"].startswith(str(tmp_path))] == []
    assert [each for each in found if ".yaml:" in each["remedy"]] == []


@pytest.mark.parametrize("value", [7, None, "text", [[]], {"a": [1]}])
@pytest.mark.parametrize("key", ["files", "inventory", "signed_by", "print", "edition", "holds"])
def test_a_manifest_with_a_wrong_type_gives_no_traceback(tmp_path, key, value):
    write(tmp_path, LARP)
    whole = {"holds": "kit", "language": "en", "files": [], "inventory": {}, "signed_by": {}}
    write(tmp_path, {"output/manifest.json": json.dumps({**whole, key: value})})
    result = run("build", tmp_path, "--only", "larp/chips", status=None)
    assert result.exit_code == 0 or ": error: " in result.stderr
