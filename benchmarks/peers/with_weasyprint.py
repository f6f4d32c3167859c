import json
import sys
from html import escape
from pathlib import Path

import weasyprint

cards, out, fonts = sys.argv[1:]
data = json.loads(Path(cards).read_bytes())
LATTICE = (
    "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 3 3'>"
    "<path d='M0 0L3 3M0 3L3 0' stroke='navy' stroke-width='.3'/></svg>"
)
STYLE = f"""
@font-face {{ font-family: Fira; src: url(FiraSans-Regular.ttf) }}
@font-face {{ font-family: Fira; src: url(FiraSans-Bold.ttf); font-weight: bold }}
@page {{ size: A4; margin: 16mm 10mm }}
body {{ margin: 0; font: 9pt Fira }}
section {{ width: 189mm; height: 264mm; break-after: page }}
.backs {{ background: url("{LATTICE}") 0 0 / 3mm 3mm }}
article {{ float: left; position: relative; width: 55mm; height: 80mm; padding: 4mm }}
h1 {{ margin: 0; padding: 3mm; font-size: 12pt; color: white; background: navy }}
small {{ position: absolute; left: 5mm; bottom: 4mm; font-size: 7pt }}
"""
faces = [
    f"<h1>{card['damage']} {escape(card['name'])}</h1>"
    f"<p><b>{card['distance']}</b></p><p>{escape(card['text'])}</p>"
    for card in data["designs"]
]
html = [f"<style>{STYLE}</style>"]
for start in range(0, len(data["cards"]), 9):
    html.append("<section>")
    for design, owner in data["cards"][start : start + 9]:
        html.append(f"<article>{faces[design]}<small>{escape(owner)}</small></article>")
    html.append("</section><section class=backs></section>")
weasyprint.HTML(string="".join(html), base_url=f"{Path(fonts).as_uri()}/").write_pdf(out)
