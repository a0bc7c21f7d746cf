"""Reading what the releases wrote: a folder of files for each crew, and records in their PDFs."""

import json
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, reduce
from glob import escape
from pathlib import Path

from cardgen.diagnostics import folded
from cardgen.editions.entries import edition_of, own_key, showing_edition, token_items
from cardgen.editions.printed_words import EDITION
from cardgen.editions.records import (
    BAD_RECORD,
    KEY,
    Edition,
    Entry,
    Selection,
    Words,
    code_of,
    read_entry,
    texts,
)
from cardgen.files.hidden_paths import hidden
from cardgen.ledger.holdings import Holding, laid_over
from cardgen.ledger.storage import FOLDER
from cardgen.parts import CARD_PARTS, MODEL_PARTS, PARTS

_RELEASED = "released "  # It starts the key of every such entry.


def released_record(record: bytes) -> Edition | None:
    """With only what was put on paper. A roster's record also had the cards that it listed."""
    with suppress(*BAD_RECORD):
        data, entries = json.loads(record), []
        chosen = Selection(*(texts(data["selection"][key]) for key in Selection._fields))
        names = set(map(folded, chosen.models))
        for key, fields in data["entries"].items():
            entry = _entry(chosen.id_of(key), *fields)
            model = key.partition("/")[2].rpartition("/")[0]
            is_passed_over = names and entry.part in MODEL_PARTS and folded(model) not in names
            if entry.part in (chosen.parts or PARTS) and not is_passed_over:
                is_titled = PARTS[entry.part].shows_edition
                entries.append(showing_edition(entry, data["code"]) if is_titled else entry)
        return edition_of(entries, chosen)._replace(code=texts([data["code"]])[0])
    return None


def _entry(key: str, part: str, name: str, code: str, words: Words, *facts: list[str]) -> Entry:
    if part == "stats":
        words.pop("crew", None)
    kinds = (label for label in words if part == "tokens" and words[label][0].startswith("×"))
    digest = _RELEASED + code_of([key, code], KEY)
    items = [item for each in kinds for item in token_items(each, int(words[each][0][1:]))]
    own = [each for each in facts if each[1] != "crew"]
    return read_entry(key, part, name, code, digest, items or [digest], "kit", words, own)


def is_same(old: Entry, new: Entry) -> bool:
    """A released card has another key, and a released tracker may list more than it needs to."""
    if not old.key.startswith(_RELEASED):
        return own_key(old) == own_key(new)
    if old.part == "tokens":
        return set(new.items) <= set(old.items)
    was, now = ({k: _plainly(n.words[k]) for k in n.words if k != EDITION} for n in (old, new))
    if old.part == "trackers":
        was = {label: was[label] for label in now.keys() & was.keys()}
    return was == now if was else old.code == new.code


def _plainly(phrases: Sequence[str]) -> list[str]:
    """The releases printed the usual base, and marked a figure that its crew summons."""
    usual = (rf" · ({50 if 'Swarm of' in n else 30} mm base|Summoned)\b" for n in phrases)
    return [re.sub(pattern, "", n) for pattern, n in zip(usual, phrases, strict=True)]


def released_files(output: Path) -> list[Path]:
    return sorted([*(output / FOLDER).glob("*.d*/"), *(output / FOLDER).glob("games.json")])


def clear_away(output: Path) -> None:
    for path in released_files(output):
        with suppress(OSError):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _in_hand(path: Path) -> Edition:
    batches = filter(None, map(released_record, _read(path).splitlines()))
    return reduce(laid_over, batches, Edition())


def released_kits(output: Path) -> Iterator[tuple[str, str, Holding, list[Edition]]]:
    """Each crew's stem, its hidden path, what is held of it, and all its editions."""
    for folder in filter(Path.is_dir, released_files(output)):
        holding, editions = Holding(), []
        with suppress(*BAD_RECORD):
            for code, coverage in json.loads(_read(folder / "list.json")):
                if edition := released_record(_read(folder / f"{Path(code).name}.json")):
                    editions.append(edition)
                    # f1d20cb's record of a reprint with --only does not say which parts it had.
                    if coverage != "partial" or any(edition.selections[0]):
                        holding = holding.after_build(edition, coverage)
        if (held := _in_hand(folder / "in-hand.jsonl")).entries:
            last_build = "unknown" if _read(folder / "last-build.txt") else ""
            holding = Holding(held, Edition(), _in_hand(folder / "before-last.jsonl"), last_build)
        # 870dc4d did not hide the path. f1d20cb named no owner, so any crew may claim its history.
        path = hidden(os.fsdecode(_read(folder / "crew.txt")) or "no folder/no crew")
        yield folder.name.rpartition(".")[0], path, holding, editions


def of_games(output: Path) -> list[tuple[str, Entry]]:
    """The aids, scenario cards and tokens of all games. The stem of no crew stands beside each."""
    with suppress(*BAD_RECORD):
        data = json.loads(_read(output / FOLDER / "games.json"))
        kinds = ((kind.rsplit("/", 2), n) for kind, n in data["tokens"].items())
        words = {f"{name} {level}{letter}": [f"×{n}"] for (name, level, letter), n in kinds}
        found = [_entry("tokens", "tokens", "Tokens", "", words)]
        for key, _, code in (each.rpartition(" ") for each in data["pieces"]):
            if (part := key.partition("/")[0]) in ("aid", "scenarios"):
                found.append(_entry(key, part, "Game aid", code, {}))
        return [("", each) for each in found]
    return []


def pdfs_holding(held: Sequence[tuple[str, Entry]], output: Path) -> Iterator[tuple[str, str]]:
    """The releases did not record which PDF an item went into, so the PDFs are searched."""
    from cardgen.render.attachments import contents_of

    contents = cache(lambda path: contents_of(_read(path), ("Roster", "Catalogue")))
    for stem, entry in held:
        name, sign = escape(stem), entry.code if entry.part in CARD_PARTS else entry.name
        own = f"{name}.pdf", f"{name}-reprint*.pdf", f"{name}/*.pdf", f"{name}-v-*-game.pdf"
        patterns = (*own, f"*-v-{name}-game.pdf") if stem else ["*-game.pdf"]
        paths = sorted({path for each in patterns for path in output.glob(each)})
        found = [n.relative_to(output).as_posix() for n in paths if sign in contents(n)]
        yield from ((item, pdf) for item in entry.items for pdf in found or [""])
