"""The servers: the crew builder, a thin shell over `api`, and the one that shares a game."""
