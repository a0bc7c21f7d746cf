"""Each kind of block, turned into rows of a given width."""
