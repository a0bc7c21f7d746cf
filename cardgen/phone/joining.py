"""The page's scripts as one, and its styles as one, since a page is a single file."""

import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

STATIC = Path(__file__).resolve().with_name("static")
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function|const) (\w+)", re.MULTILINE)
_COMMENT = re.compile(r"^ *(//[^\n]*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)


@cache
def joined_scripts(entry: Path = STATIC / "main.js") -> str:
    """Each module keeps a scope of its own, and runs after all that it imports."""
    imports = imports_from(entry)
    order = list(TopologicalSorter(imports).static_order())
    names = {file: f"module{number}" for number, file in enumerate(order)}

    def scoped(file: Path) -> str:
        source = _lean(file)
        exports = ", ".join(name for _, name in _EXPORT.findall(source))
        source = _IMPORT.sub(lambda it: f"const {it[1]} = {names[_named(it, file)]};\n", source)
        source = _EXPORT.sub(r"\1 \2", source)
        return f"const {names[file]} = await (async () => {{\n{source}return {{{exports}}};\n}})();"

    return "\n".join(map(scoped, order))


def imports_from(entry: Path) -> dict[Path, list[Path]]:
    """Every module that is reached from this one, with those that it imports."""
    found, waiting = dict[Path, list[Path]](), [entry]
    while waiting:
        if (file := waiting.pop()) not in found:
            found[file] = [_named(it, file) for it in _IMPORT.finditer(file.read_text("utf-8"))]
            waiting += found[file]
    return found


def joined_styles() -> str:
    """The cards' come first, since the others build on them."""
    files = sorted(STATIC.glob("styles/*.css"), key=lambda it: (it.name != "cards.css", it.name))
    return "".join(map(_lean, files))


def _named(an_import: re.Match[str], file: Path) -> Path:
    return (file.parent / an_import[2]).resolve()


def _lean(file: Path) -> str:
    """Without the comments and indentation, which a page that is sent by mail can do without."""
    return re.sub(r"\n\s+", "\n", _COMMENT.sub("", file.read_text("utf-8")))
