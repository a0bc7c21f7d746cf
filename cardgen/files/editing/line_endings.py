"""Giving an edited text the line endings of the file that it came from."""

import re
from difflib import SequenceMatcher


def with_endings_of(old: str, text: str) -> str:
    """A line that is kept or changed keeps its ending, and a new one ends like the line above."""
    pieces = re.split("(\r\n|\r|\n)", old)
    old_lines, endings = pieces[::2], pieces[1::2]
    if len(set(endings)) < 2:
        return text.replace("\n", endings[0] if endings else "\n")
    lines = text.split("\n")
    ended: list[str] = []
    for _, start, end, first, last in SequenceMatcher(None, old_lines, lines).get_opcodes():
        for offset, line in enumerate(lines[first:last]):
            ending = endings[max(min(start + offset, end - 1, len(endings) - 1), 0)]
            # A lone CR and then a lone LF would be read as one ending.
            would_join = not line and ending == "\n" and ended[-1:] == ["\r"]
            ended += [line, "\r" if would_join else ending]
    return "".join(ended[:-1])
