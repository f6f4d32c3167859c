"""Characters read from somebody else's export."""

import csv
import io

import pytest

from tests.kits import build, write
from tests.reading.lists import CONTENT, Read, workbook

EXPORT = (CONTENT / "roster-export.csv").read_bytes().decode()
PRIVATE = ("example.org", "000-00", "Ветераны", "Ночной", "Голос", "пилот")
SETTINGS = """
language: ru
roster:
  source: export.csv
  columns:
    name: Персонаж
    hp: ХП
    dodge: Уворот
    accuracy: Точность
    cards: Скилы
    day 2: Скилы, день 2
    extra: {medical: Противопоказания}
  filter:
    Занят?: Занят
"""
GAME = {
    "content/larp/skills.csv": (CONTENT / "skills-russian-excel.csv").read_bytes(),
    "content/larp/weapons.yaml": "- {name: Нож, prop: реплика, damage: 1, distance: 1}",
    "content/larp/event.yaml": "days: 2\nextra: {medical: Противопоказания}",
}
THREE = ["Вера Сталь", "Ёж", 'Доктор "Йод"']


def roster(root, old="", new="", export=EXPORT):
    assert old in SETTINGS
    settings = SETTINGS.replace(old, new)
    return Read(
        write(root, GAME, {"content/game.yaml": settings, "content/export.csv": export.encode()})
    )


def test_the_kit_has_the_taken_roles_and_nothing_unmapped(tmp_path):
    result = roster(tmp_path)
    assert (result.codes, result.names) == ([], THREE)
    kit = build(tmp_path)
    assert len(kit.pieces("larp/cards", owner="ёж", ref="разряд")) == 2
    assert len(kit.pieces("larp/cards", owner="доктор-йод", ref="нож")) == 1
    (passport,) = kit.pieces("larp/passports", owner="ёж")
    assert "Астма. Ингалятор в левом кармане" in kit.piece_text("larp/passports", passport)
    printed = " ".join(map(kit.text, kit.files)) + str(kit.manifest)
    assert [word for word in (*PRIVATE, "Игрок Один") if word in printed] == []


def test_a_custom_field_reaches_templates_but_not_the_passport_unless_listed(tmp_path):
    roster(tmp_path, "extra: {", "extra: {boss: Ответственный мастер, ")
    assert "Ночной" not in build(tmp_path, "--only", "larp/passports").text("larp/passports")
    write(tmp_path, {"templates/larp/passport-stats.yaml": 'text: "{{ character.extra.boss }}"'})
    assert "Ночной" in build(tmp_path, "--only", "larp/passports").text("larp/passports")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        (",10,3,2,", ",десять,3,2,", "reading.wrong-type"),
        ("Нож, Разряд", "Нож, Разрад", "reading.unknown-reference"),
        ("Вера Сталь,", "Вера, Сталь,", "table.long-row"),
        ('"Нож, Разряд"', '"Нож, Разряд', "table.quote"),
        ("Вера Сталь,", '"Вера Сталь,', "table.quote"),
        ("11,Занят", "11,#N/A", "table.error-cell"),
    ],
)
def test_messages_quote_no_unmapped_cell(tmp_path, old, new, code):
    result = roster(tmp_path, export=EXPORT.replace(old, new))
    result.only(code, 2)
    assert [word for word in PRIVATE if word in result.text] == []


def test_an_export_with_no_header_is_not_quoted(tmp_path):
    result = roster(tmp_path, export=EXPORT.partition("\n")[2])
    result.only("table.no-mapped-header")
    assert "Вера" not in result.text


def test_errors_in_rows_and_columns_that_are_left_out_do_not_count(tmp_path):
    export = EXPORT.replace("one@example.org", "#REF!").replace(",9,2,2,", ",x,y,z,")
    assert roster(tmp_path, export=export).codes == []


def test_defaults_fill_missing_columns_and_empty_cells(tmp_path):
    defaults = "  defaults: {hp: 5, dodge: 0, accuracy: 0, cards: [Разряд], faction: Станция}\n"
    result = roster(
        tmp_path,
        "  filter:\n    Занят?: Занят",
        defaults + "  filter: {'Занят?': [NPC, нет заявок]}",
    )
    assert [(c["name"], c["hp"], c["cards"], c["faction"]) for c in result.cast] == [
        ("Голос станции", 5, ("Разряд",), "Станция"),
        ("Второй пилот", 9, ("Нож",), "Станция"),
    ]


@pytest.mark.parametrize(
    ("condition", "names"),
    [
        ("exclude:\n    Занят?: [NPC, Нет заявок]", THREE),
        ("filter: {Медик: да}", THREE[2:]),
        ("filter:\n    Группы: охрана\n    Занят?: Занят", THREE[:1]),
    ],
)
def test_filters(tmp_path, condition, names):
    assert roster(tmp_path, "filter:\n    Занят?: Занят", condition).names == names


def test_several_columns_fill_one_list(tmp_path):
    result = roster(tmp_path, "cards: Скилы", 'cards: [Скилы, "Скилы, день 2"]')
    assert result.cast[0]["cards"] == ("Нож", "Разряд", "Регенерация")


def test_a_repeated_header_means_the_column_that_is_not_links(tmp_path):
    flipped = io.StringIO()
    csv.writer(flipped).writerows(row[::-1] for row in csv.reader(io.StringIO(EXPORT[1:])))
    assert roster(tmp_path, export=flipped.getvalue()).names == THREE


def test_any_other_repeated_header_needs_its_number(tmp_path):
    export = EXPORT.replace("https://example.org/1/character/", "N")
    roster(tmp_path, export=export).only("table.which-column", 5)
    assert roster(tmp_path, "Персонаж", "Персонаж (2)", export).names == ["N11", "N12", "N13"]


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("Точность", "Точнось", "table.no-such-column", 'Did you mean "Точность"?'),
        ("dodge:", "dodg:", "reading.unknown-key", 'Did you mean "dodge"?'),
        ("    hp: ХП\n", "", "table.unmapped", "hp"),
        ("hp: ХП", "hp: [ХП, Уворот]", "table.one-column", "hp"),
        (": Занят", ": Занято", "table.nobody-left", "Занят?"),
        (": Занят", ":", "table.empty-mapping", "Занят?"),
        ("export.csv", "exprot.csv", "reading.no-such-file", 'Did you mean "export.csv"?'),
        ("export.csv", "../../export.csv", "general.outside", "Copy"),
    ],
)
def test_a_wrong_mapping_is_reported_in_game_yaml(tmp_path, old, new, code, words):
    found = roster(tmp_path, old, new).only(code)
    assert found.path.endswith("game.yaml")
    assert words in str(found)


def test_an_export_that_is_no_table_is_refused(tmp_path):
    result = roster(tmp_path, "export.csv", "game.yaml")
    assert result.codes == ["reading.unread-file", "table.not-a-table"]


def test_a_broken_game_yaml_is_the_only_complaint(tmp_path):
    roster(tmp_path, "    hp:", "\thp:").only("reading.tab")


def test_a_roster_and_a_list_are_one_too_many(tmp_path):
    write(tmp_path, {"content/larp/characters.yaml": ""})
    roster(tmp_path).only("reading.defined-twice")


def test_a_roster_in_a_tab_of_a_workbook(tmp_path):
    rows = list(csv.reader(io.StringIO(EXPORT[1:])))
    write(tmp_path, {"content/larp/characters.xlsx": workbook({"May": rows[:2], "June": rows})})
    source = "larp/characters.xlsx\n  sheet: "
    assert roster(tmp_path, "export.csv", source + "june").names == THREE
    assert "May, June" in roster(tmp_path, "export.csv", source + "July").found[-1].remedy
