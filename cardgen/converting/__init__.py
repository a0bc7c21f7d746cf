"""Turning another game's cards, or a role and a station, into models."""
