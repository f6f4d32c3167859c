"""A kit in memory → its folder, with the manifest that says what was printed where."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mfzprint.config.options import Options, Printing
from mfzprint.kit.hashes import EDITION
from mfzprint.kit.making import Kit
from mfzprint.output import manifest
from mfzprint.output.folder import Output, folder_in_project
from mfzprint.reading.records import declared


def default_folder(root: Path, options: Options) -> Path:
    """`output`; or for a reprint, the next free `output/reprint-N`, so that no baseline is lost."""
    folder = folder_in_project(root, "output", options.lang)
    if not options.is_reprint:
        return folder
    numbers = (path.name.removeprefix("reprint-") for path in folder.glob("reprint-*"))
    return folder / f"reprint-{1 + max((int(n) for n in numbers if n.isdecimal()), default=0)}"


def write_kit(kit: Kit, names: Sequence[str], options: Options, folder: Path) -> None:
    """`names` are the documents that were asked for, even those that came out empty."""
    asked = {f"{name}.pdf" for name in names}
    with Output(folder, "reprint" if kit.reprint else "kit", options.lang) as output:
        for file in kit.files:
            output.write(file.path, kit.pdfs[file.path])
        if options.only and not kit.reprint:
            output.keep(lambda path: path not in kit.pdfs and path not in asked)

        head = output.head()
        head["print"] = {name: getattr(options, name) for name in declared(Printing)}
        head["look"] = options.look
        head |= _on_paper(kit, output, asked, options)
        hashes = {
            document.path: {"hash": document.inventory()[manifest.WHOLE_DOCUMENT]}
            for document in kit.documents
            if document.pages
        }
        files = [
            (file, {"sha256": output.checksums[file.path], **hashes.get(file.path, {})})
            for file in kit.files
        ]
        output.commit(manifest.lines(head, files))


def _on_paper(kit: Kit, output: Output, asked: set[str], options: Options) -> dict[str, Any]:
    """What a later reprint needs to know of the whole kit, however little of it is in `files`."""
    kept = output.previous_kit if output.kept else None
    earlier = kit.reprint.untouched if kit.reprint else kept
    signers: dict[str, str | None] = dict(earlier.signed_by) if earlier else {}
    signers |= {document.name: document.signed_by for document in kit.documents}
    about: dict[str, Any] = {
        "edition": min(earlier.edition, EDITION) if earlier else EDITION,
        "signed_by": {name: key for name, key in signers.items() if key},
    }
    if kit.reprint:
        about["changes"] = [change.as_json() for change in kit.reprint.changes]
        about["inventory"] = kit.reprint.inventory
    elif options.only or options.one_file:
        # The rest of the kit is not laid out: it is known as far as this folder holds it.
        known = earlier.inventory if earlier else {}
        others = {path: ids for path, ids in known.items() if path not in asked}
        about["inventory"] = others | {each.path: each.inventory() for each in kit.documents}
    return about
