"""Redraws docs/pictures/event-*.png and sets-*.png from real builds, in each language.

The event is the walkthrough's own: its tables are typed into the starter's workbook.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import openpyxl
import pypdfium2
from PIL import Image, ImageFilter, ImageOps

import mfzprint
from mfzprint.core.geometry import PAPERS
from mfzprint.core.messages import LANGUAGES
from mfzprint.sheets import booklet
from scripts.printing_pictures import GREY, PER_MM, PICTURES, RED, Canvas, Point

TABLE = "#d9dde3"
MM = 72 / 25.4
_STEP = re.compile(r"(?:tab|листе?) `([^`]+)`[^`|]*:\n\n((?:\|.*\n)+)")
RUMOURS = {"en": "rumours", "ru": "Слухи"}
FOLDS = {
    "en": ("1. Foot up", "2. Pattern back", "3. In half", "Ready"),
    "ru": ("1. Низ вверх", "2. Узор назад", "3. Пополам", "Готово"),
}
LAYOUTS = {  # each with its Russian name, and where it lies: x, y and zoom
    "card": ("карта", 6, 6, 1),
    "token": ("жетон", 86, 10, 1),
    "label": ("этикетка", 75, 56, 1),
    "badge": ("бейдж", 6, 108, 1),
    "note": ("купюра", 98, 105, 1),
    "tent": ("табличка", 144, 6, 0.73),
    "letter": ("письмо", 224, 6, 0.24),
    "page": ("страница", 224, 93, 0.24),
}
TREASURES = {"en": "Treasures", "ru": "Сокровища"}
SAMPLE = {
    "en": {"name": "Dragon's tear", "text": "Warm to the touch. **Never** sell it.", "Price": 12},
    "ru": {"name": "Слеза дракона", "text": "Тёплая на ощупь. **Не** продавайте.", "Цена": 12},
}


def steps(page: str) -> Iterator[tuple[str, list[dict[str, str]]]]:
    """Each table that follows the name of a tab, as rows by header."""
    for tab, table in _STEP.findall(page):
        lines = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
        headers, _, *rows = lines
        yield tab, [dict(zip(headers, row, strict=True)) for row in rows]


def follow(page: str, workbook: Path) -> None:
    """Does as a reader would. A row's first cell finds it in the tab, or else it is a new one."""
    book = openpyxl.load_workbook(workbook)
    for tab, rows in steps(page):
        sheet = book[tab] if tab in book else book.create_sheet(tab)
        known = [cell.value for cell in sheet[1] if cell.value]
        for column, header in enumerate(dict.fromkeys([*known, *rows[0]]), 1):
            sheet.cell(1, column, header)
        columns = {cell.value: cell.column for cell in sheet[1]}
        for row in rows:
            names = [cell.value for cell in sheet["A"] if cell.value]
            name = next(iter(row.values()))
            number = [*names, name].index(name) + 1
            for header, value in row.items():
                sheet.cell(number, columns[header], value or None)
    book.save(workbook)


class Kit:
    """A built folder."""

    def __init__(self, project: Path) -> None:
        self.folder = project / "output"
        mfzprint.build(mfzprint.load(project), self.folder)
        files = json.loads((self.folder / "manifest.json").read_bytes())["files"]
        self._pieces = {file["path"].removesuffix(".pdf"): file["pieces"] for file in files}

    def pdf(self, name: str) -> pypdfium2.PdfDocument:
        return pypdfium2.PdfDocument((self.folder / f"{name}.pdf").read_bytes())

    def page(self, name: str, number: int) -> Image.Image:
        return self.pdf(name)[number - 1].render(scale=PER_MM / MM).to_pil().convert("RGB")

    def piece(self, name: str, side: str = "front", **wanted: str | None) -> Image.Image:
        """The last one that has these values, cut out and upright."""
        *_, piece = (each for each in self._pieces[name] if wanted.items() <= each.items())
        place = piece[side]
        image = _cut(self.page(name, place["page"]), *place["box_mm"]).convert("RGBA")
        if piece["shape"] == "round":
            disc = Canvas(Image.new("L", image.size))
            disc.pen.ellipse((0, 0, *image.size), 255)
            image.putalpha(disc.image)
        return image.rotate(place["turn"], expand=True)


def _cut(image: Image.Image, x: float, y: float, width: float, height: float) -> Image.Image:
    left, top, right, bottom = (round(mm * PER_MM) for mm in (x, y, x + width, y + height))
    return image.crop((left, top, right, bottom))


class Desk(Canvas):
    """Pieces lie on it, each with a shadow."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(Image.new("RGB", (width * PER_MM, height * PER_MM), TABLE))

    def lay(self, piece: Image.Image, x: float, y: float, zoom: float = 1) -> Point:
        """Gives the middle of its lower edge."""
        piece = ImageOps.scale(piece.convert("RGBA"), zoom)
        left, top, blur = round(x * PER_MM), round(y * PER_MM), PER_MM // 2
        shadow = ImageOps.expand(piece.getchannel("A").point(lambda value: value // 3), 3 * blur)
        at = (left - 3 * blur, top - 2 * blur)
        self.image.paste("#20252c", at, shadow.filter(ImageFilter.GaussianBlur(blur)))
        self.image.paste(piece, (left, top), piece)
        return x + piece.width / PER_MM / 2, y + piece.height / PER_MM

    def arrow(self, *points: Point) -> None:
        """Its last stroke is level or upright."""
        self.line(*points, colour=RED, width=0.7)
        (from_x, from_y), (x, y) = points[-2:]
        dx, dy = (x > from_x) - (x < from_x), (y > from_y) - (y < from_y)
        barbs = [(x - 2.5 * dx + side * dy, y - 2.5 * dy + side * dx) for side in (-2, 2)]
        self.line(barbs[0], (x, y), barbs[1], colour=RED, width=0.7)


def things(kit: Kit, language: str) -> Image.Image:
    desk, rumours = Desk(282, 166), f"sets/{RUMOURS[language]}"
    spider, ducat = ("cellar-spider", "ducat") if language == "en" else ("погребной-паук", "дукат")
    cards = (
        kit.piece("larp/items"),
        kit.piece("larp/monsters", ref=spider),
        kit.piece(rumours, owner="ada"),
        kit.piece(rumours, "back", owner="ada"),
    )
    for index, card in enumerate(cards):
        desk.lay(card, 6 + 69 * index, 6)
    desk.lay(kit.piece("larp/badges", owner="ada"), 6, 103)
    desk.lay(kit.piece("larp/money", owner="ada", ref=ducat), 98, 100)
    desk.lay(kit.piece("larp/money", ref="penny"), 222, 101)
    desk.lay(kit.piece("larp/money", ref="mark"), 244, 126)
    return desk.image


def passport(kit: Kit) -> Image.Image:
    desk, sheet = Desk(322, 115), kit.piece("larp/passports", owner="ada")
    for index, page in enumerate((1, 2, 4, 5)):
        box, turn = booklet.panel_box(page, PAPERS["a4"])
        desk.lay(_cut(sheet, *box).rotate(turn), 5 + 79.25 * index, 5)
    return desk.image


def letter(kit: Kit, language: str) -> Image.Image:
    """The sheet, and what faces the reader after each fold; it is turned over after the second."""
    sheet, zoom = kit.piece("larp/letters", owner="ada"), 0.25
    (width, height), desk = PAPERS["a4"], Desk(236, 92)
    third = height / 3
    footed = Canvas(_cut(sheet, 0, 0, width, 2 * third))
    footed.box(0, third, width, third)
    footed.line((0, third), (width, third), colour=GREY, width=1.5)
    cover = _cut(sheet, 0, 0, width, third)
    stages = (sheet, footed.image, cover, _cut(cover, width / 2, 0, width / 2, third))
    for index, (stage, caption) in enumerate(zip(stages, FOLDS[language], strict=True)):
        middle, _ = desk.lay(stage, 6 + 66 * index, 5, zoom)
        desk.text((middle, 86), caption, 4.4)
    upper, lower = 5 + third * zoom, 5 + 2 * third * zoom
    for x, y in ((6, lower), (72, upper)):
        for dash in range(0, 52, 3):
            desk.line((x + dash, y), (x + dash + 1.6, y), colour=RED, width=0.4)
    desk.arrow((56, lower + 12), (64, lower + 12), (64, lower - 12), (56, lower - 12))
    desk.arrow((125.5, upper - 12), (131, upper - 12), (131, upper + 12), (125.5, upper + 12))
    desk.arrow((151, upper + 1), (151, upper + 8), (177, upper + 8), (177, upper + 1))
    return desk.image


def slips(kit: Kit, language: str) -> Image.Image:
    """The head of their first page, down to the second row."""
    word = {"en": "Passport", "ru": "Паспорт"}[language]
    for number, page in enumerate(kit.pdf("larp/register"), 1):
        text = page.get_textpage()
        search = text.search(word, match_case=True, match_whole_word=True)
        tops = [text.get_charbox(start)[3] / MM for start, _ in iter(search.get_next, None)]
        if len(tops) > 2:
            second_row = PAPERS["a4"].height - tops[2] - 15
            return _cut(kit.page("larp/register", number), 0, 0, PAPERS["a4"].width, second_row)
    raise LookupError("the register has no packing slips")


def layouts(folder: Path, language: str) -> Image.Image:
    """One row in each layout."""
    row = SAMPLE[language] | {"icon": "gem", "colour": "purple"}
    short = {"token": {"name": row["name"], "icon": "gem", "colour": "purple"}}
    short["note"] = short["token"] | {"value": 10, "serial": "A-0001"}
    content = folder / "content"
    (content / "sets").mkdir(parents=True)
    sets = {name: {"layout": name, "title": TREASURES} for name in LAYOUTS}
    settings = {"format": 2, "language": language, "sets": sets}
    (content / "game.yaml").write_text(json.dumps(settings, ensure_ascii=False), "utf-8")
    for name in LAYOUTS:
        rows = json.dumps([short.get(name, row)], ensure_ascii=False)
        (content / "sets" / f"{name}.yaml").write_text(rows, "utf-8")
    kit, desk = Kit(folder), Desk(281, 177)
    for name, (russian, x, y, zoom) in LAYOUTS.items():
        middle, foot = desk.lay(kit.piece(f"sets/{name}"), x, y, zoom)
        desk.text((middle, foot + 5), name if language == "en" else russian, 5)
    return desk.image


def walk_through(folder: Path, language: str) -> Kit:
    def run(*words: str | Path) -> None:
        subprocess.run([sys.executable, "-m", "mfzprint", *words], check=True, capture_output=True)

    run("init", folder, "--starter", "fantasy", "--format", "xlsx", "--lang", language)
    page = PICTURES.parent / ("event.md" if language == "en" else f"event.{language}.md")
    follow(page.read_text("utf-8"), folder / "event.xlsx")
    run("keygen", folder)
    return Kit(folder)


def main() -> None:
    for language in LANGUAGES:
        with tempfile.TemporaryDirectory() as temporary:
            kit = walk_through(Path(temporary, "event"), language)
            pictures = {
                "event-things": things(kit, language),
                "event-passport": passport(kit),
                "event-letter": letter(kit, language),
                "event-slips": slips(kit, language),
                "sets-layouts": layouts(Path(temporary, "sets"), language),
            }
        for name, picture in pictures.items():
            picture.thumbnail((1200, 1200), Image.Resampling.LANCZOS)
            small = picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
            small.save(PICTURES / f"{name}-{language}.png", optimize=True)


if __name__ == "__main__":
    main()
