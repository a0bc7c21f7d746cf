"""list and convert."""

import sys
from dataclasses import asdict
from pathlib import Path

import click

from cardgen.cli import flags
from cardgen.cli.console import Reporter, plural, say, say_document, say_table, tell

_COLUMNS = ("name", "faction", "kind", "owned", "cost", "rating", "value")


@click.command("list", cls=flags.Command)
@click.argument("collection", type=flags.PATH)
@flags.faction
@flags.keyword
@click.option(
    "--sort",
    type=click.Choice(_COLUMNS, case_sensitive=False),
    help="Lowest first. Value is rating divided by cost.",
)
@click.option("--reverse", is_flag=True, help="Turn the order round.")
@flags.rules
@flags.formats("table", "csv", "markdown")
def list_models(
    collection: Path,
    factions: tuple[str, ...],
    keywords: tuple[str, ...],
    sort: str | None,
    reverse: bool,
    rules: str | None,
    form: str,
) -> None:
    """Show a collection with one line for each model."""
    from cardgen.api import listing
    from cardgen.api.loading import load_shelf_or_crew

    reporter, lines = Reporter(form), []
    with reporter.catching():
        shelf = load_shelf_or_crew(collection, rules)
        reporter.show(shelf.diagnostics)
        lines = listing.listing(shelf, factions, keywords, sort)[:: -1 if reverse else 1]
        if form == "csv":
            click.echo(listing.as_csv(lines), nl=False)
        elif form == "markdown":
            say_document(listing.as_markdown(lines))
        elif not reporter.is_json:
            say_table(listing.HEADINGS, (each.cells for each in lines), right=(3, 4, 5))
            owned, points = (
                sum(each.owned for each in lines),
                sum(each.owned * each.cost for each in lines),
            )
            tell(f"{plural(len(lines), 'model')}: {owned} owned, worth {points:,} points.")
    sys.exit(reporter.conclude(models=list(map(asdict, lines))))


@click.command(cls=flags.Command)
@click.argument("source", type=flags.PATH, metavar="IN")
@click.argument("target", type=flags.PATH, metavar="OUT")
@click.option(
    "--from",
    "conversion",
    metavar="NAME|FILE",
    help="IN is another game's sheet: malifaux, roles, or a conversion of your own.",
)
@click.option("--rules", metavar="NAME|FILE", help="With --from: the new shelf's ruleset.")
@flags.formats()
def convert(
    source: Path, target: Path, conversion: str | None, rules: str | None, form: str
) -> None:
    """Write a crew or collection as YAML, JSON, CSV or XLSX.

    The ending of OUT chooses which. A crew written as YAML or JSON stands alone,
    without its collection. With --from, another game's cards become a collection.
    """
    from cardgen.api import saving_as

    reporter, written = Reporter(form), []
    with reporter.catching():
        reporter.show(saving_as.convert(source, target, conversion, rules))
        written.append(str(target))
        if not reporter.is_json:
            say(f"Wrote {target}")
    sys.exit(reporter.conclude(written=written))
