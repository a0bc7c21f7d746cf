"""Writing frames as a PDF.

reportlab keeps the file, its fonts, forms and images. Shapes and text go straight into the
content stream, which is several times quicker than a canvas call for each.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import md5
from io import BytesIO
from threading import Lock
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from cardgen.colours import Colour
from cardgen.layout.fonts import Font
from cardgen.layout.frame import Frame, Group, Image, Page, Shape, Text
from cardgen.layout.paths import Path
from cardgen.render.picture_cache import PictureCache

RECORD_NAME = "cardgen-edition.json"

_ONE_AT_A_TIME = Lock()  # reportlab's fonts and settings are shared between documents
_FIXED_DATE = "D:20000101000000+00'00'"
_VERSION = (1, 7)  # the first with the viewer preference for two-sided printing
_FORM_REACH = 10_000
_ROUND_ENDS = "1 J 1 j"
_STEPS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c", "Z": "h"}


class Section(NamedTuple):
    """Pages under one bookmark. With none of its own, it is printed on `shared`, another's page."""

    title: str
    pages: Sequence[Page]
    shared: Page | None = None


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        # The usual preamble names Helvetica, which would then be in the file but not embedded.
        self._preamble = _ROUND_ENDS

    def showPage(self) -> None:
        # reportlab would name a form again for each use, and keep every page uncompressed.
        canvas: Any = self
        canvas._formsinuse = list(dict.fromkeys(canvas._formsinuse))
        super().showPage()
        page = canvas._doc.Pages.pages[-1]
        filters = PDFDictionary({"Filter": PDFArray(["/FlateDecode"])})
        page.Contents, page.stream = PDFStream(filters, PDFZCompress.encode(page.stream)), None


class _Jpeg(ImageReader):
    def __init__(self, data: bytes) -> None:
        super().__init__(BytesIO(data))
        self._encoded, self._dataA = data, None

    def getRGBData(self) -> bytes:
        # reportlab only hashes this, to name the image. Decoding would keep every picture's pixels.
        return self._encoded


def write_pdf(
    sections: Iterable[Section],
    title: str,
    picture_cache: PictureCache,
    flip: str | None = None,
    language: str = "en",
    record: bytes = b"",
) -> bytes:
    """`flip` asks viewers to print on both sides, turning on that edge. `record` is attached."""
    with _ONE_AT_A_TIME:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            writer = _Writer(picture_cache, language)
            if record:
                writer.attach(RECORD_NAME, record)
            return writer.write(sections, title, flip)
        finally:
            rl_config.useA85 = before


@lru_cache(maxsize=512)
def _colour(colour: Colour) -> str:
    return "{:.3f} {:.3f} {:.3f}".format(*colour)


def _path(path: Path) -> str:
    return " ".join([_STEPS[letter] % numbers for letter, numbers in path])


def _shape(shape: Shape) -> str:
    path, fill, stroke, weight = shape
    if not path:
        return ""
    paint = f"{_colour(fill)} rg " if fill else ""
    if stroke:
        return f"{paint}{_colour(stroke)} RG {weight:.2f} w {_path(path)} {'B' if fill else 'S'}"
    return f"{paint}{_path(path)} {'f' if fill else 'n'}"


def _opening(group: Group) -> str:
    x, y, scale = group.transform()
    matrix = "1 0 0 1"
    if scale != 1:
        along, across = scale.real, scale.imag
        matrix = f"{along:.5g} {across:.5g} {-across:.5g} {along:.5g}"
    clipping = f" {_path(group.clip)} W n" if group.clip else ""
    return f"q {matrix} {x:.2f} {y:.2f} cm{clipping}"


class _Writer:
    def __init__(self, picture_cache: PictureCache, language: str) -> None:
        self._picture_cache = picture_cache
        self._canvas: Any = _Canvas(
            BytesIO(), invariant=True, pageCompression=True, pdfVersion=_VERSION, lang=language
        )
        self._forms: dict[int, tuple[str, Frame]] = {}  # the frame is kept so its id stays its own
        self._undrawn: list[tuple[str, Frame]] = []
        self._pictures: dict[str, bytes] = {}
        self._first_codes: dict[Font, dict[int, str]] = defaultdict(dict)

    def attach(self, name: str, data: bytes) -> None:
        document, label = self._canvas._doc, PDFString(name)
        stream = PDFStream(PDFDictionary({"Type": "/EmbeddedFile"}), data, [PDFZCompress])
        file = {
            "Type": "/Filespec",
            "F": label,
            "UF": label,
            "EF": PDFDictionary({"F": document.Reference(stream)}),
        }
        names = PDFArray([label, document.Reference(PDFDictionary(file))])
        document.Catalog.Names = PDFDictionary({"EmbeddedFiles": PDFDictionary({"Names": names})})

    def write(self, sections: Iterable[Section], title: str, flip: str | None) -> bytes:
        canvas = self._canvas
        # Even when invariant, reportlab takes the date and the file's ID from SOURCE_DATE_EPOCH.
        canvas.setDateFormatter(lambda *_: _FIXED_DATE)
        canvas._doc.signature = md5(usedforsecurity=False)
        canvas.setTitle(title)
        canvas.setCreator("cardgen")
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("DisplayDocTitle", "true")
        # A printer that can print on both sides often does so unless it is told not to.
        canvas.setViewerPreference("Duplex", f"DuplexFlip{flip.title()}Edge" if flip else "Simplex")
        bookmarks: dict[int, list[str]] = {}
        for number, section in enumerate(sections):
            first = next(iter(section.pages), section.shared)
            bookmarks.setdefault(id(first), []).append(f"part{number}")
        for number, section in enumerate(sections):
            if section.pages or section.shared:
                canvas.addOutlineEntry(section.title, f"part{number}")
            for page in section.pages:
                self._page(page, bookmarks.pop(id(page), []))
        self._draw_forms()
        data: bytes = canvas.getpdfdata()
        return data

    def _page(self, page: Page, bookmarks: Sequence[str]) -> None:
        canvas, (width, height, _, _) = self._canvas, page.frame
        canvas.setPageSize((width, height))
        bleed = page.bleed
        canvas.setBleedBox(None if bleed is None else (0, 0, width, height))
        canvas.setTrimBox(None if bleed is None else (bleed, bleed, width - bleed, height - bleed))
        for key in bookmarks:
            canvas.bookmarkPage(key)
        canvas.addLiteral(f"1 0 0 -1 0 {height:.4f} cm")
        self._frame(page.frame)
        canvas.showPage()

    def _draw_forms(self) -> None:
        canvas = self._canvas
        while self._undrawn:
            name, frame = self._undrawn.pop()
            canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            self._items(frame)
            canvas.endForm()
        for name, jpeg in self._pictures.items():
            canvas.beginForm(name, 0, 0, 1, 1)
            canvas.drawImage(_Jpeg(jpeg), 0, 0, 1, 1)
            canvas.endForm()

    def _frame(self, frame: Frame) -> None:
        if not frame.shared:
            self._items(frame)
            return
        if id(frame) not in self._forms:
            self._forms[id(frame)] = f"f{len(self._forms)}", frame
            self._undrawn.append(self._forms[id(frame)])
        self._canvas.doForm(self._forms[id(frame)][0])

    def _items(self, frame: Frame) -> None:
        emit = self._canvas._code.append
        for item in frame.items:
            if type(item) is Text:
                emit(self._text(item))
            elif type(item) is Group:
                emit(_opening(item))
                self._frame(item.frame)
                emit("Q")
            elif type(item) is Shape:
                emit(_shape(item))
            elif type(item) is Image:
                self._image(item)

    def _text(self, text: Text) -> str:
        x, y, words, font, size, colour, is_sideways = text
        turn = "0 -1 -1 0" if is_sideways else "1 0 0 -1"
        shown = self._shown(font, size, words)
        return f"BT {_colour(colour)} rg {turn} {x:.2f} {y:.2f} Tm {shown} ET"

    def _shown(self, font: Font, size: float, words: str) -> str:
        """Each stretch as its part of the font, and its codes in hex."""
        document, truetype, known = self._canvas._doc, font.truetype, self._first_codes[font]
        # Most text uses only letters that are already in the first part, each now two digits.
        if known and len(digits := words.translate(known)) == 2 * len(words):
            return f"{truetype.getSubsetInternalName(0, document)} {size:.2f} Tf <{digits}> Tj"
        split = truetype.splitString(words, document)
        if len(split) == 1 and split[0][0] == 0 and len(split[0][1]) == len(words):
            known.update(zip(map(ord, words), split[0][1].hex(" ").split(), strict=True))
        return " ".join(
            f"{truetype.getSubsetInternalName(part, document)} {size:.2f} Tf <{codes.hex()}> Tj"
            for part, codes in split
        )

    def _image(self, image: Image) -> None:
        name, jpeg, (x, y, width, height) = self._picture_cache.place(image)
        self._pictures[name] = jpeg
        matrix = f"{width:.3f} 0 0 {-height:.3f} {x:.3f} {y + height:.3f}"
        self._canvas.addLiteral(f"q {_path(image.outline)} W n {matrix} cm")
        self._canvas.doForm(name)
        self._canvas.addLiteral("Q")
