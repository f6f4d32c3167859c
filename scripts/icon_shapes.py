"""Rewrites mfzprint/layout/icon_shapes.json from the built-in icons."""

import json

from mfzprint.core.packages import built_in_templates
from mfzprint.layout.icon_shapes import READY, checksum, parse


def text():
    """A line for each icon, so that a change to one shows as that."""
    found = (path for folder in built_in_templates() for path in folder.rglob("*.svg"))
    paths = sorted(found, key=lambda path: path.parts)
    shapes = {checksum(data): parse(data) for data in (path.read_bytes() for path in paths)}
    lines = (f'"{key}":{json.dumps(each, separators=",:")}' for key, each in shapes.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    READY.write_text(text(), "ascii", newline="\n")
