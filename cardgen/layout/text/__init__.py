"""Fonts, and setting lines of type."""
