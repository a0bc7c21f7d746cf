"""record."""

import re
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import flags
from cardgen.cli.console import Reporter, command_line, say, say_table, tell, tell_notes
from cardgen.diagnostics import quoted

if TYPE_CHECKING:
    from cardgen.api.fight_rules import Crews
    from cardgen.api.phone_results import SentResult
    from cardgen.api.recording import Campaign, PlayedGame

_SCORE = re.compile(r"([0-9]{1,6}) ?%? ?(?:[-–—−:,/ ]|to|v) ?([0-9]{1,6}) ?%?")
_COLUMNS = ("crew", "played", "won", "drawn", "lost", "points")


def parse_score(text: str) -> tuple[int, int]:
    if not (match := _SCORE.fullmatch(text.strip())):
        raise click.BadParameter(f"{quoted(text)} is not two scores. Write it like 5-3.")
    return int(match[1]), int(match[2])


def is_at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


@click.command(cls=flags.Command)
@click.argument("paths", nargs=2, type=flags.PATH, metavar="CREW CREW")
@click.option(
    "--score",
    metavar="5-3",
    callback=lambda _context, _option, text: None if text is None else parse_score(text),
    help="The first crew's score, and the second's.",
)
@click.option("--won", metavar="CREW", help="The winner, if the scores are level (a draw).")
@click.option("--out", multiple=True, metavar="NAME", help="A model that went Out; may repeat.")
@click.option(
    "--gains", multiple=True, metavar='"NAME: ABILITY"', help="A scar or advance; may repeat."
)
@click.option(
    "--loses", multiple=True, metavar='"NAME: ABILITY"', help="A scar that healed; may repeat."
)
@click.option("--scenario", metavar="NAME|FILE", help="The scenario that was played.")
@click.option("--again", is_flag=True, help="Add it even if it looks like a game that is there.")
@click.option(
    "-o",
    "--output",
    type=flags.PATH,
    default="output",
    metavar="DIR",
    help="Where the game was printed or shared (output).",
)
@flags.formats()
def record(paths: tuple[Path, Path], output: Path, form: str, **given: Any) -> None:
    """Add a game to two crews' campaign.

    In a terminal it asks for what is not given, can cut the cards for scars, and offers the
    result of a game that phones have shared. In a scenario, the first crew was the first side.
    """
    from cardgen.api import campaigns, recording
    from cardgen.api.loading import load_crew

    reporter, crews = Reporter(form), []
    fields: dict[str, list[object]] = {"written": [], "standings": []}
    for path in paths:
        with reporter.catching():
            crews.append(load_crew(path))
    with reporter.catching():
        if len(crews) == 2:
            campaign = recording.campaign_of((crews[0], crews[1]))
            reporter.show(n for each in crews for n in each.diagnostics if n.file == campaign.file)
            may_ask = is_at_a_terminal() and not reporter.is_json
            game, sent, is_another = _game((crews[0], crews[1]), campaign, output, may_ask, given)
            after = recording.record(campaign, game, output, is_another=is_another, sent=sent)
            fields["written"] = [campaign.file]
            loaded = campaigns.load_campaign(Path(campaign.file))
            table = campaigns.standings_of(loaded)
            fields["standings"] = [{key: each[key] for key in _COLUMNS} for each in table]
            tell_notes(campaigns.beyond_the_rules(loaded, after.games[-1]))
            names = [loaded.crews[each.crew].name for each in game.sides]
            _show(after, names, tell if reporter.is_json else say)
            if not reporter.is_json:
                rows = ([each["rank"], *(each[key] for key in _COLUMNS)] for each in table)
                say_table(["", *map(str.capitalize, _COLUMNS)], rows, range(2, 7))
                _tell_what_is_next(paths, after, output)
    sys.exit(reporter.conclude(**fields))


def _game(
    crews: "Crews", campaign: "Campaign", output: Path, may_ask: bool, given: dict[str, Any]
) -> "tuple[PlayedGame, SentResult | None, bool]":
    """Also gives the phones' result that it came from, and whether it is known to be another."""
    from cardgen.api import campaigns, phone_results
    from cardgen.api.recording import PlayedGame, Side, today
    from cardgen.cli import aftermath

    keys = [each.membership.crew for each in crews if each.membership]
    score, scenario, sent = given["score"], given["scenario"], None
    waiting = phone_results.waiting_results(campaign, set(keys), output)
    if not (score or may_ask):
        offer = " The phones' result is waiting: run this in a terminal to take it." * bool(waiting)
        raise click.UsageError(f"Give the score, like --score 5-3.{offer}")
    scenario = scenario and campaigns.scenario_as_written(scenario, crews[0], campaign)
    names = {key: crew.name for key, crew in zip(keys, crews, strict=True)}
    if score:
        typed = PlayedGame(tuple(map(Side, keys, score)), today())
        is_bare = may_ask and not (given["out"] or given["gains"] or given["loses"])
        waiting = [each for each in waiting if is_bare and each.game.may_be(typed)]
    if sent := aftermath.chosen_result(waiting, names):
        game = replace(sent.game, scenario=scenario or sent.game.scenario)
        crews = crews if game.sides[0].crew == keys[0] else (crews[1], crews[0])
    else:
        sides = map(Side, keys, score or aftermath.asked_score(crews, parse_score))
        game = PlayedGame(tuple(sides), today(), scenario or "")
    if winner := given["won"]:
        if (side := campaigns.side_named(winner, crews)) is None:
            raise click.UsageError("--won takes one of the two crews, by its file or its name.")
        game = game.with_winner(side)
    game = campaigns.with_typed(game, crews, given["out"], given["gains"], given["loses"])
    if not may_ask:
        return game, None, given["again"]
    interview = aftermath.Interview(game, crews, campaign, sent)
    if not sent:
        first, second = (Path(each.file) for each in crews)
        interview.ask_about_the_game(phone_results.last_scenario(campaign, first, second, output))
    is_another = given["again"] or interview.is_another_game()
    interview.ask_about_the_marks()
    return interview.game, sent, is_another


def _show(campaign: "Campaign", names: list[str], show: Callable[..., None]) -> None:
    from cardgen.api.campaigns import game_in_words, marks_in_words

    game = campaign.games[-1]
    show(f"Game {len(campaign.games)} of {campaign.name}: {game_in_words(game, names)}", bold=True)
    for line in marks_in_words(game, names):
        show(f"  {line}")
    show(f"Wrote {campaign.file}")


def _tell_what_is_next(paths: tuple[Path, Path], campaign: "Campaign", output: Path) -> None:
    if any(each.gains or each.loses for each in campaign.games[-1].sides):
        tell(f"For the cards that changed: {command_line('reprint', paths, output)}")
    tell(f"For the chronicle: {command_line('build', [campaign.file], output)}")
