"""Each export, with the options that it takes → its folder."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from mfzprint.config.options import Options, usage_error
from mfzprint.core.messages import Phrase, say
from mfzprint.core.progress import Meter
from mfzprint.kit.paper_fit import paper_suits
from mfzprint.kit.pieces import LAYOUT, effort
from mfzprint.kit.run import Run
from mfzprint.model.audience import PUBLIC, Secrets, together
from mfzprint.model.context import Context
from mfzprint.model.documents import Cutouts, Document, WholeSheets
from mfzprint.model.sheets import LaidOut
from mfzprint.output.folder import Output
from mfzprint.project import Project

CREDITS = "credits.txt"
Flags = Mapping[str, Any]
Documents = Mapping[str, Document]


class Export(NamedTuple):
    """`prepare` may resize the documents' pieces, or refuse them before any is laid out."""

    name: str
    write: Callable[..., None]
    flags: Flags
    prepare: Callable[[Documents, Options], Documents] = lambda documents, options: documents
    is_public: bool = False  # it is to be put on the open web
    is_cut_from_sheets: bool = False  # so it needs the paper, and takes no whole sheets
    layout: float = LAYOUT  # the part of its time that laying out takes, for the meter


class Exported(NamedTuple):
    context: Context
    files: int
    secrets: Secrets
    changes: Sequence[Phrase] = ()  # since the export that it replaces

    def changes_in(self, language: str) -> list[str]:
        return [say(each.key, language, **dict(each.values)) for each in self.changes]


def for_press(flags: Flags, order: str | None = None) -> Export:
    from mfzprint.export import press

    flags = {"bleed": press.BLEED, **flags}
    return Export("press", partial(press.export, bleed=flags["bleed"], order=order), flags)


def for_png(flags: Flags, options: Options, preset: str | None, dpi: int) -> Export:
    from mfzprint.export import png

    bleed = png.PRESETS[preset] if preset else flags.get("bleed", 0)
    if preset:
        flags = {**flags, "card": png.printers_card(options.card)}
    write = partial(png.export, bleed=bleed, is_upright=bool(preset))
    prepare = partial(png.prepare, bleed=bleed, at_printers_sizes=bool(preset))
    return Export("png", write, {**flags, "dpi": dpi}, prepare, layout=0.1)


def for_tts(flags: Flags, base_url: str | None) -> Export:
    from mfzprint.export import tts

    write = partial(tts.export, base_url=base_url)
    return Export("tts", write, flags, is_public=bool(base_url), layout=0.2)


def is_web_folder(address: str) -> bool:
    return bool(re.fullmatch(r"https?://[^\s/?#][^\s?#]*", address))


def for_cut(flags: Flags) -> Export:
    from mfzprint.export import cut

    return Export("cut", cut.export, {**flags, "marks": "registration"}, is_cut_from_sheets=True)


def documents_of(export: Export, run: Run) -> dict[str, Document]:
    """Gives what an export would hold. A public one has nothing secret unless --only names it."""
    kinds = Cutouts if export.is_cut_from_sheets else (Cutouts, WholeSheets)
    context, options = run.context, run.options
    documents = {
        name: each
        for name, each in run.documents.items()
        if not (isinstance(each, WholeSheets) and each.replaces_pieces)
        or options.is_named_by_only(name)
        if not run.project.is_unasked_for(name, options)
    }
    cutouts = {name: each for name, each in documents.items() if isinstance(each, kinds)}
    uncut = [name for name, each in documents.items() if isinstance(each, WholeSheets)]
    if uncut and export.is_cut_from_sheets:
        context.problems.note("export.uncut", names=uncut)
    private = [
        name
        for name, each in cutouts.items()
        if export.is_public and each.audience != PUBLIC and not options.is_named_by_only(name)
    ]
    if private:
        if len(private) == len(cutouts):
            context.raise_if_failed()
            raise usage_error("audience.nothing-public", options.lang, names=private)
        context.problems.note("audience.kept-off-the-web", names=private)
    return {name: each for name, each in cutouts.items() if name not in private}


def _write_credits(documents: Sequence[LaidOut], context: Context, output: Output) -> None:
    """A piece by itself has no margin to be credited in."""
    from mfzprint.export.designs import credits_of

    pieces = (piece for each in documents for piece in each.pieces)
    if text := credits_of(pieces, context.options.lang):
        output.write(CREDITS, f"{text}\n".encode())
        context.problems.note("credits.in-a-file", path=CREDITS)


def write_export(export: Export, project: Project, out: Path, meter: Meter) -> Exported:
    """Raises ContentError or UsageError."""
    run = Run(project, {**export.flags, "one_file": False}, meter)
    wanted, context = export.prepare(documents_of(export, run), run.options), run.context
    on_paper = {
        name: each
        for name, each in wanted.items()
        if isinstance(each, WholeSheets) or export.is_cut_from_sheets
    }
    if not paper_suits(on_paper, context):
        context.raise_if_failed()
    meter.expect(sum(map(effort, wanted.values())), export.layout)
    documents = [run.lay_out(name, document) for name, document in wanted.items()]
    context.raise_if_failed()
    if not documents:
        raise usage_error("export.no-pieces", run.options.lang)
    with Output(out, export.name, context.options.lang) as output:
        output.audiences = {each.name: each.audience for each in documents}
        if context.assets.library.may_owe_credits and not export.is_cut_from_sheets:
            _write_credits(documents, context, output)
        export.write(documents, run, output)
    return Exported(context, len(output.checksums), together(each.secrets for each in documents))
