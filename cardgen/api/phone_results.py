"""Offering the results of shared games, and what the output folder knows of a game on paper."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.diagnostics import CardgenError
from cardgen.files.disk import path_from
from cardgen.files.formats.scenarios import scenario_names
from cardgen.files.hidden_paths import found_from
from cardgen.ledger.ledger import Ledger
from cardgen.phone.results import SentResult as SentResult
from cardgen.phone.results import unsettled_results as unsettled_results
from cardgen.rules.campaigns import Campaign


def waiting_results(campaign: Campaign, crews: set[str], output: Path | None) -> list[SentResult]:
    """Those between any two of these crews, oldest first, as the campaign would write them."""
    if not output:
        return []
    found = []
    for sent in unsettled_results(output):
        sides = (
            replace(each, crew=os.path.realpath(found_from(output, each.crew)))
            for each in sent.game.sides
        )
        scenario = _as_written(sent.game.scenario, campaign, output)
        game = replace(sent.game, sides=tuple(sides), scenario=scenario)
        if game.crews <= crews:
            found.append(sent._replace(game=game))
    return sorted(found, key=lambda each: each.game.date or 0)


def has_result_waiting(crew: Path, output: Path) -> bool:
    sides = (side for sent in unsettled_results(output) for side in sent.game.sides)
    return os.path.realpath(crew) in (os.path.realpath(found_from(output, n.crew)) for n in sides)


def last_scenario(campaign: Campaign, first: Path, second: Path, output: Path) -> str:
    """That of the last game that was printed for the first crew, if it was against the second."""
    with suppress(CardgenError):
        ledger = Ledger(output)
        if (last := ledger.holding(first).edition.game) and last.rival == ledger.kit_of(second):
            return _as_written(last.scenario, campaign, output)
    return ""


def _as_written(scenario: str, campaign: Campaign, output: Path) -> str:
    if not scenario or scenario in scenario_names():
        return scenario
    file = found_from(output, scenario)
    return path_from(Path(campaign.file).parent, file) if file.exists() else ""
