"""odds."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import asdict
from fractions import Fraction
from typing import Any

import click

from cardgen.cli import flags
from cardgen.cli.console import Reporter, plural, say

_BAR_LENGTH = 36
_LONG_SHOT = Fraction(1, 20)
_MOST_BARS = 40


@click.command(cls=flags.Command)
@click.argument("pool")
@click.argument("defence", required=False, metavar="[POOL]")
@click.option("--difficulty", type=click.IntRange(0), help="Roll against this number.")
@click.option("--successes", type=click.IntRange(1), help="Wins needed against the difficulty (1).")
@click.option("--move", is_flag=True, help="Roll for movement.")
@click.option(
    "--attacker-is", multiple=True, metavar="CONDITION", help="On the first pool; may repeat."
)
@click.option(
    "--defender-is", multiple=True, metavar="CONDITION", help="On the second; may repeat."
)
@click.option("--armour", type=click.IntRange(0), default=0, help="The defender's armour or ward.")
@flags.rules
@flags.formats()
def odds(
    pool: str,
    defence: str | None,
    difficulty: int | None,
    successes: int | None,
    move: bool,
    attacker_is: tuple[str, ...],
    defender_is: tuple[str, ...],
    armour: int,
    rules: str | None,
    form: str,
) -> None:
    """Exact odds of a pool against another, against a difficulty, or for a move."""
    from cardgen.api import odds as chances
    from cardgen.api.checking import ruleset_warnings

    if (defence is not None) + (difficulty is not None) + move != 1:
        raise click.UsageError("Give one of these: a second pool, --difficulty, or --move.")
    if ((defender_is or armour) and defence is None) or (successes and difficulty is None):
        raise click.UsageError(
            "--defender-is and --armour need a second pool, and --successes a --difficulty."
        )
    reporter, fields = Reporter(form), {}
    with reporter.catching():
        reporter.show(ruleset_warnings(rules))
        result: Any
        if defence is not None:
            result = chances.odds(
                pool,
                defence,
                attacker_is=attacker_is,
                defender_is=defender_is,
                rules=rules,
                armour=armour,
            )
            title, show = (
                f"{_side(pool, attacker_is)} against {_side(defence, defender_is)}"
                + (f" with armour {armour}" if armour else ""),
                _opposed,
            )
        elif difficulty is not None:
            needed = successes or 1
            result = chances.difficulty_odds(
                pool, difficulty, successes=needed, conditions=attacker_is, rules=rules
            )
            title = (
                f"{_side(pool, attacker_is)} against {difficulty}, needing {plural(needed, 'win')}"
            )
            show = _fixed
        else:
            result = chances.move_odds(pool, conditions=attacker_is, rules=rules)
            title, show = (
                f"{_side(pool, attacker_is)} moving: chance to get at least this far",
                _move,
            )
        fields = _exact(asdict(result))
        if not reporter.is_json:
            say(title, bold=True)
            show(result)
    sys.exit(reporter.conclude(**fields))


def _side(pool: str, conditions: tuple[str, ...]) -> str:
    return f"{pool} ({', '.join(conditions)})" if conditions else pool


def _exact(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _exact(each) for key, each in value.items()}
    return f"{value.numerator}/{value.denominator}" if isinstance(value, Fraction) else value


def _percent(chance: Fraction) -> str:
    if 0 < chance < Fraction(1, 10_000):
        return "<0.01%"
    return ">99.99%" if Fraction(9999, 10_000) < chance < 1 else f"{float(chance):.2%}"


def _in_words(chance: Fraction) -> str:
    if not 0 < chance < _LONG_SHOT:
        return _percent(chance)
    rolls = float(f"{float(1 / chance):.2g}")
    return (
        f"{_percent(chance)}, about 1 in {rolls:,.0f}"
        if rolls < 1e12
        else f"{_percent(chance)}, about 1 in {rolls:.1e}"
    )


def _draw(chances: Mapping[int, Fraction], label: Callable[[int], str]) -> None:
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    tallest = max(chances.values())
    shown = list(chances)
    if len(shown) > _MOST_BARS:
        shown = [
            outcome
            for outcome in shown
            if tallest / 1000 < chances[outcome] < Fraction(9999, 10_000)
        ]
        shown = shown[:: len(shown) // _MOST_BARS + 1]
    width = max(len(label(outcome)) for outcome in shown)
    for outcome in shown:
        bar = block * round(_BAR_LENGTH * chances[outcome] / tallest)
        say(f"  {label(outcome):>{width}} {_percent(chances[outcome]):>8} {bar}".rstrip())
    if len(shown) < len(chances):
        say(f"  ({len(shown)} of {len(chances)} results drawn; --format json has them all)")


def _opposed(result: Any) -> None:
    def label(wins: int) -> str:
        return f"{'attacker' if wins > 0 else 'defender'} by {abs(wins)}" if wins else "draw"

    _draw(result.wins, label)
    for name, chance in (("Hit", result.win), ("Draw", result.draw), ("Lose", result.lose)):
        say(f"{name:<5}{_in_words(chance)}", bold=name == "Hit")
    say(f"Expected damage {float(result.expected_damage):.2f}")


def _fixed(result: Any) -> None:
    _draw(result.wins, lambda wins: plural(wins, "win"))
    say(f"Success {_in_words(result.success)}", bold=True)


def _move(result: Any) -> None:
    at_least, remaining = {}, Fraction(1)
    for inches, chance in result.inches.items():
        at_least[inches], remaining = remaining, remaining - chance
    _draw(at_least, lambda inches: f'{inches}"')
    say(f'It reaches {result.reliable}" at least three times in four.', bold=True)
