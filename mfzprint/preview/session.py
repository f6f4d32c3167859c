"""The page's questions → answers as plain data, from the project as it was last saved.

Everything here runs on the worker's thread.
"""

from collections import OrderedDict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mfzprint.core.geometry import CARDS
from mfzprint.core.homes import home_of
from mfzprint.kit.project import Project, read_project
from mfzprint.model.documents import Pages
from mfzprint.preview.draft import Draft, PausingMeter
from mfzprint.preview.gallery import Gallery
from mfzprint.preview.png_cache import PngCache
from mfzprint.preview.proofs import Proof
from mfzprint.preview.tiles import Tile
from mfzprint.preview.worker import Worker
from mfzprint.render.pdf import write_pdf

SWITCHES = ("lang", "look", "paper", "card", "ink")
KEPT_GALLERIES = 3
Json = dict[str, Any]


class Viewing(NamedTuple):
    """What a page is looking at. `switches` are checked options that override the command's."""

    switches: Mapping[str, Any]
    document: str
    view: str
    query: str


class Session:
    def __init__(self, named: Path, flags: Mapping[str, Any], worker: Worker) -> None:
        """`named` is the project's folder or its workbook."""
        self.png_cache = PngCache()
        self._named, self._root = named, home_of(named).root
        self._flags, self._worker = flags, worker
        self._read: tuple[int, Project] | None = None
        self._readable: Project | None = None
        self._galleries: OrderedDict[str, Gallery] = OrderedDict()

    def tiles(self, viewing: Viewing, most: int) -> Json:
        """The first tiles of the document; of the first document, if it has gone."""
        gallery = self._gallery(viewing)
        names = [viewing.document, *gallery.shown.names()]
        name = next(filter(gallery.document, names), "")
        document, tiles = gallery.document(name), gallery.tiles(name, viewing.view)
        found = _found(tiles, viewing.query)
        return {
            "project": gallery.shown.context.title,
            "switches": _switches(gallery.shown),
            "document": name,
            "title": document.title if document else "",
            "has_pieces": not isinstance(document, Pages),
            "has_backs": any(tile.has_back for tile in tiles),
            "is_held_back": gallery.shown is not gallery.latest,
            "found": len(found),
            "tiles": [_listed(tile) for tile in found[:most]],
            "diagnostics": self._diagnostics(gallery),
        }

    def pictures(self, viewing: Viewing, keys: Sequence[str]) -> Json:
        gallery, tiles = self._gallery(viewing), []
        for key in keys:
            pictures, state = gallery.draw(viewing.document, viewing.view, key)
            tiles.append({"state": state, "pictures": list(map(self._offered, pictures))})
        return {"tiles": tiles, "diagnostics": self._diagnostics(gallery)}

    def outline(self, viewing: Viewing) -> Json:
        """Each document with its number of pieces or, in a search, of matches."""
        gallery, documents = self._gallery(viewing), []
        for name in gallery.shown.names():
            if document := gallery.document(name):
                count = None if isinstance(document, Pages) else len(document.pieces)
                if viewing.query:
                    found = _found(gallery.tiles(name, "pieces"), viewing.query)
                    count = sum(tile.copies for tile in found)
                documents.append({"name": name, "title": document.title, "count": count})
        return {"documents": documents}

    def check(self, viewing: Viewing) -> Json:
        gallery = self._gallery(viewing)
        gallery.check()
        return {"diagnostics": self._diagnostics(gallery)}

    def has(self, viewing: Viewing) -> bool:
        return self._gallery(viewing).document(viewing.document) is not None

    def pdf(self, viewing: Viewing) -> bytes | None:
        """The file that a build would write; None if the project is known to have an error."""
        draft = self._gallery(viewing).latest
        printed = draft.printed(viewing.document)
        if printed is None or draft.problems.failed:
            return None
        return write_pdf(printed, draft.options.lang, PausingMeter(draft.pause))

    def project(self) -> Project:
        revision = self._worker.revision
        if self._read is None or self._read[0] != revision:
            self._read = revision, read_project(self._named)
            if not self._read[1].problems.failed:
                self._readable = self._read[1]
        return self._read[1]

    def _gallery(self, viewing: Viewing) -> Gallery:
        project, key = self.project(), repr(viewing.switches)
        if key not in self._galleries:
            flags = {**self._flags, **viewing.switches}
            self._galleries[key] = Gallery(self._readable or project, flags, self._worker.pause)
            if len(self._galleries) > KEPT_GALLERIES:
                self._galleries.popitem(last=False)
        self._galleries.move_to_end(key)
        self._galleries[key].follow(project)
        return self._galleries[key]

    def _offered(self, picture: Proof) -> Json:
        return {
            "digest": self.png_cache.offer(picture),
            "size": picture.size,
            "side": picture.side,
            "shape": picture.shape,
            "guides": picture.guides._asdict(),
            "text": picture.text,
        }

    def _diagnostics(self, gallery: Gallery) -> list[Json]:
        found = gallery.latest.problems.diagnostics(gallery.shown.options.lang)
        return [{**each.as_json(), "path": self._short(each.path)} for each in found]

    def _short(self, name: str) -> str:
        path = Path(name)
        inside = path != self._root and path.is_relative_to(self._root)
        return (path.relative_to(self._root) if inside else path).as_posix()


def _found(tiles: list[Tile], query: str) -> list[Tile]:
    return [tile for tile in tiles if tile.matches(query)] if query else tiles


def _listed(tile: Tile) -> Json:
    return {name: getattr(tile, name) for name in ("key", "name", "group", "copies", "size")}


def _switches(draft: Draft) -> Json:
    card = draft.options.card
    named = (name for name, size in CARDS.items() if size == card)
    values = {name: getattr(draft.options, name) for name in SWITCHES}
    return values | {"card": next(named, f"{card.width:g}x{card.height:g}")}
