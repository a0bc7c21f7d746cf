"""The game on a phone: one HTML file, made from the same pieces as the printed cards."""
