"""Part of a kit: one character's papers, or what has changed since an earlier manifest."""

import json
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from mfzprint.config.usage import usage_error
from mfzprint.core.messages import phrase
from mfzprint.core.problems import whole_file
from mfzprint.kit.pieces import LaidOut
from mfzprint.kit.studio import Studio
from mfzprint.model.documents import Face, Pages, parts_of
from mfzprint.output import manifest
from mfzprint.output.manifest import Inventory

HANDOUT = "handout"


class Change(NamedTuple):
    """For one owner in one file: the ids to hand out and to take back, and the same in words."""

    path: str
    owner: str | None
    hand_out: list[str]
    take_back: list[str]
    shown: dict[str, Any]

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if name != "shown"}


class Reprint(NamedTuple):
    """`inventory` is the whole kit as it stands once these are printed and handed out."""

    documents: list[LaidOut]
    changes: list[Change]
    inventory: Inventory


def choose(laid: list[LaidOut], studio: Studio) -> Reprint:
    options = studio.options
    baseline = _baseline(Path(options.changed_since), studio) if options.changed_since else None
    wanted = _characters(studio)
    inventory = dict(baseline or {})
    current = {document.path: document for document in laid}
    # What the baseline has and the kit has lost is still to be taken back.
    asked = {f"{name}.pdf" for name in studio.names()}
    for path in sorted(inventory.keys() - current.keys()):
        if path in asked or not options.only:
            current[path] = LaidOut(path.removesuffix(".pdf"), path)
    documents, changes = [], []
    for path, document in current.items():
        now, before = _by_owner(document.inventory()), _by_owner(inventory.get(path, {}))
        owners = [o for o in now | before if wanted is None or (path.split("/")[0], o) in wanted]
        whole = baseline is None or (document.blind and not options.sleeved)
        names = {piece.id: piece.name for piece in document.pieces}
        found = [
            _change(
                document, owner, now.get(owner, {}), before.get(owner, {}), whole, names, studio
            )
            for owner in owners
            if baseline is None or now.get(owner) != before.get(owner)
        ]
        changes += found
        printed = {identity for change in found for identity in change.hand_out}
        if printed:
            documents.append(
                document._replace(pieces=[p for p in document.pieces if p.id in printed])
            )
        # Without a baseline, everyone else's papers are taken to be up to date.
        held = now if baseline is None else before | {owner: now.get(owner, {}) for owner in owners}
        inventory[path] = {
            identity: digest for ids in held.values() for identity, digest in ids.items()
        }
    if baseline is not None and changes:
        title = studio.words.plain("handout.title")
        face = Face("sheet/handout", {"changes": [change.shown for change in changes]})
        documents.append(studio.lay_out(HANDOUT, Pages(title, [(title, face)], flows=True)))
    return Reprint(documents, changes, {path: ids for path, ids in inventory.items() if ids})


def _by_owner(ids: dict[str, str]) -> dict[str | None, dict[str, str]]:
    owners: dict[str | None, dict[str, str]] = {}
    for identity, digest in ids.items():
        owners.setdefault(parts_of(identity)[0] or None, {})[identity] = digest
    return owners


def _change(
    document: LaidOut,
    owner: str | None,
    now: dict[str, str],
    before: dict[str, str],
    whole: bool,
    names: dict[str, str],
    studio: Studio,
) -> Change:
    hand_out = [identity for identity in now if whole or before.get(identity) != now[identity]]
    take_back = [identity for identity in before if whole or now.get(identity) != before[identity]]

    def in_words(ids: list[str], among: dict[str, str]) -> str:
        if not ids:
            return ""
        if len(ids) == len(among):
            return studio.words.plain("handout.all" if len(ids) > 1 else "handout.it", n=len(ids))
        counts = Counter(names.get(identity) or parts_of(identity)[1] for identity in ids)
        return ", ".join(name if n == 1 else f"{name} ×{n}" for name, n in counts.items())

    who = document.owners.get(owner) or owner or studio.words.plain("handout.everyone")
    shown = {
        "who": who,
        "what": document.title,
        "hand_out": in_words(hand_out, now),
        "take_back": in_words(take_back, before),
    }
    return Change(document.path, owner, hand_out, take_back, shown)


def _characters(studio: Studio) -> set[tuple[str, str | None]] | None:
    """The (game, owner) pairs that --character names; None if it was not given."""
    project, options = studio.project, studio.options
    if not options.character:
        return None
    studio.finish()  # a name cannot be looked up in a cast that was not read whole
    for game in project.games:
        if game.character and game.name in project.content:
            content = project.content[game.name]
            return {
                (game.name, game.character(content, typed, options.lang))
                for typed in options.character
            }
    raise usage_error("build.no-characters", options.lang)


def _baseline(path: Path, studio: Studio) -> Inventory:
    path = path / manifest.NAME if path.is_dir() else path
    try:
        read = json.loads(path.read_bytes())
        inventory = manifest.inventory_of(read)
        if read["format"] > manifest.FORMAT:
            studio.problems.error(
                whole_file(path),
                "general.newer-format",
                format=read["format"],
                known=manifest.FORMAT,
            )
        _compare(read, path, studio)
        return inventory
    except OSError as failure:
        studio.problems.error(whole_file(path), "build.no-baseline", reason=failure.strerror)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        studio.problems.error(whole_file(path), "build.not-a-manifest")
    return {}


def _compare(baseline: dict[str, Any], path: Path, studio: Studio) -> None:
    """Whatever was set otherwise for the earlier build changes pieces that nobody edited."""
    before = {"lang": baseline["language"], **baseline.get("print", {})}
    for flag in ("lang", "paper", "card", "sides", "ink"):
        now = getattr(studio.options, flag)
        if flag in before and before[flag] != (list(now) if flag == "card" else now):
            value = "x".join(map(str, before[flag])) if flag == "card" else str(before[flag])
            studio.notes.append(phrase("build.other-option", flag=flag, value=value))
    for name, key in baseline.get("signed_by", {}).items():
        if studio.signers.setdefault(name, key) != key:
            studio.problems.error(whole_file(path), "build.other-key")
