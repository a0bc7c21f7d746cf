"""What the shells call. Nothing here prints or exits."""
