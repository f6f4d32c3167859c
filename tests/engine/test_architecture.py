import ast
from dataclasses import dataclass
from pathlib import Path

import mfzprint
from mfzprint.kit import pipeline
from mfzprint.kit.project import read_project
from mfzprint.model.documents import Cutout, Cutouts, Face, Game, piece_id
from mfzprint.reading.kinds import Number
from mfzprint.reading.records import Entry, declare
from tests.kits import Kit, write

PACKAGE = Path(mfzprint.__file__).parent
STAGES = ("reading", "games", "template", "layout", "sheets", "render")
MAY_IMPORT = {
    "reading": set(),
    "games": {"reading"},
    "template": {"reading"},
    "layout": set(),
    "sheets": set(),
    "render": {"sheets"},
}
ONLY_IN = {
    "jinja2": {"template", "site", "preview"},
    "reportlab": {"render", "assets"},
    "click": {"cli"},
}


def imports():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None)
                for name in node.names:
                    yield (
                        path.relative_to(PACKAGE),
                        f"{module}.{name.name}" if module else name.name,
                    )


def test_each_stage_keeps_to_its_own_business():
    broken = []
    for path, imported in imports():
        here, (library, part, *_) = path.parts[0], [*imported.split("."), ""]
        between_stages = (
            library == "mfzprint" and here in STAGES and part in STAGES and part != here
        )
        if (between_stages and part not in MAY_IMPORT[here]) or here not in ONLY_IN.get(
            library, {here}
        ):
            broken.append((str(path), imported))
        if (
            here == "games"
            and library == "mfzprint"
            and part in ("drawing", "faces", "studio", "pieces")
        ):
            broken.append((str(path), imported))
    assert broken == []


@dataclass(kw_only=True, eq=False)
class Animal(Entry):
    legs: int = declare(Number(0, 100))


def animal_cards(animals, context):
    def card(animal):
        face = Face("zoo/card", {"name": context.words.pick(animal.name), "legs": animal.legs})
        return Cutout(
            piece_id(None, animal.id, 1), "animal", animal.id, None, context.options.card, face
        )

    return Cutouts("Animals", [card(animal) for animal in animals], {None: "All"})


def test_a_third_game_needs_no_change_to_the_engine(tmp_path):
    zoo = Game("zoo", lambda folder: folder.listing("animals", Animal), {"cards": animal_cards})
    files = {
        "content/zoo/animals.yaml": "- {name: Ant, legs: 6}\n- {name: Hen, legs: 2}",
        "templates/zoo/card.yaml": '{pad: 5, text: "{{ name }} has {{ legs }} legs"}',
    }
    kit = Kit(pipeline.build(read_project(write(tmp_path, files), [zoo]), None, {}).folder)
    texts = [kit.piece_text("zoo/cards", piece) for piece in kit.pieces("zoo/cards")]
    assert texts == ["Ant has 6 legs", "Hen has 2 legs"]
