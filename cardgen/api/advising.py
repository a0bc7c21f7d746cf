"""Advice on evening a fight, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.analysis.advice import GAMES_PER_TRY as GAMES_PER_TRY
from cardgen.analysis.advice import Adviser, is_even, is_fine_enough
from cardgen.analysis.changes import Change as Change
from cardgen.analysis.forecast import Forecast, Playing
from cardgen.api.fights import fight_between
from cardgen.diagnostics import listed
from cardgen.loaded import LoadedCrew
from cardgen.percentages import percent
from cardgen.rules.scenarios import Scenario


class Suggestion(NamedTuple):
    text: str
    forecast: Forecast
    changes: tuple[Change, ...]

    @property
    def outcome(self) -> str:
        return score_in_words(self.forecast)


def score_in_words(forecast: Forecast) -> str:
    score, margin = percent(forecast.score), percent(forecast.margin)
    return f"scores {score}% ± {margin} in {forecast.games:,} games"


def advise(
    crews: tuple[LoadedCrew, LoadedCrew],
    forecast: Forecast,
    terrain: str,
    playing: Playing,
    sides: Sequence[int] = (0, 1),
    scenario: Scenario | None = None,
) -> tuple[list[Suggestion], str]:
    """Changes to the crews on these `sides`, and a sentence to put above them."""
    fight = fight_between(*crews, terrain, scenario=scenario)
    forecast = playing.until(is_fine_enough, fight, forecast)
    if is_even(forecast):
        return [], "This fight is already even: with a draw as half a win, it is within 45–55%."
    changeable = {side: (crews[side], crews[side].spares()) for side in sides}
    adviser = Adviser(fight, changeable, crews[0].shares_a_box_with(crews[1]))
    if not (found := adviser.advise(forecast, playing)):
        return [], "No legal change was found that clearly helps this fight. Try other budgets."
    suggestions = [Suggestion(_in_words(plan, crews), result, plan) for plan, result in found]
    if not is_even(found[0].forecast):
        heading = "Nothing tried brought the fight within 45–55%. This is the best that was found"
    else:
        heading = f"{'Any one of these' if found[1:] else 'This'} brings the fight within 45–55%"
    return suggestions, f"{heading}, with a draw as half a win:"


def _in_words(changes: Sequence[Change], crews: Sequence[LoadedCrew]) -> str:
    texts = ([each.text for each in changes if each.side == side] for side in (0, 1))
    pairs = zip(crews, texts, strict=True)
    return " ".join(f"{crew.name}: {listed(own, 'and')}." for crew, own in pairs if own)
