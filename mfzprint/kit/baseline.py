"""An earlier manifest → what is on paper, in today's hashes, checked against this run."""

import json
from collections.abc import Sequence
from pathlib import Path

from mfzprint.config.options import Options
from mfzprint.core.messages import os_reason
from mfzprint.core.problems import Problems, whole_file
from mfzprint.kit.first_edition_hashes import FirstEditionHashes
from mfzprint.kit.hashes import EDITION
from mfzprint.kit.pieces import LaidOut
from mfzprint.output import manifest
from mfzprint.output.manifest import WHOLE_DOCUMENT, KitRecord

OPTIONS_THAT_SHOW = ("lang", "look", "paper", "card", "sides", "ink")


def read_baseline(
    path: Path, documents: Sequence[LaidOut], options: Options, problems: Problems
) -> KitRecord:
    """`path` is a manifest or its folder. One that cannot be read is an error, and is empty."""
    path = path / manifest.NAME if path.is_dir() else path
    baseline = _read(path, problems)
    _note_other_options(baseline, options, problems)
    for document in documents:
        if baseline.signed_by.get(document.name, document.signed_by) != document.signed_by:
            problems.error(whole_file(path), "build.other-key")
        if baseline.edition == 1:
            _update_hashes(baseline.inventory.get(document.path, {}), document)
    return baseline


def _read(path: Path, problems: Problems) -> KitRecord:
    place = whole_file(path)
    try:
        written = json.loads(path.read_bytes())
        if written["format"] <= manifest.FORMAT:
            return manifest.record_of(written)
        problems.error(
            place, "general.newer-format", format=written["format"], known=manifest.FORMAT
        )
    except OSError as failure:
        problems.error(place, "build.no-baseline", reason=os_reason(failure))
    except (ValueError, KeyError, TypeError, RecursionError):
        problems.error(place, "build.not-a-manifest")
    return KitRecord({}, {}, EDITION, {})


def _note_other_options(baseline: KitRecord, options: Options, problems: Problems) -> None:
    """Whatever was set otherwise for the earlier build changes pieces that nobody edited."""
    for flag in OPTIONS_THAT_SHOW:
        now = _as_typed(getattr(options, flag))
        before = _as_typed(baseline.options.get(flag, now))
        if before != now:
            problems.note("build.other-option", flag=flag, value=before)


def _as_typed(value: object) -> str:
    return "x".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def _update_hashes(on_paper: dict[str, str], document: LaidOut) -> None:
    """Give today's hash to each piece that looks just as it did in the first edition."""
    first_edition = FirstEditionHashes()
    if document.pages and on_paper.get(WHOLE_DOCUMENT) == first_edition.of_pages(document.pages):
        on_paper.update(document.inventory())
    for piece in document.pieces:
        if on_paper.get(piece.id) == first_edition.of_piece(piece, document.is_booklets):
            on_paper[piece.id] = piece.hash
