"""files → content → documents → pieces → sheets → bytes. `check` stops before the last step."""

import json
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from mfzprint.core.problems import Diagnostic
from mfzprint.core.progress import Meter
from mfzprint.kit.documents import context_for, document_names, make_documents
from mfzprint.kit.making import Kit, arrange, merged, with_pdfs
from mfzprint.kit.project import Project, read_project
from mfzprint.kit.second_process import SecondProcess
from mfzprint.kit.writing import default_folder, write_kit
from mfzprint.model.context import Context
from mfzprint.model.documents import Document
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


def check(project: Project, flags: Mapping[str, Any]) -> list[Diagnostic]:
    """Everything short of writing. Gives the warnings, or raises ContentError with all there is."""
    context = context_for(project, project.options(flags))
    documents = make_documents(project, document_names(project, context.options), context)
    arrange(project, documents, context, Meter())
    context.raise_if_failed()
    return context.problems.diagnostics(context.options.lang)


def build(
    project: Project,
    out: str | PathLike[str] | None,
    flags: Mapping[str, Any],
    meter: Meter | None = None,
) -> Built:
    """Check, then write. If anything fails, the folder is left as it was."""
    context = context_for(project, project.options(flags))
    names = document_names(project, context.options)
    documents = make_documents(project, names, context)
    kit = _make_kit(project, documents, context, meter or Meter())
    context.raise_if_failed()
    folder = default_folder(project.root, context.options) if out is None else Path(out)
    write_kit(kit, names, context.options, folder)
    return Built(kit, context, folder)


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
