"""One large document, made in a second process while the first makes the rest.

The worker runs the same code on the same project, so the bytes are the same. If it meets any
problem, or cannot run at all, it gives nothing, and the document is made in the usual way.

It is a plain subprocess, which works alike on Windows and needs no `__main__` guard in the program
that called `mfzprint.build`.
"""

import gc
import os
import pickle
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from mfzprint.kit.faces import BLANK
from mfzprint.kit.pieces import LaidOut, effort
from mfzprint.kit.studio import Studio
from mfzprint.model.documents import Document, Pages
from mfzprint.model.sheets import PdfFile

if TYPE_CHECKING:
    from subprocess import Popen

LEAST_EFFORT = 5000  # in cards; below this, starting a process costs more than it saves


class Made(NamedTuple):
    """A finished PDF. Its pieces and pages come without their drawings."""

    laid: LaidOut
    printed: PdfFile
    pdf: bytes


def _worth_sharing(studio: Studio, documents: Mapping[str, Document]) -> str | None:
    """The document to hand over, if there is a core for it and work enough on both sides."""
    options = studio.options
    if options.is_reprint or options.one_file or studio.problems.failed:
        return None
    efforts = {name: effort(document) for name, document in documents.items()}
    with_pieces = (name for name, document in documents.items() if not isinstance(document, Pages))
    name = max(with_pieces, key=efforts.__getitem__, default=None)
    if name is None:
        return None
    rest = sum(efforts.values()) - efforts[name]
    enough = efforts[name] >= LEAST_EFFORT and rest >= LEAST_EFFORT / 4
    return name if enough and (os.cpu_count() or 1) > 1 else None


class SecondProcess:
    """`name` is the document that it has taken on, if any. Leaving the block stops it."""

    def __init__(self, studio: Studio, documents: Mapping[str, Document]) -> None:
        self._studio, self.name = studio, _worth_sharing(studio, documents)
        self._process: Popen[bytes] | None = None

    def __enter__(self) -> Self:
        if self.name:
            with suppress(OSError, pickle.PicklingError, AttributeError):
                self._start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._process:
            with self._process:
                self._process.kill()

    def _start(self) -> None:
        import subprocess

        paths = filter(None, (str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")))
        with tempfile.TemporaryFile() as job:
            pickle.dump((self._studio.project, self._studio.options, self.name), job)
            job.seek(0)
            self._process = subprocess.Popen(
                # -P keeps the current folder, which may be someone else's kit, off the import path.
                [sys.executable, "-P", "-m", __name__],
                stdin=job,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
            )

    def result(self) -> Made | None:
        if self._process is None or self._studio.problems.failed:
            return None
        answer, _ = self._process.communicate()
        return Made(*pickle.loads(answer)) if answer and not self._process.returncode else None


def _make(studio: Studio, name: str) -> Made | None:
    from mfzprint.render.pdf import write_pdf

    known = len(studio.problems)
    laid = studio.lay_out(name, studio.documents([name])[name])
    printed = studio.impose(laid)
    if printed is None or len(studio.problems) > known:
        return None
    pdf = write_pdf(printed, studio.options.lang)
    bare = {p.id: p._replace(face=BLANK, overlay=None, back=p.back and BLANK) for p in laid.pieces}
    printed = printed._replace(
        pages=[page._replace(drawing=BLANK) for page in printed.pages],
        placements=[each._replace(piece=bare[each.piece.id]) for each in printed.placements],
    )
    return Made(laid._replace(pieces=list(bare.values())), printed, pdf)


if __name__ == "__main__":
    gc.disable()
    project, options, document = pickle.load(sys.stdin.buffer)
    if made := _make(Studio(project, options), document):
        pickle.dump(tuple(made), sys.stdout.buffer)
        sys.stdout.buffer.flush()
    os._exit(0)  # freeing every drawing one by one would only keep the first process waiting
