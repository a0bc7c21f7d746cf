"""The abilities and triggers that a conversion knows, under the names that cards give them."""

import re
from typing import NamedTuple

from cardgen.converting.conversions import Conversion, plain
from cardgen.diagnostics import Place, Report, folded, quoted, suggestion
from cardgen.files.formats.ability_keys import ABILITY
from cardgen.files.formats.action_keys import TRIGGER
from cardgen.files.formats.actions import without_number
from cardgen.files.formats.definitions import Definitions, Kind
from cardgen.files.lines.phrases import WINS
from cardgen.files.spreadsheets.rows import Tree
from cardgen.files.syntax.nodes import Keys, Scalar, word

NUMBER = re.compile(r"[+]? ?([0-9]{1,3})\b")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|^\w+(?::| [-–]) ")  # a suit, say


class Known(NamedTuple):
    """It `becomes` one of ours, or else a definition under its own name."""

    name: str
    becomes: str | Keys


def known_names(
    conversion: Conversion, kind: Kind, ours: Definitions, report: Report
) -> dict[str, Known]:
    """By their `plain` spellings, and by their letters alone. Mistakes go to `report`."""
    record, noun = (ABILITY, "ability") if kind == "abilities" else (TRIGGER, "trigger")
    found = {}
    for name, node, at in conversion.definitions[kind]:
        text = " ".join(node.text.split()) if isinstance(node, Scalar) else ""
        bare = without_number(text)
        # `Armor 2` is a slip for the stock ability, and not a line that gives it for nothing.
        is_like_a_name = text[:1].isupper() and "," not in text and not WINS.search(text)
        if folded(text) in ours or folded(bare) in ours:
            found[plain(name)] = Known(name, text)
        elif isinstance(node, Keys) or not is_like_a_name:
            keys = record.spelt_out(node, report)
            assert isinstance(keys, Keys)
            record.read(keys, report)
            found[plain(name)] = Known(name, keys)
        else:
            otherwise = f"Name a stock {noun}, or write this one's line here."
            hint = suggestion(bare, (each.name for each in ours.values()), otherwise)
            report.error(at, f"unknown-{noun}", f"there is no {noun} {quoted(bare)}", hint)
    return {_letters(each.name): each for each in found.values() if _letters(each.name)} | found


def known_as(text: str, known: dict[str, Known]) -> Known | None:
    """The closest spelling wins, so `Demise (Explosive +2)` is not just any Demise."""
    with_aside, without = (NUMBER.sub("", each) for each in (text[:200], without_asides(text)))
    spellings = plain(text), _letters(with_aside), plain(without), _letters(without)
    return next(filter(None, map(known.get, spellings)), None)


def without_asides(text: str) -> str:
    return _ASIDE.sub(" ", text[:200])


def _letters(text: str) -> str:
    return re.sub(r"\W", "", folded(text))


def tree_of(name: str, keys: Keys, at: Place) -> Tree:
    """As a row of the shelf's table."""
    pairs = ((key.text, each) for key, each in keys.pairs() if isinstance(key, Scalar))
    return dict(pairs) | {"name": word(name, at)}
