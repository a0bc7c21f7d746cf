"""Cards as images, for print shops and for Tabletop Simulator."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from PIL.Image import Image

from cardgen.diagnostics import refusal
from cardgen.export.tabletop import tabletop_files
from cardgen.files.writing import replace_files, slug
from cardgen.kit.building import check_printable
from cardgen.kit.composing import Composer
from cardgen.kit.previews import card_images, pixel_size
from cardgen.layout.frame import Frame
from cardgen.layout.sheets.impose import Leaf
from cardgen.loaded import LoadedCrew
from cardgen.options import EXPORT_BLEEDS, PrintOptions
from cardgen.parts import CARD_PARTS, PARTS
from cardgen.render.picture_cache import PRINT_DPI
from cardgen.render.raster import png

_MOST_PIXELS = 40_000_000


class Export:
    def __init__(
        self,
        crew: LoadedCrew,
        target: str,
        parts: Sequence[str] | None,
        options: PrintOptions,
        allow_illegal: bool = False,
    ) -> None:
        report = check_printable(crew, allow_illegal)
        self._target, self._crew, self._bleed = target, crew, EXPORT_BLEEDS[target]
        composer = Composer(crew, crew.setup(options)._replace(bleed=self._bleed))
        decks = {part: composer.leaves(part, with_backs=True) for part in parts or CARD_PARTS}
        self._decks = {part: leaves for part, leaves in decks.items() if leaves}
        faces = [face for part in self._decks for face in self._named_faces(part).values()]
        if not faces:
            message = "there is nothing to export: only characters have damage-scale cards"
            raise refusal(crew.place("models"), "nothing-to-print", message, "Choose another part.")
        width, height = pixel_size(faces[0], PRINT_DPI)
        if width * height > _MOST_PIXELS:
            message = f"a card of {width} x {height} pixels is too large to export"
            raise refusal(crew.place("print"), "card-too-large", message, "Use a smaller card.")
        self.face_count = len(faces)
        self._picture_cache = composer.picture_cache(faces)
        report.extend([*composer.character_warnings(), *self._picture_cache.warnings()])
        report.raise_errors()
        self.diagnostics = report.diagnostics

    def _named_faces(self, part: str) -> dict[str, Frame]:
        """Numbered, so that two models with one name keep a file each."""
        leaves: list[Leaf] = self._decks[part]
        digits, faces = max(len(str(len(leaves))), 2), {}
        for number, leaf in enumerate(leaves, 1):
            stem = "-".join(filter(None, (part, f"{number:0{digits}}", slug(leaf.piece.title))))
            faces[f"{stem}-face.png"] = leaf.front
            if leaf.back:
                faces[f"{part}-back.png" if PARTS[part].kind == "deck" else f"{stem}-back.png"] = (
                    leaf.back
                )
        return faces

    def write(self, folder: Path, base_url: str | None, advance: Callable[[], None]) -> list[Path]:
        """`advance` is called for each face drawn."""
        return replace_files(self._files(folder, base_url, advance))

    def _files(
        self, folder: Path, base_url: str | None, advance: Callable[[], None]
    ) -> Iterator[tuple[Path, bytes]]:
        def drawn(faces: Sequence[Frame], dpi: float) -> Iterator[Image]:
            for image in card_images(faces, self._picture_cache, dpi, self._bleed):
                advance()
                yield image

        for part, leaves in self._decks.items():
            if self._target == "tts":
                title = f"{self._crew.name}: {self._crew.theme.say(part)}"
                url = (base_url or folder.resolve().as_uri()).rstrip("/")
                files = tabletop_files(part, title, leaves, url, drawn)
            else:
                faces = self._named_faces(part)
                images = drawn(list(faces.values()), PRINT_DPI)
                files = zip(
                    faces, (png(image, PRINT_DPI, effort=3) for image in images), strict=True
                )
            yield from ((folder / name, data) for name, data in files)
