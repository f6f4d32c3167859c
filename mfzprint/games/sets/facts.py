"""What a set's pieces say, in the names and figures that a hand-out list compares."""

from pathlib import PurePath

from mfzprint.assets.words import Words
from mfzprint.config.sets import SetColumns, SetOptions
from mfzprint.games.sets.content import Sets
from mfzprint.games.sets.documents import as_a_list
from mfzprint.games.sets.fields import Thing
from mfzprint.games.sets.lists import facts_of_list
from mfzprint.games.sets.stock import PieceSet
from mfzprint.model.context import Context
from mfzprint.model.facts import Facts, Subject, facts_of, figure, label, untold
from mfzprint.model.roles.casting import CORNERS
from mfzprint.reading.records import declared
from mfzprint.reading.vocabulary import normal


def designs_of(own: PieceSet, words: Words) -> list[Subject]:
    return [_design(stock.thing, own, words) for stock in own.stocks]


def of_set(name: str, sets: Sets, context: Context) -> Facts:
    own, words = sets.sets[name], context.words
    if own.options.layout == "list":
        return facts_of_list(as_a_list(name, sets, context), context)
    title, event = own.title.pick(words.language), sets.imprints.get(words.language)
    said = facts_of(own.options, words, "layout", "shape", "colour", "icon", "back", "template")
    on_all = (
        list(said.values()),
        tuple(own.options.size or ()),
        str(title),
        str(event or context.title),
        *_chosen_places(own),
        *filter(None, [own.options.back_template]),
    )
    return Facts(title, designs_of(own, words), setting=untold(on_all))


def _chosen_places(own: PieceSet) -> list[tuple[str, str]]:
    """The columns that the options move about the piece, which changes every one."""
    columns, corners = own.options.columns, own.options.place_
    chosen = {"flavour": columns.flavour, "cost": columns.cost, "type": columns.type}
    chosen |= {corner: getattr(corners, corner) for corner in CORNERS}
    return [(role, normal(header)) for role, header in chosen.items() if header]


def _design(thing: Thing, own: PieceSet, words: Words) -> Subject:
    labels = {normal(name): text for name, text in own.options.labels.items()}
    private, opens = {each.key for each in own.selection.private}, own.selection.opens
    said = facts_of(thing, words, "icon", "image", "colour", "back")
    if thing.text:  # even a short one may be a secret, and the list lies on the desk
        said[label(type(thing), "text", words)] = untold(words.pick(thing.text))
    if "value" in declared(type(thing)):
        said |= facts_of(thing, words, "value")
    for name, text in thing.marks.items():
        fact = untold(words.pick(text)) if name in private else figure(text, words)
        said[str(words.pick(labels.get(normal(name))) or name)] = fact
    for role, value in (("signs", [PurePath(e).name for e in thing.signs]), ("qr", thing.qr)):
        if value:
            said[label(SetColumns, role, words)] = untold(str(value))
    if thing.template:
        said[label(SetOptions, "template", words)] = str(thing.template)
    if opens and thing.id in opens.cells:
        said[str(words.pick(opens.label))] = figure(opens.cells[thing.id], words)
    return Subject(thing.id, words.pick(thing.name) or thing.id, said)
