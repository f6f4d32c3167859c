import json
import sys
from collections import Counter
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

cards, out, fonts = sys.argv[1:]
data = json.loads(Path(cards).read_bytes())
rl_config.useA85 = 0
for style in ("Regular", "Bold"):
    pdfmetrics.registerFont(ttfonts.TTFont(style, Path(fonts, f"FiraSans-{style}.ttf")))
canvas = Canvas(out, A4, initialFontName="Regular", invariant=1)


def face(card):
    canvas.setFillColor("#1f3a5f")
    canvas.roundRect(4 * mm, 71 * mm, 55 * mm, 13 * mm, 1.6 * mm, stroke=0, fill=1)
    canvas.setFillGray(1)
    canvas.setFont("Bold", 12)
    canvas.drawString(7 * mm, 76 * mm, f"{card['damage']}  {card['name']}")
    canvas.setFillGray(0)
    canvas.setFont("Bold", 9)
    canvas.drawString(4 * mm, 64 * mm, card["distance"])
    text = canvas.beginText(4 * mm, 57 * mm)
    text.setFont("Regular", 9)
    text.textLines(simpleSplit(card["text"], "Regular", 9, 55 * mm))
    canvas.drawText(text)


repeated = {n for n, count in Counter(design for design, _ in data["cards"]).items() if count > 1}
for number in sorted(repeated):
    canvas.beginForm(f"face{number}")
    face(data["designs"][number])
    canvas.endForm()
canvas.beginForm("backs", 10.5 * mm, 16.5 * mm, 199.5 * mm, 280.5 * mm)
canvas.setStrokeColor("#1f3a5f")
for x in range(-297, 210, 3):
    canvas.line(x * mm, 0, (x + 297) * mm, 297 * mm)
    canvas.line(x * mm, 297 * mm, (x + 297) * mm, 0)
canvas.endForm()

for start in range(0, len(data["cards"]), 9):
    for index, (design, owner) in enumerate(data["cards"][start : start + 9]):
        canvas.saveState()
        canvas.translate((10.5 + 63 * (index % 3)) * mm, (192.5 - 88 * (index // 3)) * mm)
        if design in repeated:
            canvas.doForm(f"face{design}")
        else:
            face(data["designs"][design])
        canvas.setFont("Regular", 7)
        canvas.drawString(5 * mm, 4 * mm, owner)
        canvas.restoreState()
    canvas.showPage()
    canvas.doForm("backs")
    canvas.showPage()
canvas.save()
