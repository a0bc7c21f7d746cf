"""game."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import flags, sharing
from cardgen.cli.console import Reporter, command_line, progress, say, tell, tell_notes
from cardgen.cli.reprinting import report_left_out
from cardgen.options import PrintOptions
from cardgen.parts import GAME_PARTS

if TYPE_CHECKING:
    from cardgen.api.deals import Deal


@click.command(cls=flags.Command)
@click.argument("ours", type=flags.PATH, metavar="COLLECTION | OURS")
@click.argument("theirs", type=flags.PATH, required=False)
@click.option(
    "--budget", type=click.IntRange(1, 10_000_000), help="Deal two crews of this many points."
)
@click.option("--seed", type=click.IntRange(0), help="Deal the same crews again (a new deal).")
@click.option(
    "--faction",
    "factions",
    multiple=True,
    metavar="NAME",
    help="Deal from it. Two give one to each side.",
)
@click.option(
    "--scenario",
    metavar="NAME|FILE|random",
    help="Play a scenario. 'cardgen new --list' names them.",
)
@flags.only(GAME_PARTS)
@flags.some_parts("--with", "more", "Add parts, such as trackers,initiative,goals.", GAME_PARTS)
@click.option("--new-only", is_flag=True, help="Leave out what has been printed into DIR before.")
@flags.terrain
@flags.games("Games to simulate for the forecast (400 at most).")
@sharing.options
@flags.output
@flags.rules
@flags.allow_illegal
@flags.theme
@flags.printing()
@flags.formats()
def game(
    ours: Path,
    theirs: Path | None,
    budget: int | None,
    seed: int | None,
    factions: tuple[str, ...],
    scenario: str | None,
    parts: tuple[str, ...] | None,
    more: tuple[str, ...] | None,
    new_only: bool,
    terrain: str,
    games: int | None,
    share: bool,
    port: int | None,
    host: str | None,
    output: Path,
    rules: str | None,
    allow_illegal: bool,
    theme: str | None,
    form: str,
    **printing: Any,
) -> None:
    """Print all that two players need for one game.

    Name two crews, or a collection and a --budget to have two even crews dealt from it.
    It is written to DIR/<ours>-v-<theirs>-game.pdf, with a page for phones beside it as .html.
    In a scenario, OURS is the first side.
    """
    from cardgen.api import deals
    from cardgen.api.fights import Playing
    from cardgen.api.games import MOST_ROUGH_GAMES, GamePack, Ledger, chosen_scenario
    from cardgen.api.loading import load_collection, load_crew, load_crew_text

    sharing.check_options(share, host, port)
    if theirs and (budget or factions or seed is not None):
        raise click.UsageError("--budget, --seed and --faction need one collection, and no crews.")
    if not (theirs or budget):
        raise click.UsageError("Name a second crew, or add --budget N to deal from a collection.")
    reporter, crews, dealt, serve = Reporter(form), [], {}, None
    fields: dict[str, Any] = {name: [] for name in ("written", "crews", "left_out")}
    fields |= {"scenario": None, "shared": None}
    show = tell if reporter.is_json else say
    seed = deals.new_seed() if seed is None else seed
    load = partial(load_crew, theme=theme) if theirs else load_collection
    for path in filter(None, (ours, theirs)):
        with reporter.catching():
            crews.append(load(path, rules=rules))
    with reporter.catching():
        played, warnings = chosen_scenario(crews[0], scenario, seed) if crews else (None, ())
        reporter.show(warnings)
        fields["scenario"] = played and played.name
        if budget and crews:
            with progress("Dealing", deals.USUAL_GAMES) as advance:
                deal = deals.deal(crews[0], budget, seed, factions, played, terrain, advance)
            reporter.show(deal.diagnostics)
            _show_deal(deal, seed, show)
            dealt = deals.crew_files(deal.crews, crews[0], budget, rules, output)
            crews = [load_crew_text(text, path=path, theme=theme) for path, text in dealt.items()]
        if len(crews) == 2:
            reporter.show((ledger := Ledger(output)).problems)
            with progress("Playing games", games or MOST_ROUGH_GAMES) as advance:
                pack = GamePack(
                    (crews[0], crews[1]),
                    played,
                    only=parts or (),
                    more=more or (),
                    options=PrintOptions(**printing),
                    allow_illegal=allow_illegal,
                    ledger=ledger,
                    is_new_only=new_only,
                    terrain=terrain,
                    games=games,
                    playing=Playing(1, None, advance),
                )
            reporter.show(pack.diagnostics)
            if played:
                show(f"The scenario is {played.name}.")
            for line in pack.about_the_forecast:
                show(line)
            if not pack.pdf:
                show("All of that has been printed already.")
            new_crews = deals.write_crews(dealt)
            files, notes, left_out = pack.write(ledger)
            tell_notes(notes)
            fields["left_out"] = report_left_out(left_out, show)
            fields["crews"] = [each.file for each in crews]
            fields["written"] = list(map(str, [*files, *new_crews]))
            for name in fields["written"]:
                show(f"Wrote {name}")
            if share:
                fields["shared"], serve = sharing.start_game(pack.shared(output), host, port, show)
            if pack.game.is_in_a_campaign:
                tell(f"After the game: {command_line('record', (n.file for n in crews), output)}")
    code = reporter.conclude(**fields)
    if serve:
        serve()
    sys.exit(code)


def _show_deal(deal: "Deal", seed: int, show: Callable[..., None]) -> None:
    show(f"The seed is {seed}. Add --seed {seed} to deal this game again.")
    for crew in deal.crews:
        names = (f"{count} x {name}" if count > 1 else name for name, count in crew.hired)
        show(f"{crew.name}, {crew.total} points", bold=True)
        show(f"  {', '.join(names)}")
