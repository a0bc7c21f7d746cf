"""Theme files: reading them, and laying one over another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from cardgen.diagnostics import BadValue, Place, Report, choose, listed, quoted, refusal, suggestion
from cardgen.files.disk import Disk, beside, bundled
from cardgen.files.formats.common import (
    built_in_named,
    open_document,
    or_report,
)
from cardgen.files.formats.kinds import read_chain
from cardgen.files.formats.theme_keys import CARDS, FONTS, THEME
from cardgen.files.formats.theme_keys import THEMES as THEMES
from cardgen.files.schema.records import Fields
from cardgen.parts import BlockSlot
from cardgen.theme import PLACEHOLDER, FontFile, Theme


def read_theme(name: str, named_at: Place | None, disk: Disk, report: Report) -> Theme | None:
    """A built-in by name, or a file. `None` if it has mistakes."""
    errors_before = report.errors_met
    base, layers = read_chain(name, named_at, "theme", THEMES, disk, report)
    theme = built_in_theme(base)
    for layer in layers:
        theme = _laid_over(theme, layer, disk, report)
    # A copy of a built-in theme repeats its sizes, and must print as that theme does.
    if layers and all(theme.sizes != built_in_theme(each).sizes for each in THEMES):
        theme = replace(theme, has_own_sizes=True)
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
    faces = {role: font(fonts.get(role), fonts.place(role)) for role in FONTS if fonts.get(role)}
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
    slots = CARDS[card]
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
