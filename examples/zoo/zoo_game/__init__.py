"""The smallest whole game: a card for each animal, and a list of them all."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import click

from mfzprint.cli.common import project_argument, sound_project
from mfzprint.model.context import Context
from mfzprint.model.documents import Cutout, Cutouts, Document, Face, Pages, piece_id
from mfzprint.model.facts import Facts, Subject, facts_of
from mfzprint.model.game import Game
from mfzprint.model.public import PublicDownload, PublicPage, PublicSection
from mfzprint.reading.folder import Folder
from mfzprint.reading.kinds import Number
from mfzprint.reading.records import Entry, Record, declare


@dataclass(kw_only=True, eq=False)
class Animal(Entry):
    legs: int = declare(Number(0, 100))


def cards(animals: list[Animal], context: Context) -> Cutouts:
    pieces = []
    for animal in animals:
        name = animal.name.pick(context.options.lang)
        face = Face("zoo/card", {"name": name, "legs": animal.legs}, name, animal.place)
        identity = piece_id(None, animal.id, 1)
        pieces.append(Cutout(identity, "animal", animal.id, None, context.options.card, face))
    title = context.words.plain("zoo.cards")
    return Cutouts(title, pieces, owners={None: title})


def guide(animals: list[Animal], context: Context) -> Pages:
    title = context.words.plain("zoo.guide")
    names = [animal.name.pick(context.options.lang) for animal in animals]
    return Pages(title, [(title, Face("zoo/guide", {"names": names}))], flows=True)


@click.command()
@project_argument
def legs(folder: Path | None) -> None:
    """Count all the legs in the zoo."""
    animals = sound_project(folder).content.get("zoo", [])
    click.echo(sum(animal.legs for animal in animals))


class Zoo(Game):
    name = "zoo"
    titles: Mapping[str, str] = {"en": "Zoo", "ru": "Зоопарк"}

    def files(self) -> Mapping[str, type[Record]]:
        return {"animals": Animal}

    def read(self, folder: Folder) -> list[Animal]:
        animals = list(folder.listing("animals", Animal, required=True))
        for animal in animals:
            if animal.legs % 2 and "legs" not in animal.unreadable:
                folder.problems.warn(animal.at("legs"), "zoo.odd-legs", who=str(animal.name))
        return animals

    def documents(self) -> Mapping[str, Callable[[list[Animal], Context], Document]]:
        return {"cards": cards, "guide": guide}

    def facts(self, content: list[Animal], document: str, context: Context) -> Facts:
        words = context.words
        designs = [
            Subject(animal.id, animal.name.pick(words.language), facts_of(animal, words, "legs"))
            for animal in content
        ]
        return Facts(designs=designs)

    def public_section(self, content: list[Animal], context: Context) -> PublicSection:
        title = self.title(context.options.lang)
        name, about = context.words.say("zoo.guide"), context.words.say("zoo.about")
        return PublicSection(
            label=title,
            heading=title,
            emblem="claw",
            pages=[PublicPage("zoo", name, name, about, icon="eye", document="guide")],
            downloads=[PublicDownload("guide", about)],
        )

    def commands(self) -> Mapping[str, click.Command]:
        return {"legs": legs}
