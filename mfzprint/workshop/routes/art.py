"""What is chosen by eye: icons, looks, and the project's own pictures and fonts."""

from base64 import b64encode
from itertools import islice
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from mfzprint.assets.borrowed_icons import BorrowedIcon, Credit
from mfzprint.core import files
from mfzprint.core.messages import phrase, say
from mfzprint.kit.icon_catalogue import find_icons
from mfzprint.model.documents import Cutouts
from mfzprint.workshop import art_uses
from mfzprint.workshop.bench import Bench
from mfzprint.workshop.calls import Call, HttpError, Reply, Route
from mfzprint.workshop.editing import art, edits
from mfzprint.workshop.editing.history import FileChange
from mfzprint.workshop.preview.draft import Draft
from mfzprint.workshop.preview.proofs import Proof
from mfzprint.workshop.preview.session import OfferedPicture
from mfzprint.workshop.preview.tiles import tiles_of
from mfzprint.workshop.preview.worker import Urgency
from mfzprint.workshop.reach import within_reach
from mfzprint.workshop.routes.pictures import viewing_of

LARGEST_ICON_SHOWN = 300_000  # bytes
SAMPLES = 3
# What a browser can draw by itself.
PICTURE_TYPES = {
    **{f".{name}": f"image/{name}" for name in ("png", "jpeg", "webp", "gif", "bmp", "avif")},
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
}


class Icon(NamedTuple):
    value: str
    label: str
    names: list[str]
    svg: str


def icons(bench: Bench, call: Call) -> dict[Literal["icons"], list[Icon]]:
    """Lists every icon, or those that have `name` in any of their names."""
    library = bench.session.gallery(viewing_of(call)).shown.context.assets.library
    listed = []
    for name, russian, english in find_icons(library, call.text("name")):
        path, folder = library.icon_files(name)[0]
        is_shown = path.suffix != ".svgz" and path.stat().st_size <= LARGEST_ICON_SHOWN
        drawing = _as_svg(files.read_bytes(path, folder), path.suffix) if is_shown else ""
        label = russian[0] if russian and call.language == "ru" else name
        listed.append(Icon(name, label, russian + english, drawing))
    return {"icons": listed}


def _as_svg(data: bytes, suffix: str) -> str:
    if suffix == ".svg":
        return data.decode(errors="replace")
    address = f"data:image/png;base64,{b64encode(data).decode()}"
    image = f'<image width="1" height="1" href="{address}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{image}</svg>'


class Borrowed(NamedTuple):
    """An icon of the set that the page fetches. `path` is its outline, as SVG writes one."""

    name: str
    author: str
    source: str
    licence: str
    path: str


def borrow_icon(bench: Bench, call: Call, sent: Borrowed) -> dict[Literal["value"], str]:
    """Gives what to write in a field to name the copy."""
    library = bench.session.gallery(viewing_of(call)).shown.context.assets.library
    icon = BorrowedIcon(Credit.of(sent.name, sent.author, sent.source, sent.licence), sent.path)
    return {"value": art.borrow_icon(sent.name, icon, library, bench.history)}


def look(bench: Bench, call: Call) -> dict[Literal["pictures"], list[OfferedPicture]]:
    """A few of the project's own pieces, with the switches of the call."""
    viewing = viewing_of(call)
    project = bench.session.gallery(viewing._replace(switches={})).shown.project
    # No gallery is kept for it, which would push out the one that is being worked in.
    draft = Draft(project, {**bench.flags, **viewing.switches}, bench.worker.pause)
    return {"pictures": list(map(bench.session.offered, _samples(draft)))}


def _samples(draft: Draft) -> list[Proof]:
    """A card of each document that has cards; first of a deck, with its back."""
    own = (name for name in draft.names if not draft.project.declarations[name].is_optional)
    documents = {name: draft.document(name) for name in own}
    cut = {name: each for name, each in documents.items() if isinstance(each, Cutouts)}
    in_order = sorted(cut, key=lambda name: (not cut[name].blind, not draft.has_cards(name)))
    proofs = (proof for name in in_order for proof in tiles_of(draft, name, "pieces")[0].draw()[:2])
    return list(islice(proofs, SAMPLES))


def listing(bench: Bench, call: Call) -> dict[Literal["art"], list[art.ArtFile]]:
    found = {each.path: each for each in art.art_of(bench.project().home)}
    return {"art": [found[path] for path in within_reach(bench, found)]}


def picture(bench: Bench, call: Call) -> Reply:
    path = call.text("path")
    media_type = PICTURE_TYPES.get(PurePosixPath(path).suffix.lower())
    data = bench.history.read(path) if media_type and within_reach(bench, [path]) else None
    if not media_type or data is None:
        raise HttpError(404)
    return Reply(data, media_type)


def upload(bench: Bench, call: Call) -> dict[Literal["value"], str]:
    """Gives what to write in a field to name the new file."""
    keep = art.add_icon if call.text("as") == "icon" else art.add_art
    return {"value": keep(bench.project(), call.text("name"), call.body, bench.history)}


def uses(bench: Bench, call: Call) -> dict[Literal["uses"], list[str]]:
    file = bench.root / _listed(bench, call).path
    found = art_uses.uses_in_words(bench.contents(), file, call.language)
    said = (say(each.key, call.language, **dict(each.values)) for each in found)
    return {"uses": list(dict.fromkeys(said))}


def remove(bench: Bench, call: Call) -> None:
    """Deletes a picture or a font and empties the cells that name it, in one step of undo."""
    path, history = _listed(bench, call).path, bench.history
    label = phrase("art.removed", name=PurePosixPath(path).name)
    with history.as_one_step(label=label):
        # List by list, since two may be in one file.
        for key, changes in art_uses.changes_without(bench.contents(), bench.root / path).items():
            history.write(edits.changed_files(bench.contents().lists[key], changes))
        history.write([FileChange(path, history.read(path), None)])


def _listed(bench: Bench, call: Call) -> art.ArtFile:
    for each in listing(bench, call)["art"]:
        if each.path == call.text("path"):
            return each
    raise HttpError(404, "workshop.out-of-date")


ROUTES = [
    Route("GET", "/art-uses", Urgency.EDIT, uses),
    Route("POST", "/remove-art", Urgency.EDIT, remove),
    Route("GET", "/icons", Urgency.TILES, icons),
    Route("POST", "/borrow-icon", Urgency.EDIT, borrow_icon),
    Route("GET", "/look", Urgency.OUTLINE, look),
    Route("GET", "/art", Urgency.TILES, listing),
    Route("GET", "/art-picture", Urgency.OUTLINE, picture),
    Route("POST", "/upload", Urgency.EDIT, upload),
]
