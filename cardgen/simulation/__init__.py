"""Whole games, played on a table. A position is a complex number of inches: x + yj."""
