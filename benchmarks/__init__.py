"""Measurements of cardgen. Run them with `python run.py benchmark`."""
