"""Messages for someone with no terminal: NAME-plain, if there is one, is said in place of NAME."""

from collections.abc import Iterable, Mapping

from mfzprint.core.messages import Phrase, catalogue, say


def plain_key(key: str) -> str:
    area, name = key.split(".", 1)
    return f"{key}-plain" if f"{name}-plain" in catalogue(area) else key


def notes_in_words(
    notes: Iterable[Phrase], language: str, titles: Mapping[str, str] | None = None
) -> list[str]:
    """A document that they name by its path goes by its title, if `titles` has that."""
    said = []
    for note in notes:
        values = dict(note.values)
        if titles and "path" in values:
            values["path"] = titles.get(str(values["path"]), values["path"])
        said.append(say(plain_key(note.key), language, **values))
    return list(dict.fromkeys(filter(None, said)))
