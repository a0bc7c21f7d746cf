"""Pictures of cards, drawn by the same code as the PDF."""

from collections.abc import Iterator, Sequence

from PIL.Image import Image

from cardgen.diagnostics import Diagnostic
from cardgen.editions.crew_pieces import CrewPieces
from cardgen.kit.printable_kit import PartsComposer
from cardgen.layout.frame import Frame
from cardgen.layout.paper.impose import card_page
from cardgen.lengths import INCH
from cardgen.loaded import LoadedCrew
from cardgen.options import Setup
from cardgen.printable import Printable
from cardgen.render.pdf import Section, write_pdf
from cardgen.render.picture_cache import PictureCache
from cardgen.render.raster import page_images, png
from cardgen.rules.models import Model

_GALLERY_DPI, _GALLERY_PAGE_DPI = 150, 80
_MOST_SHOWN = 8
_TALLEST = 1200  # pixels


def pixel_size(face: Frame, dpi: float, bleed: float = 0) -> tuple[int, int]:
    width, height = (
        max(round((side + 2 * bleed) * dpi / INCH), 1) for side in (face.width, face.height)
    )
    return width, height


def cards_pdf(faces: Sequence[Frame], picture_cache: PictureCache, bleed: float) -> bytes:
    """A page for each face."""
    return write_pdf([Section("", [card_page(face, bleed) for face in faces])], "", picture_cache)


def card_images(
    faces: Sequence[Frame], picture_cache: PictureCache, dpi: float, bleed: float = 0
) -> Iterator[Image]:
    pdf = cards_pdf(faces, picture_cache, bleed)
    return page_images(pdf, pixel_size(faces[0], dpi, bleed), range(len(faces)))


def model_pictures(
    crew: LoadedCrew, model: Model, face: str, setup: Setup, dpi: float
) -> tuple[list[bytes], list[Diagnostic]]:
    """PNGs of a model's cards of one part, or of its `back`, and the warnings that they raise."""
    composer = PartsComposer(crew, setup._replace(bleed=0))
    with_backs = face == "back" or setup.layout != "sheet"
    part = "stats" if face == "back" else face
    # Of several copies, the first stands for all.
    leaves = composer.leaves_of(CrewPieces(crew).of_model(part, model)[:1], with_backs)
    del leaves[_MOST_SHOWN:]
    faces = [face for leaf in leaves for face in (leaf.front, leaf.back) if face]
    if face == "back":
        faces = [leaf.back for leaf in leaves if leaf.back]
    elif faces and not leaves[-1].has_rules_behind:
        faces = faces[: 2 * len(leaves) - 1]
    if not faces:
        return [], []
    picture_cache = composer.picture_cache(faces)
    dpi = min(dpi, _TALLEST * INCH / max(faces[0].width, faces[0].height))
    pictures = [png(image, effort=1) for image in card_images(faces, picture_cache, dpi)]
    return pictures, [*composer.character_warnings(), *picture_cache.warnings()]


def cover_picture(crew: Printable) -> bytes:
    """The leader's stat card, or else the first card or page of the kit."""
    if not isinstance(crew, LoadedCrew):
        composer = PartsComposer(crew, Setup())
        part, dpi = crew.parts_to_print()[0], _GALLERY_DPI
        if not (faces := [each.front for each in composer.leaves(part, with_backs=False)[:1]]):
            faces, dpi = [composer.section(part).pages[0].frame], _GALLERY_PAGE_DPI
        return png(next(card_images(faces, composer.picture_cache(faces), dpi)), effort=1)
    model = next((model for model in crew.models if model.leader), crew.models[0])
    return model_pictures(crew, model, "stats", Setup(), _GALLERY_DPI)[0][0]
