"""A browser has no libyaml, and must read every file as a computer does."""

import random

import pytest
import yaml

from mfzprint.core import yaml_loader
from mfzprint.core.packages import STARTER

TYPED = """\
- {name: Who did it?, text: "Not me, sir", cards: [a b, c]}  # a remark
- name: Ada Reed
  text: |
    First line.
    Second: line?
  days:
    2: {add: [x]}
  note: runs on
    to here
"""
SLIPS = ["?", "? ", " ?", "\t", " \t", "\t ", "!", "-", "#", " ", "\xa0", "…", "%", "'", "\n"]


def read(text, loader):
    try:
        return yaml.load(text, loader)
    except yaml.YAMLError:
        return None


@pytest.fixture
def in_a_browser(monkeypatch):
    monkeypatch.setattr(yaml_loader, "C_LOADER", None)
    return lambda text: read(text, yaml_loader.loader_for(text))


def test_whatever_libyaml_reads_is_read_alike(in_a_browser):
    source, unlike = random.Random(1), []
    for _ in range(1500):
        at = source.randrange(len(TYPED))
        text = TYPED[:at] + source.choice(SLIPS) + TYPED[at:]
        if (expected := read(text, yaml.CBaseLoader)) and in_a_browser(text) != expected:
            unlike.append(text[max(0, at - 12) : at + 12])
    assert unlike == []


def test_so_is_every_file_that_ships_with_a_question_mark(in_a_browser):
    folders = ("mfzprint", "templates", "content", "starters")
    paths = (path for folder in folders for path in (STARTER / folder).rglob("*.yaml"))
    texts = [text for path in paths if "?" in (text := path.read_text("utf-8"))]
    assert len(texts) > 5
    assert all(in_a_browser(text) == read(text, yaml.CBaseLoader) for text in texts)
