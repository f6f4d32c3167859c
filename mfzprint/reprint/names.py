"""The ids in a reprint's changes → the names that are, or were, on the papers."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from mfzprint.assets.words import Words
from mfzprint.model.documents import parts_of
from mfzprint.model.facts import UNTOLD, Fact, Facts, Papers, Subject, is_same_fact
from mfzprint.reprint.changes import Change, Reprint

MOST_NAMED = 12  # designs in one cell, if they are all that someone has
NOTHING = "—"


class Names:
    """A name comes from the papers themselves, or else from the content, if it still has it."""

    def __init__(self, reprint: Reprint, words: Words) -> None:
        self._reprint, self._words = reprint, words
        self._designs = {
            name: {each.id: each.name for each in facts.designs}
            for name, facts in reprint.facts.items()
        }
        self._owners: dict[tuple[str, str | None], str] = {}  # by game
        for document in reprint.whole_kit:
            # A design whose copies each have their owner's name has none of its own.
            pairs = dict.fromkeys((piece.ref, piece.name) for piece in document.pieces)
            counts = Counter(ref for ref, _ in pairs)
            named = {ref: name for ref, name in pairs if counts[ref] == 1}
            self._designs[document.name] = named | self._designs.get(document.name, {})
            game = document.name.split("/")[0]
            self._owners |= {(game, key): name for key, name in document.owners.items() if key}

    def holdings(self, change: Change) -> tuple[Papers | None, Papers | None]:
        """Gives what the owner's papers said, and what they say now."""
        before, now = (
            account.holdings.get(change.owner) if account else None
            for kit in (self._reprint.before, self._reprint.fresh)
            for account in [kit.accounts.get(change.document.path)]
        )
        return before, now

    def owner(self, change: Change) -> str:
        before, _ = self.holdings(change)
        known = self._in_content(change) or (before and before.name) or change.owner
        is_a_title = change.owner is None and known == self.document(change)
        return known if known and not is_a_title else self._words.plain("handout.everyone")

    def _in_content(self, change: Change) -> str | None:
        game = change.document.name.split("/")[0]
        return change.document.owners.get(change.owner) or self._owners.get((game, change.owner))

    def document(self, change: Change) -> str:
        document = change.document
        earlier = self._reprint.before.accounts.get(document.path)
        known = document.title or (earlier and earlier.title) or self._facts(change).title
        return known or document.path

    def _facts(self, change: Change) -> Facts:
        return self._reprint.facts.get(change.document.name, Facts())

    def remark(self, change: Change) -> str:
        """Says why an owner has come or gone."""
        if change.owner is None or (change.before and change.now):
            return ""
        if remark := self._facts(change).remarks.get(change.owner):
            return remark
        is_removed = change.document.blind and not change.now and not self._in_content(change)
        return self._words.plain("handout.removed") if is_removed else ""

    def concerns(self, change: Change, subject: Subject) -> bool:
        """Tells whether a subject is in this reprint: --piece may have left it for later."""
        _, now = self.holdings(change)
        refs = {self._ref(piece, now) for piece in change.now}
        return not change.is_part or subject.id in refs

    def to_hand_out(self, change: Change) -> str:
        holding = self.holdings(change)[1]
        printed = [piece for piece in change.hand_out if piece not in change.passed_on]
        parts = [self._listed(change, printed, len(change.now), holding)]
        if passed := self._listed(change, list(change.passed_on), len(change.now), holding):
            parts.append(self._words.plain("handout.passed-on", what=passed))
        return "; ".join(filter(None, parts))

    def to_take_back(self, change: Change) -> str:
        if change.is_lost and change.take_back:
            return self._words.plain("handout.lost")
        return self._listed(change, change.take_back, len(change.before), self.holdings(change)[0])

    def piece(self, change: Change, identity: str, holding: Papers | None) -> str:
        return self._name(change, self._ref(identity, holding), holding) or parts_of(identity)[1]

    def _ref(self, identity: str, holding: Papers | None) -> str:
        return (holding and holding.refs.get(identity)) or parts_of(identity)[1]

    def _name(self, change: Change, ref: str, holding: Papers | None) -> str | None:
        own = (each.name for each in (holding.subjects if holding else ()) if each.id == ref)
        return next(own, None) or self._designs.get(change.document.name, {}).get(ref)

    def _listed(self, change: Change, ids: Sequence[str], held: int, holding: Papers | None) -> str:
        if not ids:
            return ""
        document, by_ref = change.document, dict[str, list[str]]()
        for identity in ids:
            by_ref.setdefault(self._ref(identity, holding), []).append(identity)
        names = {ref: self._name(change, ref, holding) for ref in by_ref}
        is_unnamed = any(name in (None, self.owner(change)) for name in names.values())
        is_one_thing = document.blind or document.is_booklets or bool(document.pages)
        is_all = len(ids) == held and not change.is_part
        if is_all and (is_one_thing or is_unnamed or len(names) > MOST_NAMED):
            return self._words.plain("handout.all" if held > 1 else "handout.it", n=held)
        unknown = self._words.plain("handout.sheet") if document.is_booklets else ""
        serials = holding.serials if holding else {}
        return ", ".join(
            with_serials(names[ref] or unknown or ref, [(p, serials.get(p, "")) for p in pieces])
            for ref, pieces in by_ref.items()
        )


def with_serials(name: str, pieces: Sequence[tuple[str, str]]) -> str:
    """Writes "Penny A-0001 – A-0012". A numbered piece's id ends in its place in the series."""
    copies = ((identity.rpartition("/")[2], serial) for identity, serial in pieces if serial)
    numbered = sorted((int(copy), serial) for copy, serial in copies if copy.isdecimal())
    if not numbered:
        return counted(name, len(pieces))
    runs = []
    for _, run in groupby(enumerate(numbered), key=lambda each: each[1][0] - each[0]):
        serials = [serial for _, (_, serial) in run]
        runs.append(" – ".join(dict.fromkeys((serials[0], serials[-1]))))
    return f"{name} {', '.join(runs)}"


def differences(before: Papers, now: Papers, words: Words) -> Iterator[tuple[Subject, str]]:
    """Yields each change to a subject that both papers have."""
    if before.language != now.language:
        return
    earlier = {subject.id: subject for subject in before.subjects}
    names = {subject.id: subject.name for subject in (*before.subjects, *now.subjects)}
    for subject in now.subjects:
        if old := earlier.get(subject.id):
            parts = _changed_facts(old.facts, subject.facts, names, words)
            if old.name != subject.name:
                parts.insert(0, words.plain("handout.renamed", name=old.name))
            yield from ((subject, part) for part in parts)


def _changed_facts(
    before: Mapping[str, Fact], now: Mapping[str, Fact], names: Mapping[str, str], words: Words
) -> list[str]:
    """Lists that have changed alike, such as those of several days, are told once."""
    figures, lists = [], dict[str, list[str]]()
    for label in {**now, **before}:
        old, new = before.get(label, ""), now.get(label, "")
        if is_same_fact(old, new):
            continue
        if not (isinstance(old, str) and isinstance(new, str)):
            counts = ({} if isinstance(each, str) else each for each in (old, new))
            if told := more_and_fewer(*counts, names=names):
                lists.setdefault(told, []).append(label)
        elif old.startswith(UNTOLD) or new.startswith(UNTOLD):
            figures.append(words.plain("handout.changed", what=label))
        else:
            figures.append(f"{label} {old or NOTHING} → {new or NOTHING}")
    return figures + [f"{', '.join(labels)} {told}" for told, labels in lists.items()]


def more_and_fewer(
    before: Mapping[str, int], now: Mapping[str, int], *, names: Mapping[str, str]
) -> str:
    """Writes what has come and gone, as in "+ Heal ×2, − Brace"."""
    old, new = Counter(before), Counter(now)
    return ", ".join(
        f"{sign}\u00a0{counted(names.get(key, key), count)}"
        for sign, counts in (("+", new - old), ("−", old - new))
        for key, count in counts.items()
    )


def counted(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"
