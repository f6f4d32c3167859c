"""Redraws docs/pictures/template-*.png from the files that docs/first-template.md shows."""

import re
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import mfzprint

DOCS = Path(__file__).resolve().parent.parent / "docs"
TEMPLATE = "templates/sets/wanted.yaml"
PER_MM = 4
GAP = 16  # pixels around each card
TABLE = "#d9dde3"


def blocks(language: str, start: str = "") -> list[str]:
    """The page's blocks of code in one language that start with these words."""
    page = (DOCS / "first-template.md").read_text("utf-8")
    return re.findall(f"```{language}\n({re.escape(start)}.*?)```", page, re.DOTALL)


def steps() -> list[dict[str, str]]:
    """The project's files at the end of each step."""
    [rows], [settings] = blocks("csv"), blocks("yaml", "# content/game.yaml")
    given = {"content/sets/wanted.csv": rows, "content/game.yaml": f"format: 2\n{settings}"}
    return [given | {TEMPLATE: template} for template in blocks("yaml", f"# {TEMPLATE}")]


def cards(files: dict[str, str]) -> Image.Image:
    """The project's pieces, cut out of its PDF and laid in a row."""
    with tempfile.TemporaryDirectory() as work:
        for name, text in files.items():
            Path(work, name).parent.mkdir(parents=True, exist_ok=True)
            Path(work, name).write_text(text, "utf-8")
        [printed] = mfzprint.build(mfzprint.load(work))["files"]
        pdf = pypdfium2.PdfDocument(Path(work, "output", printed["path"]).read_bytes())
    sheet = pdf[0].render(scale=2 * PER_MM * 25.4 / 72).to_pil().convert("RGB")
    cut = []
    for piece in printed["pieces"]:
        x, y, width, height = (round(2 * PER_MM * mm) for mm in piece["front"]["box_mm"])
        inside_the_marks = sheet.crop((x + 2, y + 2, x + width - 2, y + height - 2))
        cut.append(inside_the_marks.reduce(2))
    step = cut[0].width + GAP
    canvas = Image.new("RGB", (GAP + step * len(cut), cut[0].height + 2 * GAP), TABLE)
    for index, card in enumerate(cut):
        canvas.paste(card, (GAP + step * index, GAP))
    return canvas


def picture_of(step: int) -> Path:
    return DOCS / "pictures" / f"template-{step}.png"


def main() -> None:
    for number, files in enumerate(steps(), 1):
        cards(files).save(picture_of(number), optimize=True)


if __name__ == "__main__":
    main()
