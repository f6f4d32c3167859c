"""JSON Schemas of the content files, from the declarations that check them, for editors to use."""

from collections.abc import Iterable
from typing import Any

from mfzprint.config.settings import Settings
from mfzprint.games.larp import content as larp
from mfzprint.games.tabletop import content as tabletop
from mfzprint.reading.kinds import Schema
from mfzprint.reading.records import Entry, Record, RecordOf
from mfzprint.reading.vocabulary import description

_GAMES = {"tabletop": tabletop.FILES, "larp": larp.FILES}


def content_files(games: Iterable[str] = _GAMES) -> dict[str, type[Record]]:
    """What each file holds, by its path from content/ without the extension."""
    files = {f"{game}/{name}": each for game in games for name, each in _GAMES[game].items()}
    return {"game": Settings, **files}


def schema_of(name: str, language: str) -> Schema:
    record = content_files()[name]
    schema = RecordOf(record).schema()
    if issubclass(record, Entry):
        # A list may also be a mapping from each id to the rest of its entry.
        keyed = {**schema, "required": [each for each in schema["required"] if each != "id"]}
        schema = {"items": schema, "additionalProperties": keyed}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"{name}.yaml",
        **_described(schema, language),
        "type": [*(["array"] if issubclass(record, Entry) else []), "object", "null"],
    }


def _described(schema: Any, language: str) -> Any:
    """The schema with a description in place of each field's `$comment`."""
    if isinstance(schema, list):
        return [_described(each, language) for each in schema]
    if not isinstance(schema, dict):
        return schema
    rest = {key: _described(each, language) for key, each in schema.items() if key != "$comment"}
    owner, _, field = schema.get("$comment", "").partition(".")
    return {"description": description(field, language, owner), **rest} if field else rest
