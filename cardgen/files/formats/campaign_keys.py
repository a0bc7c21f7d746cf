"""The keys of campaign files."""

import re
from contextlib import suppress
from datetime import date, datetime

from cardgen.diagnostics import BadValue, Report, quoted
from cardgen.files.formats.action_keys import MOST_POINTS
from cardgen.files.formats.common import heading_keys
from cardgen.files.schema.records import Key, Record, entries
from cardgen.files.schema.shapes import ListOf, Schema, Shape, Value, attempt
from cardgen.files.schema.texts import NAME, WORDS
from cardgen.files.schema.values import FLAG, whole
from cardgen.files.syntax.nodes import Keys, Node, Scalar, is_empty
from cardgen.rules.campaigns import MarkChange, Named

HIGHEST_SCORE = 10 * MOST_POINTS
_DATE_FORMS = "%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"
_NO_PART_OF_THE_DAY = re.compile(r"[T ][0-9]{1,2}:.*|(?<=[0-9])(?:st|nd|rd|th)\b")
_SHARE = re.compile(r"([0-9]{0,3}[.,][0-9]{1,20}|[0-9]{1,3}) ?(%?)")


def parse_date(text: str) -> date:
    """Any usual spelling will do, unless it is another day in another country, as 9/1/2027 is."""
    with suppress(ValueError):
        return date.fromisoformat(text)  # This is far quicker, and is how cardgen writes them.
    words = re.findall(r"[0-9]+|[^\W\d]+", _NO_PART_OF_THE_DAY.sub("", text[:60]))
    found = set()
    for form in _DATE_FORMS:
        with suppress(ValueError):
            found.add(datetime.strptime(" ".join(words), form).date())
            if form.startswith("%Y"):
                break
    if len(found) == 1:
        return found.pop()
    cause = "could be either of two days" if found else "is not a date"
    hint = "Write the year, the month and the day, like 2027-01-09."
    raise BadValue("bad-date", f"{quoted(text)} {cause}", hint)


def _share(node: Scalar) -> float:
    if match := _SHARE.fullmatch(node.text.strip()):
        number = float(match[1].replace(",", "."))
        is_fraction = not (match[2] or match[1].isdigit()) and number <= 1
        if number <= 100:
            return number if is_fraction else number / 100
    message = f"{quoted(node.text)} is not a share from 0% to 100%"
    raise BadValue("bad-number", message, "Write it like 55%.")


class _Marks(Shape):
    """Each model's name, with one mark or a list of them."""

    expected, example = "marks by model", "{Peat Hulk: Limping}"

    def read(self, node: Node, report: Report) -> list[MarkChange]:
        if not isinstance(node, Keys):
            raise self.mismatch(node)
        return [
            MarkChange(Named(name, key), Named(*word))
            for key, value in entries(node, report)
            if (name := attempt(NAME, key, report)) and not is_empty(value)
            for word in attempt(WORDS, value, report) or ()
        ]

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": WORDS.schema()}


SIDE = Record(
    "a side",
    {
        "crew": Key(NAME, "The path of the crew's file."),
        "score": Key(whole(0, HIGHEST_SCORE), "What it scored, like 5."),
        "won": Key(FLAG, "true for the winner, if the scores are level."),
        "out": Key(WORDS, "Its models that went Out."),
        "gains": Key(_Marks(), "The scars and advances that its models gained."),
        "loses": Key(_Marks(), "Those that they lost, such as a scar that healed."),
    },
    required=("crew", "score"),
    example="{crew: fen.yaml, score: 5}",
    strays=dict.fromkeys(("date", "scenario", "forecast"), "Line it up with 'sides'."),
)
GAME = Record(
    "a game",
    {
        # A date has no type here, since editors differ on whether YAML makes it text.
        "date": Key(
            Value(lambda node: parse_date(node.text), "a date", {"format": "date"}),
            "When it was played, like 2027-01-09.",
        ),
        "scenario": Key(NAME, "A stock scenario, the path of one, or any name."),
        "forecast": Key(
            Value(_share, "a share", {"type": ["string", "number"], "examples": ["55%"]}),
            "The first side's expected score before the game, like 55%.",
        ),
        "sides": Key(ListOf(SIDE), "The two crews, each like {crew: fen.yaml, score: 5}."),
    },
    required=("sides",),
    example="'- sides: [{crew: fen.yaml, score: 5}, {crew: excise.yaml, score: 3}]'",
    strays=dict.fromkeys(SIDE.keys, "It belongs to one of the game's 'sides'."),
)
CAMPAIGN = Record(
    "a campaign",
    {
        **heading_keys("campaign"),
        "name": Key(NAME, "What the campaign is called."),
        "scars": Key(WORDS, "Four abilities: the scars for spades, hearts, diamonds and clubs."),
        "advances": Key(WORDS, "The abilities that a model may take as an advance."),
        "games": Key(ListOf(GAME), "The games that were played, oldest first."),
    },
    strays={
        **dict.fromkeys(GAME.keys, "Indent it under a game, in 'games'."),
        "crews": "A crew joins with a line in its own file, like 'campaign: winter.yaml'.",
        "abilities": "Define abilities in the crews' ruleset, or in each crew.",
    },
)
