"""matchup and pick."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import flags
from cardgen.cli.console import Reporter, progress, say, say_table, tell, tell_notes
from cardgen.options import PrintOptions

if TYPE_CHECKING:
    from cardgen.api.fights import Matchup
    from cardgen.api.proposals import Proposal

_MOST_NAMED_COLUMNS = 6


@click.command(cls=flags.Command)
@click.argument("first", type=flags.PATH, metavar="CREW")
@click.argument("second", type=flags.PATH, metavar="CREW")
@click.option(
    "--pdf",
    metavar="[FILE]",
    is_flag=False,
    flag_value="",
    help="Print a heat map (output/FIRST-v-SECOND.pdf).",
)
@click.option(
    "--games", type=click.IntRange(1, 1_000_000), default=2000, help="Games to simulate (2000)."
)
@click.option("--seed", type=int, default=1, help="Seed of the simulation (1).")
@flags.rules
@flags.printing("paper")
@flags.formats()
def matchup(
    first: Path,
    second: Path,
    pdf: str | None,
    games: int,
    seed: int,
    rules: str | None,
    form: str,
    **printing: Any,
) -> None:
    """Every duel between two crews, and a forecast of the whole fight."""
    from cardgen.api import fights
    from cardgen.api.loading import load_crew

    reporter, crews = Reporter(form), []
    fields: dict[str, Any] = {"duels": [], "forecast": None, "summary": [], "written": []}
    for path in (first, second):
        with reporter.catching():
            crews.append(load_crew(path, rules=rules))
    if len(crews) < 2:
        sys.exit(reporter.conclude(**fields))
    target = Path(pdf or f"output/{first.stem}-v-{second.stem}.pdf")
    if target.suffix.lower() != ".pdf":
        raise click.UsageError("--pdf takes a file name that ends in .pdf.")
    with reporter.catching():
        with progress("Solving duels", len(crews[0].models)) as advance:
            result = fights.compare(crews[0], crews[1], games, seed, advance)
        reporter.show(result.diagnostics)
        fields["duels"] = [asdict(pairing) for row in result.duels for pairing in row]
        fields |= {
            "forecast": result.forecast and asdict(result.forecast),
            "summary": result.summary,
        }
        if not reporter.is_json:
            _show_matchup(result)
        if pdf is not None:
            options = PrintOptions(**printing)
            found, notes = fights.write_matchup_sheet(crews[0], crews[1], result, options, target)
            reporter.show(found)
            tell_notes(notes)
            fields["written"] = [str(target)]
            tell(f"Wrote {target}")
    sys.exit(reporter.conclude(**fields))


def _show_matchup(result: "Matchup") -> None:
    from cardgen.percentages import percent

    def cell(win: float | None) -> tuple[str, str]:
        if win is None:
            return "-", ""
        return f"{percent(win)}%", "cyan" if win >= 0.6 else "yellow" if win <= 0.4 else ""

    names = [pairing.b for pairing in result.duels[0]]
    is_wide = len(names) > _MOST_NAMED_COLUMNS
    columns = [str(number) for number in range(1, len(names) + 1)] if is_wide else names
    say("Chance that the row beats the column in a duel", bold=True)
    rows = [[row[0].a, *(cell(pairing.win) for pairing in row)] for row in result.duels]
    say_table(["", *columns], rows, right=range(1, len(names) + 1))
    if is_wide:
        say(", ".join(f"{number} {name}" for number, name in zip(columns, names, strict=True)))
    say()
    for line in result.summary:
        say(line)


@click.command(cls=flags.Command)
@click.argument("collection", type=flags.PATH)
@click.option(
    "--budget", type=click.IntRange(0, 10_000_000), required=True, help="Points to spend."
)
@click.option("--include", multiple=True, metavar="NAME", help="A model to have; may repeat.")
@click.option(
    "--keyword", multiple=True, metavar="WORD", help="Keep to models with it; may repeat."
)
@click.option(
    "--against", type=flags.PATH, metavar="CREW", help="Prefer an even fight with this crew."
)
@click.option("--top", type=click.IntRange(1, 50), default=5, help="Crews to propose (5).")
@click.option(
    "-o", "--output", type=flags.PATH, metavar="FILE", help="Write a proposal as a crew file."
)
@click.option("--take", type=click.IntRange(1, 50), default=1, help="The proposal to write (1).")
@flags.rules
@flags.formats()
def pick(
    collection: Path,
    budget: int,
    include: tuple[str, ...],
    keyword: tuple[str, ...],
    against: Path | None,
    top: int,
    output: Path | None,
    take: int,
    rules: str | None,
    form: str,
) -> None:
    """Propose the legal crews from a collection that come closest to a budget."""
    from cardgen.api.loading import load_collection, load_crew
    from cardgen.api.proposals import propose, write_proposal

    reporter = Reporter(form)
    fields: dict[str, Any] = {"crews": [], "written": []}
    with reporter.catching():
        shelf = load_collection(collection, rules)
        rival = load_crew(against, rules=rules) if against else None
        proposals, warnings = propose(shelf, budget, include, keyword, rival, max(top, take))
        reporter.show(warnings)
        fields["crews"] = list(map(_as_json, proposals))
        if not reporter.is_json:
            _show_proposals(proposals, budget)
        if take > len(proposals):
            raise click.UsageError(f"There is no proposal {take}: there are {len(proposals)}.")
        if output:
            write_proposal(proposals[take - 1], shelf, budget, rules, output)
            fields["written"] = [str(output)]
        tell(
            f"Wrote {output}" if output else "To save one as a crew, add: --take 1 -o my-crew.yaml"
        )
    sys.exit(reporter.conclude(**fields))


def _as_json(proposal: "Proposal") -> dict[str, Any]:
    return {
        "total": proposal.total,
        "models": [{"name": model.name, "count": model.count} for model in proposal.models],
        "forecast": proposal.forecast and asdict(proposal.forecast),
    }


def _show_proposals(proposals: "list[Proposal]", budget: int) -> None:
    for number, (models, total, forecast) in enumerate(proposals, 1):
        chance = ", wins {}% and loses {}%".format(*forecast.percentages[::2]) if forecast else ""
        say(f"{number}. {total} points, {budget - total} left{chance}", bold=True)
        names = (f"{each.count} x {each.name}" if each.count > 1 else each.name for each in models)
        say(f"   {', '.join(names)}")
