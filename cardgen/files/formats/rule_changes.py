"""A change to try: a whole ruleset by its name or file, or a line to lay over the one in force."""

import os
import re
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cardgen.diagnostics import Place, Report, Source, folded, listed, nearest, quoted, refusal
from cardgen.files.editing.plain_data import as_document
from cardgen.files.formats.common import built_in_named, read_document
from cardgen.files.formats.ruleset_keys import RULESET
from cardgen.files.formats.rulesets import RULESETS
from cardgen.files.plain_text import tidy_source
from cardgen.files.schema.records import Fields, Record
from cardgen.files.syntax.nodes import Keys, is_empty
from cardgen.files.syntax.parsing import parse

TRY_FLAG = "--try"
_EXAMPLE = 'Write it like "luck_cards: 6".'
_FIRST_KEY = re.compile(r"[^:/\\]{2,}:")  # One letter and a colon is a drive.
_INNER_KEY = re.compile(r"(?:(?P<outer>\w+)[.:] *)?(?P<key>[\w -]+): *(?P<value>.+)")
_CLOSE_SPELLING = 0.8
_TIGHT_COLON = re.compile(r"((?:^|[{,])\s*[\w -]+:)(?=[^\s])")


class RuleChange(NamedTuple):
    """It has a `ruleset`, or else a `layer` and the `text` that it was read from."""

    name: str
    ruleset: str | None = None
    layer: Fields | None = None
    text: str = ""

    def as_ruleset(self, extends: str) -> str:
        """The text of a ruleset file that makes this change to the one that it `extends`."""
        keys: dict[str, Any] = yaml.load(self.text, yaml.BaseLoader) or {}
        own = {key: value for key, value in keys.items() if folded(key) not in ("kind", "name")}
        return as_document({"kind": "ruleset", "name": "House Rules", "extends": extends} | own)


def read_rule_change(typed: str, report: Report) -> RuleChange:
    """Mistakes that can be read past go to `report`. Others are raised."""
    typed = typed.strip()
    if built_in_named(typed, RULESETS) or os.path.isfile(typed):
        # The name is printed, so it never shows where on the disk the file lies.
        path = Path(typed)
        return RuleChange(path.name if path.anchor or ".." in path.parts else typed, typed)
    if not _FIRST_KEY.match(typed):
        if re.fullmatch(r"\.[A-Za-z]+", Path(typed).suffix):
            return RuleChange(typed, typed)
        message = f"{quoted(typed)} is neither a ruleset nor a line of one"
        raise refusal(Place(Source(TRY_FLAG, typed)), "unknown-name", message, _hint_for(typed))
    _refuse_an_inner_key(typed)
    source = tidy_source(_TIGHT_COLON.sub(r"\1 ", typed), TRY_FLAG)
    if _has_several_keys(line := "\n".join(source.lines)):
        source = Source(TRY_FLAG, f"{{{line}}}")
    if line.count("{") != line.count("}"):
        message = "the braces in this line do not pair up"
        raise refusal(Place(Source(TRY_FLAG, line)), "yaml-brackets", message, "Give each { its }.")
    root = parse(source, report)
    if not isinstance(root, Keys):
        raise refusal(root, "wrong-type", "this is not a line of a ruleset", _EXAMPLE)
    layer = read_document(root, "ruleset", RULESET, report)
    if layer.given("extends"):
        message = "a line is laid over the rules in force, so it cannot extend others"
        hint = "Give the ruleset's name or file alone."
        report.error(layer.place("extends"), "conflicting-keys", message, hint)
    for key, value in root.pairs() if layer.sound else ():
        if is_empty(value):
            report.error(key, "missing-key", "this key has no value to try", _EXAMPLE)
    name = " ".join(re.sub(r"\n(?=\S)", ", ", typed).split())
    layer.values["name"] = f"the variant {quoted(name)}"
    return RuleChange(name, None, layer, "\n".join(source.lines))


def _has_several_keys(line: str) -> bool:
    """As in `rounds: 4, run: false`, which YAML wants in braces."""
    depths = (
        line.count("{", 0, each.start()) - line.count("}", 0, each.start())
        for each in re.finditer(r",\s*[\w -]+:", line)
    )
    return "\n" not in line and 0 in depths


def _refuse_an_inner_key(typed: str) -> None:
    """As in `hit_point: 3` or `costs.hit_point: 3`, since one line has no room to indent."""
    if not (match := _INNER_KEY.fullmatch(typed)) or (
        not match["outer"] and nearest(match["key"], RULESET.keys, _CLOSE_SPELLING)
    ):
        return
    for outer, key in RULESET.keys.items():
        keys = key.shape.keys if isinstance(key.shape, Record) else {}
        if inner := nearest(match["key"], keys, _CLOSE_SPELLING):
            if match["outer"] and not nearest(match["outer"], [outer]):
                continue
            message = f"{quoted(match['key'])} belongs inside '{outer}', in braces"
            hint = f'Write "{outer}: {{{inner}: {match["value"]}}}".'
            raise refusal(Place(Source(TRY_FLAG, typed)), "unknown-key", message, hint)


def _hint_for(typed: str) -> str:
    word, _, value = re.sub(r"\s*=\s*|\s+(?=\S+$)", "=", typed, count=1).partition("=")
    if key := nearest(word, RULESET.keys):
        return f'Did you mean "{key}: {value or "..."}"? Keep the quotes.'
    if match := nearest(typed, RULESETS):
        return f"Did you mean '{match}'?"
    return "Use " + listed([*RULESETS, "a file", 'a line like "luck_cards: 6"']) + "."
