"""Rows put together as the faces of cards, and as full pages."""
