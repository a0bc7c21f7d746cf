"""Telling the kinds of file apart, and following the names by which one leads to another."""

import os
from collections.abc import Sequence
from pathlib import Path

from cardgen.diagnostics import (
    Place,
    Report,
    Source,
    listed,
    quoted,
    refusal,
    suggestion,
)
from cardgen.files.disk import Disk, beside
from cardgen.files.formats.campaign_keys import CAMPAIGN
from cardgen.files.formats.common import (
    KINDS,
    built_in_named,
    declared_kind,
    open_document,
    read_document,
)
from cardgen.files.formats.conversion_keys import CONVERSION
from cardgen.files.formats.crew_keys import COLLECTION, CREW
from cardgen.files.formats.ruleset_keys import RULESET
from cardgen.files.formats.scenario_keys import SCENARIO
from cardgen.files.formats.theme_keys import THEME
from cardgen.files.schema.records import Fields
from cardgen.files.syntax.nodes import Keys, Scalar

RECORDS = {
    "crew": CREW,
    "collection": COLLECTION,
    "ruleset": RULESET,
    "theme": THEME,
    "conversion": CONVERSION,
    "scenario": SCENARIO,
    "campaign": CAMPAIGN,
}
LONGEST_CHAIN = 32


def evident_kind(root: Keys, usual: str) -> str:
    """What a file is: what it says, or else what most of its keys belong to, or else `usual`."""
    if declared := declared_kind(root):
        return declared
    if root.peek("models"):
        return usual if usual == "collection" else "crew"
    keys = [key.text for key, _ in root.pairs() if isinstance(key, Scalar)]
    kinds = usual, "crew", "ruleset", "theme", "scenario", "campaign"
    return max(kinds, key=lambda kind: sum(bool(RECORDS[kind].name_of(key)) for key in keys))


def open_named(source: Source, kind: str, named_at: Place | None, report: Report) -> Keys:
    require_kind(root := open_document(source, report), kind, named_at)
    return root


def require_kind(root: Keys, kind: str, named_at: Place | None) -> None:
    """Naming a sound file of the wrong kind is a mistake in the file that names it."""
    if (found := evident_kind(root, kind)) != kind and found in KINDS:
        message = f"{quoted(Path(root.source.name).name)} is a {found}, where a {kind} is expected"
        hint = f"Name a {kind} file."
        if (
            found == "crew"
            and named_at
            and "extends" in named_at.source.line(named_at.line).lower()
        ):
            hint = "Only a ruleset or a theme extends another. Crews share models in a collection."
        raise refusal(named_at or root.peek("kind") or root, "wrong-kind", message, hint)


def read_chain(
    name: str,
    named_at: Place | None,
    kind: str,
    built_in: Sequence[str],
    disk: Disk,
    report: Report,
) -> tuple[str, list[Fields]]:
    """Follow `extends` to a built-in. Returns its name, and the files above it, topmost last."""
    layers: list[Fields] = []
    visited: dict[str, str] = {}
    while not (base := built_in_named(name, built_in)):
        path = beside(named_at, name) if named_at else Path(name)
        place = named_at or Place(Source(name))
        if not path.suffix and not os.path.lexists(path):
            hint = suggestion(name, built_in, f"Use {listed([*built_in, 'a path'])}.")
            raise refusal(place, "unknown-name", f"there is no {kind} {quoted(name)}", hint)
        if os.path.realpath(path) in visited or len(layers) >= LONGEST_CHAIN:
            trail = " -> ".join([*visited.values(), path.name])
            hint = f"End the chain at {listed(built_in)}."
            raise refusal(place, "extends-loop", f"'extends' never ends: {trail}", hint)
        visited[os.path.realpath(path)] = path.name
        root = open_named(disk.source(path, named_at), kind, named_at, report)
        layers.append(read_document(root, kind, RECORDS[kind], report))
        name, named_at = layers[-1].get("extends", built_in[0]), layers[-1].place("extends")
    return base, layers[::-1]
