"""files → content → documents → pieces → sheets → bytes. `check` stops before the last step."""

import json
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from mfzprint.core.messages import Phrase
from mfzprint.core.problems import Diagnostic
from mfzprint.core.progress import Meter
from mfzprint.kit.documents import context_for, document_names, make_documents
from mfzprint.kit.making import Kit, arrange, merged, with_pdfs
from mfzprint.kit.project import Project, read_project
from mfzprint.kit.second_process import SecondProcess
from mfzprint.kit.signers import signed_otherwise
from mfzprint.kit.writing import default_folder, write_kit
from mfzprint.model.context import Context
from mfzprint.model.documents import Booklets, Document
from mfzprint.output import manifest


class Built(NamedTuple):
    kit: Kit
    context: Context
    folder: Path

    @property
    def manifest(self) -> dict[str, Any]:
        written: dict[str, Any] = json.loads((self.folder / manifest.NAME).read_bytes())
        return written


def load(root: str | PathLike[str]) -> Project:
    project = read_project(Path(root))
    project.warnings = check(project, {})
    return project


def check(
    project: Project, flags: Mapping[str, Any], notes: list[Phrase] | None = None
) -> list[Diagnostic]:
    """Everything short of writing. Gives the warnings, or raises ContentError with all there is.

    What a build would note is added to `notes`.
    """
    context = context_for(project, project.options(flags))
    documents = make_documents(project, document_names(project, context.options), context)
    if place := signed_otherwise(project.root / "output", _signers(documents)):
        context.problems.warn(place, "build.key-gone")
    arrange(project, documents, context, Meter())
    if notes is not None:
        notes += context.problems.notes
    context.raise_if_failed()
    return context.problems.diagnostics(context.options.lang)


def build(
    project: Project,
    out: str | PathLike[str] | None,
    flags: Mapping[str, Any],
    meter: Meter | None = None,
    home: Path | None = None,
) -> Built:
    """Check, then write. If anything fails, the folder is left as it was.

    With no `out`, that is output/ in `home`, which is the project's own folder unless given.
    """
    options, home = project.options(flags), home or project.root
    folder = default_folder(home, options) if out is None else Path(out)
    context = context_for(project, options)
    names = document_names(project, options)
    documents = make_documents(project, names, context)
    if not (options.changed_since or options.replace_signed):  # a baseline is checked by itself
        earlier = home / "output" if options.is_reprint else folder
        if place := signed_otherwise(earlier, _signers(documents)):
            context.problems.error(place, "build.key-gone")
    kit = _make_kit(project, documents, context, meter or Meter())
    context.raise_if_failed()
    write_kit(kit, names, options, folder)
    return Built(kit, context, folder)


def _signers(documents: Mapping[str, Document]) -> dict[str, str | None]:
    return {name: each.signed_by for name, each in documents.items() if isinstance(each, Booklets)}


def _make_kit(
    project: Project, documents: Mapping[str, Document], context: Context, meter: Meter
) -> Kit:
    """A large kit is shared with a second process. If that fails, its share is made here."""

    def make(share: Mapping[str, Document]) -> Kit:
        return with_pdfs(arrange(project, share, context, meter), context, meter)

    with SecondProcess(project, documents, context) as second:
        kit = make({name: each for name, each in documents.items() if name not in second.share})
        if second.share:
            kit = merged(kit, second.result() or make(second.share), list(documents))
    return kit
