"""Pictures of cards, drawn by the same code as the PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL.Image import Image

from cardgen.api.composing import Composer
from cardgen.layout.frame import Frame
from cardgen.layout.impose import card_page
from cardgen.options import INCH, Setup
from cardgen.render.pdf import Section, write_pdf
from cardgen.render.pictures import Album
from cardgen.render.raster import page_images, png
from cardgen.rules.models import Crew

_GALLERY_DPI = 150


def pixel_size(face: Frame, dpi: float, bleed: float = 0) -> tuple[int, int]:
    width, height = (
        max(round((side + 2 * bleed) * dpi / INCH), 1) for side in (face.width, face.height)
    )
    return width, height


def card_images(
    faces: Sequence[Frame], album: Album, dpi: float, bleed: float = 0
) -> Iterator[Image]:
    pdf = write_pdf([Section("", [card_page(face, bleed) for face in faces])], "", album)
    return page_images(pdf, pixel_size(faces[0], dpi, bleed))


def cover_picture(crew: Crew) -> bytes:
    """The leader's stat card, as a PNG."""
    model = next((model for model in crew.models if model.leader), crew.models[0])
    composer = Composer(crew, Setup())
    faces = [composer.leaves("stats", False, [replace(model, count=1)])[0].front]
    (image,) = card_images(faces, composer.album(faces), _GALLERY_DPI)
    return png(image, effort=3)
