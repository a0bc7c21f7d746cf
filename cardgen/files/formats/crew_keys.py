"""The keys of crew and collection files."""

import re

from cardgen.diagnostics import Report
from cardgen.files.formats.common import heading_keys
from cardgen.files.schema.records import Key, Named, Record
from cardgen.files.schema.shapes import Either, ListOf
from cardgen.files.schema.texts import NAME, TEXT, WORDS, Text
from cardgen.files.schema.values import (
    COLOUR,
    FLAG,
    INCHES,
    POOL,
    RANGE,
    Focus,
    checked_by,
    one_of,
    or_none,
    whole,
)
from cardgen.files.syntax.nodes import Node
from cardgen.options import CARD_SIZES, FLIPS, LAYOUTS, PAPERS, PARSERS
from cardgen.rules.models import MOST_HITS, MOST_MODELS
from cardgen.rules.pools import MOST_DICE

MOST_POINTS = 1_000_000

_HITS = whole(1, MOST_HITS, "too-large")
_SIZE = whole(1, MOST_DICE, "too-large")
_COST = Key(
    whole(-MOST_POINTS, MOST_POINTS),
    "Points added, or taken off if negative.",
    label="Extra cost",
    usual="±0",
)
_DAMAGE_TYPE = one_of("type", "physical", "mental")


class _SpecialByName(Text):
    def read(self, node: Node, report: Report) -> str:
        name = super().read(node, report)
        if re.search(r"\b\d*d\d+\b", name, re.IGNORECASE):
            raise SPECIAL.mismatch(node)  # A pool inside a name would not be paid for.
        return name


_PICTURE = Either(
    NAME,
    Record(
        "a picture",
        {
            "file": Key(
                NAME, "The path of a JPEG, PNG, WebP, AVIF or HEIC file.", ("path", "image")
            ),
            "focus": Key(
                Focus(), "The point to keep in view: top, or 50% 20%.", label="Keep in view"
            ),
        },
        required=("file",),
        short_key="file",
    ),
)
_TRACK = Record(
    "a track",
    {
        "hits": Key(_HITS, "Hit points, like 10."),
        "staggered_at": Key(
            _HITS,
            "The damage that staggers; half, rounded up, if left out.",
            label="Staggers at",
            usual="half",
        ),
    },
    required=("hits",),
    short_key="hits",
)
_SPLIT = Record(
    "a split defence",
    {
        "close": Key(POOL, "The pool against close attacks, like 3d10."),
        "ranged": Key(POOL, "The pool against ranged attacks, like 2d8.", ("range",)),
    },
    required=("close", "ranged"),
)
DEFENCE = Record(
    "'defence'",
    {
        "physical": Key(Either(POOL, _SPLIT), "A pool like 3d8, or {close: 3d8, ranged: 2d8}."),
        "mental": Key(Either(or_none(POOL), _SPLIT), "The same, against mental attacks."),
    },
    required=("physical",),
    example="{physical: 3d8, mental: 2d10}",
    strays=dict.fromkeys(("close", "ranged"), "Indent it under 'physical' or 'mental'."),
)
_OF_A_MODEL = dict.fromkeys(
    ("body", "mind", "minions", "swarm", "move", "defence", "attacks", "specials", "leader"),
    "It belongs to a model: check the indentation here and just above.",
)
_STRAYS_IN_A_MODEL = {
    **dict.fromkeys(("physical", "mental"), "Indent it under 'defence'."),
    **dict.fromkeys(("pool", "range", "inflicts", "type"), "Indent it under an attack or special."),
    "owned": "It belongs in a collection. A crew says 'count'.",
    "count": "It belongs in a crew. A collection says 'owned'.",
}
_ACTION = {
    "name": Key(NAME, "What the action is called."),
    "pool": Key(POOL, "The dice rolled, like 3d10, or 3d10x2 with a multiplier."),
    "text": Key(TEXT, "Rules text.", label="Rules text"),
    "cost": _COST,
    "range": Key(RANGE, "Inches, or close (the default).", usual="close"),
    "inflicts": Key(WORDS, "Conditions inflicted when it succeeds.", offers="conditions"),
    "fixed": Key(
        FLAG, "On a team or swarm: the pool keeps the Strength written.", label="Fixed Strength"
    ),
}
ATTACK = Record(
    "an attack",
    {
        **_ACTION,
        "type": Key(
            _DAMAGE_TYPE, "physical (the default) hits body; mental hits mind.", usual="physical"
        ),
        "reach": Key(INCHES, "How far a close attack reaches, if not 1 inch.", usual="1"),
        "damage": Key(
            FLAG,
            "false for an attack that only inflicts, or does what its text says.",
            label="Does damage",
            usual=True,
        ),
    },
    required=("name", "pool"),
    example="{name: Sabre, pool: 3d10}",
    strays=_OF_A_MODEL,
)
SPECIAL = Record(
    "a special",
    {
        **_ACTION,
        "difficulty": Key(whole(0, 100), "The number to beat.", usual="opposed"),
        "successes": Key(
            whole(1, MOST_DICE), "The wins needed; 1 if left out.", label="Wins needed", usual="1"
        ),
        "defends": Key(_DAMAGE_TYPE, "The base defence that it can stand in for.", usual="no"),
    },
    required=("name",),
    short_key="name",
    example="{name: Rally, pool: 2d10, text: What it does}",
    strays=_OF_A_MODEL,
)
_MODEL = {
    "name": Key(NAME, "What the model is called."),
    "leader": Key(FLAG, "Whether it leads the crew."),
    "keywords": Key(WORDS, "Words printed under its name."),
    "body": Key(Either(_HITS, _TRACK), "A character's physical hit points."),
    "mind": Key(Either(or_none(_HITS), _TRACK), "A character's mental hit points, or none."),
    "minions": Key(_SIZE, "In place of body and mind: the figures in a team.", label="Figures"),
    "swarm": Key(
        _SIZE, "In place of body and mind: a swarm's Strength points.", label="Strength points"
    ),
    "move": Key(
        Either(or_none(POOL), Named(NAME, POOL, "pools by name")),
        "A pool like 2d8, named pools like {walk: 2d6, fly: 2d20}, or none.",
    ),
    "defence": Key(DEFENCE, "Its defences, like {physical: 3d8, mental: 2d10}.", ("defences",)),
    "attacks": Key(ListOf(ATTACK), "Its attacks. The first is its base attack."),
    "specials": Key(
        ListOf(Either(_SpecialByName(is_name=True), SPECIAL)), "Its other abilities, rolled or not."
    ),
    "immune": Key(WORDS, "Conditions that it never takes.", label="Immune to", offers="conditions"),
    "summoned": Key(FLAG, "It has cards, but is not paid for.", label="Summoned: not paid for"),
    "cost": _COST,
    "portrait": Key(_PICTURE, "A picture for its card."),
    "text": Key(TEXT, "Flavour text.", label="Flavour text"),
}
MODEL = Record(
    "a model",
    {
        **_MODEL,
        "count": Key(
            whole(1, MOST_MODELS, "too-large"), "Fields that many, on numbered cards.", usual="1"
        ),
        "use": Key(
            NAME,
            "A model of the collection. Any other key here replaces that key whole.",
            label="From the collection",
            offers="shelf",
        ),
    },
    example="'- name: Zed', or '- use: Zed' for one from a collection",
    strays=_STRAYS_IN_A_MODEL,
)
_SHELVED = Record(
    "a collection's model",
    {**_MODEL, "owned": Key(whole(0, MOST_MODELS, "too-large"), "How many are on the shelf.")},
    example="'- name: Zed'",
    strays=_STRAYS_IN_A_MODEL,
)
_PRINT = Record(
    "'print'",
    {
        "paper": Key(checked_by(PARSERS["paper"], PAPERS), "The paper, by name or as WxHmm."),
        "card_size": Key(checked_by(PARSERS["card_size"], CARD_SIZES), "One size for all cards."),
        "layout": Key(checked_by(PARSERS["layout"], LAYOUTS), "How cards lie on pages."),
        "flip": Key(checked_by(PARSERS["flip"], FLIPS), "The edge that duplex pages turn on."),
        "back_offset": Key(
            checked_by(PARSERS["back_offset"], ["0,0"]), "Mm right, and down.", usual="0,0"
        ),
        "bleed": Key(
            checked_by(PARSERS["bleed"], ["3mm"]), "Background beyond the trim.", usual="0"
        ),
        "low_ink": Key(FLAG, "Drops the fills."),
    },
    example="{paper: letter}",
    strays={
        "theme": "It goes at the top, outside 'print'.",
        "models": "Take away its indentation.",
    },
)
_RULES = Key(
    NAME,
    "faux-malifaux (the default), supers, or the path of a ruleset.",
    ("ruleset",),
    usual="faux-malifaux",
    offers="ruleset",
)

CREW = Record(
    "a crew",
    {
        **heading_keys("crew"),
        "name": Key(NAME, "What the crew is called.", label="Crew name"),
        "budget": Key(whole(0, 10 * MOST_POINTS), "The points that it may spend.", usual="none"),
        "rules": _RULES,
        "collection": Key(
            NAME,
            "The path of a file whose models this crew may use.",
            usual="none",
            offers="collection",
        ),
        "theme": Key(
            NAME, "gothic, comic, or the path of a theme.", usual="the rules' own", offers="theme"
        ),
        "colour": Key(COLOUR, 'The accent colour: a CSS name, or hex in quotes like "#7a1f2b".'),
        "emblem": Key(_PICTURE, "A picture for cards that have no portrait."),
        "text": Key(TEXT, "A few words for the roster.", label="A few words for the roster"),
        "print": Key(_PRINT, "How the kit is printed, unless a flag or variable says otherwise."),
        "models": Key(ListOf(MODEL), "A list of the crew's models."),
    },
    required=("name", "models"),
    strays=_OF_A_MODEL,
)
COLLECTION = Record(
    "a collection",
    {
        **heading_keys("collection"),
        "name": Key(NAME, "What the collection is called."),
        "rules": _RULES,
        "text": Key(TEXT, "A note to yourself."),
        "models": Key(ListOf(_SHELVED), "A list of the models on the shelf."),
    },
    required=("models",),
)
