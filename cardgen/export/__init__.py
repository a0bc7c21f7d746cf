"""Cards and prices in forms that other programs read."""
