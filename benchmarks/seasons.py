"""What a long campaign adds to the time that commands take."""

from datetime import date, timedelta
from pathlib import Path
from random import Random

from benchmarks import workload
from benchmarks.cards import rival
from benchmarks.processes import Command, cardgen, run
from cardgen.api.loading import load_crew
from cardgen.files.disk import bundled
from cardgen.files.formats.scenarios import scenario_names
from cardgen.rules.aftermath import MOST_ADVANCES
from cardgen.rules.campaigns import STOCK_ADVANCES, STOCK_SCARS

_CREWS, _LENGTHS, _RUNS = 12, (200, 2000), 11


def write_club(folder: Path, games: int) -> None:
    """Each crew ends with marks on every model. With no games, the crews are in no campaign."""
    folder.mkdir()
    example = bundled("crews") / "gallowglass-fair.yaml"
    names = [each.name for each in load_crew(example).models]
    for number in range(_CREWS):
        text = example.read_text("utf-8").replace("The Gallowglass Fair", f"Crew {number}")
        # Ratings are cached, so models that were all alike would flatter the club with no marks.
        text = text.replace("\n    keywords: [", f"\n    keywords: [Troupe {number}, ")
        joined = f"campaign: season.yaml\n{text}" if games else text
        (folder / f"crew-{number}.yaml").write_text(joined, "utf-8")
    random, lines = Random(1), ["kind: campaign", "games:"]
    held: dict[tuple[int, str], list[str]] = {}
    for number in range(games):
        lines += [
            f"  - date: {date(2020, 1, 1) + timedelta(number)}",
            f"    scenario: {random.choice(scenario_names())}",
            f"    forecast: {random.randint(20, 80)}%",
            "    sides:",
        ]
        for crew in random.sample(range(_CREWS), 2):
            model, mark = random.choice(names), random.choice(STOCK_ADVANCES + STOCK_SCARS)
            marks = held.setdefault((crew, model), [])
            marks.append(mark)
            loses = f", loses: {{{model}: {marks.pop(0)}}}" if len(marks) > MOST_ADVANCES else ""
            about = f"score: {random.randint(0, 8)}, out: [{model}], gains: {{{model}: {mark}}}"
            lines.append(f"      - {{crew: crew-{crew}.yaml, {about}{loses}}}")
    if games:
        (folder / "season.yaml").write_text("\n".join(lines) + "\n", "utf-8")


def _commands(club: Path) -> dict[str, Command]:
    first, second, out = club / "crew-0.yaml", club / "crew-1.yaml", ("-o", club / ".games")
    return {
        "`cost CREW`": cardgen("cost", first),
        "`build CREW`": cardgen("build", first, "--force", "-o", club / ".alone"),
        "`game`, without its forecast": cardgen("game", first, second, "--games", 1, *out),
        "`cost FOLDER`": cardgen("cost", club),
        "`build FOLDER`, with nothing changed": cardgen("build", club, "-o", club / "output"),
    }


def report(folder: Path) -> None:
    commands = {"floor": rival("floor", workload.write(9, folder)[1], folder)}
    for games in (0, *_LENGTHS):
        write_club(club := folder / f"club-{games}", games)
        commands |= {f"{name} {games}": each for name, each in _commands(club).items()}
        if games:
            chronicle = "build", club / "season.yaml", "--force", "-o", club / ".alone"
            commands[f"`build CAMPAIGN`, in all {games}"] = cardgen(*chronicle)
            write_club(club := folder / f"recorded-{games}", games)
            crews = club / "crew-0.yaml", club / "crew-1.yaml"
            flags = "--score", "5-3", "--gains", "crew-0/Tumblers: Ward", "--again"
            commands[f"`record`, in all {games}"] = cardgen("record", *crews, *flags)
    # These are small differences between larger figures, so each is the least of its runs.
    laps = [{name: run(each).cpu for name, each in commands.items()} for _ in range(_RUNS)]
    used = {name: min(lap[name] for lap in laps) for name in commands}
    floor = used["floor"]
    print("| Floors added to | 200 games | 2,000 games |\n|---|--:|--:|")
    for name in (*_commands(folder), "`build CAMPAIGN`, in all", "`record`, in all"):
        without = used.get(f"{name} 0", 0)
        added = ((used[f"{name} {games}"] - without) / floor for games in _LENGTHS)
        print(f"| {name} | {' | '.join(f'{each:.1f}' for each in added)} |")
