"""The one record of an output folder: what is on paper, and which PDF it is in."""
