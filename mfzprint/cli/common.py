"""What all commands share: finding the project, the flags of a build, and how failures end."""

from __future__ import annotations

import atexit
import gc
import signal
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from mfzprint.core.messages import Phrase, say
from mfzprint.core.problems import ContentError, Diagnostic

if TYPE_CHECKING:
    from mfzprint.kit.project import Project

F = TypeVar("F", bound=Callable[..., Any])
INTERRUPTED = 130
COLLECT_EVERY = 1_000_000  # new objects

# Each flag's placeholder and help. What it accepts is declared in mfzprint.options.
FLAGS = {
    "lang": ("en|ru", "Language of the sheets."),
    "paper": ("a4|letter|a3", "Paper size."),
    "card": ("poker|bridge|mini|WxH", "Card size; WxH is in mm."),
    "sides": ("duplex-long|duplex-short|single|fold", "How the blind deck gets its backs."),
    "ink": ("colour|low", "low prints line art with no fills."),
    "back_offset": ("X,Y", "Move the backs right and down, in mm, as seen on the back."),
    "manual_duplex": (
        "off|same-order|reverse-order",
        "For a one-sided printer: all fronts, then all backs in this order.",
    ),
    "bleed": ("MM", "Artwork around each piece, which then shares no cut."),
    "gap": ("MM", "Space between pieces."),
    "margin": ("MM", "The edge of the paper that stays blank."),
    "marks": ("both|margins|crosses|lines|registration|none", "Style of the cut marks."),
    "one_file": ("", "Join the kit into one PDF behind a cover page, for a copy shop."),
    "players": ("N", "Print for the first N squads."),
    "only": ("NAME", "A game or a document, such as larp/cards. Repeatable."),
    "character": ("ID", "One person's passport, deck and chips. Repeatable."),
    "changed_since": ("MANIFEST", "Only what is new or changed since that build."),
    "sleeved": ("", "With --changed-since: the changed cards, not their whole decks."),
}


def build_flags(*names: str) -> Callable[[F], F]:
    """Add these flags of a build to a command; with no names, all of them."""

    def decorate(command: F) -> F:
        for name in reversed(names or tuple(FLAGS)):
            (placeholder, text), flag = FLAGS[name], f"--{name.replace('_', '-')}"
            if placeholder:
                option = click.option(
                    flag, metavar=placeholder, help=text, multiple=name in ("only", "character")
                )
            else:
                option = click.option(f"{flag}/--no-{flag[2:]}", default=None, help=text)
            command = option(command)
        return command

    return decorate


project_argument = click.argument(
    "folder",
    metavar="[DIR]",
    required=False,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
json_flag = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def out_option(default: str) -> Callable[[F], F]:
    return click.option(
        "--out",
        type=click.Path(file_okay=False, path_type=Path),
        metavar="DIR",
        help=f"Where to write.  [default: {default}]",
    )


def checked_flags(flags: Mapping[str, Any]) -> dict[str, Any]:
    from mfzprint.config.options import from_python

    return from_python({name: value for name, value in flags.items() if value != ()})


def open_project(folder: Path | None, language: str | None = None) -> Project:
    """The project in DIR, or here, or else the starter kit. It is not yet checked."""
    from mfzprint.core import files
    from mfzprint.kit.project import read_project

    if folder is None and not Path("content").is_dir():
        tell(say("cli.starter", language or "en"))
        folder = files.STARTER
    project = read_project(folder or Path())
    click.get_current_context().meta["language"] = language or project.settings.language
    return project


def sound_project(folder: Path | None, language: str | None = None) -> Project:
    """For commands that print nothing: the project, once its content has no errors."""
    project = open_project(folder, language)
    project.problems.raise_if_failed(language or project.settings.language)
    return project


def tell(text: str) -> None:
    click.echo(text, err=True)


def report(diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        tell(str(diagnostic))


def tell_notes(notes: Iterable[Phrase], language: str) -> None:
    for note in dict.fromkeys(notes):
        tell(say(note.key, language, **dict(note.values)))


def print_json(value: object) -> None:
    import json

    click.echo(json.dumps(value, ensure_ascii=False, indent=2))


def print_table(rows: Sequence[Sequence[object]], right: Iterable[int] = ()) -> None:
    """Rows in aligned columns; those numbered in `right` are flush right."""
    from mfzprint.core.messages import printable

    cells, flush = [[printable(str(cell)) for cell in row] for row in rows], set(right)
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (
            cell.rjust(w) if i in flush else cell.ljust(w)
            for i, (cell, w) in enumerate(zip(row, widths, strict=True))
        )
        click.echo("  ".join(padded).rstrip())


class Commands(click.Group):
    """Turns the ways a command can fail into a message and an exit status."""

    def invoke(self, ctx: click.Context) -> Any:
        from mfzprint.config.options import UsageError

        for stream in (sys.stdout, sys.stderr):
            if reconfigure := getattr(stream, "reconfigure", None):
                reconfigure(encoding="utf-8", errors="surrogateescape")  # also under LC_ALL=C
        previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
        # A build keeps nearly all that it makes, so collecting often would only cost time.
        thresholds = gc.get_threshold()
        gc.set_threshold(COLLECT_EVERY, 1, 1)
        atexit.register(gc.freeze)  # nor is it worth sweeping up on the way out
        try:
            return super().invoke(ctx)
        except ContentError as failure:
            report(failure.diagnostics)
            ctx.exit(1)
        except UsageError as failure:
            raise click.UsageError(str(failure)) from None
        except KeyboardInterrupt:
            tell(say("cli.interrupted", ctx.meta.get("language", "en")))
            ctx.exit(INTERRUPTED)
        finally:
            signal.signal(signal.SIGTERM, previous)
            gc.set_threshold(*thresholds)
