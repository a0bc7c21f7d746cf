"""Cards as images, for print shops and for Tabletop Simulator."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import chain
from math import dist
from pathlib import Path

from PIL.Image import Image

from cardgen.diagnostics import listed, refusal
from cardgen.export.record import tidy_folder, unknown_images
from cardgen.export.tabletop import tabletop_files
from cardgen.files.disk import digest_of
from cardgen.files.writing import replace_files, slug
from cardgen.kit.drawing import as_crews_problem, check_printable
from cardgen.kit.previews import card_images, cards_pdf, pixel_size
from cardgen.kit.printable_kit import PartsComposer
from cardgen.layout.frame import Frame
from cardgen.layout.paper.impose import Leaf
from cardgen.options import CARD_SIZES, EXPORT_BLEEDS, PrintOptions, Size
from cardgen.parts import CARD_PARTS, PARTS
from cardgen.printable import Printable
from cardgen.render.picture_cache import PRINT_DPI
from cardgen.render.raster import page_images, png
from cardgen.workers import map_in_workers

_MOST_PIXELS = 40_000_000
_FACES_PER_TASK = 8
_SHOPS = {"mpc": "MakePlayingCards", "tgc": "The Game Crafter"}
_SIZES_SOLD = ("poker", "bridge", "tarot")


class Export:
    def __init__(
        self,
        crew: Printable,
        target: str,
        parts: Sequence[str] | None,
        options: PrintOptions,
        allow_illegal: bool = False,
    ) -> None:
        report = check_printable(crew, allow_illegal)
        self._target, self._crew, self._bleed = target, crew, EXPORT_BLEEDS[target]
        composer = PartsComposer(crew, crew.setup(options)._replace(bleed=self._bleed))
        usual = [part for part in crew.parts_to_print() if part in CARD_PARTS] or [
            part for part in CARD_PARTS if PARTS[part].is_usual
        ]
        decks = {part: composer.leaves(part, with_backs=True) for part in parts or usual}
        self._decks = {part: leaves for part, leaves in decks.items() if leaves}
        faces = [face for part in self._decks for face in self._named_faces(part).values()]
        if not faces:
            raise crew.nothing_to_print()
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

    def write(
        self, folder: Path, base_url: str | None, advance: Callable[[], None]
    ) -> tuple[list[Path], list[str]]:
        """Returns the files written, and notes for the user. `advance` is called for each face."""
        parts: dict[Path, str] = {}

        def files() -> Iterator[tuple[Path, bytes]]:
            for part, name, data in self._files(folder, base_url, advance):
                parts[folder / name] = part
                yield folder / name, data

        with as_crews_problem(self._crew.place()):
            written = replace_files(files())
        stamp = digest_of(repr(sorted(self._crew.inputs.values())).encode())
        notes = list(self._size_notes())
        if removed := tidy_folder(folder, parts, stamp):
            notes.append(f"removed {len(removed)} out-of-date files of an earlier export")
        if others := unknown_images(folder):
            notes.append(
                f"the folder also holds {len(others)} images that this export did not make"
            )
        if self._target == "tts" and not base_url:
            notes.append("for other players to see the cards, put them online and give --base-url")
        return written, notes

    def _size_notes(self) -> Iterator[str]:
        sizes = {Size(*leaves[0].front[:2]) for leaves in self._decks.values()}
        for size in sizes if self._target in _SHOPS else ():
            if not any(dist(size, CARD_SIZES[name]) < 1 for name in _SIZES_SOLD):
                yield (
                    f"{_SHOPS[self._target]} is not known to sell cards of {size}. "
                    f"It does sell {listed(_SIZES_SOLD, 'and')}"
                )

    def _files(
        self, folder: Path, base_url: str | None, advance: Callable[[], None]
    ) -> Iterator[tuple[str, str, bytes]]:
        def drawn(faces: Sequence[Frame], dpi: float) -> Iterator[Image]:
            for image in card_images(faces, self._picture_cache, dpi, self._bleed):
                advance()
                yield image

        def address(name: str) -> str:
            # Tabletop Simulator takes a local file as a plain path, not as a URL.
            return f"{base_url.rstrip('/')}/{name}" if base_url else str(folder.resolve() / name)

        if self._target == "tts":
            for part, leaves in self._decks.items():
                title = f"{self._crew.name}: {self._crew.theme.say(part)}"
                for name, data in tabletop_files(part, title, leaves, address, drawn):
                    yield part, name, data
            return
        names, tasks = [], []
        for part in self._decks:
            faces = self._named_faces(part)
            names += [(part, name) for name in faces]
            frames = list(faces.values())
            pdf = cards_pdf(frames, self._picture_cache, self._bleed)
            size = pixel_size(frames[0], PRINT_DPI, self._bleed)
            pages = range(len(frames))
            tasks += [(pdf, size, pages[n : n + _FACES_PER_TASK]) for n in pages[::_FACES_PER_TASK]]
        with closing(map_in_workers(_page_pngs, tasks, None)) as results:
            for (part, name), data in zip(names, chain.from_iterable(results), strict=True):
                advance()
                yield part, name, data


def _page_pngs(task: tuple[bytes, tuple[int, int], range]) -> list[bytes]:
    return [png(image, PRINT_DPI, effort=1) for image in page_images(*task)]
