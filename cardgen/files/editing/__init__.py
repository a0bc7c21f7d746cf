"""Changing a YAML text in place, for the builder."""
