"""Messages are written for the command line and the file. This puts them in the page's words."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from cardgen.diagnostics import YAML_TALK, Diagnostic
from cardgen.files.schema.records import Record
from cardgen.web.form import label_of
from cardgen.web.formats import DOCUMENT, MODEL

_COMMAND_TALK = re.compile(r"(?<![\w'-])--[a-z]{2}|'cardgen \w")
_QUOTED_KEY = re.compile(r"'(\w+)'")
# What the page has in place of a flag or a command. Advice with no match here is left out.
_ON_THE_PAGE = {
    r"Leave out --faction": "Set “Faction” to all",
    r"ask less of --include.*--keyword": "set “Faction” to all",
    r"narrow it with --keyword": "choose a “Faction”",
    r"Print --only (\S+) apart.*'": r"Download these parts on their own: \1",
    r"Build the whole kit with .*--since": "Download the whole kit, or choose an old kit's PDF",
    r" (?:built )?in(?:to)? the output folder": " here",
}
# What the form has in place of a spot in the file, or a line of YAML.
_IN_THE_FORM = {
    r"at the top of the file": "on the first page, above “Add model”",
    r"Each is listed under Abilities in the new file.*": (
        "Fill in its text and cost on the first page, above “Add model”."
    ),
    r"needs 'pool'": "needs dice",
    r"Add it: the dice rolled.*": "Choose a die for it.",
    r"Give it '(\w+): true'": r"Tick '\1' on it",
    r"with '(\w+): true'": r"with '\1' ticked",
    r"Write '(\w+): [^']*' at the top(?:, with the path of your own)?\.": (
        r"Choose its '\1' on the first page, above “Add model”."
    ),
    r"Write the die alone.*": "Choose its die again, or tick “Fixed Strength”.",
    r"A defender's wins do nothing, so write.*": "Set the multiplier to 1.",
    r" ?Only a character with 'mind: none' goes without\.": "",
}
_RANGE = re.compile(r"Use [\d,-]+ to [\d,]+\.")


def _replaced(text: str, table: dict[str, str]) -> str:
    for pattern, words in table.items():
        text = re.sub(pattern, words, text)
    return text


def on_the_page(text: str) -> str:
    """Without the sentences and alternatives that only a command could carry out."""
    kept = []
    for sentence in re.split(r"(?<=[.?]) (?=[A-Z'])", _replaced(text, _ON_THE_PAGE)):
        if _COMMAND_TALK.search(sentence):
            ways = [way for way in sentence.split(", or ") if not _COMMAND_TALK.search(way)]
            sentence = f"{', or '.join(ways).rstrip('.')}." if ways else ""
        kept.append(sentence)
    return " ".join(filter(None, kept))


def page_words(found: Diagnostic) -> dict[str, str]:
    """A message quotes what the user wrote, so only its hint is searched for commands."""
    # The message has already named the limit that was passed.
    is_repeat = found.code in ("out-of-range", "too-large") and _RANGE.fullmatch(found.hint)
    return {
        "message": _replaced(found.message, _ON_THE_PAGE),
        "hint": "" if is_repeat else on_the_page(found.hint),
    }


def form_words(found: Diagnostic, records: Sequence[Record]) -> dict[str, str]:
    """`records` lead to the problem, innermost first, and give keys their labels."""

    def label(quoted: re.Match[str]) -> str:
        having = (each for each in (*records, MODEL, DOCUMENT) if quoted[1] in each.keys)
        return next((f"“{label_of(each, quoted[1])}”" for each in having), quoted[0])

    message, hint = (
        _QUOTED_KEY.sub(label, _replaced(text, _IN_THE_FORM)) for text in page_words(found).values()
    )
    return {"message": message, "hint": "" if YAML_TALK.search(hint) else hint}


def in_a_sheet(found: Diagnostic, file: str) -> dict[str, Any]:
    """For a list of a collection's problems, in which each must say where it is."""
    return asdict(found) | page_words(found) | {"where": f"{file}, {found.where}"}


def in_one_line(found: Diagnostic, file: str) -> str:
    words = page_words(found)
    where = ", ".join(filter(None, (file, found.where if found.line else "")))
    if _COMMAND_TALK.match(file):  # A change to try is in no file, so it stands for itself.
        where = f"“{found.excerpt.strip()}”"
    return f"{where}: {words['message']}. {words['hint']}".strip()
