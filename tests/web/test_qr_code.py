"""The terminal's QR code, read back from the characters and colours that are written."""

import re
import sys
from unittest.mock import Mock

import pytest
from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

from cardgen.cli.console import prepare_streams
from cardgen.cli.qr_code import qr_lines

URL = "http://192.168.100.200:8651/abcdefghij234567"
IS_DARK = {"16": True, "231": False}


def seen(lines):
    """Two rows of squares for each line. Text with no colour is taken to be black on white."""
    rows = []
    for line in lines:
        runs = re.findall(r"\x1b\[38;5;(\d+)m\x1b\[48;5;(\d+)m([^\x1b]+)\x1b\[0m", line)
        cells = [
            (each, IS_DARK[ink], IS_DARK[paper])
            for ink, paper, text in runs or [("16", "231", line)]
            for each in text
        ]
        for inked in ("▀█", "▄█"):
            rows.append([ink if each in inked else paper for each, ink, paper in cells])
    return rows


@pytest.mark.parametrize(
    ("window", "has_blocks", "scale"),
    [((80, 24), True, 1), ((80, 50), True, 2), ((60, 50), True, 1), ((80, 24), False, 2)],
)
def test_a_terminal_shows_the_code_in_fixed_colours_with_a_margin(window, has_blocks, scale):
    code = QRCode(None, QRErrorCorrectLevel.L)
    code.addData(URL)
    code.make()
    blank = [[False] * 37] * 4
    wanted = [*blank, *([False] * 4 + row + [False] * 4 for row in code.modules), *blank]
    lines = qr_lines(URL, window, has_blocks)
    assert [row[::scale] for row in seen(lines)[::scale]][:37] == wanted
    assert all(line.startswith("\x1b[38;5;") for line in lines)
    assert has_blocks or "".join(lines).isascii()


def test_a_pipe_gets_the_code_without_colours_if_it_can_hold_it():
    plain = qr_lines(URL, None, True)
    assert seen(plain) == seen(qr_lines(URL, (80, 24), True))
    assert "\x1b" not in "".join(plain)
    assert qr_lines(URL, None, False) == []


@pytest.mark.parametrize(("platform", "calls"), [("win32", 1), ("linux", 0)])
def test_the_classic_windows_console_is_told_to_obey_escapes(monkeypatch, platform, calls):
    colorama = Mock()
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.setattr(sys, "platform", platform)
    prepare_streams()
    assert colorama.just_fix_windows_console.call_count == calls
