"""Pieces and a theme become frames, and frames are imposed on pages."""
