"""The keys of crew and collection files."""

from cardgen.diagnostics import NOWHERE, folded
from cardgen.files.formats.ability_keys import ABILITIES
from cardgen.files.formats.action_keys import (
    ATTACKS,
    COST,
    MARKERS,
    MOST_POINTS,
    OF_A_MODEL,
    SPECIALS,
    TRIGGERS,
)
from cardgen.files.formats.common import heading_keys
from cardgen.files.formats.ruleset_keys import CONDITIONS
from cardgen.files.schema.records import Fields, Key, Named, Record
from cardgen.files.schema.shapes import Either, ListOf
from cardgen.files.schema.texts import NAME, TEXT, WORDS, Choices
from cardgen.files.schema.values import (
    BASE,
    COLOUR,
    FLAG,
    POOL,
    Focus,
    checked_by,
    or_none,
    whole,
)
from cardgen.options import CARD_SIZES, FLIPS, LAYOUTS, PAPERS, PARSERS
from cardgen.parts import PARTS
from cardgen.rules.abilities import ABILITY_KEYS
from cardgen.rules.effects import EFFECTS
from cardgen.rules.models import MOST_HITS, MOST_MODELS
from cardgen.rules.pools import MOST_DICE

_HITS = whole(1, MOST_HITS, "too-large")
_SIZE = whole(1, MOST_DICE, "too-large")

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
_MISPLACED_EFFECTS = [folded(effect.key) for effect in EFFECTS if effect.is_often_misplaced]
_STRAYS_IN_A_MODEL = {
    **dict.fromkeys(("physical", "mental"), "Indent it under 'defence'."),
    **dict.fromkeys(
        ("pool", "range", "type", "triggers", "uses", *_MISPLACED_EFFECTS),
        "Indent it under an attack or special.",
    ),
    **{
        folded(each.key): f"It is an ability: write 'abilities: [{each.instead}]'."
        for each in ABILITY_KEYS
        if each.instead
    },
    "actions": "Use 'attacks' and 'specials'. For an extra action, write 'abilities: [Swift]'.",
    "upgrades": "It belongs in a crew. A collection says 'abilities'.",
    "owned": "It belongs in a collection. A crew says 'count'.",
    "count": "It belongs in a crew. A collection says 'owned'.",
}
_MODEL = {
    "name": Key(NAME, "What the model is called."),
    "faction": Key(NAME, "Printed on its card. In a collection, it sets the card's colour."),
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
    "attacks": Key(ATTACKS, "Its attacks. The first is its base attack."),
    "specials": Key(SPECIALS, "Its other actions and rules, rolled or not."),
    "abilities": Key(
        WORDS, "Its abilities, by name, like Armour 2.", ("ability",), offers="abilities"
    ),
    "base": Key(
        BASE, "How wide its base is: 30mm, or 50mm for a swarm, if left out.", usual="30mm"
    ),
    "immune": Key(WORDS, "Conditions that it never takes.", label="Immune to", offers="conditions"),
    "summoned": Key(FLAG, "It has cards, but is not paid for.", label="Summoned: not paid for"),
    "requires": Key(NAME, "The model without which it cannot be hired."),
    "cost": COST,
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
        "upgrades": Key(WORDS, "Abilities added to those that it has.", offers="abilities"),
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
SHELVED = Record(
    "a collection's model",
    {**_MODEL, "owned": Key(whole(0, MOST_MODELS, "too-large"), "How many are on the shelf.")},
    example="'- name: Zed'",
    strays=_STRAYS_IN_A_MODEL,
)
PRINT = Record(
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
        "margin": Key(
            checked_by(PARSERS["margin"], ["10mm"]),
            "From a card to the paper's edge.",
            usual="6.35mm",
        ),
        "low_ink": Key(FLAG, "Drops the fills."),
        "parts": Key(Choices("part", tuple(PARTS), ()), "The parts in the kit.", offers="parts"),
    },
    example="{paper: letter}",
    strays={
        "theme": "It goes at the top, outside 'print'.",
        "models": "Take away its indentation.",
    },
)
_RULES = Key(
    NAME,
    "faux-malifaux (the default), supers, measured, or the path of a ruleset.",
    ("ruleset",),
    usual="faux-malifaux",
    offers="ruleset",
)
_LOOK = {
    "theme": Key(
        NAME,
        "gothic, comic, large-print, or the path of a theme.",
        usual="the rules' own",
        offers="theme",
    ),
    "colour": Key(COLOUR, 'The accent colour: a CSS name, or hex in quotes like "#7a1f2b".'),
    "emblem": Key(_PICTURE, "A picture for cards that have no portrait."),
}
_PRINTING = Key(PRINT, "How the kit is printed, unless a flag or variable says otherwise.")
FACTION = Record(
    "a faction", {key: _LOOK[key] for key in ("colour", "emblem")}, example="{colour: teal}"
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
            "The path of a collection or spreadsheet whose models this crew may use.",
            usual="none",
            offers="collection",
        ),
        "campaign": Key(
            NAME,
            "The path of the campaign whose scars and advances its models carry.",
            usual="none",
            offers="campaign",
        ),
        **_LOOK,
        "text": Key(TEXT, "A few words for the roster.", label="A few words for the roster"),
        "print": _PRINTING,
        "abilities": ABILITIES,
        "triggers": TRIGGERS,
        "conditions": CONDITIONS,
        "markers": MARKERS,
        "models": Key(ListOf(MODEL), "A list of the crew's models."),
    },
    required=("name", "models"),
    strays=OF_A_MODEL,
)
COLLECTION = Record(
    "a collection",
    {
        **heading_keys("collection"),
        "name": Key(NAME, "What the collection is called."),
        "rules": _RULES,
        **_LOOK,
        "text": Key(TEXT, "A few words for the catalogue.", label="A few words for the catalogue"),
        "print": _PRINTING,
        "factions": Key(
            Named(NAME, FACTION, "factions by name, like Harbour: {colour: teal}", Fields(NOWHERE)),
            "The colour and emblem of each faction's cards.",
        ),
        "abilities": ABILITIES,
        "triggers": TRIGGERS,
        "conditions": CONDITIONS,
        "models": Key(ListOf(SHELVED), "A list of the models on the shelf."),
    },
    required=("models",),
)
