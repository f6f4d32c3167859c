"""A starter's settings files → the rows of one tab that reads the same."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mfzprint.reading.forms import Form
from mfzprint.reading.kinds import Kind
from mfzprint.reading.records import MapOf, RecordOf
from mfzprint.scaffold.starter_tables import FieldPath, leaves, parsed, spelt
from mfzprint.scaffold.starters import StarterFile


class Setting(NamedTuple):
    key: str
    value: str
    note: str
    kind: Kind


def as_settings(files: Sequence[StarterFile], language: str) -> Iterator[Setting]:
    """The first file is game.yaml. A key that would be taken for one of its own gets a prefix."""
    for file in files:
        for path, text in leaves(parsed(file), ()):
            words, note, kind = _key_words(path, file.form, language)
            if file is not files[0] and (
                files[0].form.called(words[0]) or path[0] in ("id", "name")
            ):
                words.insert(0, file.names.names(file.path.rpartition("/")[2], language)[0])
            yield Setting(".".join(words), spelt(text, kind, language), note, kind)


def _key_words(path: FieldPath, form: Form, language: str) -> tuple[list[str], str, Kind]:
    """Each word in that language; and the note and the kind of the innermost field."""
    words, note = [], ""
    kind: Kind = RecordOf(form)
    for word in path:
        if isinstance(kind, RecordOf):
            words.append(kind.form.names(word, language)[0])
            note, kind = kind.form.description(word, language), kind.form.fields[word].kind
        else:
            words.append(word)
            kind = kind.value if isinstance(kind, MapOf) else kind
    return words, note, kind
