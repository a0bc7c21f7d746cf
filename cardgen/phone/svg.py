"""Frames as SVG, so that the page's dice and map are the ones on paper."""

from base64 import b64encode

from markupsafe import Markup

from cardgen.layout.frame import Frame, Group, Item, Shape, Text
from cardgen.layout.paths import Path
from cardgen.layout.right_to_left import has_right_to_left


def data_url(kind: str, data: bytes) -> str:
    """As a CSS value."""
    return f"url(data:{kind};base64,{b64encode(data).decode()})"


def svg(frame: Frame, margin: float = 0) -> Markup:
    """Its words are in the font of the text around it."""
    box = _numbers(-margin, -margin, frame.width + 2 * margin, frame.height + 2 * margin)
    start = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{}" stroke-linejoin="round">{}</svg>'
    return Markup(start).format(box, _items(frame))


def svg_url(frame: Frame, margin: float = 0) -> str:
    return data_url("image/svg+xml", svg(frame, margin).encode())


def _numbers(*numbers: float) -> str:
    return " ".join(f"{round(each, 2):g}" for each in numbers)


def _outline(path: Path) -> str:
    return "".join(letter + _numbers(*points) for letter, points in path)


def _items(frame: Frame) -> Markup:
    return Markup().join(map(_item, frame.items))


def _item(item: Item) -> Markup:
    match item:
        case Shape(path, fill, stroke, weight):
            paints = (each.hex if each else "none" for each in (fill, stroke))
            shape = Markup('<path d="{}" fill="{}" stroke="{}" stroke-width="{}"/>')
            return shape.format(_outline(path), *paints, _numbers(weight))
        case Text():
            move = f"translate({_numbers(item.x, item.y)})"
            move += " rotate(-90)" if item.is_sideways else ""
            text = Markup('<text transform="{}" font-size="{}" fill="{}">{}</text>')
            # Its letters are in the order of drawing already, so the browser must not turn them.
            words = f"\u202d{item.text}\u202c" if has_right_to_left(item.text) else item.text
            return text.format(move, _numbers(item.size), item.colour.hex, words)
        case Group():
            x, y, turn = item.transform()
            matrix = _numbers(turn.real, turn.imag, -turn.imag, turn.real, x, y)
            clip = f"clip-path:path('{_outline(item.clip)}') view-box" if item.clip else ""
            group = Markup('<g transform="matrix({})" style="{}">{}</g>')
            return group.format(matrix, clip, _items(item.frame))
    raise TypeError(f"a {type(item).__name__} cannot be drawn as SVG")
