"""Excel and OpenDocument workbooks, and what they do to values."""

import datetime

import pytest

from tests.kits import write
from tests.reading.lists import CONTENT, Read, cast, project, read, repacked, skill, workbook

HEAD = ["name", "hp", "dodge", "accuracy", "cards"]
VERA = ["Vera", 10, 3.0, "2", "bolt"]
SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize("extension", ["xlsx", "ods"])
def test_quirks_as_libreoffice_saves_them(tmp_path, extension):
    result = cast(tmp_path, (CONTENT / f"quirks.{extension}").read_bytes(), extension)
    assert [(c["name"], c["hp"], c["faction"], c["extra"]) for c in result.cast[:3]] == [
        ("007", 10, "Guards", {}),
        ("1.10", 8, "Guards", {"note": "50%"}),
        ("12:30", 8, None, {"note": "one\ntwo"}),
    ]
    assert [(d.severity, d.code, d.line, d.column) for d in result.found] == [
        ("warning", "table.converted", 4, 1),
        ("warning", "table.hidden-row", 6, 1),
        ("error", "table.error-cell", 7, 2),
        ("error", "table.date", 8, 1),
        ("error", "table.merged", 9, 4),
    ]
    assert result.found[2].message.startswith('sheet "Cast", row 7, column B ("hp"): ')
    assert result.russian[2].message.startswith("лист «Cast», строка 7, столбец B («hp»): ")


@pytest.mark.parametrize(
    ("column", "value", "code"),
    [
        (2, "=5*2", "table.formula"),
        (5, "=Z1", "table.formula"),
        (5, "#N/A", "table.error-cell"),
        (2, datetime.date(1900, 1, 10), "table.date"),
        (2, True, "reading.wrong-type"),
        (2, 2.6, "reading.wrong-type"),
        (1, 12345678901234567890, "table.rounded"),
        (1, 7, "table.converted"),
        (1, True, "table.converted"),
    ],
)
def test_a_cell_that_is_not_what_was_typed(tmp_path, column, value, code):
    data = workbook({"A": [HEAD, VERA]}, lambda sheet: sheet.cell(2, column, value))
    cast(tmp_path, data, "xlsx").only(code, 2, column)


@pytest.mark.parametrize(("value", "code"), [(2.6, "0"), (1, "0%")])
def test_a_format_cannot_pass_one_number_off_as_another(tmp_path, value, code):
    def change(sheet):
        sheet.cell(2, 2, value).number_format = code

    cast(tmp_path, workbook({"A": [HEAD, VERA]}, change), "xlsx").only("reading.wrong-type", 2, 2)


def test_a_zero_that_stands_in_for_a_result_is_not_taken(tmp_path):
    data = workbook({"A": [HEAD, ["Vera", 10, "=1+2", 2, "bolt"]]})
    zeroed = repacked(
        data,
        {SHEET: lambda xml: xml.replace(b"</f><v", b"</f><v>0</v><x").replace(b"<x></v>", b"")},
    )
    assert zeroed != repacked(data, {})
    cast(tmp_path, zeroed, "xlsx").only("table.formula", 2, 3)


@pytest.mark.parametrize("from_1904", [False, True])
def test_a_range_that_became_a_date(tmp_path, from_1904):
    def change(sheet):
        if from_1904:
            sheet.parent.epoch = datetime.datetime(1904, 1, 1)

    data = workbook({"A": [["name", "distance"], ["Bolt", datetime.date(2026, 3, 2)]]}, change)
    result = skill(tmp_path, data, "xlsx")
    result.only("table.range-from-date", 2, 2)
    assert result.deck()[0]["distance"] == (2, 3)


def test_a_column_of_unticked_boxes_makes_no_entries(tmp_path):
    rows = [["name", "continues"], ["Bolt", True], [None, False], [None, False]]
    result = skill(tmp_path, workbook({"A": rows}), "xlsx")
    assert (result.codes, result.deck()[0]["continues"]) == ([], True)


def test_cells_as_other_programs_write_them(tmp_path):
    """A prefix, no addresses, inline and styled text, a reading aid and an escaped line end."""
    texts = (
        ["<x:t>name</x:t>", "<x:t>text</x:t>"],
        [
            "<x:r><x:t>Bo</x:t></x:r><x:r><x:t>lt</x:t></x:r><x:rPh><x:t>boruto</x:t></x:rPh>",
            "<x:t>one_x000D_\ntwo</x:t>",
        ],
    )
    cells = ("".join(f'<x:c t="inlineStr"><x:is>{t}</x:is></x:c>' for t in row) for row in texts)
    rows = "".join(f"<x:row>{row}</x:row>" for row in cells)
    xml = f'<x:worksheet xmlns:x="x"><x:sheetData>{rows}</x:sheetData></x:worksheet>'
    result = skill(tmp_path, repacked(workbook({"A": []}), {SHEET: lambda _: xml.encode()}), "xlsx")
    assert (result.codes, result.deck()[0]["text"]) == ([], "one\ntwo")


@pytest.mark.parametrize(
    ("tabs", "codes"),
    [
        ({"Read me": [["Ask Ivo about it"]], "Sheet2": [[], [None, *HEAD], [None, *VERA]]}, []),
        ({"Old": [HEAD, ["Ivo", 1, 1, 1]], "Персонажи": [HEAD, VERA]}, ["table.second-tab"]),
        ({"#Old": [HEAD, ["Ivo", 1, 1, 1]], "June": [HEAD, VERA]}, []),
    ],
)
def test_the_right_tab_of_a_single_list_is_found(tmp_path, tabs, codes):
    result = cast(tmp_path, workbook(tabs), "xlsx")
    assert (result.codes, result.names) == (codes, ["Vera"])


def test_two_tabs_that_could_be_the_list_are_refused(tmp_path):
    data = workbook({"June": [HEAD, VERA], "July": [HEAD, VERA]})
    assert "June, July" in cast(tmp_path, data, "xlsx").only("table.which-tab").message


GAME = {"Skills": [["name"], ["bolt"]], "персонажи": [HEAD, VERA], "# Budget": [["tents", 4]]}


@pytest.mark.parametrize("name", ["larp/Station Nine.xlsx", "larp.xlsx"])
def test_a_game_in_one_workbook(tmp_path, name):
    result = Read(write(tmp_path, {f"content/{name}": workbook(GAME)}))
    assert (result.codes, result.names, result.deck()[0]["id"]) == ([], ["Vera"], "bolt")


def test_a_misspelt_tab_gets_a_warning(tmp_path):
    data = workbook({**GAME, "Modifers": [["name"], ["Hunger"]]})
    assert (
        "Modifers"
        in Read(write(tmp_path, {"content/larp.xlsx": data})).only("table.stray-tab").message
    )


def test_a_list_in_a_tab_and_in_a_file_is_defined_twice(tmp_path):
    write(project(tmp_path, {}), {"content/larp/all.xlsx": workbook({"characters": [HEAD, VERA]})})
    assert "characters.yaml" in Read(tmp_path).only("reading.defined-twice").message


def test_the_same_cell_of_two_tabs_is_two_messages(tmp_path):
    tabs = {name: [["name", "dodge"], ["A", "x"]] for name in ("modifiers",)}
    tabs["skills"] = [["name", "damage"], ["bolt", "x"]]
    result = Read(
        write(tmp_path, {"content/larp.xlsx": workbook({**tabs, "characters": [HEAD, VERA]})})
    )
    assert [d.message.split(",")[0] for d in result.found] == [
        'sheet "modifiers"',
        'sheet "skills"',
    ]


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("characters.xlsx", b"", "table.damaged"),
        ("characters.ods", b"name,hp", "table.damaged"),
        ("characters.xlsx", workbook({"A": [HEAD]})[:900], "table.damaged"),
        ("characters.xlsx", b"\xd0\xcf\x11\xe0" + bytes(500), "table.old-format"),
        ("characters.csv", workbook({"A": [HEAD]}), "reading.not-text"),
    ],
    ids=range(5),
)
def test_a_file_that_is_not_what_its_name_says(tmp_path, name, data, code):
    read(tmp_path, {f"larp/{name}": data}).only(code)
