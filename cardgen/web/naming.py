"""Giving a crew a new name in its text, even if that is JSON or has a mistake."""

import json
import re
from contextlib import suppress

from cardgen.files.editing.edits import set_value
from cardgen.files.editing.splicing import UnsafeEdit

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_JSON_TOKEN = re.compile(rf'"name"\s*:\s*({_STRING})|{_STRING}|[\[\]{{}}]', re.IGNORECASE)
_NAME_LINE = re.compile(r"^name *: +([^\s|>&].*?)(?: +#.*)?$", re.IGNORECASE | re.MULTILINE)


def with_name(text: str, name: str, is_json: bool) -> str:
    """The text is left as it is if its name cannot be found."""
    if not is_json:
        with suppress(UnsafeEdit):
            return set_value(text, ["name"], name)
    old = _json_name(text) if is_json else _NAME_LINE.search(text)
    if not old:
        return text
    return text[: old.start(1)] + json.dumps(name, ensure_ascii=False) + text[old.end(1) :]


def _json_name(text: str) -> re.Match[str] | None:
    depth = 0
    for token in _JSON_TOKEN.finditer(text):
        if token[1] and depth == 1:
            return token
        depth += {"{": 1, "[": 1, "}": -1, "]": -1}.get(token[0], 0)
    return None
