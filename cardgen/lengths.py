"""Lengths. On a page they are in points."""

INCH = 72.0
MM = INCH / 25.4
INCH_MARK = r"""(?:inch(?:es)?|ins?\.?|["”“″]|''|’’|′′)"""
