"""The abilities and triggers that a file defines by name, and the stock ones."""

from functools import cache
from typing import Any, Literal, NamedTuple

from cardgen.diagnostics import Report, folded
from cardgen.files.disk import Disk, bundled
from cardgen.files.formats.ability_keys import ABILITIES
from cardgen.files.formats.action_keys import TRIGGERS
from cardgen.files.formats.common import open_document
from cardgen.files.schema.records import Fields

Kind = Literal["abilities", "triggers"]


class Definition(NamedTuple):
    name: str
    fields: Fields
    is_stock: bool = False

    @property
    def takes_number(self) -> bool:
        return _mentions_n(self.fields)


def _mentions_n(fields: Fields) -> bool:
    def is_n(key: str, value: Any) -> bool:
        if key == "inflicts":
            return any(word.text.endswith(" n") for word in value)
        if isinstance(value, Fields):
            return _mentions_n(value)
        return "{n}" in value if key == "text" else value in ("n", "-n")

    return any(is_n(key, value) for key, value in fields.values.items())


Definitions = dict[str, Definition]  # by folded name


def definitions_in(fields: Fields, kind: Kind = "abilities") -> Definitions:
    return {folded(name): Definition(name, each) for name, each, _ in fields.get(kind, ())}


@cache
def stock_definitions(kind: Kind = "abilities") -> Definitions:
    report, key = Report(), ABILITIES if kind == "abilities" else TRIGGERS
    root = open_document(Disk().source(bundled("templates") / "stock" / f"{kind}.yaml"), report)
    named = key.shape.read(root.peek(kind) or root, report)
    report.raise_errors()
    return {folded(name): Definition(name, fields, is_stock=True) for name, fields, _ in named}
