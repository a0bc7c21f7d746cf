"""A QR code, drawn in the terminal."""

import codecs
import os
import sys
from itertools import groupby

import click

from cardgen.web.qr_code import qr_squares

_LINES_BELOW = 4
# A terminal's theme changes the named colours, but not these two of the 256.
_BLACK, _WHITE = 16, 231
_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def _painted(cells: list[tuple[bool, bool]], width: int) -> str:
    """A cell is an upper and a lower square. A background fills the gap between lines of text."""
    return "".join(
        click.style(
            (" " if upper == lower else "▄") * width * len(list(run)),
            fg=_BLACK if lower else _WHITE,
            bg=_BLACK if upper else _WHITE,
        )
        for (upper, lower), run in groupby(cells)
    )


def qr_lines(text: str, window: tuple[int, int] | None, has_blocks: bool) -> list[str]:
    """`window` is a terminal's columns and lines. Anywhere else there are no colours."""
    rows = qr_squares(text)
    # Coloured spaces scan in any font. Half blocks take half the room, but wide lines part them.
    fits = window and window[0] >= 2 * len(rows) and window[1] >= len(rows) + _LINES_BELOW
    if window and (fits or not has_blocks):
        return [_painted([(dark, dark) for dark in row], 2) for row in rows]
    rows.append(rows[-1])  # Their number is always odd.
    lines = [list(zip(*pair, strict=True)) for pair in zip(rows[::2], rows[1::2], strict=True)]
    if window:
        return [_painted(cells, 1) for cells in lines]
    return ["".join(_BLOCKS[cell] for cell in cells) for cells in lines] if has_blocks else []


def tell_qr_code(text: str) -> None:
    try:
        columns, lines = os.get_terminal_size(sys.stderr.fileno())
        window = columns, lines
    except OSError:
        window = None
    is_unicode = codecs.lookup(sys.stderr.encoding or "ascii").name.startswith("utf")
    for line in qr_lines(text, window, is_unicode):
        click.echo(line, file=sys.stderr)
