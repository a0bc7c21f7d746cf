"""The keys of a conversion, which turns another game's columns into cardgen's."""

import re

from cardgen.diagnostics import Report, folded
from cardgen.files.formats.ability_keys import ABILITY
from cardgen.files.formats.action_keys import TRIGGER
from cardgen.files.formats.common import heading_keys
from cardgen.files.schema.records import Key, Named, Record
from cardgen.files.schema.shapes import Either, ListOf, Schema, Shape
from cardgen.files.schema.texts import NAME, TEXT, WORDS
from cardgen.files.schema.values import whole, with_plain_signs
from cardgen.files.syntax.nodes import Node, Scalar


class _AsTyped(Shape):
    """Kept as a node, so that it can be put in a collection. Keys are checked at once."""

    def __init__(self, shape: Shape) -> None:
        self._shape = shape

    def read(self, node: Node, report: Report) -> Node:
        (NAME if isinstance(node, Scalar) else self._shape).read(node, report)
        return node

    def schema(self) -> Schema:
        return self._shape.schema()


def row_key(text: str) -> float | str:
    """The number or the word that a table's row stands for. A minus is no mere hyphen here."""
    text = with_plain_signs(text.strip())
    if re.fullmatch(r"[-+]?[0-9]{1,9}(?:\.[0-9]{1,9})?", text):
        return float(text)
    return folded(re.sub("^-|-$", "−", text))


_NUMBER = whole(-1000, 1000)
_CELLS = Named(NAME, NAME, "values by heading, like {Attack n reach: 2}", empty="")
_TABLE = Named(NAME, Either(NAME, _CELLS), "a table, like {1: 2d6, 3: 3d8}", empty="", fold=row_key)
_COLUMN = Record(
    "a column",
    {
        "to": Key(WORDS, "The heading of cardgen's that it fills, or several."),
        "by": Key(Either(NAME, _TABLE), "A table, or the name of one under 'tables'."),
        "also": Key(WORDS, "Other spellings of its heading."),
        "usual": Key(_NUMBER, "The number to assume if the cell is empty, or says X."),
        "weights": Key(
            ListOf(whole(0, 1000)), "How much each number of a track like 2/3/5 counts."
        ),
        "prefixes": Key(
            Named(NAME, _CELLS, "prefixes, like Sh: {Attack n range: 10}"),
            "What the letters before a number give, unless a later column says otherwise.",
        ),
        "suffixes": Key(
            Named(NAME, _CELLS, "suffixes, like b: {Attack n blast: 2}"),
            "What the letters after a number give.",
        ),
        "example": Key(NAME, "What the empty sheet shows in its example row."),
        "text": Key(TEXT, "A few words on what to type."),
    },
    required=("to",),
    example="{to: Physical, by: dice}",
    short_key="to",
)
_SUM = Record(
    "a sum",
    {
        "of": Key(WORDS, "The columns whose numbers are added. The first must be filled in."),
        "plus": Key(_NUMBER, "A number to add, or to take off if negative."),
        "least": Key(_NUMBER, "The lowest result."),
        "most": Key(_NUMBER, "The highest result."),
    },
    required=("of",),
    example="{of: [Health, Will], plus: -5}",
)
CONVERSION = Record(
    "a conversion",
    {
        **heading_keys("conversion"),
        "name": Key(NAME, "What the other game is called."),
        "tables": Key(
            Named(NAME, _TABLE, "tables by name, like dice: {1: 2d6, 3: 3d8}"),
            "Tables that several columns share. A number takes the row at or below it.",
        ),
        "columns": Key(
            Named(NAME, Either(WORDS, _COLUMN), "headings, like Life: Body"),
            "What each of the other game's headings becomes.",
        ),
        "sums": Key(
            Named(NAME, _SUM, "headings, like Mind: {of: [Health, Will]}"),
            "Headings of cardgen's that are filled by adding up several columns.",
        ),
        "abilities": Key(
            Named(NAME, _AsTyped(ABILITY), "abilities, like Plated: Armour n"),
            "What each of the other game's abilities becomes: one of ours, or a definition.",
        ),
        "triggers": Key(
            Named(NAME, _AsTyped(TRIGGER), "triggers, like Gore: on 2 wins damage 1"),
            "What each of the other game's triggers becomes: one of ours, or a definition.",
        ),
    },
)
