"""The command line: words and exit codes only. A command imports the pipeline when it runs."""

import click

from mfzprint import __version__
from mfzprint.cli import build, desk, export, init, odds, preview, site
from mfzprint.cli.common import Commands


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="mfzprint", message="%(prog)s %(version)s")
def main() -> None:
    """Print-ready kits for a Mobile Frame Zero fan ruleset and a card-combat LARP.

    Run "mfzprint build" for the starter kit, or "mfzprint init my-game" to make your own.
    """


for command in (
    *(build.build, build.check, init.init, odds.odds, desk.keygen, desk.verify),
    *(export.calibrate, export.export, preview.preview, site.site),
):
    main.add_command(command)
