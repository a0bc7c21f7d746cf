"""Options that several commands share."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardgen.cli.console import tell_notes
from cardgen.diagnostics import BadValue
from cardgen.options import PARSERS
from cardgen.parts import PARTS, parse_parts

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

# Whether a path exists is for the readers to say, in their own words and with exit code 1.
PATH = click.Path(path_type=Path, readable=False)

_PRINT_HELP = {
    "paper": ("SIZE", "a4 (default), letter, a3, legal or WxHmm."),
    "card_size": ("SIZE", "For all cards: tarot, poker, bridge, large or WxHmm."),
    "layout": ("NAME", "sheet (default), duplex, fold or single."),
    "flip": ("EDGE", "Duplex: long (default) or short."),
    "back_offset": ("X,Y", "Duplex: move backs this many mm right and down."),
    "bleed": ("LENGTH", "Background beyond the trim, like 3mm."),
    "margin": ("LENGTH", "The least distance from a card to the paper's edge (6.35mm)."),
}
PRINT_FLAGS = (*_PRINT_HELP, "low_ink")


class Command(click.Command):
    """Says so when an option that takes one value is given two."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        given = Counter(self.make_parser(ctx).parse_args(list(args))[2])
        tell_notes(
            f"{option.opts[-1]} takes one value, so only the last of the {times} is used"
            for option, times in given.items()
            if times > 1 and isinstance(option, click.Option)
            if not (option.multiple or option.is_flag)
        )
        return super().parse_args(ctx, args)


def _checked(parse: Callable[[str], Any], keep_text: bool) -> Callable[..., Any]:
    def callback(_context: click.Context, _option: click.Parameter, given: Any) -> Any:
        if given in (None, ()):
            return None
        text = given if isinstance(given, str) else ",".join(given)
        try:
            value = parse(text)
        except BadValue as bad:
            raise click.BadParameter(str(bad)) from None
        return text if keep_text else value

    return callback


def _print_flag(name: str) -> Decorator:
    flag = f"--{name.replace('_', '-')}"
    common: dict[str, Any] = {
        "envvar": f"CARDGEN_{name.upper()}",
        "show_envvar": True,
        "default": None,
    }
    if name == "low_ink":
        return click.option(f"{flag}/--no-low-ink", help="Outlines in place of fills.", **common)
    metavar, text = _PRINT_HELP[name]
    return click.option(
        flag, metavar=metavar, help=text, callback=_checked(PARSERS[name], True), **common
    )


def printing(*names: str) -> Decorator:
    """The named print options, or all. They arrive as the arguments of `PrintOptions`."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for name in reversed(names or PRINT_FLAGS):
            command = _print_flag(name)(command)
        return command

    return decorate


def games(text: str, default: int | None = None) -> Decorator:
    return click.option("--games", type=click.IntRange(1, 1_000_000), default=default, help=text)


def sheet(flag: str, text: str) -> Decorator:
    return click.option(flag, metavar="[FILE]", is_flag=False, flag_value="", help=text)


def sheet_path(flag: str, given: str | None, usual: str) -> Path | None:
    if given and not given.lower().endswith(".pdf"):
        raise click.UsageError(f"{flag} takes a file name that ends in .pdf.")
    return None if given is None else Path(given or f"{usual}.pdf")


def formats(*more: str) -> Decorator:
    choices = click.Choice(["text", "json", *more], case_sensitive=False)
    return click.option("--format", "form", type=choices, default="text", help="How to report.")


def some_parts(flag: str, name: str, text: str, parts: tuple[str, ...]) -> Decorator:
    def parse(text: str) -> tuple[str, ...]:
        return parse_parts(text, parts)

    return click.option(
        flag,
        name,
        multiple=True,
        metavar="PART,...",
        help=text,
        callback=_checked(parse, False),
    )


def only(parts: tuple[str, ...] = tuple(PARTS)) -> Decorator:
    return some_parts("--only", "parts", f"Some of {', '.join(parts)}.", parts)


rules = click.option("--rules", metavar="NAME|FILE", help="Use this ruleset instead.")
theme = click.option(
    "--theme",
    metavar="NAME|FILE",
    envvar="CARDGEN_THEME",
    show_envvar=True,
    help="gothic, comic, large-print or a file.",
)
output = click.option(
    "-o", "--output", type=PATH, default="output", metavar="DIR", help="Where to write (output)."
)
allow_illegal = click.option(
    "--allow-illegal", is_flag=True, help="Print a crew that breaks the rules, marked house-ruled."
)
faction = click.option(
    "--faction", "factions", multiple=True, metavar="NAME", help="Keep to a faction; may repeat."
)
keyword = click.option(
    "--keyword",
    "keywords",
    multiple=True,
    metavar="WORD",
    help="Keep to models with it; may repeat.",
)
strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
scenario = click.option(
    "--scenario", metavar="NAME|FILE", help="Play a scenario. 'cardgen new --list' names them."
)
terrain = click.option(
    "--terrain",
    type=click.Choice(["open", "scattered", "dense"], case_sensitive=False),
    default="scattered",
    help="How much terrain the simulated table has (scattered).",
)
