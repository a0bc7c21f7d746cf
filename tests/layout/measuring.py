"""Reading laid-out frames back."""

from itertools import combinations

import cardgen
from cardgen.kit.printable_kit import PartsComposer
from cardgen.layout.frame import Text, flatten


def text_boxes(frame):
    boxes = []
    for item, x, y, scale in flatten(frame):
        if isinstance(item, Text) and item.text.strip():
            across = sorted(
                x + scale * (item.x + reach)
                for reach in (0, item.font.width(item.text.rstrip()) * item.size)
            )
            down = sorted(y + scale * (item.y + item.size * reach) for reach in (-0.72, 0.2))
            boxes.append((*across, *down, item.size * abs(scale), item.text))
    return boxes


def assert_sound(frame, margin=9):
    boxes = text_boxes(frame)
    for left, right, top, bottom, size, text in boxes:
        assert size >= 8 - 1e-6, text
        assert margin <= left <= right <= frame.width - margin + 1e-6, text
        assert margin <= top <= bottom <= frame.height - margin + 1e-6, text
    for a, b in combinations(boxes, 2):
        is_apart = (
            min(a[1], b[1]) - max(a[0], b[0]) < 0.01 or min(a[3], b[3]) - max(a[2], b[2]) < 0.01
        )
        assert is_apart, (a, b)


def letters(frames):
    return "".join("".join(box[5].split()) for frame in frames for box in text_boxes(frame))


def composer(crew, **options):
    return PartsComposer(crew, cardgen.PrintOptions(**options).resolve())


def faces_of(leaves):
    return [face for leaf in leaves for face in (leaf.front, leaf.back) if face]


def assert_ink_is_safe(frame):
    """By the outlines of the letters themselves, accents and all."""
    for item, x, y, scale in flatten(frame):
        if isinstance(item, Text) and item.text.strip() and scale > 0:
            reaches = [item.font.overhang(each) for each in item.text.strip()]
            size, left, baseline = item.size * scale, x + item.x * scale, y + item.y * scale
            right = left + (item.font.width(item.text.rstrip()) + reaches[-1].right) * size
            top = baseline - max(each.above for each in reaches) * size
            bottom = baseline + max(each.below for each in reaches) * size
            gaps = left - reaches[0].left * size, top, frame.width - right, frame.height - bottom
            assert min(gaps) >= 9, item.text
