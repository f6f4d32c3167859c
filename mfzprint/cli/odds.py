"""`odds`: exact chances under the project's rules."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mfzprint.cli.common import json_flag, print_json, print_table, project_argument, sound_project
from mfzprint.core.messages import LANGUAGES, phrase, say

if TYPE_CHECKING:
    from fractions import Fraction

    from mfzprint.games.larp.fields import Character
    from mfzprint.games.larp.matchups import Day

_LIMBS = ("left", "right", "chassis")
_language = click.option("--lang", type=click.Choice(LANGUAGES), help="Language of the answer.")


@click.group()
def odds() -> None:
    """Exact chances under the rules in force."""


def _parts(*known: str) -> Any:
    def read(_: click.Context, __: click.Parameter, value: str) -> list[str]:
        parts = [part.strip().lower() for part in value.split(",") if part.strip()]
        for part in parts:
            if part not in known:
                raise click.BadParameter(f'"{part}" is not one of: {", ".join(known)}.')
        return parts

    return {
        "default": "",
        "metavar": "PARTS",
        "callback": read,
        "help": f"Any of {','.join(known)}.",
    }


def _shown(chance: Fraction, language: str) -> str:
    percent = f"{float(chance):.1%}".replace(".", "," if language == "ru" else ".")
    return f"{chance} ({percent})" if chance else "—"


@odds.command()
@project_argument
@click.option("--defender-missing", **_parts(*_LIMBS))
@click.option("--attacker-missing", **_parts(*_LIMBS))
@click.option("--defender-stunned", **_parts(*_LIMBS, "cabin"))
@click.option("--attacker-stunned", **_parts(*_LIMBS))
@_language
@json_flag
def attack(folder: Path | None, lang: str | None, as_json: bool, **parts: list[str]) -> None:
    """What one tabletop attack does to each frame."""
    from mfzprint.games.tabletop import odds
    from mfzprint.games.tabletop.rules import HARMS, Rules

    project = sound_project(folder, lang)
    rules = project.content["tabletop"].rules if "tabletop" in project.content else Rules()
    result = odds.attack(
        rules,
        *(
            odds.Condition(parts[f"{who}_missing"], parts[f"{who}_stunned"])
            for who in ("defender", "attacker")
        ),
    )
    sides = {
        who: {part: p for part, p in harm.items() if any(p.values())}
        for who, harm in result._asdict().items()
    }
    if as_json:
        exact = {
            who: {part: {e: str(p[e]) for e in HARMS} for part, p in harm.items()}
            for who, harm in sides.items()
        }
        print_json({**exact, "nothing": str(result.nothing)})
        return
    language = lang or project.settings.language
    rows = [say("odds.attack-head", language).split("|")]
    for who, harm in sides.items():
        name = say(f"odds.{who}", language)
        rows += [
            [name, say(f"odds.{part}", language), *(_shown(p[e], language) for e in HARMS)]
            for part, p in harm.items()
        ]
    print_table(rows)
    totals = {who: _shown(odds.total(harm), language) for who, harm in sides.items()}
    click.echo(
        "\n"
        + say("odds.attack-totals", language, **totals, nothing=_shown(result.nothing, language))
    )


@odds.command()
@project_argument
@click.option(
    "--dodge",
    type=click.IntRange(-999, 999),
    required=True,
    metavar="D",
    help="The target's dodge.",
)
@click.option(
    "--accuracy",
    type=click.IntRange(-999, 999),
    required=True,
    metavar="A",
    help="The attacker's accuracy.",
)
@click.option(
    "--deck",
    type=click.IntRange(0, 999),
    required=True,
    metavar="N",
    help="Skill and weapon cards in the target's deck.",
)
@_language
@json_flag
def draw(
    folder: Path | None, dodge: int, accuracy: int, deck: int, lang: str | None, as_json: bool
) -> None:
    """The chance that one LARP attack misses."""
    from mfzprint.games.larp.odds import cards_to_add, miss_chance
    from mfzprint.kit.project import read_project

    added, chance = cards_to_add(dodge, accuracy), miss_chance(dodge, accuracy, deck)
    if as_json:
        print_json({"miss_cards": added.miss, "hit_cards": added.hit, "miss": str(chance)})
    else:
        language = lang or read_project(folder or Path(), games=()).settings.language
        click.echo(say("odds.draw", language, **added._asdict(), chance=_shown(chance, language)))


@odds.command()
@project_argument
@_language
@json_flag
def matchups(folder: Path | None, lang: str | None, as_json: bool) -> None:
    """Every LARP character's chance to miss every other, by day."""
    from mfzprint.games.larp.alphabet import sort_key
    from mfzprint.games.larp.matchups import matchups

    project = sound_project(folder, lang)
    language = lang or project.settings.language
    if "larp" not in project.content:
        raise click.UsageError(say("cli.no-game", language, game="larp"))
    game = project.content["larp"]
    cast = sorted(game.cast, key=lambda role: sort_key(role.character.name.pick(language)))
    days = matchups(cast, len(game.event.days))
    if as_json:
        _print_matchups_json(days)
    else:
        for day in days:
            _print_matchups(day, language)


def _print_matchups_json(days: list[Day]) -> None:
    """A line for each attacker, so that a large cast is never held in memory whole."""
    import json

    click.echo('{"days": [')
    for day in days:
        outliers = [
            {
                "character": who.id,
                "reason": reason,
                "mean": mean and str(mean),
                "median": median and str(median),
            }
            for who, reason, mean, median in day.outliers
        ]
        head = json.dumps({"day": day.number, "outliers": outliers}, ensure_ascii=False)
        click.echo(f' {head[:-1]}, "miss": {{')
        for index, attacker in enumerate(day.targets, 1):
            chances = {
                kind: str(kind.missed_by(attacker.accuracy)) for kind in set(day.targets.values())
            }
            row = {
                attacker.id: {
                    each.id: chances[kind]
                    for each, kind in day.targets.items()
                    if each is not attacker
                }
            }
            comma = "," if index < len(day.targets) else ""
            click.echo(f"  {json.dumps(row, ensure_ascii=False)[1:-1]}{comma}")
        click.echo(" }}," if day is not days[-1] else " }}")
    click.echo("]}")


def _print_matchups(day: Day, language: str) -> None:
    def named(characters: list[Character]) -> str:
        return ", ".join(each.name.pick(language) for each in characters)

    table = day.table()
    click.echo(
        say("odds.by-name" if table.by_name else "odds.by-accuracy", language, day=day.number)
    )
    heads = (
        range(1, len(table.columns) + 1)
        if table.by_name
        else [accuracy for accuracy, _ in table.columns]
    )
    dodge, deck, who = say("odds.matchups-head", language).split("|")
    rows: list[list[object]] = [[*heads, dodge, deck, who]]
    for number, (target, crowd) in enumerate(table.rows, 1):
        cells = (
            "·" if table.by_name and attackers == crowd else f"{float(target.missed_by(a)):.0%}"
            for a, attackers in table.columns
        )
        rows.append(
            [
                *cells,
                target.dodge,
                target.deck,
                f"{number} {named(crowd)}" if table.by_name else named(crowd),
            ]
        )
    print_table(rows, right=range(len(heads) + 2))
    for outlier in day.outliers:
        why = phrase(f"odds.{outlier.reason}", **outlier.percents())
        click.echo(say("odds.outlier", language, name=named([outlier.character]), why=why))
    if not day.outliers:
        click.echo(say("odds.no-outliers", language))
    click.echo()
