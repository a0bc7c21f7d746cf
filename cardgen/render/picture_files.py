"""Opening pictures as they come from a phone or a scanner."""

import hashlib
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from io import BytesIO
from math import ceil, hypot

from PIL import ExifTags, Image, UnidentifiedImageError

from cardgen.colours import Colour
from cardgen.diagnostics import BadValue, quoted
from cardgen.pictures import Picture

MOST_PIXELS = 120_000_000

_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc")
# What stands a picture upright, for each EXIF orientation. From 5 on, it lies on its side.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_WORKING_SIDE = 1200
_GRID = 64
_STRIP_ROWS = 64

_SIZES: dict[str, tuple[int, int]] = {}  # by digest


def _bytes_of(picture: Picture) -> bytes:
    if isinstance(picture.stored, bytes):
        return picture.stored
    with suppress(OSError):
        data = picture.stored.read_bytes()
        if hashlib.sha256(data).hexdigest() == picture.digest:
            return data
    message = f"{quoted(picture.name)} has changed or gone since the crew was read"
    raise BadValue("bad-picture", message, "Try again.")


@cache
def _heic_format() -> str:
    try:
        import pillow_heif
    except ImportError:
        hint = "Export it as a JPEG, or let cardgen read HEIC with: pip install pillow-heif"
        raise BadValue(
            "bad-picture", "this is an HEIC picture, which needs an add-on", hint
        ) from None
    pillow_heif.register_heif_opener(thumbnails=False)
    return "HEIF"


@contextmanager
def _opened(picture: Picture) -> Iterator[Image.Image]:
    name = quoted(picture.name)
    too_large = BadValue(
        "too-large", f"{name} is over {MOST_PIXELS // 10**6} megapixels", "Scale it down."
    )
    data = _bytes_of(picture)
    is_heic = data[4:8] == b"ftyp" and any(brand in data[8:64] for brand in _HEIC_BRANDS)
    formats = (_heic_format(),) if is_heic else _FORMATS
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about size, which has its own limit, and stray EXIF
            image = Image.open(BytesIO(data), formats=formats)
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        message = f"{name} is not a JPEG, PNG, WebP, AVIF or HEIC picture"
        raise BadValue("bad-picture", message, "Export it as one of those.") from None
    except BadValue:
        raise
    except Exception:  # Pillow raises many kinds of error on a damaged file
        message = f"{name} is damaged or incomplete"
        raise BadValue("bad-picture", message, "Copy or export it again.") from None


def _orientation(image: Image.Image) -> int:
    """Only this tag is read, since cameras often write others with the wrong type."""
    with suppress(Exception):
        if (orientation := image.getexif().get(ExifTags.Base.Orientation)) in _TURNS:
            return int(orientation)
    return 1


def upright_size(picture: Picture) -> tuple[int, int]:
    if picture.digest not in _SIZES:
        _SIZES[picture.digest] = _measured(picture)
    return _SIZES[picture.digest]


def _measured(picture: Picture) -> tuple[int, int]:
    """Decodes the whole file, since one that is cut short still has a sound header."""
    with _opened(picture) as image:
        width, height = image.size
        is_sideways = _orientation(image) >= 5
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
        alpha = _reduced(image, _WORKING_SIDE).getchannel("A")
    alpha = alpha.resize((_GRID, _GRID), Image.Resampling.BOX)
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


@lru_cache(maxsize=2)
def _decoded(picture: Picture, shorter_side: int, backdrop: Colour) -> Image.Image:
    with _opened(picture) as opened:
        turn, profile = _TURNS.get(_orientation(opened)), opened.info.get("icc_profile")
        opened.draft(None, (shorter_side, shorter_side))
        image = _in_rgb(_reduced(opened, shorter_side), profile, backdrop)
    return image if turn is None else image.transpose(turn)


def _reduced(image: Image.Image, shorter_side: int) -> Image.Image:
    """Works a strip at a time, because a conversion of the whole would double the memory used."""
    factor = max(min(image.size) // shorter_side, 1)
    is_grey = image.mode in ("1", "L", "LA") or image.mode.startswith("I")
    mode = "CMYK" if image.mode == "CMYK" else "L" if is_grey else "RGB"
    mode += "A" if image.has_transparency_data else ""
    small = Image.new(mode, (ceil(image.width / factor), ceil(image.height / factor)))
    for top in range(0, image.height, _STRIP_ROWS * factor):
        strip = image.crop((0, top, image.width, min(top + _STRIP_ROWS * factor, image.height)))
        if strip.mode.startswith("I"):
            # A plain conversion would clip 16-bit grey to white.
            strip = strip.convert("I").point(lambda value: value / 257).convert("L")
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return small


def _in_rgb(image: Image.Image, profile: bytes | None, backdrop: Colour) -> Image.Image:
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    image = image.convert(image.mode.removesuffix("A"))
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
            )
    image = image.convert("RGB")
    if alpha is None:
        return image
    return Image.composite(image, Image.new("RGB", image.size, backdrop.hex), alpha)
