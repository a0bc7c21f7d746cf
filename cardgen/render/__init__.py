"""Frames to PDF, and PDF to images. Nothing here decides what is printed, or where."""
