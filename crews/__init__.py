"""The example crews."""
