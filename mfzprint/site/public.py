"""What of a project may be published: which documents, and with what left out of them."""

from dataclasses import replace

from mfzprint.config.options import Options
from mfzprint.kit.project import Project
from mfzprint.kit.studio import Studio

# Named one by one, so that a new document is secret until someone decides otherwise.
DOCUMENTS = (
    "tabletop/reference",
    "tabletop/dice",
    "tabletop/tokens",
    "tabletop/tools",
    "larp/reference",
)
PAPERS = ("a4", "letter")


def without_players(project: Project) -> Project:
    """A squad's player is printed on its counter, and is known to any template of its pieces."""
    game = project.content.get("tabletop")
    if game is None:
        return project
    squads = {replace(squad, player=None): frames for squad, frames in game.squads.items()}
    return replace(project, content=project.content | {"tabletop": game._replace(squads=squads)})


def studio(project: Project, language: str, paper: str) -> Studio:
    """The project's `print:` is left out: it suits its author's printer, not a player's."""
    return Studio(without_players(project), Options(lang=language, paper=paper))


def documents(project: Project) -> list[str]:
    return [name for name in DOCUMENTS if name.partition("/")[0] in project.content]
