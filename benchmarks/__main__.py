"""Prints each measurement as a Markdown table. Name some sections to run only those."""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import cards, spreadsheets

# A child starts with its parent's peak memory, so the sections that grow this process come last.
SECTIONS: dict[str, Callable[[Path], None]] = {
    "cards": cards.cards,
    "scale": cards.scale,
    "game": cards.game,
    "refusals": cards.refusals,
    "shelves": spreadsheets.report,
    "deals": lambda folder: import_module("benchmarks.deals").report(folder),
    "converting": lambda folder: import_module("benchmarks.converting").report(folder),
    "lists": lambda folder: import_module("benchmarks.lists").report(folder),
    "fights": lambda folder: import_module("benchmarks.lists").fights(folder),
    "seasons": lambda folder: import_module("benchmarks.seasons").report(folder),
    "tactics": lambda _: import_module("benchmarks.tactics").report(),
    "turns": lambda _: import_module("benchmarks.turns").report(),
    "ratings": lambda _: import_module("benchmarks.ratings").report(),
    "prices": lambda _: import_module("benchmarks.prices").report(),
    "roles": lambda folder: import_module("benchmarks.roles").report(folder),
    "scenarios": lambda _: import_module("benchmarks.scenarios").report(),
    "campaigns": lambda _: import_module("benchmarks.campaigns").report(),
    "fitting": lambda _: import_module("benchmarks.fitting").report(),
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - SECTIONS.keys():
        sys.exit(f"There is no section {unknown.pop()!r}. Use {', '.join(SECTIONS)}.")
    for name in sys.argv[1:] or SECTIONS:
        print(f"\n## {name}\n", flush=True)
        with TemporaryDirectory() as folder:
            SECTIONS[name](Path(folder))
