"""`site`: the players' web site."""

from pathlib import Path

import click

from mfzprint.cli.common import (
    build_flags,
    checked_flags,
    default_folder,
    open_project,
    out_option,
    project_argument,
    report,
    tell_notes,
)
from mfzprint.core.messages import LANGUAGES, say


@click.command()
@project_argument
@out_option("DIR/output/site")
@click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    help="The language that the site opens in. It always has both.",
)
@build_flags("look", "replace_signed")
def site(
    folder: Path | None,
    out: Path | None,
    lang: str | None,
    look: str | None,
    replace_signed: bool | None,
) -> None:
    """Write a static site for players, with nothing secret in it."""
    from mfzprint.site.publish import publish

    project = open_project(folder, lang)
    project.settings.look = checked_flags({"look": look}).get("look", project.settings.look)
    language = lang or project.settings.language
    out = out or default_folder(folder, "output/site")
    made = publish(project, out, language, bool(replace_signed))
    report(made.warnings)
    pages, pdfs = (sum(path.endswith(end) for path in made.files) for end in (".html", ".pdf"))
    click.echo(say("site.written", language, folder=out, pages=pages, pdfs=pdfs))
    tell_notes(made.notes, language)
