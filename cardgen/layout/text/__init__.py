"""Setting lines of type."""
