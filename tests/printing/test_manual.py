import re
from pathlib import Path

import pytest

from mfzprint.cli.export import export
from mfzprint.config.options import Printing
from mfzprint.core.geometry import CARDS
from mfzprint.reading.records import declared
from mfzprint.sheets.grid import full_grid

DOCS = Path(__file__).parents[2] / "docs"
PRINTING = (DOCS / "printing.md").read_text("utf-8")


@pytest.mark.parametrize("name", declared(Printing))
def test_each_print_option_has_a_row_with_all_its_choices(name):
    [row] = re.findall(rf"^\| `--{name.replace('_', '-')}` \| `{name}` \|.*", PRINTING, re.M)
    for choice in getattr(declared(Printing)[name].kind, "choices", ()):
        assert f"`{choice}`" in row


@pytest.mark.parametrize("card", CARDS)
def test_the_table_of_cards_to_a_sheet_is_true(card):
    sheets = [(paper, "duplex-long") for paper in ("a4", "letter", "a3")]
    sheets += [("a4", "fold"), ("letter", "fold")]
    counts = [
        full_grid(CARDS[card], Printing(paper=paper), sides).capacity for paper, sides in sheets
    ]
    assert f"| {card} | {' | '.join(map(str, counts))} |" in PRINTING


def test_each_export_and_its_flags_are_documented():
    text = (DOCS / "exports.md").read_text("utf-8")
    for name, command in export.commands.items():
        assert f"mfzprint export {name}" in text
        assert all(param.opts[0] in text for param in command.params if param.name != "folder")
