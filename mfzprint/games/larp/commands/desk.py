"""`keygen` and `verify`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mfzprint.cli.common import (
    ProjectPath,
    json_flag,
    language_option,
    print_json,
    print_table,
    project_argument,
    spoken_language,
    tell,
)
from mfzprint.core.homes import home_of
from mfzprint.core.messages import say
from mfzprint.core.problems import ContentError, Problems, Refusal, whole_file

if TYPE_CHECKING:
    from mfzprint.games.larp.signing.codes import Claims
    from mfzprint.games.larp.signing.verify import Verdict, Verifier


@contextmanager
def _reported(language: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        Problems([refusal.problem]).raise_if_failed(language)


@click.command()
@project_argument
def keygen(folder: Path | None) -> None:
    """Make the event's signing key in DIR/keys/, unless it has one."""
    from mfzprint.games.larp.signing import keys
    from mfzprint.kit.project import read_settings
    from mfzprint.kit.signers import signers_in

    root, language = home_of(folder).root, read_settings(folder or Path()).language
    with _reported(language):
        if not home_of(folder).exists:
            raise Refusal(whole_file(root), "general.no-content")
        keys.generate(root)
    click.echo(
        say("desk.key-made", language, private=root / keys.PRIVATE, public=root / keys.PUBLIC)
    )
    if signers_in(root / "output"):
        tell(say("desk.key-replaces", language))


@click.command()
@click.argument("code", metavar="CODE_OR_FILE", nargs=-1, required=True)
@click.option(
    "--project",
    type=ProjectPath(),
    metavar="DIR",
    help="The event's project.  [default: here]",
)
@click.option(
    "--key",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Check with a public key alone.",
)
@language_option
@json_flag
def verify(
    code: tuple[str, ...], project: Path | None, key: Path | None, lang: str | None, as_json: bool
) -> None:
    """Check a passport: by its scanned text, its check code, a photo or a PDF."""
    from mfzprint.core import files
    from mfzprint.games.larp.signing.verify import STATUSES, Verdict

    try:
        verifier, language = _verifier(project, key, lang)
    except ContentError:
        if as_json:
            failed = {
                "reason": "cannot-check",
                "message": say("desk.cannot-check", spoken_language()),
            }
            print_json({"status": "unreadable", "character": None, **failed})
        raise
    typed = " ".join(code)
    if files.is_file(Path(typed)):
        from mfzprint.games.larp.signing.scanning import scan

        verdicts = [verifier.verify(text) for text in dict.fromkeys(scan(Path(typed)))]
        verdicts = [each for each in verdicts if each.reason != "not-a-code"] or [
            Verdict("unreadable", "no-qr")
        ]
    else:
        verdicts = [verifier.verify(typed)]
    results = [_result(verdict, verifier, language) for verdict in verdicts]
    worst = max(results, key=lambda result: STATUSES.index(result["status"]))
    if as_json:
        print_json(worst | {"passports": results} if len(results) > 1 else worst)
    else:
        for result in results:
            _show(result, _stat_names(verifier, language), language)
    click.get_current_context().exit(0 if worst["status"] == "valid" else 1)


def _verifier(folder: Path | None, key: Path | None, language: str | None) -> tuple[Verifier, str]:
    from mfzprint.games.larp.signing import keys
    from mfzprint.games.larp.signing.verify import Verifier
    from mfzprint.kit.project import read_project

    if key:
        with _reported(spoken_language()):
            return Verifier(keys.public_half(key, key.resolve().parent)), spoken_language()
    project = read_project(folder or Path(), only="larp")  # another game's typo must not stop this
    language = language or project.settings.language
    project.problems.raise_if_failed(language)
    game = project.content.get("larp")
    with _reported(language):
        public = keys.public_key(project.root)
        if public is None:
            raise Refusal(whole_file(project.root / keys.PRIVATE), "desk.no-key")
        signer = game and keys.signer(game, project.root)
    return Verifier(public, game, signer), language


def _result(verdict: Verdict, verifier: Verifier, language: str) -> dict[str, Any]:
    from mfzprint.games.larp.signing.signer import further_stats

    role, signer = verdict.role, verifier.signer
    current = None
    if role and signer and verdict.status != "revoked":
        days = [[card.name.pick(language) for card in hand.elements()] for hand in role.days]
        current = _numbers(signer.claims(role), verifier) | {
            "check_code": signer.check_code(role),
            "days": days,
        }
        if "stats" in current:  # with those that its code has no room for
            current |= {"stats": further_stats(role), "has_more_stats": False}
    return {
        "status": verdict.status,
        "character": role and role.character.id,
        "name": role and role.character.name.pick(language),
        "reason": verdict.reason,
        "message": _message(verdict, language),
        "knows_changes": signer is not None,
        "signed": verdict.signed and _numbers(verdict.signed, verifier),
        "current": current,
    }


def _message(verdict: Verdict, language: str) -> str:
    if verdict.near:
        return say(
            "desk.near-check-code", language, name=verdict.near.character.name.pick(language)
        )
    return say(f"desk.{verdict.reason}", language)


def _numbers(claims: Claims, verifier: Verifier) -> dict[str, Any]:
    """A stat that the project does not know goes by its tag."""
    from mfzprint.games.larp.signing.signer import stat_tags

    numbers = {
        name: getattr(claims, name) for name in ("issue", "hp", "dodge", "accuracy", "cards")
    }
    if claims.version > 1:
        ids, days = stat_tags(verifier.game), len(claims.cards)
        numbers["stats"] = {ids.get(s.tag, f"#{s.tag.hex()}"): s.by_day(days) for s in claims.stats}
        numbers["has_more_stats"] = claims.has_more
    return numbers


def _stat_names(verifier: Verifier, language: str) -> dict[str, str]:
    own = verifier.game.stats.of_characters if verifier.game else []
    return {stat.id: stat.name.pick(language) for stat in own}


def _in_a_cell(value: object) -> str:
    if isinstance(value, tuple | list):
        return " / ".join("—" if each is None else str(each) for each in value)
    return str(value)


def _show(result: dict[str, Any], stat_names: dict[str, str], language: str) -> None:
    # A typed code is far more often mistyped than forged, and a marshal acts on the first word.
    headline = "mistyped" if result["reason"] == "bad-check-code" else result["status"]
    status = say(f"desk.status-{headline}", language)
    print_table([[f"{status}: {result['name']}" if result["name"] else status]])
    click.echo(result["message"])
    signed, current = result["signed"], result["current"]
    columns = {"signed": signed} if result["status"] != "valid" or not current else {}
    columns = {head: values for head, values in (columns | {"current": current}).items() if values}
    if columns:
        rows = [["", *(say(f"desk.column-{head}", language) for head in columns)]]
        usual = ("check_code", "issue", "dodge", "accuracy", "hp", "cards")
        labels = {name: say(f"desk.row-{name}", language) for name in usual}
        for name in (name for values in columns.values() for name in values.get("stats", ())):
            labels.setdefault(name, stat_names.get(name) or say("desk.row-own", language, tag=name))
        for name, label in labels.items():
            cells = [
                (values | values.get("stats", {})).get(name, "") for values in columns.values()
            ]
            if any(cell != "" for cell in cells):
                rows.append([label, *map(_in_a_cell, cells)])
        for day, cards in enumerate(current["days"] if current else (), 1):
            rows.append(
                [
                    say("desk.row-day", language, day=day),
                    *[""] * (len(columns) - 1),
                    ", ".join(cards),
                ]
            )
        print_table([["", *row] for row in rows])
    if signed and signed.get("has_more_stats") and not current:
        click.echo(say("desk.more-stats", language))
    click.echo()
