"""One project under one set of options: its documents, and the stages that each goes through.

Stages are lazy and share their layouts, so a caller may take a whole kit or a single piece.
Nothing is raised for bad content: it is collected in `problems`.
"""

from collections.abc import Sequence
from functools import cache

from mfzprint.assets.library import Library
from mfzprint.assets.theme import Theme
from mfzprint.assets.words import Words
from mfzprint.config.options import Options
from mfzprint.config.usage import usage_error
from mfzprint.core import limits
from mfzprint.core.geometry import Size
from mfzprint.core.messages import Phrase
from mfzprint.core.problems import Problems, Refusal, closest, whole_file
from mfzprint.core.progress import Meter
from mfzprint.kit import pieces
from mfzprint.kit.faces import Faces
from mfzprint.kit.pieces import LaidOut
from mfzprint.kit.project import Project
from mfzprint.model.documents import Context, Document, Face, Pages
from mfzprint.model.drawing import Drawing
from mfzprint.model.sheets import PdfFile
from mfzprint.sheets import booklet
from mfzprint.sheets.grid import DoesNotFit
from mfzprint.sheets.impose import impose
from mfzprint.template.templates import Templates


class Studio:
    def __init__(self, project: Project, options: Options, meter: Meter | None = None) -> None:
        self.project, self.options, self.meter = project, options, meter or Meter()
        self.problems = Problems(project.problems)
        self.notes: list[Phrase] = []
        self.signers: dict[str, str | None] = {}
        library = Library(project.root, self.problems)
        self.words = Words(library, options.lang)
        self.title: str = self.words.pick(project.settings.title) or ""
        theme = Theme(library, project.settings.fonts, line_art=options.ink == "low")
        self.faces = Faces(Templates(library, theme, self.words, self.title))
        self.context = Context(
            project.root,
            self.title,
            options,
            self.words,
            theme.squads,
            self.problems,
            self.signers,
            self.notes,
        )

    def names(self) -> list[str]:
        """The documents that the project has and that --only asks for, such as `larp/cards`."""
        games = [game for game in self.project.games if game.name in self.project.content]
        names = [f"{game.name}/{document}" for game in games for document in game.documents]
        only = [
            name.replace("\\", "/").lower().removesuffix(".pdf").rstrip("/")
            for name in self.options.only
        ]
        known = [*(game.name for game in games), *names]
        for name in only if games else ():
            if name not in known:
                raise usage_error(
                    "build.only", self.options.lang, closest(name, known), name=name, known=known
                )
        return [name for name in names if not only or name in only or name.split("/")[0] in only]

    def documents(self, names: Sequence[str] | None = None) -> dict[str, Document]:
        """What the games ask for. A document with nothing in it is left out."""
        games = {game.name: game for game in self.project.games}
        documents, count = {}, 0
        for name in self.names() if names is None else names:
            game, _, short = name.partition("/")
            try:
                document = games[game].documents[short](self.project.content[game], self.context)
            except Refusal as refusal:
                self.problems.add(refusal.problem)
                if refusal.problem.key == "general.too-many-pieces":
                    return {}
                continue
            if isinstance(document, Pages) or document.pieces:
                documents[name] = document
                count += 0 if isinstance(document, Pages) else len(document.pieces)
        if count > limits.PIECES:
            self.problems.error(
                whole_file(self.project.root / "content"),
                "general.too-many-pieces",
                most=limits.PIECES,
            )
            return {}
        return documents

    def lay_out(self, name: str, document: Document) -> LaidOut:
        return pieces.lay_out(name, document, self.faces, self.options, self.meter)

    def impose(self, laid: LaidOut) -> PdfFile | None:
        """A document on sheets; None if its pieces do not fit the paper."""
        title = " · ".join(filter(None, (self.title, laid.title)))
        if laid.pages:
            return PdfFile(laid.path, title, laid.pages)
        if laid.whole_sheets:
            return booklet.whole_sheets(
                laid.path, title, laid.pieces, laid.owners, self.options.page
            )

        @cache
        def how(sides: str, size: Size) -> Drawing:
            return self.faces.draw(Face("sheet/how", {"sides": sides, "blind": laid.blind}), size)

        def label(page: int, pages: int, sides: str, size: Size) -> tuple[Drawing, Drawing]:
            what = Face("sheet/what", {"document": laid.title, "page": page, "pages": pages})
            return self.faces.draw(what, size), how(sides, size)

        try:
            return impose(laid.path, title, laid.pieces, laid.owners, self.options, label)
        except DoesNotFit as failure:
            places = self.options.places
            blamed = (places[name] for name in ("margin", "card", "paper") if name in places)
            width, height = map(float, failure.size)
            self.problems.error(
                next(blamed, whole_file(laid.path)),
                "layout.no-grid",
                width=width,
                height=height,
                paper=self.options.paper.capitalize(),
            )
            return None

    def finish(self) -> None:
        """Raise ContentError if anything so far was an error."""
        self.problems.raise_if_failed(self.options.lang)
