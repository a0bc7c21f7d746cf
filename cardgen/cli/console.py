"""Writing to the terminal. Everything passes through `safe`, since it may come from a file."""

import io
import json
import os
import re
import sys
import time
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from cardgen.diagnostics import CardgenError, Diagnostic, as_argument, has_errors, has_warnings

_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_EXCERPT_WIDTH = 100
_MOST_SHOWN = 200
_SECONDS_PER_PROGRESS_LINE = 2
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # The classic console prints escapes unless told to obey them.


def safe(text: object) -> str:
    # GitHub's runner obeys "##[" wherever it stands in a line of the log.
    return _UNSAFE.sub("?", str(text).replace("\t", " ")).replace("##[", "## [")


def say(text: str = "", **style: Any) -> None:
    click.secho(safe(text), **style)


def tell(text: str, **style: Any) -> None:
    click.secho(safe(text), file=sys.stderr, **style)


def command_line(name: str, files: Iterable[object], output: Path) -> str:
    """A command to type next, with the output folder of the one that is running."""
    where = [] if output == Path("output") else ["-o", output]
    return " ".join(map(as_argument, ["cardgen", name, *files, *where]))


def tell_notes(notes: Iterable[str]) -> None:
    for note in notes:
        tell(f"note: {note}")


def say_document(text: str) -> None:
    text = "\n".join(map(safe, text.split("\n")))
    click.echo(text if sys.stdout.isatty() else text.encode())  # a file gets UTF-8


def say_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2).replace("\x7f", "\\u007f"))


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def say_table(
    header: Sequence[str], rows: Iterable[Sequence[object]], right: Sequence[int] = ()
) -> None:
    """A cell may be a (text, style) pair. `right` lists the columns of figures."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def cell(value: object) -> Text:
        text, style = value if isinstance(value, tuple) else (value, "")
        return Text("" if text is None else safe(text), style)

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for index, title in enumerate(header):
        table.add_column(
            cell(title), justify="right" if index in right else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*map(cell, row))
    Console(width=None if sys.stdout.isatty() else 200).print(table)


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[..., None]]:
    """A bar on a terminal. Elsewhere, a line now and then. Work past the total starts it again."""
    if total < 2 or not sys.stderr.isatty():
        done, last_shown = 0, time.monotonic()

        def advance(steps: int = 1) -> None:
            nonlocal done, last_shown
            done = done % max(total, 1) + steps
            if time.monotonic() - last_shown > _SECONDS_PER_PROGRESS_LINE:
                tell(f"{label}: {min(done, total)} of {total}")
                last_shown = time.monotonic()

        yield advance
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    columns = label, BarColumn(), MofNCompleteColumn()
    # No refresh thread: workers may be forked while the bar is up.
    with Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda steps=1: bar.update(
            task, completed=bar.tasks[0].completed % total + steps, refresh=True
        )


def _show(found: Diagnostic) -> None:
    tell(str(found), fg=_COLOURS[found.severity], bold=True)
    if found.cell and found.excerpt:
        tell(f"      | {found.excerpt[:_EXCERPT_WIDTH]}")
    elif found.excerpt.strip():
        column = min(found.column - 1, len(found.excerpt))
        start = max(column - _EXCERPT_WIDTH + 30, 0)
        before = found.excerpt[start:column]
        offset = len(before) + sum(unicodedata.east_asian_width(each) in "WF" for each in before)
        tell(f"{found.line:>5} | {found.excerpt[start : start + _EXCERPT_WIDTH]}")
        tell(f"      | {' ' * offset}^")
    for number, line in enumerate(found.hint.split("\n") if found.hint else ()):
        tell(f"      {'|' if number else '='} {line}")


def _annotate(found: Diagnostic) -> None:
    def escaped(text: str, also: str = "") -> str:
        return "".join(f"%{ord(each):02X}" if each in f"%\r\n{also}" else each for each in text)

    file = escaped(found.file.replace("\\", "/"), ":,")
    where = f"file={file},line={found.line},col={found.column},title={found.code}"
    cell = f"{found.cell}: " if found.cell else ""
    command = "notice" if found.severity == "note" else found.severity
    say(f"::{command} {where}::{escaped(f'{cell}{found.message}. {found.hint}'.strip())}")


def _write_job_summary(diagnostics: Iterable[Diagnostic]) -> None:
    """GitHub shows only ten annotations of each kind for a step, so the summary has them all."""
    from cardgen.api.price_lists import markdown_text

    rows = [
        " | ".join(
            markdown_text(safe(cell))
            for cell in (
                each.file,
                each.cell or each.line,
                each.severity,
                each.code,
                each.message,
                each.hint,
            )
        )
        for each in diagnostics
    ]
    head = ["File | Line | Kind | Code | Problem | What to do", "---|--:|---|---|---|---"]
    lines = [f"| {row} |" for row in (*head, *rows)] if rows else ["No problems."]
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(path, "a", encoding="utf-8") as summary:
            summary.write("\n".join(["## cardgen", "", *lines, "", ""]))


def _as_data(found: Diagnostic) -> dict[str, object]:
    return {name: value for name, value in asdict(found).items() if name not in ("key", "subject")}


class Reporter:
    """Shows diagnostics in the chosen format, and gives a command its exit code."""

    def __init__(self, form: str, strict: bool = False) -> None:
        self.is_json = form == "json"
        self._form, self._strict = form, strict
        self._found: dict[Diagnostic, None] = {}

    def show(self, diagnostics: Iterable[Diagnostic]) -> None:
        """A problem in a file that many crews share is shown once."""
        fresh = [found for found in dict.fromkeys(diagnostics) if found not in self._found]
        self._found.update(dict.fromkeys(fresh))
        if self._form == "github":
            for found in fresh:
                _annotate(found)
        elif not self.is_json:
            for found in fresh[:_MOST_SHOWN]:
                _show(found)
            if len(fresh) > _MOST_SHOWN:
                tell(f"... and {len(fresh) - _MOST_SHOWN} more, which --format json lists.")

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except CardgenError as error:
            self.show(error.diagnostics)

    @property
    def counts(self) -> str:
        counts: Counter[str] = Counter(found.severity for found in self._found)
        shown = (each for each in _COLOURS if each != "note" or counts["note"])
        return ", ".join(plural(counts[each], each) for each in shown)

    @property
    def exit_code(self) -> int:
        return int(has_errors(self._found) or (self._strict and has_warnings(self._found)))

    def conclude(self, **fields: object) -> int:
        if self.is_json:
            say_json(fields | {"diagnostics": list(map(_as_data, self._found))})
        if self._form == "github":
            _write_job_summary(self._found)
        return self.exit_code
