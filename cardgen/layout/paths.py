"""Outlines. A step is a letter and its coordinates: Move, Line, Curve, or Z to close."""

from collections.abc import Iterable
from math import cos, radians, sin

Point = tuple[float, float]
Step = tuple[str, tuple[float, ...]]
Path = tuple[Step, ...]

CLOSE: Step = ("Z", ())
_KAPPA = 0.5523  # how far a Bézier handle reaches to draw a quarter circle


def polyline(points: Iterable[Point]) -> Path:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def polygon(points: Iterable[Point]) -> Path:
    return (*polyline(points), CLOSE)


def line(x1: float, y1: float, x2: float, y2: float) -> Path:
    return ("M", (x1, y1)), ("L", (x2, y2))


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Path:
    right, bottom = x + width, y + height
    if not radius:
        return ("M", (x, y)), ("L", (right, y)), ("L", (right, bottom)), ("L", (x, bottom)), CLOSE
    r, k = radius, radius * (1 - _KAPPA)
    return (
        ("M", (x + r, y)),
        ("L", (right - r, y)),
        ("C", (right - k, y, right, y + k, right, y + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
        ("L", (x + r, bottom)),
        ("C", (x + k, bottom, x, bottom - k, x, bottom - r)),
        ("L", (x, y + r)),
        ("C", (x, y + k, x + k, y, x + r, y)),
        CLOSE,
    )


def with_bleed(width: float, height: float, bleed: float) -> Path:
    return rectangle(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)


def circle(x: float, y: float, radius: float) -> Path:
    steps = rectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius)
    return tuple(step for step in steps if step[0] != "L")


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from straight up."""
    return x + radius * sin(radians(degrees)), y - radius * cos(radians(degrees))


def star(x: float, y: float, outer: float, inner: float, points: int) -> Path:
    corners = range(2 * points)
    return polygon(polar(x, y, inner if n % 2 else outer, 180 * n / points) for n in corners)


def moved(path: Path, x: float, y: float, scale: float = 1, degrees: float = 0) -> Path:
    """The path turned clockwise about its origin, scaled, and put at x, y."""
    along, across = scale * cos(radians(degrees)), scale * sin(radians(degrees))

    def placed(numbers: tuple[float, ...]) -> Iterable[float]:
        for u, v in zip(numbers[::2], numbers[1::2], strict=True):
            yield x + u * along - v * across
            yield y + u * across + v * along

    return tuple((letter, tuple(placed(numbers))) for letter, numbers in path)


def joined(paths: Iterable[Path]) -> Path:
    return tuple(step for path in paths for step in path)


def traced(data: str) -> Path:
    """A path written like SVG's, with one step between each pair of semicolons."""
    steps = (step.split() for step in data.split(";"))
    return tuple((letter, tuple(map(float, numbers))) for letter, *numbers in steps)


def pointed_arch(x: float, y: float, width: float, height: float, rise: float) -> Path:
    middle, right, spring = x + width / 2, x + width, y + rise
    return (
        ("M", (x, y + height)),
        ("L", (x, spring)),
        ("C", (x, y + rise * 0.5, x + width * 0.22, y + rise * 0.18, middle, y)),
        ("C", (right - width * 0.22, y + rise * 0.18, right, y + rise * 0.5, right, spring)),
        ("L", (right, y + height)),
        CLOSE,
    )
