"""The pack for one game between two crews."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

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
from cardgen.api.last_games import cards_in_hand, record_game, scenario_on_record
from cardgen.api.shared_games import SharedGame
from cardgen.diagnostics import CardgenError, CommandTalk, Diagnostic, Report, quoted, refusal
from cardgen.editions.pieces import as_new
from cardgen.editions.records import items_of
from cardgen.files.formats.scenarios import scenario_names
from cardgen.files.hidden_paths import hidden_from
from cardgen.kit.drawing import as_crews_problem, check_printable
from cardgen.kit.game_kit import GamePieces, game_kit, game_parts
from cardgen.ledger.ledger import Ledger as Ledger
from cardgen.ledger.left_out import LeftOut, only_lacking, where_found
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.parts import MODEL_PARTS
from cardgen.phone.game_log import GameLog, log_path
from cardgen.phone.lineup import game_lineup
from cardgen.phone.page import phone_page, shared_page
from cardgen.phone.results import Setting
from cardgen.pieces.game import planned_game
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
    crew: LoadedCrew, name: str | None, seed: int | None = None
) -> tuple[Scenario | None, tuple[Diagnostic, ...]]:
    """`random` is any stock scenario that can be played under the crew's rules."""
    if name and name.casefold() == "random":
        name, *others = random.Random(seed).sample(scenario_names(), len(scenario_names()))
        for each in others:
            with suppress(CardgenError):
                return scenario_for(crew, each)
    return scenario_for(crew, name)


def _checked(crews: Crews, allow_illegal: bool) -> Report:
    report = Report()
    for crew in crews:
        if crew.is_collection:
            message = "this is a collection, and a game is between two crews"
            hint = CommandTalk("Name it alone, with --budget, to have two crews dealt from it.")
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


class WrittenPack(NamedTuple):
    files: list[Path]
    notes: list[str]
    left_out: list[LeftOut]


class GamePack:
    """`only` replaces the usual parts, and `more` adds to them. Nothing is written until asked.

    With `is_new_only`, what the `ledger` has on paper is left out, and `pdf` may be empty.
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
        ledger: Ledger | None = None,
        is_new_only: bool = False,
        terrain: str = USUAL_TERRAIN,
        games: int | None = None,
        playing: Playing | None = None,
    ) -> None:
        report, first = _checked(crews, allow_illegal), crews[0]
        crews, rules = agree_rules(*crews, report)
        parts, self._is_new_only = game_parts(rules, only, more), is_new_only
        with as_crews_problem(first.place()):
            self.game = replace(planned_game(crews, rules, scenario, first.theme), terrain=terrain)
            if "briefing" in parts:
                fight = fight_between(*crews, terrain, scenario=scenario)
                forecast, said = _forecast(crews, fight, games, playing or Playing())
                self.game = replace(self.game, forecast=forecast, caveats=said)
            in_hand = [cards_in_hand(each, ledger) if ledger else as_new for each in crews]
            source = GamePieces(self.game, in_hand if is_new_only else (as_new, as_new))
            self._wanted = source.of(parts, report)
            if not self._wanted and not report.errors_met:
                message = "there is nothing to print: these crews have none of those parts"
                raise refusal(first.place(), "nothing-to-print", message, "Choose another part.")
            self._pieces = [each.placed for each in self._wanted]
            self._entries = [
                entry if is_new_only else in_hand[side or 0](entry)
                for (*_, entry), side in self._wanted
                if entry
            ]
            self._lacking = ledger.lacking(self._entries) if ledger else set()
            if is_new_only:
                self._pieces = list(only_lacking(self._pieces, self._lacking))
            kit = game_kit(self.game, self._pieces, options, report, is_new_only)
            self.pdf, self.diagnostics = kit.drawn() if self._pieces else b"", kit.diagnostics

    @cached_property
    def html(self) -> bytes:
        """The page for a phone. It holds the whole game, whatever is printed."""
        with as_crews_problem(self.game.crews[0].place()):
            return phone_page(game_lineup(self.game))

    def shared(self, output: Path) -> SharedGame:
        """The page for phones that play it together, and its log, which is begun if it is new."""
        with as_crews_problem(self.game.crews[0].place()):
            game, lineup = self.game, game_lineup(self.game)
            crews = [hidden_from(output, Path(each.file)) for each in game.crews]
            forecast = game.forecast.score if game.forecast else None
            setting = Setting(crews, scenario_on_record(game, output), forecast)
            log = GameLog(log_path(lineup, output), setting if game.is_in_a_campaign else None)
            return SharedGame(shared_page(lineup), log)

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

    def write(self, ledger: Ledger, with_page: bool = True) -> WrittenPack:
        """The PDF, if there is one, and the page for phones beside it."""
        stem = "-v-".join(Path(each.file).stem for each in self.game.crews) + "-game"
        files = {f"{stem}.pdf": self.pdf, f"{stem}.html": self.html if with_page else b""}
        files = {name: data for name, data in files.items() if data}
        printed = items_of(each.entry for each in self._pieces if each.entry)
        items = {f"{stem}.pdf": printed} if self.pdf else {}
        cards = (n for n in self._entries if n.part in MODEL_PARTS)
        had = [] if self._is_new_only else where_found(cards, self._lacking, ledger)
        relied_on = set(items_of(self._entries)) if self._is_new_only else set()
        with ledger.writing():
            record_game(self.game, self._wanted, ledger)
            notes = ledger.write(files, items, relied_on)
        if had:
            note = f"you have printed {len(had)} of these cards before"
            notes.append(CommandTalk(f"{note}. Add --new-only to leave out such cards", note))
        left_out = where_found(self._entries, self._lacking, ledger) if self._is_new_only else []
        return WrittenPack([ledger.output / name for name in files], notes, left_out)
