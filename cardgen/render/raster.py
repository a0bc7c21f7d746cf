"""PDF pages as images."""

from collections.abc import Iterator
from io import BytesIO
from threading import Lock

import pypdfium2
from PIL import Image

PDFIUM_LOCK = Lock()  # pdfium is not thread-safe


def page_images(pdf: bytes, size: tuple[int, int], pages: range) -> Iterator[Image.Image]:
    """Each of these pages in RGB, at exactly `size` pixels."""
    with PDFIUM_LOCK:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for index in pages:
            with PDFIUM_LOCK:
                image = _render(document, index, size)
            yield image
    finally:
        with PDFIUM_LOCK:
            document.close()


def _render(document: pypdfium2.PdfDocument, index: int, size: tuple[int, int]) -> Image.Image:
    # pdfium's own call takes a size in pixels, where the wrapper's takes a scale and rounds up.
    page = document[index]
    bitmap = pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
    image: Image.Image = bitmap.to_pil()
    bitmap.close()
    page.close()
    return image


def png(image: Image.Image, dpi: float | None = None, effort: int = 6) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=effort, dpi=dpi and (dpi, dpi))
    return file.getvalue()
