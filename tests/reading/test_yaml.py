"""YAML as people type it."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from mfzprint.core import yaml_loader
from mfzprint.reading import yaml_events
from tests.reading.lists import Read, cast, project, read, skill

REST = "\n  hp: 5\n  dodge: 1\n  accuracy: 1\n  cards: [regen]\n"


@pytest.mark.parametrize(
    "name",
    ["No", "007", "1.10", "12:30", "null", "~", "1e3", "0x1F", "2027-06-11", "C#", "R&D", "="],
)
def test_a_name_is_kept_as_typed(tmp_path, name):
    result = cast(tmp_path, f"- name: {name}{REST}", "yaml")
    assert (result.names, result.codes) == ([name], [])


SLIPS = [
    ("- name: a\n\thp: 1", "tab", 2, 1),
    ("- name: Dr: No\n  hp: 1", "colon", 1, 11),
    ("- {name: Dr: No}", "colon", 1, 12),
    ("- name: {{ 7*7 }}", "symbol", 1, 10),
    ("- name: {{ 7*7 }} men\n  hp: 1", "symbol", 1, 10),
    ("- name: {x}", "symbol", 1, 9),
    ("- name: **Big** Bo", "symbol", 1, 9),
    ("- name: [icon:hp] Bo\n  hp: 1", "symbol", 1, 9),
    ("- name: @bo", "symbol", 1, 9),
    (f"- name: !Kung San{REST}", "symbol", 1, 9),
    (f"- name: !!Wow Bo{REST}", "symbol", 1, 9),
    ("- name: *nobody", "alias", 1, 9),
    ("- &a {name: *a}", "alias", 1, 13),
    (f"- name: &Co Ltd{REST}", "unused-anchor", 1, 9),
    ('- name: "Йод" доктор\n  hp: 1', "quote", 1, 9),
    ('- name: "Йод\n  hp: 1\n- name: b', "quote", 1, 9),
    ('- image: "art\\q.png"', "backslash", 1, None),
    ("- name: Vera\n  hp:1\n  dodge: 2", "no-space", 2, 5),
    ("- {name: a, hp:1}", "no-space", 1, 15),
    ("- name: a\n  cards: [a, b\n  hp: 1", "bracket", 2, 10),
    ("- name: a\n   hp: 1", "indent", 2, None),
    ("- name: one\n  two\n  hp: 1", "no-colon", 2, 3),
    ("- name: a\x01", "control", 1, 10),
    ("- name: a\n---\n- name: b", "second-document", 2, 1),
    (f"- name: Agent #7{REST}", "comment", 1, 9),
    (f"- name: Agent # 7{REST}", "comment", 1, 9),
    (f"- name: #1 fan{REST}", "comment", 1, None),
    (f"- name: A\n  id: unit #7{REST}", "comment", 2, 7),
    (f"- name: A\n  player: #1 fan{REST}", "comment", 2, None),
    (f"- name: A\n  extra:\n    medical: #1 allergy{REST}", "comment", 3, None),
    ("- {name: Agent #7, hp: 1}\n- {name: b}", "comment", 1, 16),
    (f"- name: A\n  extra: {{medical: Asthma, inhaler in pocket}}{REST}", "comma", 2, 28),
    ("", "empty-list", 1, 1),
    ("# nobody yet\n", "empty-list", 1, 1),
    ("name: Vera\nhp: 1", "not-list", 1, 1),
]


@pytest.mark.parametrize("loader", [yaml_loader.C_LOADER, None])
@pytest.mark.parametrize(("text", "code", "line", "column"), SLIPS)
def test_a_slip_is_named(tmp_path, monkeypatch, loader, text, code, line, column):
    monkeypatch.setattr(yaml_loader, "C_LOADER", loader)
    cast(tmp_path, text.encode(), "yaml").only(f"reading.{code}", line, column)


@pytest.mark.parametrize(
    "text",
    [
        f"- name: Vera  # the chief{REST}",
        f"- name: Vera\n  player: # not cast yet{REST}",
        f"- Name: Vera{REST}".replace(" ", "\xa0"),
        f"characters:\n- name: Vera{REST}",
        f"---\nvera:\n  name: Vera{REST}",
        "- {name: Vera, hp: '5', dodge: 1.0, accuracy: +1, cards: REGEN, player: }",
    ],
)
def test_other_ways_to_write_the_same(tmp_path, text):
    result = cast(tmp_path, text, "yml")
    assert result.codes == []
    assert [(c["id"], c["name"], c["hp"], c["player"]) for c in result.cast] == [
        ("vera", "Vera", 5, None)
    ]


def test_anchors_and_merge_keys(tmp_path):
    text = """
        - &guard {name: One, hp: &hp 9, dodge: 1, accuracy: 2, cards: &deck [regen, knife]}
        - {name: Two, <<: *guard, dodge: 3}
        - {name: Three, hp: *hp, dodge: 0, accuracy: 0, cards: *deck}
        """
    result = cast(tmp_path, text, "yaml")
    assert result.codes == []
    assert [(c["name"], c["hp"], c["dodge"], c["cards"]) for c in result.cast[1:]] == [
        ("Two", 9, 3, ("regen", "knife")),
        ("Three", 9, 0, ("regen", "knife")),
    ]


def test_an_unquoted_colour_is_not_lost_as_a_comment(tmp_path):
    squads = "- id: red\n  name: R\n  colour: #c33\n- {id: blue, name: B, color: синий}"
    result = read(tmp_path, {"tabletop/squads.yaml": squads})
    assert [s.colour for s in result.project.content["tabletop"].squads] == ["#cc3333", "#1f6fb2"]


def test_empty_optional_files_give_the_defaults(tmp_path):
    result = read(tmp_path, {"game.yaml": "", "larp/rules.yaml": "", "larp/modifiers.yaml": "\n"})
    assert (result.codes, result.project.content["larp"].rules.distance.farthest) == ([], 4)


@pytest.mark.parametrize("typed", ["1-3", "1–3", "1 — 3", "1−3", "1..3", "[1, 3]", "от 1 до 3"])
def test_a_range_in_any_spelling(tmp_path, typed):
    assert skill(tmp_path, f"- name: Bolt\n  distance: {typed}", "yaml").deck()[0]["distance"] == (
        1,
        3,
    )


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("larp/modifers.yaml", "larp/modifiers.yaml"),
        ("larp/modifiers.yaml.txt", "larp/modifiers.yaml"),
        ("larp/modifiers.ymal", "larp/modifiers.yaml"),
        ("larp/modifiers.xls", "larp/modifiers.xlsx"),
        ("larp/Station Nine - modifiers.csv", "larp/modifiers.csv"),
        ("larp/events.yaml", "larp/event.yaml"),
        ("modifiers.yaml", "larp/modifiers.yaml"),
        ("games.yaml", "game.yaml"),
    ],
)
def test_a_file_that_looks_like_a_misspelt_list_gets_a_warning(tmp_path, name, meant):
    (project(tmp_path, {}) / "content" / name).write_text("name\n")
    found = Read(tmp_path).only("reading.stray")
    assert found.severity == "warning"
    assert str(tmp_path / "content" / meant) in found.remedy


def test_other_files_get_no_warning(tmp_path):
    for name in ("notes.txt", "larp/skills.png", "larp/~$larp.xlsx", "larp/.~lock.larp.ods#"):
        (project(tmp_path, {}) / "content" / name).write_text("x")
    assert Read(tmp_path).codes == []


def test_a_misspelt_game_folder_gets_a_warning(tmp_path):
    content = project(tmp_path, {}) / "content"
    (content / "tabletop").rename(content / "table-top")
    Read(tmp_path).only("reading.stray-folder")


_LINES = [
    "- a",
    "- b: 1",
    "  c: [2,",
    "  3]",
    '- "x',
    'y"',
    "- |",
    "  t",
    "",
    "# c",
    "---",
    "k:",
    "- &n v",
    "- *n",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(_LINES), max_size=7), st.sampled_from(["\n", "\r\n"]))
def test_parsing_an_entry_at_a_time_gives_what_parsing_the_whole_does(lines, line_end):
    def described(events):
        inner = [each for each in events if isinstance(each, yaml.NodeEvent)]
        marks = (mark for each in inner for mark in (each.start_mark, each.end_mark))
        return repr(inner), [(mark.line, mark.column) for mark in marks]

    text = line_end.join(lines)
    if by_entry := yaml_events._by_entry(text):
        assert described(by_entry) == described(yaml.parse(text, yaml.BaseLoader))
