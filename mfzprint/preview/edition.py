"""One save under one set of options: its documents, laid out only as far as anyone has asked.

It also knows which drawings came out with an error, so that they need not replace good ones.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from mfzprint.core import limits
from mfzprint.core.geometry import Size
from mfzprint.core.problems import Problems
from mfzprint.core.progress import Meter
from mfzprint.kit.faces import BLANK, Faces
from mfzprint.kit.project import Project
from mfzprint.kit.studio import Studio
from mfzprint.model.documents import Document, Face
from mfzprint.model.drawing import Drawing, Placed
from mfzprint.model.sheets import PdfFile
from mfzprint.template.templates import Templates

Pause = Callable[[], None]


class PausingMeter(Meter):
    def __init__(self, pause: Pause) -> None:
        super().__init__()
        self._pause = pause

    def changed(self) -> None:
        self._pause()


class _Faces(Faces):
    """Pauses before each page that it lays out, and notes those that had an error."""

    def __init__(self, templates: Templates, pause: Pause) -> None:
        super().__init__(templates)
        self.faulty = {BLANK}
        self._pause = pause

    def _lay_out(
        self, face: Face, size: Size, safe: float, shape: str, flows: bool
    ) -> Iterator[Drawing]:
        pages, shared = super()._lay_out(face, size, safe, shape, flows), self.problems
        while True:
            self._pause()
            # The shared list holds each problem once, so it cannot tell of a second face with it.
            self.problems = own = Problems()
            try:
                page = next(pages, None)
            finally:
                self.problems = shared
                shared.extend(own)
            if own.failed:
                self.faulty.add(page := page or BLANK)
            if page is None:
                return
            yield page


class Edition:
    """`readable` is false if the content, the theme or the words have an error."""

    def __init__(self, project: Project, flags: Mapping[str, Any], pause: Pause) -> None:
        self.pause = pause
        self.options = project.options(flags)
        self.studio = Studio(project, self.options, PausingMeter(pause))
        self.studio.faces = self._faces = _Faces(self.studio.faces.templates, pause)
        self.problems = self.studio.problems
        self.readable = not self.problems.failed
        self._documents: dict[str, Document | None] = {}
        self._printed: dict[str, PdfFile | None] = {}

    def document(self, name: str) -> Document | None:
        """None if the project has no such document, or nothing in it, or it cannot be made."""
        if name not in self.studio.names():
            return None
        if name not in self._documents:
            self.pause()
            self._documents.setdefault(name, self.studio.documents([name]).get(name))
        return self._documents[name]

    def printed(self, name: str) -> PdfFile | None:
        if name not in self._printed and (document := self.document(name)):
            self._printed[name] = self.studio.impose(self.studio.lay_out(name, document))
        return self._printed.get(name)

    def check(self) -> None:
        """Lay out everything, so that `problems` holds all that `mfzprint check` would report."""
        names = self.studio.names()
        pieces = sum(len(getattr(self.document(name), "pieces", ())) for name in names)
        if pieces > limits.PIECES:
            self.studio.documents()  # which reports it
            return
        for name in names:
            self.printed(name)

    def is_faulty(self, drawing: Drawing) -> bool:
        return self.problems.failed and self._holds_fault(drawing)

    def _holds_fault(self, drawing: Drawing) -> bool:
        return drawing in self._faces.faulty or any(
            self._holds_fault(mark.drawing) for mark in drawing.marks if isinstance(mark, Placed)
        )
