"""Reading what the releases wrote: a folder of files for each crew, and records in their PDFs."""

import json
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from glob import escape
from pathlib import Path

from cardgen.diagnostics import folded
from cardgen.editions.entries import showing_edition, token_items
from cardgen.editions.printed_words import SUBTITLE
from cardgen.editions.records import (
    BAD_RECORD,
    KEY,
    Edition,
    Entry,
    Selection,
    code_of,
    read_entry,
    texts,
)
from cardgen.files.hidden_paths import hidden
from cardgen.ledger.holdings import DRAFT, Holding, laid_over
from cardgen.ledger.storage import FOLDER
from cardgen.parts import CARD_PARTS, MODEL_PARTS, PARTS

_RELEASED = "released "  # It starts the key of every such entry.
# A card's description once also had these, which say nothing of the figure.
_NOT_OF_THE_FIGURE = re.compile(
    r"(?<!\S)· Summoned\b|(?<=^Swarm)(.*)· 50 mm base|^(?!Swarm)(.*)· 30 mm base"
)


def released_record(record: bytes) -> Edition | None:
    """With only what was put on paper. A roster's record also had the cards that it listed."""
    with suppress(*BAD_RECORD):
        data, entries = json.loads(record), {}
        chosen = Selection(*(texts(data["selection"][key]) for key in Selection._fields))
        for key, (part, name, code, words, *facts) in data["entries"].items():
            model = folded(key.partition("/")[2].rpartition("/")[0])
            is_named = (
                not chosen.models or part not in MODEL_PARTS or model in map(folded, chosen.models)
            )
            if is_named and part in (chosen.parts or PARTS):
                entry = _entry(chosen.id_of(key), part, name, code, words, facts)
                entries[entry.id] = (
                    showing_edition(entry, data["code"]) if PARTS[part].shows_edition else entry
                )
        return Edition(texts([data["code"]])[0], entries, (chosen,))
    return None


def _entry(
    key: str,
    part: str,
    name: str,
    code: str,
    words: object = None,
    facts: Sequence[Sequence[str]] = (),
) -> Entry:
    digest = _RELEASED + code_of([key, code], KEY)
    own = [each for each in facts if each[1] != "crew"]
    entry = read_entry(key, part, name, code, digest, [digest], "kit", words or {}, own)
    if part == "stats":
        entry.words.pop("crew", None)
    counted = ((label, said[0][1:]) for label, said in entry.words.items() if said[0][:1] == "×")
    tokens = (item for label, count in counted for item in token_items(label, int(count)))
    return entry._replace(items=tuple(tokens)) if part == "tokens" else entry


def says_the_same(old: Entry, new: Entry) -> bool:
    """Whether a released card or page will still do. A tracker may list more than it needs to."""
    if not old.key.startswith(_RELEASED):
        return False
    if old.part not in MODEL_PARTS:
        return set(new.items) <= set(old.items) if old.part == "tokens" else old.code == new.code
    was, now = (
        {
            n: _NOT_OF_THE_FIGURE.sub(r"\1\2", said[0]).split() if n == SUBTITLE else said
            for n, said in each.words.items()
        }
        for each in (old, new)
    )
    if old.part == "trackers":
        was = {label: was[label] for label in now.keys() & was.keys()}
    return was == now


def released_files(output: Path) -> list[Path]:
    return sorted([*(output / FOLDER).glob("*.d*/"), *(output / FOLDER).glob("games.json")])


def clear_away(output: Path) -> None:
    for path in released_files(output):
        with suppress(OSError):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _in_hand(path: Path) -> Edition:
    held = Edition()
    for batch in filter(None, map(released_record, _read(path).splitlines())):
        held = laid_over(held, batch)
    return held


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
                        holding = holding.after_build(
                            edition, DRAFT if coverage == DRAFT else "unknown"
                        )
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
        counts = {
            kind.replace("/", " ", 1).replace("/", "").strip(): n
            for kind, n in data["tokens"].items()
        }
        found = [_entry("tokens", "tokens", "Tokens", "", {n: [f"×{counts[n]}"] for n in counts})]
        for key, _, code in (each.rpartition(" ") for each in data["pieces"]):
            if (part := key.partition("/")[0]) in ("aid", "scenarios"):
                found.append(_entry(key, part, "Game aid", code))
        return [("", each) for each in found]
    return []


def pdfs_holding(held: Sequence[tuple[str, Entry]], output: Path) -> Iterator[tuple[str, str]]:
    """The releases did not record which PDF an item went into, so the PDFs are searched."""
    from cardgen.render.attachments import contents_of

    contents = cache(lambda path: contents_of(_read(path)))
    for stem, entry in held:
        name, sign = escape(stem), entry.code if entry.part in CARD_PARTS else entry.name
        patterns = (
            (f"{name}*.pdf", f"{name}/*.pdf", f"*-v-{name}-game.pdf") if stem else ("*-game.pdf",)
        )
        paths = sorted({path for each in patterns for path in output.glob(each)})
        found = [n.relative_to(output).as_posix() for n in paths if sign in contents(n)]
        yield from ((item, pdf) for item in entry.items for pdf in found or [""])
