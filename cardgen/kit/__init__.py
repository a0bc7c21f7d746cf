"""One crew's kit: loading, composing, checking and drawing it."""
