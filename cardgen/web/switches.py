"""A ruleset's switches, as the Playtest tab offers them. They come from its declarations."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from cardgen.diagnostics import listed
from cardgen.files.editing.plain_data import inline
from cardgen.files.formats.ruleset_keys import RULESET, RULINGS
from cardgen.files.schema.records import Record
from cardgen.loaded import LoadedCrew
from cardgen.web.form import described, label_of

_NO_PART_IN_A_GAME = ("theme", "usual_hits")
# A ruleset's own words are short, and mean nothing to somebody who has not read the manual.
_LABELS = {
    "tie": "Equal highest dice",
    "test": "A test’s die must",
    "movement": "A move is",
    "stacking": "Staggered and Stunned",
    "damage": "Damage goes on",
    "winning": "A model put Out scores",
}
_CHOICES = {
    ("tie", "one"): "more of them scores 1 win",
    ("tie", "surplus"): "each extra one scores a win",
    ("tie", "none"): "nobody scores",
    ("test", "above"): "beat the difficulty",
    ("test", "meet"): "equal or beat the difficulty",
    ("movement", "highest"): "the highest die",
    ("movement", "sum"): "all the dice added up",
    ("stacking", "all"): "no die counts",
    ("stacking", "worst"): "odd dice still count",
    ("damage", "hits"): "hit points",
    ("damage", "scale"): "the damage scale",
    ("winning", "share"): "its share of its crew",
    ("winning", "points"): "its cost in points",
}

Changes = Sequence[tuple[Sequence[str], str]]


def in_words(changes: Changes) -> str:
    said = []
    for path, value in changes:
        shape, label = RULESET, ""
        for step in path:
            if step not in shape.keys:  # The playtest refuses it.
                break
            label = _label(shape, step)
            shape = inner if isinstance(inner := shape.keys[step].shape, Record) else shape
        kind = {"costs": " (price)", "limits": " (limit)"}.get(path[0], "")
        said.append(f"“{label}{kind}: {_CHOICES.get((path[0], value), value)}”")
    return listed(said, "and")


def _label(record: Record, name: str) -> str:
    return _LABELS[name] if record is RULESET and name in _LABELS else label_of(record, name)


def as_line(changes: Changes) -> str:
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
            named = described(key.shape).get("choices", ())
            choices = ("yes", "no") if isinstance(value, bool) else named
            yield {
                "path": [*path, name],
                "label": _label(record, name),
                "help": key.description,
                "value": _as_typed(value),
                "choices": [(each, _CHOICES.get((name, each), each)) for each in choices],
            }


def _as_typed(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return " to ".join(map(str, value))
    return "" if value is None else value if isinstance(value, str) else f"{float(value):g}"
