"""Finding people and pieces, and downloading only what was found."""

import pypdfium2
import pytest

from tests.kits import LARP, build, write
from tests.workshop.calling import Caller

CAST = {
    "content/larp/factions.yaml": "- {id: north, name: {en: The North, ru: Север}}",
    "content/larp/classes.yaml": "- {name: Mage, hp: 6, dodge: 2, accuracy: 3, cards: [bolt]}",
    "content/larp/characters.yaml": """
        - {id: p1, name: Annabel Grey, class: mage, letter: The heir is hidden.}
        - {id: p2, name: Joanna, class: mage}
        - {id: p3, name: Anna, class: mage, player: Kim Lee}
        - {id: p4, name: {en: Peter Smith, ru: Пётр Кузнецов}, class: mage,
           faction: north, player: Lou}
        - {id: twin-a, name: Guard, class: mage}
        - {id: twin-b, name: Guard, class: mage, cards: [knife]}
        """,
    "content/game.yaml": "format: 2",
    "content/sets/clues.yaml": "- {name: A torn map, owner: p4}\n- {name: A key}",
}


@pytest.fixture
def caller(tmp_path):
    return Caller(write(tmp_path, LARP, CAST))


def groups(caller, **query):
    tiles = caller.get("/tiles", document="larp/cards", **query)["tiles"]
    return list(dict.fromkeys(tile["group_key"] for tile in tiles))


def words_in(pdf):
    document = pypdfium2.PdfDocument(pdf)
    outline = [entry.get_title() for entry in document.get_toc()]
    return " ".join([*outline, *(page.get_textpage().get_text_range() for page in document)])


@pytest.mark.parametrize("query", ["p4", "lou", "north", "север", "Peter Smith", "петр кузнецов"])
def test_a_character_is_found_in_every_document_by_any_of_their_words(caller, query):
    counts = {each["name"]: each["count"] for each in caller.get("/outline", q=query)["documents"]}
    assert all(counts[name] for name in ("larp/cards", "larp/passports", "larp/register"))
    assert (counts["sets/clues"], counts["larp/letters"]) == (1, 0)
    assert groups(caller, q=query) == ["p4"]
    assert [each["key"] for each in caller.get("/owners", q=query)["owners"]] == ["larp/p4"]


def test_exact_matches_come_first(caller):
    assert groups(caller, q="anna") == ["p3", "p1", "p2"]
    passports = caller.get("/tiles", document="larp/passports", q="anna")["tiles"]
    assert [tile["name"] for tile in passports] == ["Anna", "Annabel Grey", "Joanna"]


def test_two_of_one_name_are_kept_apart(caller):
    guards = [each for each in caller.get("/owners")["owners"] if each["name"] == "Guard"]
    assert [each["about"] for each in guards] == ["twin-a", "twin-b"]
    assert groups(caller, q="guard") == ["twin-a", "twin-b"]
    assert groups(caller, owner=guards[1]["key"]) == ["twin-b"]


@pytest.mark.parametrize("document", ["larp/cards", "larp/passports"])
@pytest.mark.parametrize("view", ["pieces", "sheets"])
def test_a_pdf_of_what_was_found_names_nobody_else(caller, document, view):
    asked = {"document": document, "view": view, "q": "kim"}
    assert caller.get("/found", **asked)["owners"] == ["Anna"]
    text = words_in(caller.get("/pdf", only="found", **asked)).casefold()
    assert "anna" in text
    assert not any(name in text for name in ("annabel", "joanna", "peter", "guard"))


def test_the_whole_document_is_still_a_builds_whatever_is_searched_for(caller, tmp_path):
    build(tmp_path, "--only=larp/cards")
    built = (tmp_path / "output/larp/cards.pdf").read_bytes()
    assert caller.get("/pdf", document="larp/cards", q="kim") == built


def test_pages_that_were_found_come_whole_and_alone(caller):
    asked = {"document": "larp/register", "q": "torn map"}
    found = caller.get("/found", **asked)
    assert 0 < len(found["pages"]) < found["all_pieces"]
    pdf = caller.get("/pdf", only="found", **asked)
    assert len(pypdfium2.PdfDocument(pdf)) == len(found["pages"])
    assert "torn map" in words_in(pdf)
