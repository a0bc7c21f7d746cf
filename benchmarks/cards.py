"""Build speed, against other ways of drawing the same cards."""

import shutil
import sys
from pathlib import Path

from benchmarks import workload
from benchmarks.processes import Command, alternated, cardgen, run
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
    print("| CPU time ÷ the floor's | 9 cards | 90 | 900 |\n|---|--:|--:|--:|")
    print(
        "| the floor, in seconds |", " | ".join(f"{each['floor'].cpu:.2f}" for each in results), "|"
    )
    for name in (*_RIVALS[1:], "cardgen"):
        print(
            f"| {name} |",
            " | ".join(f"{each[name].cpu / each['floor'].cpu:.1f}" for each in results),
            "|",
        )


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
        "floor": rival("floor", workload.write(9, folder)[1], folder),
        "kit": cardgen("build", example, "--force", "-o", folder / "out"),
        "unchanged": unchanged,
    }
    used = alternated(commands, 3)
    size = (folder / "out" / f"{example.stem}.pdf").stat().st_size / 1000
    print("| Measure | Result |\n|---|--:|")
    print(f"| 900 cards: peak memory | {used['900'].megabytes:.0f} MB |")
    print(f"| 5,000 cards ÷ 900 cards | {used['5000'].cpu / used['900'].cpu:.1f} |")
    print(f"| A whole example kit | {used['kit'].cpu:.2f} s, {size:.0f} kB |")
    print(f"| That kit ÷ the 9-card floor | {used['kit'].cpu / used['floor'].cpu:.1f} |")
    ratio = used["unchanged"].cpu / used["kit"].cpu
    print(f"| An unchanged folder of 100 crews ÷ that kit | {ratio:.2f} |")
    print(f"| 100 kits, on one core and on all | {serial.wall:.1f} s, {parallel.wall:.1f} s |")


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
        path.write_text("name: A\nmodels: " + "[" * text.startswith("[") + text * times)
        used = alternated({name: cardgen("build", path, "-o", folder / "out")}, 3, expected_exit=1)[
            name
        ]
        print(f"| {name} | {used.wall:.2f} s | {used.megabytes:.0f} MB |")
