"""Build speed, against other ways of drawing the same cards."""

import shutil
import sys
from itertools import cycle, islice
from pathlib import Path

from benchmarks import workload
from benchmarks.processes import Command, alternated, cardgen, run
from cardgen.api.loading import load_crew
from cardgen.files.disk import bundled

_RIVALS = ("floor", "typst", "weasyprint")
_ROUNDS = {9: 7, 90: 5, 900: 3}


def _stats(crew: Path, folder: Path) -> Command:
    return cardgen("build", crew, "--only", "stats", "--force", "-o", folder / "out")


def rival(name: str, data: Path, folder: Path) -> Command:
    return [
        sys.executable,
        Path(__file__).with_name("rivals.py"),
        name,
        data,
        folder / f"{name}.pdf",
    ]


def cards(folder: Path) -> None:
    results = []
    for count, rounds in _ROUNDS.items():
        crew, data = workload.write(count, folder)
        commands = {name: rival(name, data, folder) for name in _RIVALS}
        results.append(alternated(commands | {"cardgen": _stats(crew, folder)}, rounds))
    print("| CPU time | 9 cards | 90 | 900 |\n|---|--:|--:|--:|")
    for name in (*_RIVALS, "cardgen"):
        print(f"| {name} |", " | ".join(f"{each[name].cpu:.2f} s" for each in results), "|")
    ratios = (each["cardgen"].cpu / each["floor"].cpu for each in results)
    print("| cardgen ÷ floor |", " | ".join(f"{each:.1f}" for each in ratios), "|")


def scale(folder: Path) -> None:
    example = bundled("crews") / "gallowglass-fair.yaml"
    club = folder / "club"
    club.mkdir()
    for number in range(100):
        shutil.copy(example, club / f"crew-{number}.yaml")
    unchanged = cardgen("build", club, "-o", folder / "kits")
    serial, parallel = run([*unchanged, "--jobs", 1]), run([*unchanged, "--force"])
    commands = {
        str(count): _stats(workload.write(count, folder)[0], folder) for count in (900, 5000)
    }
    commands |= {
        "kit": cardgen("build", example, "--force", "-o", folder / "out"),
        "unchanged": unchanged,
    }
    used = alternated(commands, 3)
    size = (folder / "out" / f"{example.stem}.pdf").stat().st_size / 1000
    print("| Building | Result |\n|---|--:|")
    print(f"| A whole example kit | {used['kit'].cpu:.2f} s, {size:.0f} kB |")
    print(f"| 900 stat cards | {used['900'].cpu:.1f} s, {used['900'].megabytes:.0f} MB of memory |")
    print(f"| 5,000 stat cards | {used['5000'].cpu:.1f} s |")
    print(f"| A folder of 100 crews, with nothing changed | {used['unchanged'].cpu:.2f} s |")
    print(f"| All 100 kits on one core, by the clock | {serial.wall:.1f} s |")
    print(f"| All 100 kits on all cores, by the clock | {parallel.wall:.1f} s |")


def _crew_from_the_shelf(size: int, folder: Path) -> Path:
    shelf = shutil.copy(bundled("crews") / "shelf.csv", folder)
    leader, *others = (each for each in load_crew(shelf).models if not each.summoned)
    followers = cycle(each for each in others if not (each.leader or each.requires))
    uses = ", ".join(f"{{use: {each.name}}}" for each in (leader, *islice(followers, size - 1)))
    path = folder / f"crew-of-{size}.yaml"
    path.write_text(f"name: Crew\ncollection: shelf.csv\nmodels: [{uses}]")
    return path


def game(folder: Path) -> None:
    commands = {"floor": rival("floor", workload.write(9, folder)[1], folder)}
    flags = "--scenario", "lamplighters", "--allow-illegal", "-o", folder / "out"
    for size in (6, 12, 25):
        crew = _crew_from_the_shelf(size, folder)  # An even fight takes the most games.
        commands[f"{size} a side"] = cardgen("game", crew, crew, *flags)
    used = alternated(commands, 5)
    floor = used.pop("floor").cpu
    print("| `game --scenario` | By the clock | CPU time | Floors |\n|---|--:|--:|--:|")
    for name, each in used.items():
        print(f"| {name} | {each.wall:.1f} s | {each.cpu:.1f} s | {each.cpu / floor:.0f} |")


def refusals(folder: Path) -> None:
    model = "  - {name: Zed, body: 8, mind: 6, move: 2d8, defence: {physical: 3d8, mental: 2d8}}\n"
    bomb = "".join(f"x-{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
    files = {
        "A file over 5 MB": ("# padding\n", 600_000),
        "Nesting a million deep": ("[", 1_000_000),
        "Two million nodes": ("[a,a,a,a,a,a,a,a,a],", 200_000),
        "Aliases that expand to a billion nodes": (f"\nx-0: &a0 [a]\n{bomb}", 1),
        "5,001 models": (f"\n{model}", 5001),
    }
    print("| Refusing | Time | Peak memory |\n|---|--:|--:|")
    for name, (text, times) in files.items():
        path = folder / "refused.yaml"
        opening = "[" if text.startswith("[") else ""
        path.write_text(f"name: A\nmodels: {opening}{text * times}")
        used = alternated({name: cardgen("build", path, "-o", folder / "out")}, 3, expected_exit=1)[
            name
        ]
        print(f"| {name} | {used.wall:.2f} s | {used.megabytes:.0f} MB |")
