"""The manual's pages on content say what the code does."""

import re
from pathlib import Path

import pytest

from mfzprint.core import limits
from mfzprint.core.messages import LANGUAGES
from mfzprint.reading import vocabulary
from mfzprint.reading.forms import form_of
from mfzprint.reading.records import Entry, RecordOf, declared
from mfzprint.reading.tables import headers
from tests.kits import write
from tests.reading.lists import Read, cast, content_files
from tests.reading.test_roster import EXPORT, GAME, THREE

DOCS = Path(__file__).parents[2] / "docs"
CONTENT, TABLES, LIMITS = (
    (DOCS / f"{name}.md").read_text("utf-8") for name in ("content", "spreadsheets", "limits")
)
LISTS = [record for record in content_files().values() if issubclass(record, Entry)]


def fields(record):
    """Each field with its record, nested ones too. Printing options have a page of their own."""
    for name, field in declared(record).items():
        yield name, record
        if isinstance(field.kind, RecordOf) and name != "print":
            yield from fields(field.kind.form.record)


@pytest.mark.parametrize("file", [name for name in content_files() if not name.endswith("rules")])
def test_every_field_is_documented_under_its_file(file):
    section = re.search(rf"^#+ {file}\.yaml\n(.*?)^#", CONTENT, re.DOTALL | re.MULTILINE)[1]
    record = content_files()[file]
    shared = set(declared(Entry)) if issubclass(record, Entry) else set()
    assert [n for n, _ in fields(record) if n not in shared and f"`{n}`" not in section] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_field_has_a_description_for_editors(language):
    every = (each for record in content_files().values() for each in fields(record))
    assert [
        n for n, owner in every if not vocabulary.of_fields(owner).description(n, language)
    ] == []


def test_the_russian_headers_are_all_listed_and_all_work():
    listed = dict(re.findall(r"\| `(\w+)` \| ([А-Я][а-яА-Я, ]+) (?=\|)", TABLES))
    every = {name: record for record in LISTS for name in declared(record)}
    assert every.keys() - listed.keys() == {"id", "days", "extra"}
    for name, russian in listed.items():
        for header in russian.split(", "):
            assert headers.meaning(header, form_of(every[name])).path[0] == name


def test_every_limit_is_stated():
    stated = re.findall(r"\| ([\d,.]+)( MB| megapixels)? \| `(\w+)` \|", LIMITS)
    values = {name: float(n.replace(",", "")) * (10**6 if unit else 1) for n, unit, name in stated}
    assert values == {name: value for name, value in vars(limits).items() if name.isupper()}


def example(page, start):
    return re.search(f"```yaml\n({start}.*?)```", page, re.DOTALL)[1]


def test_the_example_of_a_character(tmp_path):
    assert cast(tmp_path, example(CONTENT, "- id: vera"), "yaml").codes == []


def test_the_example_of_a_roster(tmp_path):
    files = {"content/game.yaml": example(TABLES, "roster:"), "content/export.csv": EXPORT.encode()}
    result = Read(write(tmp_path, GAME, files))
    assert (result.codes, result.names) == ([], THREE)
