"""Part of a kit: some people's papers, some designs, or what has changed since a manifest."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mfzprint.config.options import Options
from mfzprint.kit.baseline import read_baseline
from mfzprint.kit.documents import document_names
from mfzprint.kit.hashes import EDITION
from mfzprint.kit.narrowing import named_owners, named_pieces
from mfzprint.kit.pieces import LaidOut
from mfzprint.kit.project import Project
from mfzprint.model.context import Context
from mfzprint.model.documents import parts_of
from mfzprint.output.manifest import Inventory, KitRecord

Hashes = dict[str, str]  # by piece id


class Change(NamedTuple):
    """For one owner in one document: what they hold, what they should, and the ids to swap."""

    document: LaidOut
    owner: str | None
    before: Hashes
    now: Hashes
    hand_out: list[str]
    take_back: list[str]

    @property
    def alters_pieces(self) -> bool:
        """Whether a piece looks different, rather than is only new or gone."""
        return any(self.now.get(piece, old) != old for piece, old in self.before.items())

    def within(self, ids: Collection[str]) -> "Change":
        return self._replace(
            before={piece: digest for piece, digest in self.before.items() if piece in ids},
            now={piece: digest for piece, digest in self.now.items() if piece in ids},
            hand_out=[piece for piece in self.hand_out if piece in ids],
            take_back=[piece for piece in self.take_back if piece in ids],
        )

    def as_json(self) -> dict[str, Any]:
        ids = {"hand_out": self.hand_out, "take_back": self.take_back}
        return {"path": self.document.path, "owner": self.owner, **ids}


class Reprint(NamedTuple):
    """`inventory` is the whole kit as it stands once `documents` are printed and handed out.

    `untouched` is the baseline, if this run looked at only a part of it.
    """

    documents: list[LaidOut]
    changes: list[Change]
    inventory: Inventory
    untouched: KitRecord | None = None
    version_may_be_why: bool = False


def choose(project: Project, documents: Sequence[LaidOut], context: Context) -> Reprint:
    options = context.options
    if not options.changed_since:
        changes = _narrowed(_everything(documents), documents, project, context)
        # With no baseline, everyone else's papers are taken to be up to date.
        inventory = {document.path: document.inventory() for document in documents}
        return Reprint(_to_print(documents, changes), changes, inventory)

    baseline = read_baseline(Path(options.changed_since), documents, options, context.problems)
    lost = _lost_documents(baseline.inventory, documents, project, options)
    changes = [
        change
        for document in (*documents, *lost)
        for change in _differences(document, baseline.inventory, options.sleeved)
    ]
    changes = _narrowed(changes, documents, project, context)
    to_print = (
        _without_twins(each, baseline.inventory, context) for each in _to_print(documents, changes)
    )
    return Reprint(
        [each for each in to_print if each.pieces or each.pages],
        changes,
        _after(baseline.inventory, changes),
        untouched=baseline if options.only or options.is_narrowed else None,
        version_may_be_why=baseline.edition != EDITION
        and any(change.alters_pieces for change in changes),
    )


def _everything(documents: Sequence[LaidOut]) -> list[Change]:
    return [
        Change(document, owner, {}, now, list(now), [])
        for document in documents
        for owner, now in _by_owner(document.inventory()).items()
    ]


def _lost_documents(
    on_paper: Inventory, documents: Sequence[LaidOut], project: Project, options: Options
) -> list[LaidOut]:
    """An empty document for each that is on paper and that the kit no longer has."""
    present, asked = {document.path for document in documents}, document_names(project, options)
    names = {path: path.removesuffix(".pdf") for path in sorted(on_paper.keys() - present)}
    return [
        LaidOut(name, path) for path, name in names.items() if name in asked or not options.only
    ]


def _differences(document: LaidOut, on_paper: Inventory, sleeved: bool) -> Iterator[Change]:
    """A blind deck is replaced whole, since a card from another print run is a marked card."""
    whole = document.blind and not sleeved
    wanted, held = _by_owner(document.inventory()), _by_owner(on_paper.get(document.path, {}))
    for owner in wanted | held:
        now, before = wanted.get(owner, {}), held.get(owner, {})
        if now != before:
            hand_out = [piece for piece in now if whole or before.get(piece) != now[piece]]
            take_back = [piece for piece in before if whole or now.get(piece) != before[piece]]
            yield Change(document, owner, before, now, hand_out, take_back)


def _by_owner(hashes: Hashes) -> dict[str | None, Hashes]:
    owners: dict[str | None, Hashes] = {}
    for piece, digest in hashes.items():
        owner, _ = parts_of(piece)
        owners.setdefault(owner or None, {})[piece] = digest
    return owners


def _narrowed(
    changes: list[Change], documents: Sequence[LaidOut], project: Project, context: Context
) -> list[Change]:
    """The changes that --character, --faction and --piece ask for."""
    options = context.options
    if options.is_narrowed:
        context.raise_if_failed()  # a name cannot be looked up in a list that was not read whole
    if options.character or options.faction:
        named = named_owners(project, options)
        changes = [c for c in changes if (c.document.name.split("/")[0], c.owner) in named]
    if options.piece:
        wanted = named_pieces(documents, options)
        changes = [each.within(wanted.get(each.document.name, ())) for each in changes]
        changes = [each for each in changes if each.hand_out or each.take_back]
        if any(each.document.blind for each in changes):
            context.problems.note("build.marked-cards")
    return changes


def _to_print(documents: Sequence[LaidOut], changes: Sequence[Change]) -> list[LaidOut]:
    handed_out: dict[str, set[str]] = {}
    for change in changes:
        handed_out.setdefault(change.document.name, set()).update(change.hand_out)
    return [
        document._replace(pieces=[piece for piece in document.pieces if piece.id in ids])
        for document in documents
        if (ids := handed_out.get(document.name))
    ]


def _without_twins(document: LaidOut, on_paper: Inventory, context: Context) -> LaidOut:
    """A numbered piece that has only changed hands is not printed again: there would be two."""
    printed = set(on_paper.get(document.path, {}).values())
    pieces = [each for each in document.pieces if not (each.serial and each.hash in printed)]
    if len(pieces) < len(document.pieces):
        context.problems.note("build.changes-hands", path=document.path)
    return document._replace(pieces=pieces)


def _after(on_paper: Inventory, changes: Sequence[Change]) -> Inventory:
    inventory = {path: dict(hashes) for path, hashes in on_paper.items()}
    for change in changes:
        hashes = inventory.setdefault(change.document.path, {})
        for piece in change.take_back:
            del hashes[piece]
        hashes.update(change.now)
    return {path: hashes for path, hashes in inventory.items() if hashes}
