"""cost."""

import os
import re
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import flags
from cardgen.cli.building import crews_in
from cardgen.cli.console import Reporter, say, say_document, say_table, tell
from cardgen.diagnostics import CardgenError

if TYPE_CHECKING:
    from cardgen.api.price_lists import Comparison


@click.command(cls=flags.Command)
@click.argument("targets", nargs=-1, required=True, metavar="CREW...|POOL")
@flags.rules
@flags.formats("table", "csv", "markdown")
def cost(targets: tuple[str, ...], rules: str | None, form: str) -> None:
    """Itemise the points of crews or a collection, or price one pool.

    With --rules, shows each cost before and after, and which models become illegal.
    """
    reporter = Reporter(form)
    if any(map(_looks_like_a_pool, targets)):
        if len(targets) > 1:
            raise click.UsageError("Give crews, or one pool. 'cardgen odds' compares two pools.")
        sys.exit(_cost_of_pool(targets[0], rules, reporter))
    from cardgen.api.loading import load_crew
    from cardgen.api.price_lists import Comparison, as_csv, as_markdown
    from cardgen.api.pricing import price

    comparisons, has_collection = [], False
    for path in crews_in([Path(target) for target in targets], Path("output"), reporter):
        with reporter.catching():
            crew, before = load_crew(path, rules=rules), None
            has_collection |= crew.is_collection
            reporter.show(crew.diagnostics)
            with suppress(CardgenError):  # it may need a condition that only the new rules have
                before = price(load_crew(path)) if rules else None
            comparisons.append(Comparison(price(crew), before))
    if form == "csv":
        click.echo(as_csv(comparisons), nl=False)
    elif form == "markdown":
        say_document(as_markdown(comparisons))
    elif not reporter.is_json:
        for comparison in comparisons:
            _show_crew(comparison)
        if len(comparisons) > 1:
            _show_side_by_side(comparisons)
        if has_collection:
            tell("'cardgen list' shows a collection with one line for each model.")
    sys.exit(reporter.conclude(crews=list(map(_as_json, comparisons))))


def _looks_like_a_pool(text: str) -> bool:
    is_dice = re.fullmatch(r"\s*\d*\s*[x×*]?\s*d\s*\d[^./\\]*", text, re.IGNORECASE)
    return bool(is_dice) and not os.path.exists(text)


def _cost_of_pool(text: str, rules: str | None, reporter: Reporter) -> int:
    from cardgen.api.checking import ruleset_warnings
    from cardgen.api.pricing import price_pool, tidy_pool

    pool, points = tidy_pool(text), None
    with reporter.catching():
        reporter.show(ruleset_warnings(rules))
        points = price_pool(pool, rules)
        if not reporter.is_json:
            say(str(points))
    return reporter.conclude(pool=pool, cost=points)


def _as_json(comparison: "Comparison") -> dict[str, Any]:
    now, before = comparison
    return asdict(now) | ({"before": asdict(before)} if before else {})


def _changed(before: int | None, now: int) -> str:
    return str(now) if before in (None, now) else f"{before} -> {now}"


def _show_crew(comparison: "Comparison") -> None:
    from cardgen.api.price_lists import remarks

    crew, earlier = comparison
    rules = f"{earlier.rules} -> {crew.rules}" if earlier else crew.rules
    say(f"{crew.name} ({rules})", bold=True)
    rows: list[list[object]] = []
    for model, before in comparison.models():
        name = f"{model.count} x {model.name}" if model.count != 1 else model.name
        points = _changed(before.cost if before else None, model.cost)
        note = remarks(model, before), "" if model.legal else "red"
        rows.append([(name, "bold"), "", (points, "bold"), model.rating, note])
        was = {item.label: item.cost for item in before.items} if before else {}
        labels = Counter(item.label for item in model.items)
        for item in model.items:
            shown = _changed(was.get(item.label) if labels[item.label] == 1 else None, item.cost)
            rows.append([f"  {item.label}", item.pool, (shown, "dim")])
    say_table(["Model", "Pool", "Cost", "Rating", ""], rows, right=(2, 3))
    total = f"Total {_changed(earlier.total if earlier else None, crew.total)}"
    if crew.left is not None:
        total += f" of {crew.budget}: {abs(crew.left)} {'left' if crew.left >= 0 else 'over'}"
    if crew.rating is not None:
        total += f". Rating {_changed(earlier.rating if earlier else None, crew.rating)}"
    say(total, bold=True)
    say()


def _show_side_by_side(comparisons: "list[Comparison]") -> None:
    per_table = 4
    for start in range(0, len(comparisons), per_table):
        crews = [each.now for each in comparisons[start : start + per_table]]
        line_ups = ([f"{model.paid:>4} {model.name}" for model in crew.models] for crew in crews)
        rows: list[list[object]] = [["", *row] for row in zip_longest(*line_ups)]
        for label, figures in (
            ("Total", [crew.total for crew in crews]),
            ("Left", [crew.left for crew in crews]),
            ("Rating", [crew.rating for crew in crews]),
        ):
            rows.append([label, *(("" if n is None else f"{n:>4}", "bold") for n in figures)])
        say_table(["", *(crew.name for crew in crews)], rows)
        say()
