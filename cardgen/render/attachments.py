"""Reading back what a PDF holds."""

import re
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


def contents_of(pdf: bytes) -> set[str]:
    """Its bookmarks, and the codes on its cards. Those that a roster lists do not count."""
    found = set[str]()
    with (
        PDFIUM_LOCK,
        suppress(pypdfium2.PdfiumError),
        closing(pypdfium2.PdfDocument(pdf)) as document,
    ):
        found.update(each.get_title() for each in document.get_toc())
        for page in document:
            text = page.get_textpage().get_text_range()
            found.update(re.findall(r"(?<![^\n])\w{4}\b|(?<=\S )\w{4}(?!\S)", text))
    return found
