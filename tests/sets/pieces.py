"""Small projects of sets, and pictures for them."""

import io
import json

from PIL import Image

from tests.kits import build, diagnostics, write

CLUES = "content/sets/clues.csv"


def project(root, rows, options=None, *layers):
    """One set called clues, from a CSV text."""
    settings = {"format": 2, "sets": {"clues": options or {}}}
    files = {CLUES: rows, "content/game.yaml": json.dumps(settings, ensure_ascii=False)}
    return write(root, *layers, files)


def printed(root, rows, options=None, *flags):
    return build(project(root, rows, options), *flags)


def texts(kit, name="sets/clues", **wanted):
    return [kit.piece_text(name, piece) for piece in kit.pieces(name, **wanted)]


def only_error(root):
    [found] = diagnostics(root)
    assert found["severity"] == "error"
    assert found["remedy"]
    return found["code"], found["line"], found["column"]


def png(colour, size=(900, 1200)):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, "PNG")
    return data.getvalue()
