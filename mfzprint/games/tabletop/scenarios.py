"""A page for each scenario, with its field to scale."""

from mfzprint.games.tabletop import views
from mfzprint.games.tabletop.club_lists import Scenario, station_distance
from mfzprint.games.tabletop.content import Tabletop
from mfzprint.model.context import Context
from mfzprint.model.documents import Face, Pages


def scenarios(game: Tabletop, context: Context) -> Pages:
    """The template chooses the scale, since only it knows how much room the field has."""
    words = context.words
    rules = views.rules_view(game.rules, words)
    shared = {
        "step": rules["reach"]["step"],
        "station_steps": rules["station_steps"],
        "station_distance": station_distance(game.rules),
    }

    def page(number: int, scenario: Scenario) -> tuple[str, Face]:
        name = scenario.name.pick(context.options.lang)
        shown = {
            "id": scenario.id,
            "number": number,
            "name": name,
            "text": words.rich(scenario.text),
            "image": scenario.image,
            "width": scenario.field.width,
            "height": scenario.field.height,
        }
        return name, Face("tabletop/scenario", {"scenario": shown, **shared}, name, scenario.place)

    pages = [page(number, scenario) for number, scenario in enumerate(game.scenarios, 1)]
    return Pages(words.plain("tabletop.scenario.title"), pages, flows=True)
