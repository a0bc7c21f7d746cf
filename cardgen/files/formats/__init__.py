"""The keys of each kind of file, and the readers that make the game's objects from them."""
