"""Checked, priced, table-ready card kits for Faux-Malifaux.

The names in `__all__` are the public interface. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"

if TYPE_CHECKING:
    from cardgen.analysis.forecast import Forecast
    from cardgen.api.checking import check
    from cardgen.api.fights import Matchup, ModelResult, Pairing, Unplayed, matchup
    from cardgen.api.kits import Kit, build
    from cardgen.api.loading import load_crew, load_crew_text
    from cardgen.api.odds import (
        DifficultyOdds,
        MoveOdds,
        OpposedOdds,
        difficulty_odds,
        move_odds,
        odds,
    )
    from cardgen.api.pricing import Price, PricedItem, PricedModel, price
    from cardgen.diagnostics import CardgenError, Diagnostic
    from cardgen.loaded import LoadedCrew as Crew
    from cardgen.options import PrintOptions
    from cardgen.rules.models import Action, Model
    from cardgen.rules.pools import Pool

__all__ = [
    "Action",
    "CardgenError",
    "Crew",
    "Diagnostic",
    "DifficultyOdds",
    "Forecast",
    "Kit",
    "Matchup",
    "Model",
    "ModelResult",
    "MoveOdds",
    "OpposedOdds",
    "Pairing",
    "Pool",
    "Price",
    "PricedItem",
    "PricedModel",
    "PrintOptions",
    "Unplayed",
    "build",
    "check",
    "difficulty_odds",
    "load_crew",
    "load_crew_text",
    "matchup",
    "move_odds",
    "odds",
    "price",
]

# Imported on first use, so that a command pays only for the libraries that it needs.
_HOMES = {
    "api.kits": ("Kit", "build"),
    "api.checking": ("check",),
    "api.fights": ("Matchup", "ModelResult", "Pairing", "Unplayed", "matchup"),
    "api.loading": ("load_crew", "load_crew_text"),
    "api.odds": (
        "DifficultyOdds",
        "MoveOdds",
        "OpposedOdds",
        "difficulty_odds",
        "move_odds",
        "odds",
    ),
    "api.pricing": ("Price", "PricedItem", "PricedModel", "price"),
    "analysis.forecast": ("Forecast",),
    "diagnostics": ("CardgenError", "Diagnostic"),
    "options": ("PrintOptions",),
    "rules.models": ("Action", "Model"),
    "rules.pools": ("Pool",),
    "loaded": ("Crew",),
}
_NAMES_AT_HOME = {"Crew": "LoadedCrew"}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"cardgen.{module}"), _NAMES_AT_HOME.get(name, name))
    raise AttributeError(f"module 'cardgen' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
