"""The page and its manual say only what the catalogue has."""

import re

import pytest

from scripts.make_docs import DOCS, ROOT
from tests.workshop.calling import Caller


@pytest.fixture
def words(tmp_path):
    return Caller(tmp_path).get("/start")["words"]


def test_every_word_that_the_page_names_exists(words):
    sources = (path.read_text("utf-8") for path in (ROOT / "web").rglob("*.ts*"))
    named = {key for source in sources for key in re.findall(r'\bsay\("([^"]+)"', source)}
    assert len(named) > 200
    assert named - set(words["en"]) == set()


@pytest.mark.parametrize(("language", "name"), [("en", "workshop.md"), ("ru", "workshop.ru.md")])
def test_the_manual_calls_things_what_the_page_does(words, language, name):
    text = " ".join((DOCS / name).read_text("utf-8").split())
    labels = {bold.split(" → ")[0].rstrip(".") for bold in re.findall(r"\*\*(.+?)\*\*", text)}
    assert [label for label in labels if label not in words[language].values()] == []
