"""Fails unless a PDF holds every card and a back for every sheet: `confirm cards.json out.pdf`."""

import json
import re
import sys
from collections import Counter
from math import ceil
from pathlib import Path

import pypdfium2

cards, pdf = sys.argv[1:]
data = json.loads(Path(cards).read_bytes())
document = pypdfium2.PdfDocument(pdf)
text = " ".join(document[n].get_textpage().get_text_range() for n in range(0, len(document), 2))
# Every name of a card or an owner is two words and a number.
found = Counter(re.findall(r"[A-Z][a-z]+ [A-Za-z]+ \d+|MISS|HIT", " ".join(text.split())))
wanted = Counter(name for n, owner in data["cards"] for name in (data["designs"][n]["name"], owner))
if len(document) != 2 * ceil(len(data["cards"]) / 9) or wanted - found:
    sys.exit(f"{pdf} has {len(document)} pages, and lacks {(wanted - found).most_common(5)}")
