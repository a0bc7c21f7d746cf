"""Preparing each picture once, at the size and crop that all its uses need."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from io import BytesIO
from math import ceil, floor
from typing import NamedTuple

from PIL import Image as Pillow

from cardgen.colours import Colour
from cardgen.diagnostics import BadValue, Diagnostic, quoted, refusal
from cardgen.layout.frame import Frame, Image, flatten
from cardgen.lengths import INCH
from cardgen.pictures import Picture
from cardgen.render.picture_files import cut_out_radius, upright_rgb, upright_size

PRINT_DPI = 300
LOWEST_GOOD_DPI = 150
_LOW_INK_FADE = 0.7
# The first that gives a small enough file is used. Only grainy pictures need the later ones.
_JPEG_SETTINGS = ((90, "4:4:4"), (85, "4:2:0"), (70, "4:2:0"))
_MOST_BYTES_PER_PIXEL = 0.7

Box = tuple[float, float, float, float]


class _Need(NamedTuple):
    """The part of a picture that any card shows, and the largest size at which it is shown."""

    picture: Picture
    crop: tuple[int, int, int, int]
    points_per_pixel: float


def _view(image: Image) -> tuple[float, float, float]:
    """The pixel at the window's top left, and the points that a pixel covers."""
    width, height = upright_size(image.picture)
    if image.is_emblem and (radius := cut_out_radius(image.picture)):
        return width / 2 - radius, height / 2 - radius, image.width / 2 / radius
    scale = max(image.width / width, image.height / height)

    def start(focus: float, whole: int, seen: float) -> float:
        return max(min(focus * whole - seen / 2, whole - seen), 0)

    across, down = image.picture.focus
    return (
        start(across, width, image.width / scale),
        start(down, height, image.height / scale),
        scale,
    )


class PictureCache:
    """The pictures in some frames, to be laid on `backdrop`."""

    def __init__(self, frames: Iterable[Frame], backdrop: Colour, faded: bool = False) -> None:
        self._backdrop, self._faded = backdrop, faded
        self._needs: dict[str, _Need] = {}
        self._jpegs: dict[str, bytes] = {}
        for frame in frames:
            for item, _, _, scale in flatten(frame):
                if isinstance(item, Image):
                    self._note(item, abs(scale))

    def _note(self, image: Image, enlargement: float) -> None:
        picture, (left, top, scale) = image.picture, _view(image)
        width, height = upright_size(picture)
        right = min(ceil(left + image.width / scale), width)
        bottom = min(ceil(top + image.height / scale), height)
        need = _Need(
            picture, (max(floor(left), 0), max(floor(top), 0), right, bottom), scale * enlargement
        )
        _, old, largest = first = self._needs.get(picture.digest, need)
        new = need.crop
        crop = min(old[0], new[0]), min(old[1], new[1]), max(old[2], new[2]), max(old[3], new[3])
        self._needs[picture.digest] = _Need(
            first.picture, crop, max(largest, need.points_per_pixel)
        )

    def warnings(self) -> Iterator[Diagnostic]:
        for picture, _, points_per_pixel in self._needs.values():
            if (dpi := INCH / points_per_pixel) < LOWEST_GOOD_DPI:
                message = (
                    f"{quoted(picture.name)} prints at {int(dpi)} dpi, under {LOWEST_GOOD_DPI}"
                )
                hint = "It will look blurred. Use a picture with more pixels."
                yield Diagnostic.at(picture.place, "low-resolution", message, hint, "warning")

    def place(self, image: Image) -> tuple[str, bytes, Box]:
        """A name for the picture, its JPEG, and the box that puts the right part in the window."""
        digest = image.picture.digest
        need = self._needs[digest]
        if digest not in self._jpegs:
            try:
                self._jpegs[digest] = _jpeg(need, self._backdrop, self._faded)
            except BadValue as bad:
                raise refusal(image.picture.place, bad.code, bad.message, bad.hint) from None
        (left, top, right, bottom), (seen_left, seen_top, scale) = need.crop, _view(image)
        x, y = image.x + (left - seen_left) * scale, image.y + (top - seen_top) * scale
        box = x, y, (right - left) * scale, (bottom - top) * scale
        return f"p{digest[:16]}", self._jpegs[digest], box


@lru_cache(maxsize=32)
def _jpeg(need: _Need, backdrop: Colour, faded: bool) -> bytes:
    scale = min(need.points_per_pixel * PRINT_DPI / INCH, 1)
    source = upright_rgb(need.picture, scale, backdrop)
    left, top, right, bottom = need.crop
    width, height = upright_size(need.picture)
    across, down = source.width / width, source.height / height
    size = max(round((right - left) * scale), 1), max(round((bottom - top) * scale), 1)
    box = (
        left * across,
        top * down,
        min(right * across, source.width),
        min(bottom * down, source.height),
    )
    image = source.resize(size, Pillow.Resampling.LANCZOS, box)
    if faded:
        image = Pillow.blend(image, Pillow.new("RGB", size, "white"), _LOW_INK_FADE)
    image.info.clear()
    for quality, subsampling in _JPEG_SETTINGS:
        file = BytesIO()
        image.save(file, "JPEG", quality=quality, subsampling=subsampling)
        if file.tell() <= size[0] * size[1] * _MOST_BYTES_PER_PIXEL:
            break
    return file.getvalue()
