"""What a sensible player would do. Nothing here changes the game."""
