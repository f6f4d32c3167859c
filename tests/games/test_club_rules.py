"""A club's own weapons, systems and rules; and a reference that follows the kit and the source."""

import pytest

from tests.kits import TABLETOP, build, diagnostics, edit, released_templates, run, write

FOLDER = "content/tabletop"
CLUB = {
    f"{FOLDER}/systems.yaml": "- {id: jets, name: Jump jets, text: Cross obstacles for 1 AP.}",
    f"{FOLDER}/rules.yaml": "house: [{name: Cover, text: Dodge on <b>3</b> or more.}]",
}


@pytest.fixture
def root(tmp_path):
    write(tmp_path, TABLETOP, CLUB)
    edit(tmp_path / FOLDER / "weapons.yaml", "ranged", "ranged, cost: 3, reach: 24, uses: 2")
    edit(tmp_path / FOLDER / "frames.yaml", "mine", "mine, systems: [jets], notes: Built by Kim.")
    return tmp_path


def test_all_of_it_is_printed_with_a_dagger(root):
    kit = build(root)
    for document, expected in {
        "weapons": ["3† AP", "24 cm†", "USES †"],
        "frames": ["3 AP† · 24 cm† · ×2†", "Jump jets† Built by Kim.†"],
        "tools": ["Laser rifle · 24 cm†", "Ranged · 12 cm"],
        "squads": ["3 AP† · 24 cm†", "Cross obstacles for 1 AP.†", "<b>3</b> or more.†", "24†"],
        "reference": ["Laser rifle Ranged 3† 24 cm† 2†", "Jump jets. Cross", "Cover. Dodge on"],
    }.items():
        text = kit.text(f"tabletop/{document}")
        assert [each for each in expected if each not in text] == [], text
    assert len(kit.pieces("tabletop/tools", kind="ruler", owner="red")) == 2


def test_a_figure_that_is_the_usual_one_has_no_dagger(tmp_path):
    root = write(tmp_path, TABLETOP)
    edit(root / FOLDER / "weapons.yaml", "ranged", "ranged, cost: 1, reach: 12")
    kit = build(root)
    assert "1 AP · 12 cm " in kit.text("tabletop/frames")
    assert len(kit.pdf("tabletop/reference")) == 1


def test_the_site_has_the_rules_and_not_the_notes(root):
    run("site", root, "--out", root / "site")
    page = (root / "site" / "tabletop.html").read_text("utf-8")
    assert all(each in page for each in ("Jump jets", "Laser rifle", "&lt;b&gt;3&lt;/b&gt;"))
    assert page.index("Location") < page.index("A miss ends the attack†") < page.index("No dodge")
    assert not any("Built by Kim" in path.read_text("utf-8") for path in root.glob("site/*.html"))


def test_tables_in_russian_give_the_same_cards(root, tmp_path_factory):
    tables = {
        f"{FOLDER}/weapons.yaml": None,
        f"{FOLDER}/frames.yaml": None,
        f"{FOLDER}/systems.yaml": None,
        f"{FOLDER}/Оружие.csv": "id;Название;Вид;Цена;Дальность;Заряды\nsaw;Chainsaw;ближний\n"
        "laser;Laser rifle;дальний;3;24;2\nmine;Mine;метательный",
        f"{FOLDER}/Системы.csv": "Название;Текст\nJump jets;Cross obstacles for 1 AP.",
        f"{FOLDER}/Фреймы.csv": "Название;Отряд;Левый;Правый;Метательное;Системы;Заметки\n"
        "Anvil;red;laser;saw;mine;jump jets;Built by Kim.\nCinder;red;saw;saw\n"
        "Heron;blue;laser;laser\nKeel;blue;saw;laser",
    }
    other = write(tmp_path_factory.mktemp("tables"), TABLETOP, CLUB, tables)
    assert build(other).hashes() == build(root).hashes()


def test_fifty_long_house_rules_run_on(tmp_path):
    rules = "".join(f"- {{name: Rule {n}, text: {'Word ' * 60}end{n}}}\n" for n in range(50))
    kit = build(write(tmp_path, TABLETOP, {f"{FOLDER}/rules.yaml": f"house:\n{rules}"}))
    for text in (kit.text("tabletop/reference"), kit.text("tabletop/squads")):
        assert all(f"end{n}†" in text for n in range(50))


@pytest.mark.parametrize(
    ("file", "old", "new", "told"),
    [
        ("frames", "[jets]", "[jet]", "jets"),
        ("frames", "[jets]", "[7x jets]", "6"),
        ("weapons", "uses: 2", "uses: 0", "12"),
        ("weapons", "reach: 24", "reach: 500", "200"),
        ("rules", "name: Cover, ", "", "name"),
    ],
)
def test_a_mistake_is_told_at_its_line(root, file, old, new, told):
    write(root, {"content/game.yaml": "format: 2"})
    path = root / FOLDER / f"{file}.yaml"
    edit(path, old, new)
    [found] = diagnostics(root)
    line = path.read_text("utf-8").splitlines()[found["line"] - 1]
    assert (found["severity"], found["path"].endswith(path.name)) == ("error", True)
    assert new in line
    assert told in f"{found['message']} {found['remedy']}"


def test_older_templates_say_what_they_cannot_show(root):
    told = " ".join(each["message"] for each in diagnostics(released_templates(root)))
    assert all(value in told for value in ("frame.notes", "weapon.uses", "own_reaches"))


@pytest.mark.parametrize(("stun", "repair"), [(0, 0), (4, 0), (0, 2), (4, 2)])
def test_the_reference_explains_only_the_tokens_in_the_kit(tmp_path, stun, repair):
    rules = {f"{FOLDER}/rules.yaml": f"tokens: {{stun: {stun}, repair: {repair}}}"}
    text = build(write(tmp_path, TABLETOP, rules)).text("tabletop/reference")
    assert "×0" not in text
    assert ("stun token" in text, "repair token" in text) == (bool(stun), bool(repair))
    assert ("Hand out tokens" in text) == bool(stun or repair)


def test_the_reference_says_what_the_source_does(tmp_path):
    text = build(write(tmp_path, TABLETOP)).text("tabletop/reference")
    for sentence in (
        "Arms must come off",
        "best 100 × 80 cm",
        "axes, swords, knuckles, clubs",
        "any firearm",
        "grenades, mines, rockets",
        "A miss ends the attack†",
    ):
        assert sentence in text
