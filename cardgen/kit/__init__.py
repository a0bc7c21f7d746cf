"""A kit is a list of pieces from any source. This composes, checks and draws it."""
