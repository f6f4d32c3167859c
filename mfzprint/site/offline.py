"""A site's files → the service worker that keeps them for use with no signal."""

import hashlib
from collections.abc import Mapping
from pathlib import PurePosixPath

from mfzprint.site.sources import Sources

# Some hosts minify or add to pages, scripts and pictures, which then never match their hashes.
# They leave a file of this kind alone, so it holds those files again, one after another.
SPARES = "spares.bin"
_REWRITTEN = (".css", ".html", ".jpeg", ".jpg", ".js", ".json", ".mjs", ".png", ".svg", ".webp")
# Neither a host's types nor those of `mimetypes`, which vary by machine, can be relied on.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gif": "image/gif",
    ".html": "text/html; charset=utf-8",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def offline_files(
    kept: Mapping[str, bytes], version: str, sources: Sources, takes_over: bool = True
) -> dict[str, bytes]:
    """Unless it `takes_over`, a new version waits until no page of the old one is open."""
    listed, spares = [], bytearray()
    for path, data in sorted(kept.items()):
        suffix = PurePosixPath(path).suffix.lower()
        entry: dict[str, object] = {
            "path": path,
            "sha256": hashlib.sha256(data).hexdigest(),
            "type": _TYPES.get(suffix, "application/octet-stream"),
        }
        if suffix in _REWRITTEN:
            entry["spare"] = [len(spares), len(spares) + len(data)]
            spares += data
        listed.append(entry)
    worker = sources.render(
        "sw.js", version=version, files=listed, spares=SPARES, takes_over=takes_over
    )
    return {"sw.js": worker.encode(), SPARES: bytes(spares)}
