"""The keys of a scenario."""

import re

from cardgen.diagnostics import BadValue, Report, quoted
from cardgen.files.formats.common import heading_keys
from cardgen.files.formats.ruleset_keys import RULESET
from cardgen.files.schema.records import Key, Record
from cardgen.files.schema.shapes import ListOf, Schema, Shape, Value
from cardgen.files.schema.texts import NAME, TEXT
from cardgen.files.schema.values import one_of, whole
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar
from cardgen.rules.scenarios import AIMS
from cardgen.rules.zones import SETUPS

SIDES = ("first", "second")


def _share(text: str) -> float:
    match = re.fullmatch(r"([+-]?[0-9]{1,6}(?:[.,][0-9]{1,6})?) ?(%?)", text.strip())
    number = float(match[1].replace(",", ".")) if match else 0
    # A bare 0.5 may mean a half, or half of one per cent.
    if not match or (0 < number <= 1 and not match[2]):
        raise BadValue("bad-number", f"{quoted(text)} is not a percentage", "Write it like 50%.")
    return number / 100


def _step(node: Scalar) -> float:
    if 0.01 <= (share := _share(node.text)) <= 1:
        return share
    message = f"{quoted(node.text)} is not a share of a crew"
    raise BadValue("out-of-range", message, "Use 1% to 100%.")


_PERCENTAGE: Schema = {"type": ["string", "number"], "examples": ["20%"]}


class _Spot(Shape):
    """A point on the table, as shares across and up."""

    expected = "two percentages, across and up"
    example = "[50%, 25%]"

    def read(self, node: Node, report: Report) -> tuple[float, float]:
        if isinstance(node, Keys):
            raise self.mismatch(node)
        parts = node.children if isinstance(node, Items) else [node]
        texts = [NAME.read(part, report) for part in parts]
        if len(texts) == 1:
            texts = re.split(r", ?| (?!%)", texts[0])
        if len(texts) != 2:
            message = f"'at' needs {self.expected}"
            raise BadValue("wrong-type", message, f"Write it like {self.example}.")
        across, up = map(_share, texts)
        if not (0 <= across <= 1 and 0 <= up <= 1):
            message = f"{across * 100:g}% across and {up * 100:g}% up is off the table"
            raise BadValue("out-of-range", message, "Use 0% to 100%. The centre is [50%, 50%].")
        return across, up

    def schema(self) -> Schema:
        pair = {"type": "array", "items": _PERCENTAGE, "minItems": 2, "maxItems": 2}
        return {"anyOf": [pair, {"type": "string"}]}


_OBJECTIVE = Record(
    "an objective",
    {
        "name": Key(NAME, "What it is called, on the map and on its token."),
        "at": Key(_Spot(), "Percentages across and up the table, from the first side's edge."),
    },
    required=("at",),
    example="{name: Well, at: [50%, 50%]}",
)
_AWARD = Record(
    "a way to score",
    {
        "for": Key(one_of("way to score", *AIMS), "What scores."),
        "points": Key(whole(1, 100), "What it is worth each time. By default, 1."),
        "side": Key(one_of("side", *SIDES), "The only side that scores it. By default, both do."),
        "from_round": Key(whole(1, 1000), "For holding: the first round that scores, usually 2."),
        "difficulty": Key(whole(1, 100), "For working: the difficulty of the test, usually 5."),
        "wins": Key(whole(1, 100), "For working: the wins that finish an objective, usually 3."),
        "each": Key(
            Value(_step, "a percentage", _PERCENTAGE),
            "For out: the share of the other crew that scores once, usually 20%.",
        ),
        "text": Key(TEXT, "In place of 'for': a rule of your own, which no forecast plays."),
    },
    example="{for: holding, points: 1}",
)
SCENARIO = Record(
    "a scenario",
    {
        **heading_keys("scenario"),
        "name": Key(NAME, "Its title."),
        "text": Key(TEXT, "A few words of story."),
        "rounds": Key(RULESET.keys["rounds"].shape, "How many rounds, in place of the ruleset's."),
        "setup": Key(one_of("set-up", *SETUPS), "Where the crews start. By default, edges."),
        "objectives": Key(ListOf(_OBJECTIVE), "Points on the table to play for."),
        "scoring": Key(ListOf(_AWARD), "The ways to score."),
    },
    required=("scoring",),
    strays=dict.fromkeys(("gap", "table"), "It belongs in a ruleset."),
)
