"""Theme files: their format, and laying one over another."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from cardgen.diagnostics import BadValue, Place, Report, choose, listed, quoted, refusal, suggestion
from cardgen.files.disk import Disk, beside, bundled
from cardgen.files.formats.common import (
    built_in_named,
    heading_keys,
    open_document,
    or_report,
    read_chain,
)
from cardgen.files.schema.records import Fields, Key, Named, Record
from cardgen.files.schema.texts import NAME, WORDS, Text, Word
from cardgen.files.schema.values import COLOUR, checked_by, one_of, type_size
from cardgen.files.syntax.nodes import Node
from cardgen.parts import PARTS, BlockSlot
from cardgen.theme import PLACEHOLDER, SMALLEST_TYPE, FontFile, Theme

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
_FONTS = {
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
_CARDS = {name: part.blocks for name, part in PARTS.items() if part.blocks}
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
                    **{
                        name: Key(NAME, f"{use} {_BUNDLED_OR_PATH}") for name, use in _FONTS.items()
                    },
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
                    for card, blocks in _CARDS.items()
                },
            ),
            "Each card's blocks, from top to bottom.",
        ),
        "reference": Key(NAME, "The path of a template for the reference sheet's text."),
    },
)


def read_theme(name: str, named_at: Place | None, disk: Disk, report: Report) -> Theme | None:
    """A built-in by name, or a file. `None` if it has mistakes."""
    errors_before = report.errors_met
    base, layers = read_chain(name, named_at, "theme", THEME, THEMES, disk, report)
    theme = built_in_theme(base)
    for layer in layers:
        theme = _laid_over(theme, layer, disk, report)
    return theme if report.errors_met == errors_before else None


@cache
def built_in_theme(name: str) -> Theme:
    report, disk = Report(), Disk()
    source = disk.source(bundled("templates") / "themes" / f"{name}.yaml")
    layer = THEME.read(open_document(source, report), report)
    base = built_in_theme(layer.get("extends")) if layer.given("extends") else None
    theme = _laid_over(base, layer, disk, report)
    report.raise_errors()
    return theme


def _laid_over(base: Theme | None, layer: Fields, disk: Disk, report: Report) -> Theme:
    def section(key: str) -> Fields:
        fields: Fields = layer.get(key, Fields(layer.at))
        return fields

    def merged(key: str, changes: Mapping[str, Any]) -> dict[str, Any]:
        return {**getattr(base, key, {}), **changes}

    def font(name: str, place: Place) -> FontFile | None:
        return or_report(report, partial(_font, name, place, disk))

    fonts, cards = section("fonts"), section("cards")
    faces = {role: font(fonts.get(role), fonts.place(role)) for role in _FONTS if fonts.get(role)}
    fallbacks = [font(*word) for word in fonts.get("fallback", ())]
    reference = (
        base.reference if base else Place(disk.source(bundled("templates") / "reference.j2"))
    )
    if template := layer.get("reference"):
        place = layer.place("reference")
        source = or_report(report, lambda: disk.source(beside(place, template), place))
        reference = Place(source) if source else reference
    return Theme(
        name=layer.get("name", Path(layer.at.source.name).stem),
        style=layer.get("style", base.style if base else ""),
        language=layer.get("language", base.language if base else "en"),
        colours=merged("colours", section("colours").values),
        fonts=merged("fonts", faces),
        fallbacks=(*filter(None, fallbacks), *(base.fallbacks if base else ())),
        sizes=merged("sizes", section("sizes").values),
        labels=merged("labels", _labels(layer, base, report)),
        cards=merged("cards", {card: _blocks(card, cards, report) for card in cards.values}),
        reference=reference,
    )


def _font(name: str, place: Place, disk: Disk) -> FontFile:
    if Path(name).suffix:
        path = beside(place, name)
        data = disk.read(path, place)
        return FontFile(path.name, disk.digests[str(path)], data, place)
    known = sorted(path.stem for path in bundled("fonts").glob("*.ttf"))
    if not (match := built_in_named(name, known)):
        hint = f"{suggestion(name, known)} For a font of your own, give its file: fonts/Mine.ttf."
        raise refusal(place, "unknown-name", f"there is no bundled font {quoted(name)}", hint)
    return FontFile(match, match, (bundled("fonts") / f"{match}.ttf").read_bytes(), place)


def _labels(layer: Fields, base: Theme | None, report: Report) -> dict[str, str]:
    if base is None:
        return {name: word.text for name, word, _ in layer.get("labels")}
    labels = {}
    for name, word, place in layer.get("labels", ()):
        try:
            label = choose(name, base.labels, "label", "unknown-key")
        except BadValue as bad:
            report.reject(place, bad)
            continue
        offered = PLACEHOLDER.findall(built_in_theme(THEMES[0]).labels[label])
        for unknown in sorted(set(PLACEHOLDER.findall(word.text)) - set(offered)):
            hint = suggestion(unknown, offered) or "This label takes none."
            message = f"the label '{label}' has no placeholder {quoted(unknown)}"
            report.error(word.place, "unknown-name", message, hint)
        labels[label] = word.text
    return labels


def _blocks(card: str, cards: Fields, report: Report) -> tuple[str, ...]:
    slots = _CARDS[card]
    order: list[str] = []
    errors_before = report.errors_met
    for text, place in cards.get(card):
        try:
            block = choose(text, (slot.name for slot in slots), "block", "unknown-name")
        except BadValue as bad:
            report.reject(place, bad)
            continue
        if block in order:
            report.error(place, "repeated-name", f"'{block}' is listed twice", "Remove one.")
        order.append(block)
    lost = [name for name, if_unlisted in slots if if_unlisted == "error" and name not in order]
    if lost and report.errors_met == errors_before:
        message = f"the card would lose its {listed(lost, 'and')}"
        hint = "List every block that holds rules, in any order."
        report.error(cards.place(card), "missing-key", message, hint)
    return with_unlisted_blocks(order, slots)


def with_unlisted_blocks(listed_blocks: list[str], slots: Sequence[BlockSlot]) -> tuple[str, ...]:
    """A block that a theme does not know of goes after the one that it usually follows."""
    order, position = list(listed_blocks), 0
    for name, if_unlisted in slots:
        if name not in order and if_unlisted == "usual place":
            order.insert(position, name)
        if name in order:
            position = order.index(name) + 1
    return tuple(order)
