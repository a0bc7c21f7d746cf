"""The keys of theme files."""

import re
from typing import Any

from cardgen.diagnostics import BadValue, Report, listed, quoted
from cardgen.files.formats.common import (
    heading_keys,
)
from cardgen.files.schema.records import Key, Named, Record
from cardgen.files.schema.texts import NAME, WORDS, Text, Word
from cardgen.files.schema.values import COLOUR, checked_by, one_of, type_size
from cardgen.files.syntax.nodes import Node
from cardgen.parts import PARTS
from cardgen.theme import SMALLEST_TYPE

THEMES = ("gothic", "comic", "large-print")

_COLOURS = {
    "accent": "Banners and headings, unless the crew has a colour.",
    "trim": "Ornament.",
    "ink": "Text.",
    "muted": "Secondary text.",
    "paper": "The background of cards.",
    "panel": "Tinted areas.",
    "body": "The body track.",
    "mind": "The mind track.",
    "red_suit": "Hearts and diamonds.",
    "black_suit": "Spades and clubs.",
    **{f"d{die}": f"The d{die}." for die in (4, 6, 8, 10, 12, 16, 20)},
}
FONTS = {
    "title": "Names on banners.",
    "heading": "Section headings.",
    "text": "Running text.",
    "bold": "Action names and numbers.",
    "italic": "Details and flavour text.",
}
_SIZES = {
    "title": (30, "A card's name."),
    "heading": (14, "Section headings."),
    "action": (14, "The names of actions and conditions."),
    "text": (14, "Rules text."),
    "small": (12, "Labels and details."),
    "smallest": (12, "Nothing is printed smaller. Dice and tokens grow to match."),
}
CARDS = {name: part.blocks for name, part in PARTS.items() if part.blocks}
_BUNDLED_OR_PATH = "A bundled font's name, or the path of a TrueType file."


def _language(text: str) -> None:
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*", text):
        raise BadValue(
            "bad-choice", f"{quoted(text)} is not a language code", "Write en, or pt-BR."
        )


class _Placed(Text):
    def read(self, node: Node, report: Report) -> Any:
        return Word(super().read(node, report), node)


THEME = Record(
    "a theme",
    {
        **heading_keys("theme"),
        "name": Key(NAME, "What the theme is called."),
        "extends": Key(NAME, "gothic (the default), comic, large-print, or the path of a theme."),
        "style": Key(one_of("style", "gothic", "comic"), "The family of ornament."),
        "language": Key(checked_by(_language, ["en", "fr"]), "The language of its words."),
        "colours": Key(
            Record("'colours'", {name: Key(COLOUR, use) for name, use in _COLOURS.items()}),
            "Hex colours in quotes, or CSS names.",
        ),
        "fonts": Key(
            Record(
                "'fonts'",
                {
                    **{name: Key(NAME, f"{use} {_BUNDLED_OR_PATH}") for name, use in FONTS.items()},
                    "fallback": Key(WORDS, "Fonts for characters the others lack.", ("fallbacks",)),
                },
            ),
            "The typefaces.",
        ),
        "sizes": Key(
            Record(
                "'sizes'",
                {
                    name: Key(type_size(SMALLEST_TYPE, most), use)
                    for name, (most, use) in _SIZES.items()
                },
            ),
            "Type sizes in points. A crowded card steps down from them, never below 8.",
        ),
        "labels": Key(Named(NAME, _Placed(), "labels by name"), "The words printed on the kit."),
        "cards": Key(
            Record(
                "'cards'",
                {
                    card: Key(
                        WORDS, f"The order of {listed((each.name for each in blocks), 'and')}."
                    )
                    for card, blocks in CARDS.items()
                },
            ),
            "Each card's blocks, from top to bottom.",
        ),
        "reference": Key(NAME, "The path of a template for the reference sheet's text."),
    },
)
