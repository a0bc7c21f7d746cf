"""A ruleset's switches, as the Playtest tab offers them. They come from its declarations."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from cardgen.files.editing.plain_data import inline
from cardgen.files.formats.ruleset_keys import RULESET, RULINGS
from cardgen.files.schema.records import Record
from cardgen.loaded import LoadedCrew
from cardgen.web.form import described, label_of

_NO_PART_IN_A_GAME = ("theme", "usual_hits")


def as_line(changes: Sequence[tuple[Sequence[str], str]]) -> str:
    """Values by their paths, as the line of a ruleset that sets them."""
    keys: dict[str, Any] = {}
    for (*outer, last), value in changes:
        within = keys
        for step in outer:
            within = within.setdefault(step, {})
        within[last] = value
    return inline(keys, True)[1:-1]


def switches_view(crew: LoadedCrew) -> dict[str, Any]:
    rules = crew.rules
    in_force = asdict(rules)
    in_force["costs"] |= dict(rules.costs.prices)
    groups = {"Rulings": list(RULINGS), "Prices": ["costs"], "Limits": ["limits"]}
    return {
        "name": rules.name,
        "groups": [
            {"title": title, "switches": list(_switches(RULESET, names, in_force, ()))}
            for title, names in groups.items()
        ],
    }


def _switches(
    record: Record, names: Sequence[str], values: dict[Any, Any], path: tuple[str, ...]
) -> Iterator[dict[str, Any]]:
    for name in names:
        key, value = record.keys[name], values.get(name)
        if isinstance(key.shape, Record):
            inner = {str(each): held for each, held in dict(value or ()).items()}
            yield from _switches(key.shape, list(key.shape.keys), inner, (*path, name))
        elif name not in _NO_PART_IN_A_GAME:
            control = described(key.shape)
            yield {
                "path": [*path, name],
                "label": label_of(record, name),
                "help": key.description,
                "value": _as_typed(value),
                "choices": ["yes", "no"] if isinstance(value, bool) else control.get("choices"),
            }


def _as_typed(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return " to ".join(map(str, value))
    return "" if value is None else value if isinstance(value, str) else f"{float(value):g}"
