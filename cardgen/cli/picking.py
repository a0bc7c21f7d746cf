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
@click.option(
    "--by",
    type=click.Choice(["points", "rating"], case_sensitive=False),
    default="points",
    help="What the budget counts (points).",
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
@flags.scenario
@flags.rules
@flags.formats()
def pick(
    collection: Path,
    budget: int,
    by: str,
    include: tuple[str, ...],
    factions: tuple[str, ...],
    keywords: tuple[str, ...],
    against: Path | None,
    top: int,
    output: Path | None,
    take: int,
    terrain: str,
    scenario: str | None,
    rules: str | None,
    form: str,
) -> None:
    """Propose the legal crews from a collection that come closest to a budget."""
    from cardgen.api.fights import Playing, scenario_for
    from cardgen.api.loading import load_collection, load_crew
    from cardgen.api.proposals import games_to_find, propose, write_proposal

    if scenario is not None and not against:
        raise click.UsageError("--scenario needs a crew to play it with. Add --against CREW.")
    reporter = Reporter(form)
    fields: dict[str, Any] = {"crews": [], "written": []}
    with reporter.catching():
        shelf = load_collection(collection, rules)
        rival = load_crew(against, rules=rules) if against else None
        played, warnings = scenario_for(shelf, scenario)
        reporter.show(warnings)
        wanted = max(top, take)
        with progress("Playing games", games_to_find(wanted) if rival else 0) as advance:
            playing = Playing(jobs=None, advance=advance)
            proposals, warnings = propose(
                shelf,
                budget,
                include,
                keywords,
                rival,
                wanted,
                terrain,
                playing,
                factions,
                played,
                by,
            )
        reporter.show(warnings)
        fields["crews"] = list(map(_as_json, proposals))
        if not reporter.is_json:
            _show_proposals(proposals, budget, by)
            if played:
                say(f"The scenario is {played.name}, with the proposed crew as the first side.")
            for each in proposals[take - 1 : take] if rival else ():
                say(f"About the forecast for proposal {take}: {' '.join(each.caveats)}")
        if take > len(proposals):
            raise click.UsageError(f"There is no proposal {take}: there are {len(proposals)}.")
        if output:
            points = budget if by == "points" else None  # A crew's budget is always in points.
            write_proposal(proposals[take - 1], shelf, points, rules, output)
            fields["written"] = [str(output)]
        tell(
            f"Wrote {output}" if output else "To save one as a crew, add: --take 1 -o my-crew.yaml"
        )
    sys.exit(reporter.conclude(**fields))


def _as_json(proposal: "Proposal") -> dict[str, Any]:
    return {
        "total": proposal.total,
        "rating": proposal.rating,
        "models": [
            {"name": model.name, "count": model.count, "summoned": model.summoned}
            for model in proposal.models
        ],
        "forecast": proposal.forecast and asdict(proposal.forecast),
    }


def _show_proposals(proposals: "list[Proposal]", budget: int, by: str) -> None:
    from cardgen.api.advising import score_in_words

    for number, (models, total, forecast, rating, _) in enumerate(proposals, 1):
        chance = f", {score_in_words(forecast)}" if forecast else ""
        faction = next(
            (f"{each.faction}: " for each in models if each.faction and not each.summoned), ""
        )
        spent = f"{total} points, {budget - total} left"
        if by == "rating":
            spent = f"Rating {rating}, {budget - (rating or 0)} left ({total} points)"
        say(f"{number}. {spent}{chance}", bold=True)
        names = (
            (f"{each.count} x {each.name}" if each.count > 1 else each.name)
            + (" (summoned)" if each.summoned else "")
            for each in models
        )
        say(f"   {faction}{', '.join(names)}")
    if any(each.forecast for each in proposals):
        say("A score is the share of games won, with a draw as half a win.")
