"""Reading back what was attached to a PDF."""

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
