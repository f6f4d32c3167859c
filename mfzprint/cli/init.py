"""`init`."""

from pathlib import Path

import click

from mfzprint.messages import LANGUAGES, say


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--lang", type=click.Choice(LANGUAGES), default="en", help="The project's language.")
@click.option("--game", type=click.Choice(["tabletop", "larp"]), help="Only this game.")
@click.option("--templates", is_flag=True, help="Copy the templates too, to change the look.")
def init(folder: Path, lang: str, game: str | None, templates: bool) -> None:
    """Copy the starter content into DIR, to edit. Never overwrites."""
    from mfzprint.scaffold import create_project

    written = create_project(folder, lang, game, templates)
    click.echo(say("init.done", lang, count=len(written), folder=folder))
