"""Files as Windows, Excel and old editors save them."""

import unicodedata

import pytest

from tests.reading.lists import HEADER, cast

FORMS = {
    "csv": HEADER + "{},5,1,1,regen\n",
    "yaml": "- name: {}\n  hp: 5\n  dodge: 1\n  accuracy: 1\n  cards: regen\n",
}
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("Доктор Йод é", encoding) for encoding in UNICODE),
        *((name, "cp1251") for name in ("Ёж", "Вера «Сталь» — №1", "Її Ґанок", "Агент Smith")),
        *((name, "cp1252") for name in ("Zoë", "Þórður Müller", "Ça va à", "Bo – €5")),
    ],
)
def test_an_encoding_is_recognised(tmp_path, form, name, encoding):
    result = cast(tmp_path, FORMS[form].format(name).encode(encoding), form)
    assert (result.names, result.codes) == ([name], [])


@pytest.mark.parametrize(
    "data",
    [
        *(FORMS["csv"].format("Вера Сталь").encode(e) for e in ("cp866", "koi8-r", "mac-cyrillic")),
        FORMS["csv"].format("Wałęsa").encode("cp1250"),
        FORMS["csv"].format("Я").encode("cp1251"),  # or ß
        FORMS["csv"].format("Вера Сталь").encode() + "Ёж,5,1,1,regen".encode("cp1251"),
    ],
)
def test_an_encoding_that_would_be_misread_is_refused(tmp_path, data):
    assert "UTF-8" in cast(tmp_path, data).only("reading.encoding").remedy


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_any_line_ends(tmp_path, form, end):
    result = cast(tmp_path, FORMS[form].format("Vera").replace("\n", end).encode(), form)
    assert (result.names, result.codes) == (["Vera"], [])


@pytest.mark.parametrize("form", FORMS)
def test_decomposed_accents_give_the_same_name_and_id(tmp_path, form):
    text = unicodedata.normalize("NFD", FORMS[form].format("Ёж Йод"))
    assert [(c["id"], c["name"]) for c in cast(tmp_path, text, form).cast] == [("ёж-йод", "Ёж Йод")]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("???? ?????", "table.lost-letters"),
        ("M?ller", "table.lost-letters"),
        ("Вера Сталь".encode().decode("cp1251"), "table.garbled"),
        ("Zoé".encode().decode("cp1252"), "table.garbled"),
        ("Zo\ufffd", "reading.lost-letter"),
    ],
)
def test_letters_lost_in_an_earlier_save_are_pointed_out(tmp_path, name, code):
    cast(tmp_path, FORMS["csv"].format(name)).only(code, 2, 1)


@pytest.mark.parametrize(("name", "encoding"), [("Who?? Me?", "ascii"), ("???", "utf-8-sig")])
def test_question_marks_that_were_typed_are_left_alone(tmp_path, name, encoding):
    assert cast(tmp_path, FORMS["csv"].format(name).encode(encoding)).codes == []
