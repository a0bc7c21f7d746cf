"""Checked, priced, table-ready card kits for Faux-Malifaux.

The names in `__all__` are the public interface. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"

if TYPE_CHECKING:
    from cardgen.api.chances import difficulty_odds, move_odds, odds
    from cardgen.api.fights import matchup
    from cardgen.api.pricing import price
    from cardgen.diagnostics import CardgenError, Diagnostic
    from cardgen.kit.building import Kit, build
    from cardgen.kit.checking import check
    from cardgen.kit.loading import load_crew
    from cardgen.options import PrintOptions
    from cardgen.rules.models import Crew

__all__ = [
    "CardgenError",
    "Crew",
    "Diagnostic",
    "Kit",
    "PrintOptions",
    "build",
    "check",
    "difficulty_odds",
    "load_crew",
    "matchup",
    "move_odds",
    "odds",
    "price",
]

# Imported on first use, so that a command pays only for the libraries that it needs.
_HOMES = {
    "kit.building": ("Kit", "build"),
    "kit.checking": ("check",),
    "api.chances": ("difficulty_odds", "move_odds", "odds"),
    "api.fights": ("matchup",),
    "kit.loading": ("load_crew",),
    "api.pricing": ("price",),
    "diagnostics": ("CardgenError", "Diagnostic"),
    "options": ("PrintOptions",),
    "rules.models": ("Crew",),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"cardgen.{module}"), name)
    raise AttributeError(f"module 'cardgen' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
