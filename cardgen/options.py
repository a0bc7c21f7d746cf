"""How a kit is printed: the options, their values, and the sizes that they stand for."""

import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

from cardgen.diagnostics import BadValue, choose, folded, listed, quoted
from cardgen.lengths import INCH, INCH_MARK, MM

LAYOUTS = ("sheet", "duplex", "fold", "single")
FLIPS = ("long", "short")
# The bleed that each kind of export needs. MakePlayingCards asks for 36 pixels at 300 dpi.
EXPORT_BLEEDS = {"png": 0.0, "mpc": 36 * INCH / 300, "tgc": INCH / 8, "tts": 0.0}


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width / MM, 1):g} x {round(self.height / MM, 1):g} mm"


PAPERS = {
    "a4": Size(210 * MM, 297 * MM),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "legal": Size(8.5 * INCH, 14 * INCH),
}
CARD_SIZES = {
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "large": Size(105 * MM, 148 * MM),
}
SMALLEST_CARD = Size(50 * MM, 60 * MM)
_LARGEST_SIDE = 2000 * MM
_LARGEST_NUDGE = 20 * MM
_LARGEST_MARGIN = 50 * MM

_NUMBER = r"(?:[0-9]{1,6}(?:[.,][0-9]{1,6})?|\.[0-9]{1,6})"
_UNIT = rf"(mm|cm|pt|{INCH_MARK})?"


def _points(number: str, unit: str | None) -> float:
    per_unit = {None: MM, "mm": MM, "cm": 10 * MM, "pt": 1.0}.get(unit, INCH)
    return float(number.replace(",", ".")) * per_unit


def _tidy(text: str) -> str:
    return " ".join(text.lower().replace("−", "-").split())


def parse_length(text: str) -> float:
    """A length in points. A bare number is millimetres."""
    if match := re.fullmatch(rf"({_NUMBER})(?:/([1-9][0-9]?))? ?{_UNIT}", _tidy(text)):
        return _points(match[1], match[3]) / int(match[2] or 1)
    raise BadValue("bad-length", f"{quoted(text)} is not a length", "Write 3mm or 0.125in.")


def parse_bleed(text: str) -> float:
    bleed = 0.0 if folded(text) == "none" else parse_length(text)
    if bleed > _LARGEST_NUDGE:
        raise BadValue("bad-length", f"a bleed of {quoted(text)} is over 20 mm", "3mm is usual.")
    return bleed


def parse_margin(text: str) -> float:
    margin = parse_length(text)
    if margin > _LARGEST_MARGIN:
        raise BadValue("bad-length", f"a margin of {quoted(text)} is over 50 mm", "10mm is ample.")
    return margin


def parse_offset(text: str) -> tuple[float, float]:
    part = r"([+-]?(?:[0-9]{1,3}(?:\.[0-9]{1,6})?|\.[0-9]{1,6})) ?(?:mm)?"
    if match := re.fullmatch(rf"{part} ?, ?{part}", _tidy(text)):
        right, down = float(match[1]) * MM, float(match[2]) * MM
        if max(abs(right), abs(down)) <= _LARGEST_NUDGE:
            return right, down
    hint = "Write millimetres right and down, each up to 20, like 1.5,-0.5."
    raise BadValue("bad-length", f"{quoted(text)} is not an offset", hint)


def _parse_size(text: str, named: dict[str, Size], what: str, least: Size) -> Size:
    if size := named.get(folded(text)):
        return size
    match = re.fullmatch(rf"({_NUMBER}) ?{_UNIT} ?[x×*] ?({_NUMBER}) ?{_UNIT}", _tidy(text))
    if not match:
        hint = f"Use {listed([*named, 'a size like 100x150mm'])}."
        raise BadValue("bad-size", f"there is no {what} {quoted(text)}", hint)
    size = Size(_points(match[1], match[2] or match[4]), _points(match[3], match[4] or match[2]))
    if size.width < least.width or size.height < least.height or max(size) > _LARGEST_SIDE:
        hint = f"Use at least {least}, and at most 2000 mm a side."
        raise BadValue("bad-size", f"a {what} of {size} is out of range", hint)
    return size


def parse_paper(text: str) -> Size:
    return _parse_size(text, PAPERS, "paper size", Size(10 * MM, 10 * MM))


def parse_card_size(text: str) -> Size:
    return _parse_size(text, CARD_SIZES, "card size", SMALLEST_CARD)


def parse_layout(text: str) -> str:
    return choose(text, LAYOUTS, "layout")


def parse_flip(text: str) -> str:
    return choose(folded(text).removesuffix("edge") or text, FLIPS, "flip edge")


PARSERS: dict[str, Callable[[str], Any]] = {
    "paper": parse_paper,
    "card_size": parse_card_size,
    "layout": parse_layout,
    "flip": parse_flip,
    "back_offset": parse_offset,
    "bleed": parse_bleed,
    "margin": parse_margin,
}


def _as_typed(name: str, value: object) -> str | bool:
    """A program may give a number or a pair of numbers where a flag has text."""
    if name == "low_ink":
        return bool(value) and folded(str(value)) not in ("no", "false", "off", "0")
    return ",".join(map(str, value)) if isinstance(value, tuple | list) else str(value)


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """Values as typed on the command line. `None` leaves the choice to the crew's file."""

    paper: str | None = None
    card_size: str | None = None
    layout: str | None = None
    flip: str | None = None
    back_offset: str | None = None
    bleed: str | None = None
    low_ink: bool | None = None
    margin: str | None = None

    def __post_init__(self) -> None:
        for name, value in self._given().items():
            object.__setattr__(self, name, _as_typed(name, value))
        self.resolve()

    def _given(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}

    def over(self, fallback: "PrintOptions") -> "PrintOptions":
        return replace(fallback, **self._given())

    def resolve(self) -> "Setup":
        given = self._given().items()
        return Setup(**{name: PARSERS.get(name, bool)(value) for name, value in given})


# The defaults of `Setup`, as they would be typed.
USUAL_OPTIONS: dict[str, Any] = {
    "paper": "a4",
    "card_size": "tarot and poker",
    "layout": "sheet",
    "flip": "long",
    "back_offset": "0,0",
    "bleed": "0",
    "margin": "6.35mm",
    "low_ink": False,
}


class Setup(NamedTuple):
    """The options with defaults filled in, and lengths in points."""

    paper: Size = PAPERS["a4"]
    card_size: Size | None = None
    layout: str = "sheet"
    flip: str = "long"
    back_offset: tuple[float, float] = (0.0, 0.0)
    bleed: float = 0.0
    low_ink: bool = False
    margin: float = INCH / 4  # as much as a home printer loses
