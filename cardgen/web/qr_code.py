"""The squares of a QR code, for the terminal or the builder to draw."""

_QUIET_ZONE = 4


def qr_squares(text: str) -> list[list[bool]]:
    """Rows of squares, true where they are dark."""
    from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

    code = QRCode(None, QRErrorCorrectLevel.L)
    code.addData(text)
    code.make()
    inside = range(len(code.modules))
    whole = range(-_QUIET_ZONE, len(inside) + _QUIET_ZONE)
    return [[y in inside and x in inside and code.modules[y][x] for x in whole] for y in whole]
