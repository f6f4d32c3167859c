"""How many real SVG files print as resvg, or Chromium, shows them.

    python benchmarks/svg_fidelity.py FOLDER... [--sample 100] [--against chromium] [--keep DIR]

Each folder is one set. A file is read as an `image`, written into our PDF, and drawn by PDFium.
Both pictures are 600 pixels long, on grey. Renderers smooth edges differently, so a pixel differs
if it is more than 24 of 255, in any channel, outside the range of the nine around it in the other
picture. A file is right if at most 0.2% of its pixels differ. PDFium draws no line thinner than a
pixel, so a pair that differs is drawn again 8 times as large, and reduced.
A file with a warning counts as warned, whatever it looks like.
"""

import argparse
import base64
import io
import random
import sys
import time
from collections import Counter
from pathlib import Path

import numpy
import resvg_py
from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1]))

from mfzprint.assets.vector_art import read_svg
from mfzprint.core.geometry import Box, Size
from mfzprint.core.problems import Problems, Refusal, whole_file
from mfzprint.core.text import user_text
from mfzprint.model.drawing import Drawing, Shape, Vector, rectangle
from mfzprint.render import raster

PIXELS, LEVELS, SHARE = 600, 24, 0.002
ZOOMS = 1, 8
GREY = "#c0c0c0"  # both white and black show on it
VERDICTS = ("right", "warned", "refused", "wrong in silence", "no reference")


def printed(art, zoom):
    sides = art.width, art.height
    pixels = [zoom * max(4, round(PIXELS * side / max(sides))) for side in sides]
    box = Box(0, 0, pixels[0] / 10, pixels[1] / 10)
    drawing = Drawing([Shape(rectangle(box), GREY), Vector(box, art)])
    [picture] = raster.render([raster.Shot(drawing, Size(*box[2:]), tuple(pixels), 0.1)])
    return picture


def address_of(path):
    return f"data:image/svg+xml;base64,{base64.b64encode(path.read_bytes()).decode()}"


def by_resvg(path, size):
    """On its own, a file would have its size rounded to whole units."""
    resvg_py.svg_to_bytes(svg_path=str(path), width=8, dpi=96)  # raises if it cannot be read
    sides = f'width="{size[0]}" height="{size[1]}"'
    picture = f'<image {sides} preserveAspectRatio="none" href="{address_of(path)}"/>'
    framed = f'<svg xmlns="http://www.w3.org/2000/svg" {sides}>{picture}</svg>'
    png = resvg_py.svg_to_bytes(framed, background=GREY, dpi=96)
    return Image.open(io.BytesIO(png)).convert("RGB")


def chromium():
    import shutil

    from playwright.sync_api import sync_playwright

    browser = sync_playwright().start().chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(offline=True)

    def by_chromium(path, size):
        sides = f'width="{size[0]}" height="{size[1]}"'
        picture = f'<img style="display: block" {sides} src="{address_of(path)}">'
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.set_content(f'<body style="margin: 0; background: {GREY}">{picture}')
        if not page.evaluate("document.images[0].decode().then(() => true, () => false)"):
            raise ValueError("Chromium does not show it")
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

    return by_chromium


def difference(one, other):
    """The share of pixels that differ."""
    one, other = (numpy.asarray(picture, numpy.int16) for picture in (one, other))
    return (outside(one, other) | outside(other, one)).mean()


def outside(one, other):
    height, width, _ = other.shape
    padded = numpy.pad(other, ((1, 1), (1, 1), (0, 0)), "edge")
    near = numpy.stack([padded[y : y + height, x : x + width] for y in range(3) for x in range(3)])
    return ((one > near.max(0) + LEVELS) | (one < near.min(0) - LEVELS)).any(2)


def judge(path, reference, keep):
    """The verdict, and a few words on it."""
    problems = Problems()
    try:
        art = read_svg(user_text(str(path), whole_file(path), "image"), path.parent, problems)
    except Refusal as refusal:
        return "refused", refusal.problem.key
    if len(problems):
        return "warned", " ".join(sorted({problem.key for problem in problems}))
    for zoom in ZOOMS:
        ours = printed(art, zoom)
        try:
            ours, theirs = ours.reduce(zoom), reference(path, ours.size).reduce(zoom)
        except ValueError as failure:
            return "no reference", str(failure)
        if (share := difference(ours, theirs)) <= SHARE:
            break
    if share > SHARE and keep:
        pair = Image.new("RGB", (2 * ours.width, ours.height))
        pair.paste(ours)
        pair.paste(theirs, (ours.width, 0))
        pair.save(keep / f"{share:.3f}-{path.stem}.png")
    return "right" if share <= SHARE else "wrong in silence", f"{share:.1%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--sample", type=int, default=100, help="files from each folder")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--against", choices=("resvg", "chromium"), default="resvg")
    parser.add_argument("--keep", type=Path, help="a folder for the pairs that differ")
    flags = parser.parse_args()
    reference = by_resvg if flags.against == "resvg" else chromium()
    if flags.keep:
        flags.keep.mkdir(parents=True, exist_ok=True)
    print("| Set |", " | ".join(VERDICTS), "| seconds |")
    for folder in flags.folders:
        paths = sorted(path.resolve() for path in folder.rglob("*.svg"))
        counts, start = Counter(), time.perf_counter()
        for path in random.Random(flags.seed).sample(paths, min(flags.sample, len(paths))):
            verdict, words = judge(path, reference, flags.keep)
            counts[verdict] += 1
            if verdict != "right":
                print(f"{verdict}: {words}: {path}", file=sys.stderr)
        cells = [folder.name, *(counts[verdict] for verdict in VERDICTS)]
        print("|", *(f"{cell} |" for cell in cells), f"{time.perf_counter() - start:.0f} |")


if __name__ == "__main__":
    main()
