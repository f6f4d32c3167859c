"""mfzprint against its peers, as whole processes: `python scripts/run.py benchmark`.

Runs take turns, so that a busy moment falls on all alike, and the median counts. Every PDF is read
back to confirm that it holds every card. It needs Linux or macOS, for a child's peak memory.
"""

import argparse
import compileall
import json
import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections import Counter
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from benchmarks import raster
from benchmarks.events import SUPPLY, write_event

MFZPRINT = [sys.executable, "-m", "mfzprint"]
PEERS = Path(__file__).parent / "peers"
FONTS = files("fontpkg_fira_sans") / "files"
SLOW = 5  # seconds; what takes longer runs three times only


class Run(NamedTuple):
    seconds: float
    megabytes: float
    file: float


def run_once(command):
    start = time.perf_counter()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(list(map(str, command)), stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = status
        if status:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read().decode()}")
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def race(title, entrants, rounds):
    """`entrants` gives each name a command and the PDF that it writes, if any."""
    runs = {name: [] for name in entrants}
    for turn in range(rounds):
        for name, (command, _) in entrants.items():
            if turn < 3 or runs[name][0][0] < SLOW:
                runs[name].append(run_once(command))
    print(f"\n{title}")
    results = {}
    for name, (_, pdf) in entrants.items():
        seconds, memory = map(statistics.median, zip(*runs[name], strict=True))
        results[name] = Run(seconds, memory, pdf.stat().st_size / 1e6 if pdf else 0)
        size = f"{results[name].file:7.2f} MB file" if pdf else ""
        print(f"  {name:24}{seconds:8.3f} s{memory:7.0f} MB {size}", flush=True)
    return results


def cards_of(event):
    """The designs and the (design, owner) of every card, as the peers take them."""
    designs = [
        card | {"distance": "{}–{}".format(*card["distance"])}
        for card in event["skills"] + event["weapons"]
    ]
    plain = {"damage": "", "distance": "", "text": "The attack is settled."}
    designs += [plain | {"id": kind, "name": kind.upper()} for kind in SUPPLY]
    number = {design["id"]: index for index, design in enumerate(designs)}
    supply = list(Counter(event["supply"]).elements())
    cards = [
        (number[card], character["name"])
        for character in event["characters"]
        for card in character["cards"] + supply
    ]
    return {"designs": designs, "cards": cards}


def confirm(pdf, cards):
    """In a process of its own: a child's peak memory starts from its parent's."""
    run_once([sys.executable, "-m", "benchmarks.confirm", cards, pdf])


def decks(folder, title, characters, peers, rounds, distinct=False, more=None):
    folder.mkdir()
    cards = folder / "cards.json"
    cards.write_text(json.dumps(cards_of(write_event(folder, characters, distinct=distinct))))
    ours = [*MFZPRINT, "build", folder, "--only", "larp/cards"]
    entrants = {"mfzprint": (ours, folder / "output" / "larp" / "cards.pdf")}
    for name in peers:
        pdf = folder / f"{name}.pdf"
        entrants[name] = [sys.executable, PEERS / f"with_{name.lower()}.py", cards, pdf, FONTS], pdf
    run_once([*MFZPRINT, "keygen", folder])
    if more:
        entrants[more] = [*MFZPRINT, "build", folder, "--out", folder / "whole"], None
    results = race(title, entrants, rounds)
    for _, pdf in entrants.values():
        if pdf:
            confirm(pdf, cards)
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    # pip leaves every package compiled; an editable install and uv may not.
    for folder in (files("mfzprint"), sysconfig.get_path("purelib")):
        compileall.compile_dir(str(folder), quiet=2)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        commands = {
            "import click": [sys.executable, "-c", "import click"],
            "--help": [*MFZPRINT, "--help"],
            "--version": [*MFZPRINT, "--version"],
        }
        start = race("Start-up", {n: (c, None) for n, c in commands.items()}, 4 * rounds)
        write_event(work / "200", 200)
        whole = {
            "starter kit": (
                [*MFZPRINT, "build", files("mfzprint").parent, "--out", work / "s"],
                None,
            ),
            "200 characters": ([*MFZPRINT, "build", work / "200"], None),
        }
        race("Whole kits, unsigned", whole, rounds)
        kit = "mfzprint, signed kit"
        event = decks(work / "a", "300 characters", 300, ["Typst", "ReportLab"], rounds, more=kit)
        large = decks(work / "b", "3,000 characters", 3000, ["Typst"], rounds)
        peers = ["Typst", "ReportLab", "WeasyPrint"]
        varied = decks(work / "c", "900 distinct cards", 9, peers, rounds, distinct=True)
        backs = raster.backs_against_faces(work / "s" / "larp" / "cards.pdf")

    ours, typst, click = event["mfzprint"], event["Typst"], start["import click"].seconds
    ratios = [
        ("300 characters: time / Typst", ours.seconds / typst.seconds, 1),
        ("300 characters: memory / Typst", ours.megabytes / typst.megabytes, 1 / 3),
        ("300 characters: file / Typst", ours.file / typst.file, 1 / 3),
        ("3,000 characters: time / Typst", large["mfzprint"].seconds / large["Typst"].seconds, 0.5),
        ("3,000 characters: time / ours for 300", large["mfzprint"].seconds / ours.seconds, 11),
        ("3,000 characters: memory / 300 MB", large["mfzprint"].megabytes / 300, 1),
        *(
            (f"900 cards: time / {peer}", varied["mfzprint"].seconds / varied[peer].seconds, most)
            for peer, most in (("WeasyPrint", 0.2), ("ReportLab", 3))
        ),
        ("Signed kit for 300: time / Typst's decks", event[kit].seconds / typst.seconds, 4),
        *((f"{flag} / import click", start[flag].seconds / click, 2) for flag in list(start)[1:]),
        *((f"Page of backs / of faces, {tool}", ratio, 3) for tool, ratio in backs.items()),
    ]
    print(f"\n{'':44}ratio  target")
    for label, ratio, most in ratios:
        print(f"{label:42}{ratio:7.2f}{most:8.2f}  {'met' if ratio <= most else 'MISSED'}")


main()
