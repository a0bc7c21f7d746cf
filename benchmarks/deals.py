"""How quick and how even a dealt game is, and what five of them print."""

import json
import subprocess
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import pypdfium2

from benchmarks import workload
from benchmarks.cards import rival
from benchmarks.processes import alternated, cardgen, run
from cardgen import matchup
from cardgen.converting.roles import role_names
from cardgen.files.formats.scenarios import scenario_names

_DEALS, _SATURDAYS, _FRESH_GAMES = 20, 5, 1000
_FIGURES_IN_A_FACTION = 13


def shelf_of(size: int, folder: Path) -> Path:
    """Figures of random roles, in factions that each have two masters."""
    random, rows = Random(size), ["Name,Faction,Role,Station"]
    factions = size // _FIGURES_IN_A_FACTION
    for number in range(size):
        station = random.choice(["Enforcer", "Minion", "Minion"])
        station = "Master" if number < 2 * factions else station
        rows.append(
            f"Figure {number},House {number % factions},{random.choice(role_names())},{station}"
        )
    (figures := folder / f"figures-{size}.csv").write_text("\n".join(rows))
    run(cardgen("convert", figures, shelf := folder / f"shelf-{size}.xlsx", "--from", "roles"))
    return shelf


def _dealt(shelf: Path, seed: int, *flags: object) -> tuple[dict[str, Any], str]:
    scenario = scenario_names()[seed % len(scenario_names())]
    call = cardgen("game", shelf, "--budget", 600, "--seed", seed, "--scenario", scenario, *flags)
    done = subprocess.run([*map(str, call), "--format", "json"], capture_output=True, check=True)
    return json.loads(done.stdout), scenario


def report(folder: Path) -> None:
    small, large = shelf_of(40, folder), shelf_of(150, folder)
    floor = alternated({"": rival("floor", workload.write(9, folder)[1], folder)}, 5)[""].cpu
    flags = "--budget", 600, "--scenario", "random", "-o", folder / "timed"
    floors = [run(cardgen("game", large, "--seed", n, *flags)).cpu / floor for n in range(10)]
    scores = []
    for seed in range(_DEALS):
        result, scenario = _dealt(small, seed, "--only", "tokens", "-o", folder / "even")
        forecast = matchup(
            *result["crews"], games=_FRESH_GAMES, seed=1000, scenario=scenario
        ).forecast
        scores += [100 * forecast.score] if forecast else []
    run(cardgen("build", small, "-o", box := folder / "box"))
    packs = [_dealt(small, seed, "--new-only", "-o", box)[0] for seed in range(_SATURDAYS)]
    sheets = (len(pypdfium2.PdfDocument(each["written"][0])) for each in packs)
    even = sum(40 <= each <= 60 for each in scores)
    print("| `game --budget 600` | Result |\n|---|--:|")
    print(f"| Floors on a shelf of 150: median, most | {median(floors):.0f}, {max(floors):.0f} |")
    print(f"| Deals from a shelf of 40 that score 40–60% | {even} of {_DEALS} |")
    print(f"| Their lowest and highest scores | {min(scores):.0f}%, {max(scores):.0f}% |")
    print(f"| Sheets for five games, once that shelf is printed | {', '.join(map(str, sheets))} |")
