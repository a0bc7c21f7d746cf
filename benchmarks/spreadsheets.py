"""Spreadsheets against YAML, large shelves against small, and workbooks at the limits."""

import zipfile
from collections.abc import Iterable
from pathlib import Path

from benchmarks import workload
from benchmarks.processes import alternated, cardgen, run

_LAST_ROW = 1_048_576


def _with_rows(workbook: Path, name: str, rows: Iterable[bytes]) -> Path:
    """Written a row at a time, since a child process starts with its parent's peak memory."""
    path = workbook.with_stem(name)
    with zipfile.ZipFile(workbook) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            before, end, after = old.read(part).partition(b"</sheetData>")
            with new.open(part, "w") as file:
                file.write(before)
                file.writelines(rows if part.endswith("sheet1.xml") else ())
                file.write(end + after)
    return path


def report(folder: Path) -> None:
    commands = {}
    for count, suffix in ((150, "yaml"), (150, "xlsx"), (1500, "xlsx")):
        crew, shelf = workload.write(count, folder)[0], folder / f"shelf-{count}.{suffix}"
        crew.write_text(f"kind: collection\n{crew.read_text()}")
        run(cardgen("convert", crew, shelf))
        commands[f"list {count} {suffix}"] = cardgen("list", shelf)
        commands[f"build {count} {suffix}"] = cardgen(
            "build", shelf, "--force", "-o", folder / "out"
        )
    used = {name: each.cpu for name, each in alternated(commands, 3).items()}
    print("| CPU time | 150 models in YAML | 150 in XLSX | 1,500 in XLSX |\n|---|--:|--:|--:|")
    for verb in ("list", "build"):
        times = (f"{cpu:.2f} s" for name, cpu in used.items() if name.startswith(verb))
        print(f"| `{verb}` |", " | ".join(times), "|")
    later, styled = range(200, _LAST_ROW + 1), b'<c s="1"/>' * 20
    cases = {
        "Formatted to the last row (it opens)": (
            0,
            (b'<row r="%d">%s</row>' % (n, styled) for n in later),
        ),
        "A million filled rows": (1, (b'<row r="%d"><c><v>1</v></c></row>' % n for n in later)),
        "A million filled cells": (
            1,
            (b"<row>%s</row>" % (b"<c><v>1</v></c>" * 100) for _ in range(10_000)),
        ),
        "600 MB unpacked": (1, (b" " * 10**6 for _ in range(600))),
    }
    print("\n| Workbook | Time | Peak memory |\n|---|--:|--:|")
    for name, (exit_code, rows) in cases.items():
        command = cardgen("list", _with_rows(folder / "shelf-150.xlsx", "large", rows))
        usage = alternated({name: command}, 3, exit_code)[name]
        print(f"| {name} | {usage.wall:.2f} s | {usage.megabytes:.0f} MB |")
