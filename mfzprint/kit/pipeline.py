"""files → content → documents → pieces → sheets → bytes. `check` stops before the last step."""

import json
from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from mfzprint.config.options import Options, Printing
from mfzprint.core.problems import Diagnostic
from mfzprint.core.progress import Meter
from mfzprint.kit import reprint
from mfzprint.kit.pieces import LaidOut, effort
from mfzprint.kit.project import Project, read_project
from mfzprint.kit.second_process import Made, SecondProcess
from mfzprint.kit.studio import Studio
from mfzprint.model.documents import Document
from mfzprint.model.sheets import PdfFile
from mfzprint.output import manifest
from mfzprint.output.folder import Output
from mfzprint.reading.records import declared

WRITING = 0.5  # of the time that layout takes


class Kit(NamedTuple):
    """`laid` is all that was laid out, and `files` the part of it to print."""

    studio: Studio
    laid: list[LaidOut]
    files: list[PdfFile]
    reprint: reprint.Reprint | None

    @property
    def warnings(self) -> list[Diagnostic]:
        return self.studio.problems.diagnostics(self.studio.options.lang)


class Built(NamedTuple):
    kit: Kit
    folder: Path

    @property
    def manifest(self) -> dict[str, Any]:
        written: dict[str, Any] = json.loads((self.folder / manifest.NAME).read_bytes())
        return written


def load(root: str | PathLike[str]) -> Project:
    project = read_project(Path(root))
    project.warnings = check(project, {}).warnings
    return project


def check(project: Project, flags: Mapping[str, Any]) -> Kit:
    """Everything short of writing. Raises ContentError with all that is wrong."""
    studio = Studio(project, project.options(flags))
    kit = _make(studio, studio.documents())
    studio.finish()
    return kit


def build(
    project: Project,
    out: str | PathLike[str] | None,
    flags: Mapping[str, Any],
    meter: Meter | None = None,
) -> Built:
    """Check, then write. If anything fails, the folder is left as it was."""
    options = project.options(flags)
    studio = Studio(project, options, meter)
    documents = studio.documents()
    with SecondProcess(studio, documents) as worker:
        kit = _make(studio, {name: each for name, each in documents.items() if name != worker.name})
        pdfs = _pdfs(kit, {})
        made = worker.result()
    if worker.name:
        kit = _with(kit, made, list(documents)) if made else _make(studio, documents)
        pdfs = _pdfs(kit, pdfs | ({made.printed.path: made.pdf} if made else {}))
    studio.finish()

    folder = Path(out) if out is not None else default_folder(project.root, options)
    with Output(folder, "reprint" if kit.reprint else "kit", options.lang) as output:
        for path, pdf in pdfs.items():
            output.write(path, pdf)
        if options.only and not kit.reprint:
            asked = _asked(studio)
            output.keep(lambda path: path not in pdfs and path not in asked)
        output.commit(_manifest(kit, output))
    return Built(kit, folder)


def _make(studio: Studio, documents: Mapping[str, Document]) -> Kit:
    studio.meter.expect(sum(map(effort, documents.values())) * (1 + WRITING))
    laid = [studio.lay_out(name, document) for name, document in documents.items()]
    chosen = reprint.choose(laid, studio) if studio.options.is_reprint else None
    files = list(filter(None, map(studio.impose, chosen.documents if chosen else laid)))
    if studio.options.one_file and files:
        from mfzprint.kit.one_file import join_kit

        files = [join_kit(files, studio)]
    return Kit(studio, laid, files, chosen)


def _with(kit: Kit, made: Made, order: list[str]) -> Kit:
    laid = sorted([*kit.laid, made.laid], key=lambda each: order.index(each.name))
    files = {printed.path: printed for printed in (*kit.files, made.printed)}
    return kit._replace(laid=laid, files=[files[each.path] for each in laid])


def _pdfs(kit: Kit, ready: dict[str, bytes]) -> dict[str, bytes]:
    """The bytes of each file, but for those that are `ready`; none if there was an error."""
    if kit.studio.problems.failed:
        return {}
    from mfzprint.render.pdf import write_pdf

    meter, language = kit.studio.meter, kit.studio.options.lang
    pages = sum(len(each.pages) for each in kit.files if each.path not in ready)
    work = (meter.total - meter.done) / max(1, pages)
    return {
        each.path: ready.get(each.path) or write_pdf(each, language, meter, work)
        for each in kit.files
    }


def _asked(studio: Studio) -> set[str]:
    """The paths of the documents that were asked for, even of those that came out empty."""
    return {f"{name}.pdf" for name in studio.names()}


def _manifest(kit: Kit, output: Output) -> Iterator[str]:
    options, head = kit.studio.options, output.head()
    head["print"] = {name: getattr(options, name) for name in declared(Printing)}
    earlier = output.previous.get("signed_by") if output.kept else None
    signers = (earlier if isinstance(earlier, dict) else {}) | kit.studio.signers
    head["signed_by"] = {name: key for name, key in signers.items() if key}
    if kit.reprint:
        head["changes"] = [change.as_json() for change in kit.reprint.changes]
        head["inventory"] = kit.reprint.inventory
    elif options.only or options.one_file:
        # The rest of the kit is not laid out: it is known as far as this folder holds it.
        known = manifest.inventory_of(output.previous) if output.kept else {}
        asked = _asked(kit.studio)
        others = {path: ids for path, ids in known.items() if path not in asked}
        head["inventory"] = others | {laid.path: laid.inventory() for laid in kit.laid}
    whole = {laid.path: {"hash": laid.inventory()[""]} for laid in kit.laid if laid.pages}
    files = [
        (each, {"sha256": output.checksums[each.path], **whole.get(each.path, {})})
        for each in kit.files
    ]
    return manifest.lines(head, files)


def default_folder(root: Path, options: Options) -> Path:
    """`output`; or for a reprint, the next free `output/reprint-N`, so that no baseline is lost."""
    folder = root / "output"
    if not options.is_reprint:
        return folder
    numbers = (path.name.removeprefix("reprint-") for path in folder.glob("reprint-*"))
    return folder / f"reprint-{1 + max((int(n) for n in numbers if n.isdecimal()), default=0)}"
