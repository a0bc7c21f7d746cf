"""What a kit said when it was printed: facts, codes, and the differences between two kits."""
