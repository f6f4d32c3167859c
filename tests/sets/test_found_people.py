"""Lists of people that say so only by their names, and what stays off their badges."""

import pytest

from mfzprint.project.reader import read_project
from tests.sets.test_found_tables import flat
from tests.sets.test_roles import lone, said

NAMES = ["Ana Araújo", "Dr. Jürgen Falk", "Xolani Dube", "Пётр Орлов", "Oyelaran, Sam"]


def layout(path):
    [own] = read_project(path).content["sets"].sets.values()
    return own.options.layout


def table(header, *cells):
    return "\n".join([header, *(";".join([name, *cells]) for name in NAMES)])


def test_people_under_unknown_headers_get_badges(tmp_path):
    assert layout(lone(tmp_path, table("Kes;Kust", "Tartu"), "a.csv")) == "badge"


@pytest.mark.parametrize(
    "rows",
    [
        table("Name;Attack;Defence", "3", "4"),
        table("Name;Count", "2"),
        table("Artist;Title", "Blue"),
        table("Name;Past", "Was seen near the mill on the night of the fire."),
        "Name;Home\nRose Garden;Glade\nMax Power;City\nHunter;Wood\nGrace;Chapel",
    ],
)
def test_a_deck_of_people_stays_a_deck(tmp_path, rows):
    assert layout(lone(tmp_path, rows, "a.csv")) == "card"


@pytest.mark.parametrize("before", ["", "STAFF,"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_first_row_with_a_given_name_is_a_badge(tmp_path, before, order):
    names = [each[::order] for each in (("Alberto", "Neri"), ("Zuri", "Obi"), ("Tom", "Ek"))]
    rows = [f"{before}{one},{two},Acme Works" for one, two in names]
    badges = flat(lone(tmp_path, "\n".join(rows), "a.csv"), "sets/a")
    assert [each.split()[:2] for each in badges] == [[e.lower() for e in n] for n in names]


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("Telefone", "95936 7982"),
        ("Handy", "0171/2345678"),
        ("Kontakt", "(27) 95936-7982"),
        ("Joindre", "06 12 34 56 78"),
        ("Birthday", "25/03/1989"),
        ("Aniversário", "25/03/1989"),
        ("dietary", "nut allergy"),
    ],
)
def test_a_private_detail_is_on_no_badge(tmp_path, header, value):
    path = lone(tmp_path, table(f"Nome;{header}", value), "a.csv")
    assert flat(path, "sets/a") == [each.lower() for each in NAMES]
    assert f"not printed: {header}" in said(path)


def test_the_parts_of_a_name_are_not_printed_beside_it(tmp_path):
    rows = "Name,First Name,Last Name,Country\nAnn Lee,Ann,Lee,Peru\nBo Ek,Bo,Ek,Chad"
    assert flat(lone(tmp_path, rows, "a.csv"), "sets/a") == ["ann lee peru", "bo ek chad"]


def test_a_forms_badge_has_the_job_before_the_city_and_no_bank_card(tmp_path):
    rows = "title,firstname,lastname,city,email,position,cardtype\n"
    rows += "Ms.,Ann,Lee,Lima,a@example.org,Cook,Visa\nMr.,Bo,Ek,Oslo,b@example.org,Smith,Visa"
    assert flat(lone(tmp_path, rows, "a.csv"), "sets/a")[0] == "ann lee cook lima"


def test_a_title_above_people_with_no_headers_costs_nobody_a_badge(tmp_path):
    path = lone(tmp_path, "Spring meeting\nAlberto,Neri,Acme\nZuri,Obi,Inn\nTom,Ek,Mill", "a.csv")
    assert flat(path, "sets/a")[-3:] == ["alberto neri acme", "zuri obi inn", "tom ek mill"]
