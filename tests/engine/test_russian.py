"""A Russian project gets Russian throughout."""

import re

import click
import pytest
import yaml

from mfzprint.cli import main
from mfzprint.config.options import Printing
from mfzprint.config.settings import Settings
from mfzprint.core.geometry import PAPERS
from mfzprint.core.packages import STARTER
from mfzprint.reading.kinds import Choice
from mfzprint.reading.records import declared
from tests.kits import LARP, build, diagnostics, edit, run, write
from tests.reading.lists import content_files, read

RUSSIAN = {"content/game.yaml": "language: ru"}
# Flags, paths, file names, lists of values, and commands in quotes are the same in any language.
TYPED = re.compile(
    r"--?[\w-]+|\S*[/.|_]\w\S*|\w+/|«[^»]*»|^  [a-z]+ |\b(main|mfzprint)( [a-z]+)*", re.M
)
NAMES = "PDF PNG SVG DXF JSON YAML CSV QR ID Excel Tabletop Simulator Silhouette Rapid Attack"


def commands(group=main, words=()):
    yield words
    if isinstance(group, click.Group):
        context = click.Context(group, click.Context(main) if words else None)
        for name in group.list_commands(context):
            yield from commands(group.get_command(context, name), (*words, name))


def english_sentences(text):
    words = " ".join(TYPED.sub("§", text).split())
    found = re.findall(r"\b[A-Za-z]{2,}(?: [A-Za-z]+)+|\b[A-Z][A-Za-z]+\b", words)
    return [each for each in found if not set(each.split()) <= set(NAMES.split())]


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, LARP, RUSSIAN))
    return tmp_path


@pytest.mark.parametrize("words", list(commands()), ids=" ".join)
def test_help_is_russian(here, words):
    assert english_sentences(run(*words, "--help").stdout) == []


def test_help_follows_the_named_project_or_the_flag(tmp_path):
    write(tmp_path, LARP, RUSSIAN)
    assert "Запуск:" in run("build", tmp_path, "--help").stdout
    assert "Запуск:" in run("build", "--lang", "ru", "--help").stdout
    assert "Usage:" in run("build", tmp_path, "--lang=en", "--help").stdout


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("biuld", "Может быть, «build»?"),
        ("build --papr a4", "Может быть, «--paper»?"),
        ("build --paper", "нужно значение"),
        ("build --paper a9", "a4, letter, a3"),
        ("build --ink grey", "экономная (low)"),
        ("build --only cards,chips,boats", "В этом проекте есть"),
        ("build nowhere", "Такой папки нет"),
        ("build . here", "Лишние слова: here"),
        ("check --strict=1", "без значения"),
        ("init", "Не хватает: ПАПКА"),
        ("export gif", "Команды «gif» нет"),
        ("preview --port many", "целое число"),
    ],
)
def test_wrong_usage_is_russian(here, line, says):
    said = run(*line.split(), status=2).stderr
    assert says in said
    assert english_sentences(said) == []


def kinds_in(kind):
    yield kind
    record = getattr(kind, "record", None)
    inner = [field.kind for field in declared(record).values()] if record else []
    for each in filter(None, [*inner, getattr(kind, "item", None), getattr(kind, "value", None)]):
        yield from kinds_in(each)


def test_every_field_and_choice_has_a_russian_name():
    roots = [*content_files().values(), Printing]
    kinds = [k for root in roots for f in declared(root).values() for k in kinds_in(f.kind)]
    held = {*roots, *(kind.record for kind in kinds if hasattr(kind, "record"))}
    fields = [field.term for record in held for field in declared(record).values()]
    choices = [term for kind in kinds if isinstance(kind, Choice) for term in kind.terms()]
    assert len(fields) > 100
    assert len(choices) > 40
    english = {term for term in (*fields, *choices) if term.names.get("ru", term).isascii()}
    encodings = set(declared(Settings)["encoding"].kind.choices)
    assert english - encodings == {"id", *PAPERS}


def test_every_icon_has_a_russian_name_of_its_own():
    names = yaml.safe_load((STARTER / "templates/icon-names.yaml").read_bytes())
    assert set(names) == {path.stem for path in (STARTER / "templates/icons").glob("*.svg")}
    russian = [name for each in names.values() for name in each]
    assert len(set(russian)) == len(russian)


def test_a_table_is_asked_for_its_columns_in_russian(tmp_path):
    result = read(tmp_path, {"larp/weapons.csv": "Название,Урон,Дистанция\nknife,1,1\n"})
    assert result.russian[0].message.endswith("нет столбцов: Реквизит.")


def test_a_wrong_choice_lists_the_russian_ones(tmp_path):
    table = "Название,Реквизит,Урон,Дистанция\nknife,палка,1,1\n"
    [found] = read(tmp_path, {"larp/weapons.csv": table}).russian
    assert "«Реквизит» не подходит значение «палка»" in found.message
    assert found.remedy.endswith("Допустимые значения: реплика, сокс.")


def test_russian_keys_and_icon_names_print_the_same_as_english_ones(tmp_path):
    english = "- {id: knife, name: Нож, prop: replica, damage: 1, distance: 1, icon: axe}"
    russian = (
        "- {код: knife, Название: Нож, реквизит: реплика, урон: 1, дистанция: 1, значок: Топор}"
    )
    printed = []
    for weapons in (english, russian):
        write(tmp_path, LARP, {"content/larp/weapons.yaml": weapons})
        printed.append(build(tmp_path, "--only", "larp/chips").hashes())
    assert printed[0] == printed[1]


def test_a_misspelt_icon_is_guessed_in_russian(here):
    edit(here / "content/larp/weapons.yaml", "damage: 1", "damage: 1, icon: тапор")
    assert "«топор»" in diagnostics(here)[0]["remedy"]


def test_the_systems_reasons_are_russian(here):
    (here / "file").write_text("")
    said = run("build", "--only", "larp/chips", "--out", "file/kit", status=1).stderr
    assert "на месте папки лежит файл" in said or "мешает файл" in said


def test_a_folders_name_is_not_declined(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "В папку «игра» записано" in run("init", "игра", "--lang", "ru").stdout
    assert "Штук" in run("build", "игра", "--only", "larp/chips").stdout
