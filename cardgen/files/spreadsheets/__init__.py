"""Spreadsheets: reading them as collections, and writing collections as them."""
