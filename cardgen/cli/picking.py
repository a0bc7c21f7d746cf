"""pick."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import flags
from cardgen.cli.console import Reporter, progress, say, tell

if TYPE_CHECKING:
    from cardgen.api.proposals import Proposal


@click.command(cls=flags.Command)
@click.argument("collection", type=flags.PATH)
@click.option(
    "--budget", type=click.IntRange(0, 10_000_000), required=True, help="Points to spend."
)
@click.option("--include", multiple=True, metavar="NAME", help="A model to have; may repeat.")
@flags.faction
@flags.keyword
@click.option(
    "--against", type=flags.PATH, metavar="CREW", help="Prefer an even fight with this crew."
)
@click.option("--top", type=click.IntRange(1, 50), default=5, help="Crews to propose (5).")
@click.option(
    "-o", "--output", type=flags.PATH, metavar="FILE", help="Write a proposal as a crew file."
)
@click.option("--take", type=click.IntRange(1, 50), default=1, help="The proposal to write (1).")
@flags.terrain
@flags.rules
@flags.formats()
def pick(
    collection: Path,
    budget: int,
    include: tuple[str, ...],
    factions: tuple[str, ...],
    keywords: tuple[str, ...],
    against: Path | None,
    top: int,
    output: Path | None,
    take: int,
    terrain: str,
    rules: str | None,
    form: str,
) -> None:
    """Propose the legal crews from a collection that come closest to a budget."""
    from cardgen.api.fights import Playing
    from cardgen.api.loading import load_collection, load_crew
    from cardgen.api.proposals import games_to_find, propose, write_proposal

    reporter = Reporter(form)
    fields: dict[str, Any] = {"crews": [], "written": []}
    with reporter.catching():
        shelf = load_collection(collection, rules)
        rival = load_crew(against, rules=rules) if against else None
        wanted = max(top, take)
        with progress("Playing games", games_to_find(wanted) if rival else 0) as advance:
            playing = Playing(jobs=None, advance=advance)
            proposals, warnings = propose(
                shelf, budget, include, keywords, rival, wanted, terrain, playing, factions
            )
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
        "models": [
            {"name": model.name, "count": model.count, "summoned": model.summoned}
            for model in proposal.models
        ],
        "forecast": proposal.forecast and asdict(proposal.forecast),
    }


def _show_proposals(proposals: "list[Proposal]", budget: int) -> None:
    for number, (models, total, forecast) in enumerate(proposals, 1):
        chance = ", wins {}% and loses {}%".format(*forecast.percentages[::2]) if forecast else ""
        faction = next(
            (f"{each.faction}: " for each in models if each.faction and not each.summoned), ""
        )
        say(f"{number}. {total} points, {budget - total} left{chance}", bold=True)
        names = (
            f"{each.count} x " * (each.count > 1) + each.name + " (summoned)" * each.summoned
            for each in models
        )
        say(f"   {faction}{', '.join(names)}")
