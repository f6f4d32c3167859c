"""Small Rapid Attack projects."""

import json

from tests.kits import write

FOLDER = "content/rapid-attack"
FOUR = ["defence", "movement", "direct", "direct"]


def frames_of(company, count, systems=None):
    """With so many systems in all, four to a frame; the first frame has the rockets."""
    left = 4 * count if systems is None else systems
    return [
        {
            "name": f"{company}-{number}",
            "company": company,
            "systems": FOUR[: max(0, left - 4 * number)],
            "rockets": 0 if number else 3,
        }
        for number in range(count)
    ]


def lines(entries):
    return "".join(f"- {json.dumps(entry, ensure_ascii=False)}\n" for entry in entries)


def project(root, rules=None, **companies):
    """Each company is its number of frames, its frames and systems, or its frames in full."""
    frames = []
    for name, own in companies.items():
        counts = own if isinstance(own, tuple) else (own,)
        frames += own if isinstance(own, list) else frames_of(name, *counts)
    files = {
        "content/game.yaml": "format: 2",
        f"{FOLDER}/rules.yaml": json.dumps(rules or {}),
        f"{FOLDER}/companies.yaml": lines({"name": name} for name in companies),
        f"{FOLDER}/frames.yaml": lines(frames),
    }
    return write(root, files)
