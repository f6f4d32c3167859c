"""The fields that a record may have: those of its class, and any that a project adds."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from typing import Any, NamedTuple

from mfzprint.core.memo import Memo
from mfzprint.core.messages import Term
from mfzprint.reading import vocabulary
from mfzprint.reading.kinds import Kind

REQUIRED: Any = dataclasses.MISSING


class Declared(NamedTuple):
    """A required field may be left out by a record that has the field `unless`.

    `since` is the first content format that has the field.
    """

    kind: Kind
    default: Any
    term: Term
    missing: str = "reading.missing"
    unless: str = ""
    since: int = 1


class Form:
    """`own` are the project's own fields, and `kinds` replace those of the class's fields.

    With `other`, the form is open: any other key or column is an own field of that kind.
    """

    def __init__(
        self,
        record: Any,
        own: Mapping[str, Declared] | None = None,
        kinds: Mapping[str, Kind] | None = None,
        other: Kind | None = None,
    ) -> None:
        self.record, self.other = record, other
        self._vocabulary = vocabulary.of_fields(record)
        self.attributes: dict[str, str] = {}  # `class_` holds the field `class`
        self.fields: dict[str, Declared] = {}
        for field in dataclasses.fields(record):
            if field.metadata:
                name = field.name.removesuffix("_")
                self.attributes[name] = field.name
                self.fields[name] = Declared(**field.metadata, term=self._vocabulary.term(name))
        for name, kind in (kinds or {}).items():
            self.fields[name] = self.fields[name]._replace(kind=kind)
        self.fields |= own or {}
        self._by_spelling = {each: name for name in self.fields for each in self._spellings(name)}
        self._by_spelling |= {vocabulary.normal(name): name for name in self.fields}

    def called(self, typed: str) -> str | None:
        """The field that a key or a header names, in any language and letter case."""
        return self._by_spelling.get(vocabulary.normal(typed))

    def terms(self) -> list[Term]:
        """The fields, for a message to list."""
        return [field.term for field in self.fields.values()]

    def names(self, name: str, language: str) -> list[str]:
        """A field's names in one language, the usual one first."""
        if name in self.attributes:
            return self._vocabulary.names(name, language)
        return [self.fields[name].term.names.get(language, name) if name in self.fields else name]

    def label(self, name: str, language: str) -> str:
        """What a form calls a field."""
        is_declared = name in self.attributes
        return (
            self._vocabulary.label(name, language) if is_declared else self.names(name, language)[0]
        )

    def description(self, name: str, language: str) -> str:
        return self._vocabulary.description(name if name in self.attributes else "own", language)

    def guesses(self, name: str) -> list[str]:
        return self._vocabulary.guesses(name) if name in self.attributes else []

    def hint(self, name: str, language: str) -> str:
        return self._vocabulary.hint(name if name in self.attributes else "own", language)

    def _spellings(self, name: str) -> frozenset[str]:
        if name in self.attributes:
            return self._vocabulary.spellings(name)
        return frozenset(map(vocabulary.normal, self.fields[name].term.names.values()))


_plain_forms: Memo[type, Form] = Memo(Form)


def form_of(record: type | Form) -> Form:
    return record if isinstance(record, Form) else _plain_forms[record]
