"""What a theme says under `fonts:` → a family of fonts."""

from dataclasses import dataclass

from mfzprint.assets import fonts
from mfzprint.assets.built_in_fonts import BUILT_IN
from mfzprint.assets.fonts import Font
from mfzprint.core.problems import Refusal, closest
from mfzprint.core.text import UserText
from mfzprint.reading.kinds import File, Kind, Reading
from mfzprint.reading.nodes import Fields, Node, Scalar
from mfzprint.reading.records import Record, RecordOf, declare


@dataclass(kw_only=True, eq=False)
class _FontFiles(Record):
    regular: UserText = declare(File())
    bold: UserText | None = declare(File(), None)
    italic: UserText | None = declare(File(), None)
    bold_italic: UserText | None = declare(File(), None)


class Family(Kind):
    """A built-in family's name, one font file, or a file for each style."""

    def read(self, node: Node, field: str, reading: Reading) -> str | list[Font]:
        if isinstance(node, Scalar) and "." not in node.text:
            if node.text not in BUILT_IN:
                guess = closest(node.text, BUILT_IN)
                raise Refusal(
                    node.place,
                    "template.family",
                    value=node.text,
                    known=list(BUILT_IN),
                    guess=guess,
                )
            return node.text
        if not isinstance(node, Fields):
            return [fonts.user_font(File().read(node, field, reading), reading.root)] * 4
        paths = RecordOf(_FontFiles).read(node, field, reading)
        if "regular" in paths.unreadable:
            return "fira-sans"
        styles = paths.regular, paths.bold, paths.italic, paths.bold_italic or paths.bold
        return [fonts.user_font(path or paths.regular, reading.root) for path in styles]


def spare_fonts(paths: tuple[UserText, ...], reading: Reading) -> list[Font]:
    """Those that game.yaml lists, for the letters that a family lacks."""
    spare = []
    for path in paths:
        try:
            spare.append(fonts.user_font(path, reading.root))
        except Refusal as refusal:
            reading.problems.add(refusal.problem)
    return spare
