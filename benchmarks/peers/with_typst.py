import sys
from pathlib import Path

import typst

SOURCE = """
#let data = json(bytes(sys.inputs.cards))
#set page(paper: "a4", margin: (x: 10.5mm, y: 16.5mm))
#set text(font: "Fira Sans", size: 9pt)
#let navy = rgb("#1f3a5f")
#let face(card) = box(width: 63mm, height: 88mm, inset: 4mm, stack(
  spacing: 4mm,
  block(width: 100%, height: 13mm, fill: navy, radius: 1.6mm, inset: 3mm,
    text(fill: white, size: 12pt, weight: "bold")[#card.damage #h(2mm) #card.name]),
  text(weight: "bold", card.distance),
  card.text,
))
#let faces = data.designs.map(face)
#let lattice = tiling(size: (3mm, 3mm), {
  place(line(start: (0%, 0%), end: (100%, 100%), stroke: 0.3mm + navy))
  place(line(start: (0%, 100%), end: (100%, 0%), stroke: 0.3mm + navy))
})
#let backs = page(rect(width: 100%, height: 100%, fill: lattice))
#for sheet in data.cards.chunks(9) {
  page(grid(columns: 3, ..sheet.map(((design, owner)) => box({
    faces.at(design)
    place(bottom + left, dx: 5mm, dy: -4mm, text(size: 7pt, owner))
  }))))
  backs
}
"""

cards, out, fonts = sys.argv[1:]
typst.compile(
    SOURCE.encode(),
    output=out,
    font_paths=[fonts],
    ignore_system_fonts=True,
    sys_inputs={"cards": Path(cards).read_text("utf-8")},
)
