"""Opening pictures as they come from a phone or a scanner."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO
from math import ceil, hypot

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from cardgen.colours import Colour
from cardgen.diagnostics import BadValue, quoted
from cardgen.pictures import Picture

MOST_PIXELS = 120_000_000

_FORMATS = ("JPEG", "PNG", "WEBP")
_LYING_SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations
_WORKING_SIDE = 1200
_GRID = 64

_SIZES: dict[str, tuple[int, int]] = {}  # by digest, so that no picture is kept in memory for it


@contextmanager
def _opened(picture: Picture) -> Iterator[Image.Image]:
    name = quoted(picture.name)
    too_large = BadValue(
        "too-large", f"{name} is over {MOST_PIXELS // 10**6} megapixels", "Scale it down."
    )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about size, which has its own limit, and stray EXIF
            image = Image.open(BytesIO(picture.data), formats=_FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        message = f"{name} is not a JPEG, PNG or WebP picture"
        raise BadValue(
            "bad-picture", message, "Export HEIC, SVG and others as one of those."
        ) from None
    except BadValue:
        raise
    except Exception:  # Pillow raises many kinds of error on a damaged file
        message = f"{name} is damaged or incomplete"
        raise BadValue("bad-picture", message, "Copy or export it again.") from None


def upright_size(picture: Picture) -> tuple[int, int]:
    if picture.digest not in _SIZES:
        _SIZES[picture.digest] = _measured(picture)
    return _SIZES[picture.digest]


def _measured(picture: Picture) -> tuple[int, int]:
    """Decodes the whole file, since one that is cut short still has a sound header."""
    with _opened(picture) as image:
        width, height = image.size
        is_sideways = image.getexif().get(ExifTags.Base.Orientation) in _LYING_SIDEWAYS
        image.draft(None, (1, 1))
        image.load()
    return (height, width) if is_sideways else (width, height)


@lru_cache(maxsize=16)
def cut_out_radius(picture: Picture) -> float | None:
    """How many pixels from its centre a picture with a transparent surround reaches."""
    with _opened(picture) as image:
        if not image.has_transparency_data:
            return None
        width, height = image.size
        alpha = image.convert("RGBA").getchannel("A").resize((_GRID, _GRID), Image.Resampling.BOX)
    solid = [divmod(index, _GRID) for index, value in enumerate(alpha.tobytes()) if value > 16]
    if len(solid) in (0, _GRID * _GRID):
        return None

    def far_edge(cell: int) -> float:
        return (abs(cell + 0.5 - _GRID / 2) + 0.5) / _GRID

    return max(hypot(far_edge(x) * width, far_edge(y) * height) for y, x in solid)


def upright_rgb(picture: Picture, scale: float, backdrop: Colour) -> Image.Image:
    """The picture at no less than `scale` of its size, with transparency laid on `backdrop`."""
    shorter = min(upright_size(picture))
    # Most uses need no more than the working size, so they can share one decoding.
    return _decoded(picture, min(max(ceil(shorter * scale), _WORKING_SIDE), shorter), backdrop)


@lru_cache(maxsize=4)
def _decoded(picture: Picture, shorter_side: int, backdrop: Colour) -> Image.Image:
    with _opened(picture) as opened:
        opened.draft(None, (shorter_side, shorter_side))
        image = _in_rgb(ImageOps.exif_transpose(opened), backdrop)
    return image.reduce(max(min(image.size) // shorter_side, 1))


def _in_rgb(image: Image.Image, backdrop: Colour) -> Image.Image:
    if image.mode.startswith("I"):
        # A plain conversion would clip 16-bit grey to white.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        ground = Image.new("RGBA", image.size, backdrop.hex)
        return Image.alpha_composite(ground, image.convert("RGBA")).convert("RGB")
    if profile := image.info.get("icc_profile"):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
            )
    return image.convert("RGB")
