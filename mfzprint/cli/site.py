"""`site`: the players' web site."""

from pathlib import Path

import click

from mfzprint.cli.common import open_project, out_option, project_argument, report, tell_notes
from mfzprint.core.messages import LANGUAGES, say


@click.command()
@project_argument
@out_option("DIR/output/site")
@click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    help="The language that the site opens in. It always has both.",
)
def site(folder: Path | None, out: Path | None, lang: str | None) -> None:
    """Write a static site for players. It holds nothing secret."""
    from mfzprint.site.publish import publish

    project = open_project(folder, lang)
    language = lang or project.settings.language
    out = out or (folder or Path()) / "output" / "site"
    made = publish(project, out, language)
    report(made.warnings)
    pages, pdfs = (sum(path.endswith(end) for path in made.files) for end in (".html", ".pdf"))
    click.echo(say("site.written", language, folder=out, pages=pages, pdfs=pdfs))
    tell_notes(made.notes, language)
