"""Giving an edited text the line endings and encoding of the file that it came from."""

import re
from contextlib import suppress
from difflib import SequenceMatcher

from cardgen.diagnostics import CardgenError
from cardgen.files.plain_text import decoded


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


def encoded_like(old: bytes, text: str) -> bytes:
    """In the file's own encoding and line endings, or in UTF-8 if that cannot hold the text."""
    old_text, encoding = decoded(old, "")
    text = with_endings_of(old_text, text)
    with suppress(UnicodeEncodeError, CardgenError):
        if decoded(data := text.encode(encoding), "").text == text:
            return data
    return text.encode(errors="replace")
