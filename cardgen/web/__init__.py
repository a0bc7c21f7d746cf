"""The servers: the crew builder, a thin shell over `api`, and the one that shares a game."""

BUILDER_PORT = 8650
PHONES_PORT = 8651
