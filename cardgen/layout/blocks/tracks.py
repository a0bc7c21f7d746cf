"""Rows with places for a pen or a marker: tracks, conditions and the damage scale."""

from cardgen.colours import Colour
from cardgen.layout.blocks.prose import rich_rows, rows_beside, runs_of, text_rows
from cardgen.layout.flow import Bond, Row, block, even_chunks, row
from cardgen.layout.frame import Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import circle, line, moved, rectangle
from cardgen.layout.symbols import SKULL, SKULL_HOLES
from cardgen.layout.text.runs import Run, wrap_runs
from cardgen.lengths import MM
from cardgen.pieces.content import (
    ConditionBoxes,
    ConditionEntry,
    HitTrack,
    ScaleStep,
    StrengthTrack,
)

LONGEST_TRACK = 40
_BOX = 4.9 * MM
_BOX_GAP = 1.5
_BELOW_BOXES = 2.5  # above text that runs under them
_MOST_TRACK_LINES = 5
_MOST_LINES_BESIDE = 4


def hit_track_rows(track: HitTrack, look: Look, width: float) -> list[Row]:
    look = look.unenlarged  # A larger label would cost each line a box.
    colour = look.palette.named(track.track)
    style = look.label.but(colour=colour)
    names = (look.theme.say(name).upper() for name in ("body", "mind"))
    indent = min(max(map(style.width, names)), width / 3) + 4
    room = width - indent + _BOX_GAP
    per_line = min(
        int(room // (look.smallest_box + _BOX_GAP)), max(int(room // (_BOX + _BOX_GAP)), 10)
    )
    size = min(room / per_line - _BOX_GAP, _BOX)
    label = style.centred_on(style.one_line(track.label.upper(), indent - 3.9), 0, size / 2, "left")
    if track.hits > min(LONGEST_TRACK, per_line * _MOST_TRACK_LINES):
        caption = look.theme.say("long_track", hits=track.hits)
        if track.staggered_at:
            caption += f" · {look.theme.say('stagger_mark')} {track.staggered_at}"
        return _write_in_rows(label, indent, caption, colour, look, width)
    rows: list[Row] = []
    for hits in even_chunks(range(1, track.hits + 1), per_line):
        items = [] if rows else label
        for slot, hit in enumerate(hits):
            items += _hit_box(track, hit, indent + slot * (size + _BOX_GAP), size, look)
        rows.append(row(size + _BOX_GAP, items, shared=True))
    return block(rows, 5 * look.space if track.track == "body" else 2.5, Bond.BLOCK)


def _hit_box(track: HitTrack, hit: int, x: float, size: float, look: Look) -> list[Item]:
    palette, colour = look.palette, look.palette.named(track.track)
    is_staggered = track.staggered_at is not None and hit >= track.staggered_at
    fill = palette.tint(colour, 0.1 if is_staggered else 0)
    weight = 1.4 if hit == track.staggered_at else 0.7
    # Mind boxes have round corners, so they differ from body boxes even in black and white.
    corner = size * 0.36 if track.track == "mind" else look.skin.corner / 2
    items: list[Item] = [Shape(rectangle(x, 0, size, size, corner), fill, colour, weight)]
    middle = x + size / 2, size / 2
    if hit == track.staggered_at:
        items += look.label.but(8, colour).centred_on(look.theme.say("stagger_mark")[:1], *middle)
    elif hit == track.hits:
        items.append(Shape(moved(SKULL, *middle, size * 0.31), fill.mix(colour, 0.7)))
        items.append(Shape(moved(SKULL_HOLES, *middle, size * 0.31), fill))
    return items


def _write_in_rows(
    label: list[Item], indent: float, caption: str, colour: Colour, look: Look, width: float
) -> list[Row]:
    height, style = 20, look.label.but(colour=colour)
    lines = style.abridge(caption, (width - indent) * 0.55, 2)
    caption_width = max(map(style.width, lines))
    outline = rectangle(indent, 0, width - indent - caption_width - 4, height, look.skin.corner)
    top = (height - len(lines) * style.leading) / 2
    items = [*label, Shape(outline, look.palette.paper, colour, 0.7)]
    items += style.lines(lines, width - caption_width, top)
    return block([row(height + _BOX_GAP, items)], 3, Bond.BLOCK)


def strength_track_rows(track: StrengthTrack, look: Look, width: float) -> list[Row]:
    palette = look.palette
    if track.size > LONGEST_TRACK:
        caption = look.theme.say("long_track", hits=track.size)
        return _write_in_rows([], 0, caption, palette.accent_text, look, width)
    lines = even_chunks(range(track.size, 0, -1), int(width // 17))
    pitch = width / len(lines[0])
    size = min(pitch - 2, 23 if len(lines) == 1 else 16)
    style = look.bold.but(max(size * 0.55, 8.5))
    rows = []
    for numbers in lines:
        items: list[Item] = []
        for slot, number in enumerate(numbers):
            middle = pitch * (slot + 0.5), size / 2 + 0.5
            items.append(Shape(circle(*middle, size / 2), palette.paper, palette.accent_text, 0.9))
            items += style.centred_on(str(number), *middle)
        rows.append(row(size + 2, items, shared=True))
    return block(rows, 3 * look.space, Bond.BLOCK)


def condition_rows(entry: ConditionEntry, look: Look, width: float) -> list[Row]:
    palette, size = look.palette, look.smallest_box + 2 * look.space
    pitch = size + 2.5
    per_line = min(entry.boxes, int(width * 0.5 // pitch))
    lines = []
    for first in range(0, entry.boxes, per_line or 1):
        items: list[Item] = []
        for slot, level in enumerate(range(first + 1, min(first + per_line, entry.boxes) + 1)):
            x = width - (per_line - slot) * pitch + 2.5
            items.append(
                Shape(
                    rectangle(x, 0, size, size, look.skin.corner), palette.paper, palette.ink, 0.8
                )
            )
            if entry.boxes > 1:
                items += look.small.but(8).centred_on(str(level), x + size / 2, size / 2)
        lines.append(items)
    style, room = look.action.but(colour=palette.accent_text), width - per_line * pitch - 3
    boxes, text = lines[0] if lines else [], look.small.but(colour=palette.ink)
    more_boxes = [row(pitch, items) for items in lines[1:]]
    if not entry.name:
        boxes.append(Shape(line(0, size, room - 2, size), stroke=palette.muted, weight=0.4))
    if look.is_tightest and entry.text and not more_boxes:
        # The explanation runs on from the name, beside the boxes.
        runs = [Run(f"{entry.name} ", style), *runs_of(entry.text, text, look)]
        wrapped = wrap_runs(runs, room)
        top = max(size - len(wrapped) * text.leading, 0) / 2 + 0.6
        if len(wrapped) <= _MOST_LINES_BESIDE:
            for number, each in enumerate(wrapped):
                boxes += each.items(0, top + text.baseline + number * text.leading)
            return block([row(max(size, len(wrapped) * text.leading) + 0.6, boxes)], 2)
    names = [(each, style) for each in style.wrap(entry.name, room)]
    rows = rows_beside(names, boxes, size + (_BELOW_BOXES if entry.text else 0.6))
    return block([*rows, *more_boxes, *rich_rows(entry.text, text, look, width)], 4 * look.space)


def condition_box_rows(boxes: ConditionBoxes, look: Look, width: float) -> list[Row]:
    palette, size = look.palette, look.smallest_box
    plain, bold = look.small.but(colour=palette.ink), look.bold.but(look.small.size)
    entries = [(boxes.out, 1, bold, palette.ink, 1.2)] if boxes.out else []
    entries += [(name, count, plain, palette.muted, 0.6) for name, count in boxes.conditions]
    pitch, x = size + _BOX_GAP, 0.0
    lines: list[list[Item]] = [[]]
    for name, count, style, edge, weight in entries:
        label = style.one_line(name, width / 2)
        if x and x + style.width(label) + 2.5 + count * pitch - _BOX_GAP > width:
            lines.append([])
            x = 0
        lines[-1] += style.centred_on(label, x, size / 2, "left")
        x += style.width(label) + 2.5
        for _ in range(count):
            if x + size > width + 1e-6:
                lines.append([])
                x = 0
            outline = rectangle(x, 0, size, size, look.skin.corner)
            lines[-1].append(Shape(outline, palette.paper, edge, weight))
            x += pitch
        x += 4
    return block([row(pitch, items, shared=True) for items in lines], 2.5 * look.space)


def scale_step_rows(step: ScaleStep, look: Look, width: float) -> list[Row]:
    palette, pitch, pad = look.palette, min(27, width / 5.5), 5
    spots = [
        width - pitch * (len(step.tracks) - index - 0.5) - 1 for index in range(len(step.tracks))
    ]
    room = width - pitch * len(spots) - pad - 2
    fill = palette.tint(palette.named("body"), 0.06 + 0.07 * step.severity)
    lines = [(text, look.action) for text in look.action.abridge(step.name, room)]
    note = look.small.but(colour=palette.ink)
    texts = note.wrap(step.text, room)
    lines += [(text, note) for text in texts] if len(texts) <= 3 else []
    used = sum(style.leading for _, style in lines)
    height = max(used + 2 + 2 * look.space, pitch - 2 + (7 * look.space if step.text else 0))
    edge = palette.hairline if palette.low_ink else None
    items: list[Item] = [Shape(rectangle(0, 0, width, height, look.skin.corner), fill, edge)]
    top = (height - used) / 2
    for text, style in lines:
        items += style.line(text, pad, top)
        top += style.leading
    heads: list[Item] = []
    for x, (track, label) in zip(spots, step.tracks, strict=True):
        style = look.label.but(8, palette.named(track))
        items.append(
            Shape(circle(x, height / 2, pitch / 2 - 2.5), palette.paper, style.colour, 0.9)
        )
        heads += style.line(style.one_line(label.upper(), pitch), x, 0, "centre")
    rows = [row(height, items)] if step.severity else [row(10, heads), row(height, items)]
    return block(rows + (text_rows(step.text, note, width) if len(texts) > 3 else []), 2)


def note_lines(label: str, look: Look, width: float, height: float) -> list[Item]:
    spacing = 15
    items = look.label.lines(look.label.abridge(label.upper(), width), 0, height % spacing + 2)
    for index in range(int(height // spacing)):
        y = height - index * spacing - 1
        items.append(Shape(line(0, y, width, y), stroke=look.palette.hairline, weight=0.4))
    return items
