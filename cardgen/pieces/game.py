"""One game between two crews, as its pack describes it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from cardgen.colours import Colour
from cardgen.loaded import LoadedCrew
from cardgen.pieces.sides import side_colours
from cardgen.rules.causes import conditions_caused
from cardgen.rules.conditions import Condition
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import Scenario
from cardgen.simulation.terrain import USUAL_TERRAIN
from cardgen.theme import Theme

if TYPE_CHECKING:  # Most kits need no simulator.
    from cardgen.analysis.forecast import Forecast


@dataclass(frozen=True)
class PlannedGame:
    """The first crew is the scenario's first side. `rules` has the scenario's rounds."""

    crews: tuple[LoadedCrew, LoadedCrew]
    rules: Ruleset
    scenario: Scenario | None
    colours: tuple[Colour, Colour]
    forecast: "Forecast | None"
    caveats: tuple[str, ...] = ()  # about the forecast, or why there is none
    terrain: str = USUAL_TERRAIN

    @property
    def theme(self) -> Theme:
        return self.crews[0].theme

    @property
    def sides(self) -> tuple[str, str]:
        """The crews' names, which are numbered if they are the same."""
        first, second = (crew.name for crew in self.crews)
        is_same = first.casefold() == second.casefold()
        return (f"{first} 1", f"{second} 2") if is_same else (first, second)

    @property
    def models(self) -> tuple[Model, ...]:
        """Those of both crews."""
        return tuple(model for crew in self.crews for model in crew.models)

    @property
    def is_in_a_campaign(self) -> bool:
        return self.crews[0].shares_a_campaign_with(self.crews[1])

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        """Those that somebody can cause."""
        scoring = self.scenario.scoring if self.scenario else ()
        return conditions_caused(self.crews, self.rules, (each.text for each in scoring))


def planned_game(
    crews: tuple[LoadedCrew, LoadedCrew], rules: Ruleset, scenario: Scenario | None, theme: Theme
) -> PlannedGame:
    """One theme serves the whole pack, but each crew keeps the colour that its own gave."""
    first, second = (
        crew if crew.theme is theme else replace(crew, theme=_with_accent_of(crew.theme, theme))
        for crew in (crews[0], crews[1].facing(crews[0]))
    )
    played = scenario.applied_to(rules) if scenario else rules
    return PlannedGame(
        (first, second), played, scenario, side_colours(first.accent, second.accent), None
    )


def _with_accent_of(own: Theme, theme: Theme) -> Theme:
    return replace(theme, colours={**theme.colours, "accent": own.colours["accent"]})
