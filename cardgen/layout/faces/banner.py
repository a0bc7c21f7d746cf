"""The banner across the top of a card or page."""

from typing import NamedTuple

from cardgen.layout.frame import Frame, Group, Item
from cardgen.layout.look import Look
from cardgen.layout.text.styles import Style
from cardgen.pieces.content import SEPARATOR
from cardgen.theme import SMALLEST_TYPE

_BADGE = 33.0
_BESIDE_INSET = 5.0
_INSET_OVERHANG = 2.0  # into the banner's foot, which text must leave clear
_SMALLEST_TITLE = 10.0
_TITLE_LEADING = 1.04
_TITLE_BASELINE = 0.76
_LEAN = 0.12  # of the type size: the room left at the end of a title for a slanted letter


class Banner(NamedTuple):
    """`overflow` is text that did not fit here, and has to be printed below."""

    frame: Frame
    overflow: tuple[str, ...]


def fit_title(
    text: str, style: Style, width: float, height: float
) -> tuple[Style, list[str], bool]:
    """The largest setting that fits the box, and whether that is the whole text."""
    smallest = min(_SMALLEST_TITLE, style.size)
    one_line = style.shrunk_to(text, width, max(style.size * 0.72, smallest))
    if one_line.width(text) <= width + 1e-6:
        return one_line, [text], True
    longest_word = max(text.split(" "), key=len)
    size = min(style.size * 0.8, style.shrunk_to(longest_word, width, smallest).size)
    while size > smallest and len(text) < 400:
        lines = style.but(size).wrap(text, width)
        if len(lines) * size * _TITLE_LEADING <= height:
            return style.but(size), lines, True
        size -= 0.5
    small, most = style.but(smallest), max(int(height // (smallest * _TITLE_LEADING)), 1)
    lines = small.abridge(text, width, most)
    return small, lines, lines == small.wrap(text[: most * 400 + 1], width)


def title_lines(
    style: Style, lines: list[str], x: float, top: float, centred: bool = False
) -> list[Item]:
    items: list[Item] = []
    for index, text in enumerate(lines):
        baseline = top + style.size * (_TITLE_BASELINE + index * _TITLE_LEADING)
        start = x if centred else x + style.ink_before(text)
        items += style.on_baseline(text, start, baseline, "centre" if centred else "left")
    return items


def title_height(style: Style, lines: list[str]) -> float:
    return len(lines) * style.size * _TITLE_LEADING


def banner(
    title: str,
    subtitle: str,
    look: Look,
    width: float,
    *,
    cost: str = "",
    inset: Frame | None = None,
    scale: float = 1,
    tallest: float = 34,
    bleed: float = 0,
) -> Banner:
    """`scale` enlarges or reduces the title, and `tallest` is the most height that it may take.

    `inset` is a picture to stand left of the title.
    """
    margin = look.safe_margin
    left = margin + (inset.width + _BESIDE_INSET if inset else 0)
    badge = look.once(("cost", cost), lambda: _badge(cost, look)) if cost else None
    wanted = look.title.but(max(look.title.size * scale, SMALLEST_TYPE))
    room = width - left - margin - (badge.width + 6 if badge else wanted.size * _LEAN)
    style, lines, is_whole = fit_title(title, wanted, room, tallest)
    small = look.small.but(colour=look.palette.on_accent)
    captions, left_over = _captions(subtitle, small, room, 3 if inset and not badge else 2)
    overflow = filter(None, ["" if is_whole else title, left_over])
    # Tall accents push the title down, so that they stay inside the safe area.
    tallest_ink = style.ink_above("".join(lines[:1]))
    drop = max(tallest_ink - style.size * _TITLE_BASELINE, 0)
    text_height = drop + title_height(style, lines) + len(captions) * small.leading
    # Whole points, so that most cards share one backdrop.
    usual = wanted.size * _TITLE_LEADING + (small.leading if subtitle else 0)
    pictured = inset.height - _INSET_OVERHANG if inset else 0
    inner = round(max(text_height, usual, 30 if badge else 0, pictured))
    height = margin + inner + look.skin.banner_foot
    top = margin + drop + max(inner - text_height, 0) / 2
    backdrop = look.backdrop(
        ("banner", bleed), width, height, lambda: look.skin.banner(width, height, bleed)
    )
    items: list[Item] = [Group(0, 0, backdrop), *title_lines(style, lines, left, top)]
    items += small.lines(captions, left, top + title_height(style, lines))
    middle = margin + inner / 2 - 1
    if badge:
        items.append(Group(width - margin - badge.width + 1, middle - _BADGE / 2, badge))
    if inset:
        items.append(Group(margin, margin + (inner - pictured) / 2 - 0.5, inset))
    return Banner(Frame(width, height, items), tuple(overflow))


def _captions(subtitle: str, style: Style, width: float, most: int) -> tuple[list[str], str]:
    """The phrases that the `most` lines hold, and the rest."""
    phrases = subtitle.split(SEPARATOR)
    for count in range(len(phrases), 0, -1):
        if len(lines := style.wrap(SEPARATOR.join(phrases[:count])[:801], width)) <= most:
            return lines, SEPARATOR.join(phrases[count:])
    return [], subtitle


def _badge(cost: str, look: Look) -> Frame:
    number = look.bold.but(13, look.skin.badge_colour).shrunk_to(cost, 24, 9)
    unit = look.small.but(8, look.skin.badge_colour)
    word = unit.one_line(look.theme.say("points"), 24)
    width = max(_BADGE, round(number.width(cost)) + 9)
    backdrop = look.backdrop("badge", width, _BADGE, lambda: look.skin.badge(width, _BADGE))
    items: list[Item] = [
        Group(0, 0, backdrop),
        *number.on_baseline(cost, width / 2, 16.5, "centre"),
    ]
    return Frame(width, _BADGE, items + unit.on_baseline(word, width / 2, 25.8, "centre"))
