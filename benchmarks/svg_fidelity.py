"""How many real SVG files print as resvg, or Chromium, shows them.

    python benchmarks/svg_fidelity.py FOLDER... [--sample 100] [--against chromium] [--keep DIR]

Each folder is one set. A file is read as an `image`, written into our PDF, and drawn by PDFium.
Both pictures are made at 800 pixels on grey, and reduced to 200 so that smoothed edges count for
little. A file is right if at most 0.5% of the pixels differ by more than 32 of 255 in any channel.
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

import resvg_py
from PIL import Image, ImageChops

sys.path.insert(0, str(Path(__file__).parents[1]))

from mfzprint.assets.vector_art import read_svg
from mfzprint.core.geometry import Box, Size
from mfzprint.core.problems import Problems, Refusal, whole_file
from mfzprint.core.text import user_text
from mfzprint.model.drawing import Drawing, Shape, Vector, rectangle
from mfzprint.render import raster

PIXELS, REDUCTION, LEVELS, SHARE = 800, 4, 32, 0.005
GREY = "#c0c0c0"  # both white and black show on it
VERDICTS = ("right", "warned", "refused", "wrong in silence", "no reference")


def printed(art):
    pixels = [max(4, round(PIXELS * side / max(art.width, art.height))) for side in art[1:3]]
    box = Box(0, 0, pixels[0] / 10, pixels[1] / 10)
    drawing = Drawing([Shape(rectangle(box), GREY), Vector(box, art)])
    [picture] = raster.render([raster.Shot(drawing, Size(*box[2:]), tuple(pixels), 0.1)])
    return picture


def by_resvg(path, size):
    png = resvg_py.svg_to_bytes(
        svg_path=str(path), width=size[0], height=size[1], background=GREY, dpi=96
    )
    return Image.open(io.BytesIO(png)).convert("RGB").resize(size)


def chromium():
    import shutil

    from playwright.sync_api import sync_playwright

    browser = sync_playwright().start().chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": PIXELS, "height": PIXELS}, offline=True)

    def by_chromium(path, size):
        source = f"data:image/svg+xml;base64,{base64.b64encode(path.read_bytes()).decode()}"
        picture = f'<img width="{size[0]}" height="{size[1]}" src="{source}">'
        page.set_content(f'<body style="margin: 0; background: {GREY}">{picture}')
        if not page.evaluate("document.images[0].decode().then(() => true, () => false)"):
            raise ValueError("Chromium does not show it")
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB").crop((0, 0, *size))

    return by_chromium


def difference(one, other):
    red, green, blue = ImageChops.difference(one.reduce(REDUCTION), other.reduce(REDUCTION)).split()
    counts = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(counts[LEVELS + 1 :]) / sum(counts)


def judge(path, reference, keep):
    """The verdict, and a few words on it."""
    problems = Problems()
    try:
        art = read_svg(user_text(str(path), whole_file(path), "image"), path.parent, problems)
    except Refusal as refusal:
        return "refused", refusal.problem.key
    ours = printed(art)
    if len(problems):
        return "warned", " ".join(sorted({problem.key for problem in problems}))
    try:
        theirs = reference(path, ours.size)
    except ValueError as failure:
        return "no reference", str(failure)
    share = difference(ours, theirs)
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
