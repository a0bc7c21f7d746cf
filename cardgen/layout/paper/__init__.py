"""Cards placed on sheets of paper, with the marks to cut by."""
