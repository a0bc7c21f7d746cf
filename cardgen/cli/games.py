"""game."""

import sys
from pathlib import Path
from typing import Any

import click

from cardgen.cli import flags, sharing
from cardgen.cli.console import Reporter, progress, say, tell, tell_notes
from cardgen.options import PrintOptions
from cardgen.parts import GAME_PARTS


@click.command(cls=flags.Command)
@click.argument("ours", type=flags.PATH)
@click.argument("theirs", type=flags.PATH)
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
    theirs: Path,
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

    It is written to DIR/<ours>-v-<theirs>-game.pdf, with a page for phones beside it as .html.
    In a scenario, OURS is the first side.
    """
    from cardgen.api.fights import Playing
    from cardgen.api.games import MOST_ROUGH_GAMES, GamePack, chosen_scenario
    from cardgen.api.loading import load_crew

    sharing.check_options(share, host, port)
    reporter, crews, written, played = Reporter(form), [], [], None
    url, serve = None, None
    show = tell if reporter.is_json else say
    for path in (ours, theirs):
        with reporter.catching():
            crews.append(load_crew(path, rules=rules, theme=theme))
    with reporter.catching():
        played, warnings = chosen_scenario(crews[0], scenario) if crews else (None, ())
        reporter.show(warnings)
        if len(crews) == 2:
            with progress("Playing games", games or MOST_ROUGH_GAMES) as advance:
                pack = GamePack(
                    (crews[0], crews[1]),
                    played,
                    only=parts or (),
                    more=more or (),
                    options=PrintOptions(**printing),
                    allow_illegal=allow_illegal,
                    new_in=output if new_only else None,
                    terrain=terrain,
                    games=games,
                    playing=Playing(1, None, advance),
                )
            reporter.show(pack.diagnostics)
            tell_notes(pack.notes)
            if played:
                show(f"The scenario is {played.name}.")
            for line in pack.about_the_forecast:
                show(line)
            if not pack.pdf:
                show("All of that has been printed already.")
            files, notes = pack.write(output / f"{ours.stem}-v-{theirs.stem}-game.pdf")
            tell_notes(notes)
            written = list(map(str, files))
            for name in written:
                show(f"Wrote {name}")
            if share:
                url, serve = sharing.start(pack.html, host, port, show)
    code = reporter.conclude(written=written, scenario=played.name if played else None, shared=url)
    if serve:
        serve()
    sys.exit(code)
