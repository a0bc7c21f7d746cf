"""The vocabulary in which file formats are declared."""
