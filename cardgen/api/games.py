"""The pack for one game between two crews."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from cardgen.analysis.forecast import MOST_ROUGH_GAMES as MOST_ROUGH_GAMES
from cardgen.analysis.forecast import Forecast, why_no_forecast
from cardgen.api.fight_rules import Crews, agree_rules
from cardgen.api.fights import (
    USUAL_TERRAIN,
    Playing,
    Scenario,
    fight_between,
    scenario_for,
)
from cardgen.diagnostics import CardgenError, CommandTalk, Diagnostic, Report, quoted, refusal
from cardgen.editions.crew_pieces import CrewPieces
from cardgen.files.formats.scenarios import scenario_names
from cardgen.files.writing import replace_outputs
from cardgen.kit.drawing import as_crews_problem, check_printable
from cardgen.kit.game_kit import GamePieces, game_kit, game_parts
from cardgen.kit.printed_before import PrintedBefore
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.phone.lineup import game_lineup
from cardgen.phone.page import phone_page
from cardgen.pieces.game import PlannedGame
from cardgen.pieces.sides import SPARE_COLOURS, are_alike, side_looks
from cardgen.pieces.wording.forecast_text import (
    by_model,
    caveats,
    how_it_was_played,
    shares_in_words,
    unplayed_in,
)
from cardgen.rules.hiring import figure_of, figures_needed
from cardgen.simulation.fights import Fight


def chosen_scenario(
    crew: LoadedCrew, name: str | None
) -> tuple[Scenario | None, tuple[Diagnostic, ...]]:
    """`random` is any stock scenario that can be played under the crew's rules."""
    if name and name.casefold() == "random":
        name, *others = random.sample(scenario_names(), len(scenario_names()))
        for each in others:
            with suppress(CardgenError):
                return scenario_for(crew, each)
    return scenario_for(crew, name)


def _checked(crews: Crews, allow_illegal: bool) -> Report:
    report = Report()
    for crew in crews:
        if crew.is_collection:
            message = "this is a collection, and a game is between two crews"
            hint = CommandTalk("Make a crew from it with 'cardgen pick'.")
            raise refusal(crew.place(), "wrong-kind", message, hint)
        report.extend(check_printable(crew, allow_illegal).diagnostics)
    report.raise_errors()
    if crews[0].shares_a_box_with(crews[1]):
        _warn_of_shared_figures(crews, report)
    return report


def _warn_of_shared_figures(crews: Crews, report: Report) -> None:
    ours, theirs = (figures_needed(each.models) for each in crews)
    counted = (model for crew in crews for model in crew.models if model.owned is not None)
    for figure, model in {figure_of(each): each for each in counted}.items():
        needed, name = ours[figure] + theirs[figure], quoted(model.shelf_name or model.name)
        if ours[figure] and theirs[figure] and needed > (model.owned or 0):
            message = f"the two crews need {needed} of {name}, and you own {model.owned}"
            hint = "Borrow a figure, change one crew, or raise 'owned' in the collection."
            report.warning(model.places.get("use") or model.place(), "not-owned", message, hint)


def _forecast(
    crews: Crews, fight: Fight, games: int | None, playing: Playing
) -> tuple[Forecast | None, tuple[str, ...]]:
    """With its caveats, or else the reason that there is none."""
    if reason := why_no_forecast(fight.first, fight.second):
        return None, (f"No forecast: {reason}.",)
    result = playing.forecasts([fight], games)[0] if games else playing.rough_forecast(fight)
    return result, (how_it_was_played(result, fight), *caveats(crews, fight))


class GamePack:
    """`only` replaces the usual parts, and `more` adds to them. Nothing is written until asked.

    With `new_in`, what has been printed into that folder is left out, and `pdf` may be empty.
    The forecast plays just enough games for a rough figure, unless `games` says how many.
    """

    def __init__(
        self,
        crews: Crews,
        scenario: Scenario | None = None,
        *,
        only: Sequence[str] = (),
        more: Sequence[str] = (),
        options: PrintOptions | None = None,
        allow_illegal: bool = False,
        new_in: Path | None = None,
        terrain: str = USUAL_TERRAIN,
        games: int | None = None,
        playing: Playing | None = None,
    ) -> None:
        report = _checked(crews, allow_illegal)
        (first, second), rules = agree_rules(*crews, report)
        parts, self._is_new_only = game_parts(rules, only, more), bool(new_in)
        # One theme serves the whole pack, but the second crew keeps the colour that its own gave.
        crews = first, replace(second, theme=first.theme, colour=second.accent)
        with as_crews_problem(first.place()):
            self._sources = [CrewPieces(crew) for crew in crews]
            before = PrintedBefore(new_in, self._sources) if new_in else None
            held = (before.look(0), before.look(1)) if before else (None, None)
            self._looks = side_looks((first.accent, second.accent), held)
            forecast, said = None, tuple[str, ...]()
            if "briefing" in parts:
                fight = fight_between(*crews, terrain, scenario=scenario)
                forecast, said = _forecast(crews, fight, games, playing or Playing())
            self.game = PlannedGame(
                crews,
                scenario.applied_to(rules) if scenario else rules,
                scenario,
                (self._looks[0].colour, self._looks[1].colour),
                forecast,
                said,
                terrain,
            )
            wanted = GamePieces(self.game, self._looks, self._sources).of(parts, report)
            if not wanted and not report.errors_met:
                message = "there is nothing to print: these crews have none of those parts"
                raise refusal(first.place(), "nothing-to-print", message, "Choose another part.")
            self._pieces = list(before.new_among(wanted)) if before else wanted
            kit = game_kit(self.game, self._pieces, options, report)
            self.pdf, self.diagnostics = kit.drawn() if self._pieces else b"", kit.diagnostics

    @cached_property
    def html(self) -> bytes:
        """The page for a phone. It holds the whole game, whatever is printed."""
        with as_crews_problem(self.game.crews[0].place()):
            return phone_page(game_lineup(self.game))

    @property
    def notes(self) -> list[str]:
        """What the user should know about the sides' colours."""
        if are_alike(*self.game.colours):
            note = "the cards that you have are alike in colour"
            return [CommandTalk(f"{note}. Without --new-only they differ")]
        names = {colour: name for name, colour in SPARE_COLOURS.items()}
        printed = {each.side for each in self._pieces}
        sides = zip(self.game.sides, self.game.crews, self.game.colours, strict=True)
        return [
            f"the crews' colours are alike, so {name} is printed in {names[colour]} ({colour.hex})"
            for side, (name, crew, colour) in enumerate(sides)
            if colour != crew.accent and colour in names and side in printed
        ]

    @property
    def about_the_forecast(self) -> list[str]:
        """As in the briefing, and then the rules that it has room only to count."""
        game = self.game
        if not game.forecast:
            return list(game.caveats)
        unplayed = [f"  {line}" for line in by_model(unplayed_in(game.crews, game.scenario))]
        heading = ["Rules that the forecast could not play:"] if unplayed else []
        shares = shares_in_words(game.forecast, game.sides, is_rough=True)
        return [shares, *game.caveats, *heading, *unplayed]

    def remember(self, output: Path) -> None:
        PrintedBefore(output, self._sources).add(self._pieces, self._looks, self._is_new_only)

    def write(self, path: Path) -> tuple[list[Path], list[str]]:
        """The PDF, if there is one, and the page beside it. Returns their paths, and notes."""
        both = {path: self.pdf, path.with_suffix(".html"): self.html}
        files = {each: data for each, data in both.items() if data}
        notes = replace_outputs(files)
        if self.pdf:
            self.remember(path.parent)
        return list(files), notes
