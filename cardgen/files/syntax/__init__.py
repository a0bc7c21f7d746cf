"""Text to nodes that remember their line and column."""
