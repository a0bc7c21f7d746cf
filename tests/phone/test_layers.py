"""How the page's scripts are laid out, and joined."""

from graphlib import CycleError
from pathlib import Path

import pytest
from support import write

from cardgen.phone.joining import STATIC, imports_from, joined_scripts

VIEWS = "parts", "cards", "score", "round", "rolls", "frame"
LAYERS = ["rules", "game", "log", "session", *(f"views/{each}" for each in VIEWS), "."]


def layer_of(file):
    """`dom.js` goes with the lowest views."""
    is_ours = file.is_relative_to(STATIC)
    return LAYERS.index(file.parent.relative_to(STATIC).as_posix() if is_ours else "views/parts")


def test_every_script_is_used_and_imports_only_from_its_own_layer_or_below():
    imports = imports_from(STATIC / "main.js")
    assert set(STATIC.rglob("*.js")) - set(imports) == {STATIC / "rules/types.js"}
    pairs = ((file, each) for file in imports for each in imports[file])
    assert [(file, each) for file, each in pairs if layer_of(each) > layer_of(file)] == []


def test_joined_modules_keep_their_own_names_and_may_not_run_in_a_circle(script):
    write("a.js", 'const own = "a";\n// A comment.\nexport const a = () => own;\n')
    write("b.js", 'import { a } from "./a.js";\nconst own = "b";\nwindow.found = a() + own;\n')
    joined = joined_scripts(Path("b.js").resolve())
    assert script.page.evaluate(f"async () => {{ {joined}; return window.found; }}") == "ab"
    write("c.js", 'import { c } from "./c.js";\n')
    with pytest.raises(CycleError):
        joined_scripts(Path("c.js").resolve())
