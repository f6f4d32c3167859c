"""A project, or a folder that a job has written → a zip."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from mfzprint.core import files, limits
from mfzprint.core.homes import USUAL_WORKBOOK, home_of
from mfzprint.core.packages import STARTER
from mfzprint.core.problems import Mistake
from mfzprint.kit.project import Project
from mfzprint.kit.runs import last_manifests
from mfzprint.scaffold.project import Files, is_private_key
from mfzprint.workshop.packing.arranging import BESIDE_CONTENT
from mfzprint.workshop.packing.unpacking import IGNORE_LIST


def zip_of(named: Iterable[tuple[str, bytes]]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in named:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100600 if is_private_key(data) else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=1)
    return packed.getvalue()


def files_of(project: Project) -> Files:
    """Of output/, only the manifests that say what was built last. Raises Mistake or Refusal."""
    root, found, size = project.root, Files(), 0
    for path in sorted(set(_paths(project))):
        name = files.as_text(path.relative_to(root)).replace("\\", "/")
        if path == project.workbook:
            name = USUAL_WORKBOOK + path.suffix.lower()
        found[name] = files.read_bytes(path, root, limits.PROJECT_BYTES)
        size += len(found[name])
        if size > limits.PROJECT_BYTES:
            raise Mistake("workshop.too-much", most=limits.PROJECT_BYTES / 1e6)
    return found


def _paths(project: Project) -> Iterator[Path]:
    root, workbook = project.root, project.workbook
    # Such a folder holds much that is none of the project's: other downloads, or this program.
    is_shared = home_of(root).workbook != workbook or files.is_same_folder(root, STARTER)
    own = BESIDE_CONTENT if workbook else ("content", *BESIDE_CONTENT)

    def is_apart(path: Path) -> bool:
        return path.parent == root and (
            path.name == "output" or (is_shared and path.name not in own)
        )

    yield from files.walk(root, is_apart)
    yield from last_manifests(root / "output")
    yield from filter(files.is_file, (root / IGNORE_LIST, root / "keys" / IGNORE_LIST))
    yield from filter(None, [workbook])
    if is_shared:
        inside = (path for path in project.named_files if files.is_inside(path, root))
        yield from (
            root / path.resolve().relative_to(root.resolve()) for path in inside if path.is_file()
        )
