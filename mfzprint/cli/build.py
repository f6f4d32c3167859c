"""`build` and `check`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mfzprint.cli.common import (
    build_flags,
    checked_flags,
    json_flag,
    open_project,
    out_option,
    print_json,
    print_table,
    project_argument,
    report,
    tell_notes,
)
from mfzprint.core.messages import say
from mfzprint.core.problems import ContentError

if TYPE_CHECKING:
    from mfzprint.kit.pipeline import Built


@click.command()
@project_argument
@out_option("DIR/output")
@build_flags()
def build(folder: Path | None, out: Path | None, **typed: Any) -> None:
    """Check the content, then write the kit and its manifest."""
    from mfzprint.cli.meter import progress
    from mfzprint.kit import pipeline

    flags = checked_flags(typed)
    project = open_project(folder, flags.get("lang"))
    options = project.options(flags)
    with progress(options.lang) as meter:
        built = pipeline.build(
            project, out or pipeline.default_folder(folder or Path(), options), flags, meter
        )
    report(built.kit.warnings)
    _summarise(built)
    tell_notes(built.kit.studio.notes, options.lang)


def _summarise(built: Built) -> None:
    kit, language = built.kit, built.kit.studio.options.lang
    if kit.reprint and kit.studio.options.changed_since and kit.reprint.changes:
        shown = [
            [value or "—" for value in change.shown.values()] for change in kit.reprint.changes
        ]
        print_table([say("cli.changes-head", language).split("|"), *shown])
        click.echo()
    if not kit.files:
        click.echo(say("cli.nothing", language, folder=built.folder))
        return
    rows: list[list[Any]] = [say("cli.files-head", language).split("|")]
    for printed in kit.files:
        how = (
            "booklet"
            if any(p.piece.kind == "passport" for p in printed.placements[:1])
            else printed.sides
        )
        if how == "single" and any(placement.piece.back for placement in printed.placements):
            how = "sleeves"
        rows.append(
            [
                printed.path,
                len(printed.placements) or "",
                printed.sheets,
                say(f"cli.how-{how}", language, half=printed.sheets),
            ]
        )
    print_table(rows, right=(1, 2))
    sheets = sum(printed.sheets for printed in kit.files)
    click.echo(
        "\n"
        + say(
            "cli.written",
            language,
            folder=built.folder,
            sheets=sheets,
            paper=kit.studio.options.paper.capitalize(),
        )
    )


@click.command()
@project_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@json_flag
@build_flags("lang", "paper", "card", "sides", "ink", "bleed", "gap", "margin", "players", "only")
def check(folder: Path | None, strict: bool, as_json: bool, **typed: Any) -> None:
    """Run a build's checks, text fit included, and write nothing."""
    from mfzprint.kit import pipeline

    flags = checked_flags(typed)
    project = open_project(folder, flags.get("lang"))
    try:
        found = pipeline.check(project, flags).warnings
    except ContentError as failure:
        found = failure.diagnostics
    errors = sum(diagnostic.severity == "error" for diagnostic in found)
    warnings, passed = len(found) - errors, not errors and not (strict and found)
    report(found)
    if as_json:
        print_json(
            {
                "ok": passed,
                "errors": errors,
                "warnings": warnings,
                "diagnostics": [d.as_json() for d in found],
            }
        )
    else:
        click.echo(
            say(
                "cli.checked" if found else "cli.clean",
                project.options(flags).lang,
                errors=errors,
                warnings=warnings,
            )
        )
    click.get_current_context().exit(0 if passed else 1)
