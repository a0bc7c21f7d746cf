"""Reading back what a PDF holds."""

from collections.abc import Container
from contextlib import closing, suppress

import pypdfium2

from cardgen.render.pdf import RECORD_NAME
from cardgen.render.raster import PDFIUM_LOCK


def record_in(pdf: bytes) -> bytes:
    """Empty if there is none, or if this is no PDF."""
    with (
        PDFIUM_LOCK,
        suppress(pypdfium2.PdfiumError),
        closing(pypdfium2.PdfDocument(pdf)) as document,
    ):
        for attachment in map(document.get_attachment, range(document.count_attachments())):
            if attachment.get_name() == RECORD_NAME:
                return bytes(attachment.get_data())
    return b""


def contents_of(pdf: bytes, passed_over: Container[str]) -> set[str]:
    """Its bookmarks' titles, and every word but those under the bookmarks that are passed over."""
    found, is_read = set[str](), True
    with (
        PDFIUM_LOCK,
        suppress(pypdfium2.PdfiumError),
        closing(pypdfium2.PdfDocument(pdf)) as document,
    ):
        marks = [(each.get_dest().get_index(), each.get_title()) for each in document.get_toc()]
        for number, page in enumerate(document):
            titles = [title for start, title in marks if start == number]
            is_read = titles[0] not in passed_over if titles else is_read
            found.update(titles, page.get_textpage().get_text_range().split() if is_read else ())
    return found
