"""files → content → documents → pieces → sheets → bytes. `check` stops before the last step."""

import json
from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from mfzprint import manifest, reprint
from mfzprint.messages import Phrase
from mfzprint.options import Options, Printing
from mfzprint.output import Output
from mfzprint.pieces import Laid, effort
from mfzprint.problems import Diagnostic
from mfzprint.progress import Meter
from mfzprint.project import Project, read_project
from mfzprint.reading.records import declared
from mfzprint.sheets.printed import Printed
from mfzprint.studio import Studio


class Kit(NamedTuple):
    """A checked kit. `laid` is all that was laid out, and `files` the part of it to print."""

    options: Options
    asked: set[str]  # the paths of its documents, even of those that came out empty
    laid: list[Laid]
    files: list[Printed]
    reprint: reprint.Reprint | None
    warnings: list[Diagnostic]
    notes: list[Phrase]


class Built(NamedTuple):
    kit: Kit
    folder: Path

    @property
    def manifest(self) -> dict[str, Any]:
        written: dict[str, Any] = json.loads((self.folder / manifest.NAME).read_bytes())
        return written


def load(root: str | PathLike[str]) -> Project:
    project = read_project(Path(root))
    studio = Studio(project, project.options({}))
    project.warnings = _make(studio).warnings
    return project


def check(project: Project, flags: Mapping[str, Any], meter: Meter | None = None) -> Kit:
    """Everything short of writing. Raises ContentError with all that is wrong."""
    return _make(Studio(project, project.options(flags), meter))


def _make(studio: Studio) -> Kit:
    documents = studio.documents()
    work = sum(map(effort, documents.values()))
    studio.meter.expect(work * (1 + _WRITING))
    laid = [studio.lay_out(name, document) for name, document in documents.items()]
    chosen = reprint.choose(laid, studio) if studio.options.is_reprint else None
    files = [
        printed
        for document in (chosen.documents if chosen else laid)
        if (printed := studio.impose(document))
    ]
    if studio.options.one_file and files:
        from mfzprint.joined import join_kit

        files = [join_kit(files, studio)]
    studio.finish()
    warnings = studio.problems.diagnostics(studio.options.lang)
    asked = {f"{name}.pdf" for name in studio.names()}
    return Kit(
        studio.options, asked, laid, files, chosen, warnings, list(dict.fromkeys(studio.notes))
    )


_WRITING = 0.5  # of the time that layout takes


def build(
    project: Project,
    out: str | PathLike[str] | None,
    flags: Mapping[str, Any],
    meter: Meter | None = None,
) -> Built:
    """Check, then write. If anything fails, the folder is left as it was."""
    meter = meter or Meter()
    kit = check(project, flags, meter)
    options = kit.options
    folder = Path(out) if out is not None else default_folder(project.root, options)

    from mfzprint.export.pdf import write_pdf

    each_page = (meter.total - meter.done) / max(
        1, sum(len(printed.pages) for printed in kit.files)
    )
    with Output(folder, "reprint" if kit.reprint else "kit", options.lang) as output:
        for printed in kit.files:
            output.write(printed.path, write_pdf(printed, options.lang, meter, each_page))
        if options.only and not kit.reprint:
            output.keep(lambda path: path not in output.checksums and path not in kit.asked)
        output.commit(_manifest(kit, output))
    return Built(kit, folder)


def _manifest(kit: Kit, output: Output) -> Iterator[str]:
    options, head = kit.options, output.head()
    head["print"] = {name: getattr(options, name) for name in declared(Printing)}
    if kit.reprint:
        head["changes"] = [change.as_json() for change in kit.reprint.changes]
        head["inventory"] = kit.reprint.inventory
    elif options.only or options.one_file:
        # The rest of the kit is not laid out: it is known as far as this folder holds it.
        earlier = manifest.inventory_of(output.previous) if output.kept else {}
        others = {path: ids for path, ids in earlier.items() if path not in kit.asked}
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
