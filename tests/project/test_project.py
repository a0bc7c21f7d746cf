"""Starting files, the schema, and what the docs and packaging promise."""

import json
import re
import shlex
import tomllib
from pathlib import Path

import jsonschema
import pytest
import yaml
from support import CREW, CREWS, EXAMPLES, ROOT, changed, text_of, write

import cardgen
from cardgen.cli import cardgen as commands

DOCS = {path.name: path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md")}


@pytest.mark.parametrize("flags", [[], *(["--example", path.stem] for path in EXAMPLES)])
def test_a_new_crew_builds_as_it_stands_and_is_never_overwritten(cli, flags):
    cli("new", "sub/mine", *flags)
    cli("check", "sub/mine.yaml", "--strict")
    write("sub/mine.yaml", "edited")
    assert "file-exists" in cli("new", "sub/mine.yaml", *flags, code=1).stderr
    assert Path("sub/mine.yaml").read_text() == "edited"


@pytest.mark.parametrize("name", ["gothic", "comic", "large-print"])
def test_a_copied_theme_prints_what_the_built_in_one_does(cli, name):
    cli("new", "--theme", name)
    crew = write("crew.yaml", CREW)
    assert (
        len(
            {
                cardgen.build(cardgen.load_crew(crew, theme=theme)).pdf
                for theme in (name, "my-theme.yaml")
            }
        )
        == 1
    )


def test_a_copied_ruleset(cli):
    cli("new", "--ruleset", "supers")
    rules = cardgen.load_crew(write("crew.yaml", CREW), rules="my-rules.yaml").rules
    assert (rules.name, rules.limits.strength) == ("Supers (house)", 12)


def test_the_committed_schema_is_fresh_and_accepts_what_ships(cli):
    schema = json.loads((ROOT / "docs/cardgen.schema.json").read_text())
    assert schema == json.loads(cli("schema").stdout), (
        "run: cardgen schema -o docs/cardgen.schema.json"
    )
    # Checking the schema itself is slow, so that is left to the one call of jsonschema.validate.
    validator = jsonschema.validators.validator_for(schema)(schema)
    for path in [*CREWS.glob("*.yaml"), *(ROOT / "templates").rglob("*.yaml")]:
        if path.name != "roles.yaml":  # It is cardgen's own table, and no kind of user's file.
            validator.validate(yaml.safe_load(path.read_text("utf-8")))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(changed(CREW, "attacks", "atacks")), schema)


def test_the_docs_list_exactly_the_codes_in_use():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "cardgen").rglob("*.py"))
    lines = re.findall(r"^- ((?:`[a-z-]+`(?:, )?)+): ", DOCS["problems.md"], re.MULTILINE)
    listed = set(re.findall("[a-z-]+", " ".join(lines)))
    calls = r"(?:BadValue|refusal|\.error|\.warning|\.note|Diagnostic\.at|\.problem|tell)\("
    used = set(re.findall(calls + r'(?:[^"]*,)?\s*"([a-z]+(?:-[a-z]+)+)"', source))
    assert len(used) > 40
    assert used <= listed
    assert [code for code in listed if f'"{code}"' not in source] == []


def test_the_docs_name_every_command_and_flag():
    for name, each in commands.commands.items():
        assert f"cardgen {name}" in DOCS["commands.md"]
        for flag in (
            parameter.opts[-1] for parameter in each.params if parameter.opts[0].startswith("-")
        ):
            assert flag in DOCS["commands.md"] + DOCS["printing.md"]


def test_help_groups_the_commands_with_a_whole_line_for_each(cli):
    text = cli("--help").stdout
    assert re.search(r"^Print and play:\n  game ", text, re.MULTILINE)
    assert re.findall(r"^  ([a-z]+)  +[A-Z].*[a-z]\.$", text, re.MULTILINE) == [*commands.commands]


def anchors(path):
    headings = re.findall(r"^#+ (.+)", path.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_links_in_the_docs_lead_somewhere():
    for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", path.read_text("utf-8")):
            target = path.parent / file if file else path
            assert target.exists(), (path.name, file)
            assert not anchor or anchor in anchors(target), (path.name, file, anchor)


def test_the_walk_throughs_commands_work_as_written(cli):
    steps = r"this as `([\w.]+)`.*?```(?:yaml|csv)\n(.*?)```|```sh\n(.*?)```"
    told = []
    for name, text, lines in re.findall(steps, DOCS["walk-through.md"], re.DOTALL):
        if name:
            write(name, text)
        if name == "fen.yaml":
            rival = changed(changed(text, "Fen", "Quay"), "Mother Eelgrass", "Harbour Master")
            write("harbour.yaml", rival)
        told += (cli(*shlex.split(line)[1:]) for line in lines.splitlines())
    assert len(told) == 4 and not any("warning" in each.stderr for each in told)
    pack = text_of(Path("output/fen-v-harbour-game.pdf"))
    assert "Limping" in pack and pack.count("PHYSICAL DEF") == 1


def test_the_readme_leads_from_figures_to_a_game(cli, one_core, monkeypatch):
    monkeypatch.setattr("cardgen.analysis.even_fights._MOST_DEALING_WORK", 1)
    readme = (ROOT / "README.md").read_text("utf-8")
    for line in re.search(r"```sh\n(cardgen .*?)```", readme, re.DOTALL)[1].splitlines():
        cli(*shlex.split(line, comments=True)[1:])
    (pack,) = Path("output").glob("*-game.pdf")
    assert "Harbour Master’s Crew" in text_of(pack) and "To hit" in text_of(pack)


def test_the_python_example_in_the_docs_runs():
    write("crews/gallowglass-fair.yaml", (CREWS / "gallowglass-fair.yaml").read_bytes())
    exec(re.search(r"```python\n(.*?)```", DOCS["python.md"], re.DOTALL)[1], {})
    assert Path("cards.pdf").read_bytes().startswith(b"%PDF")
    assert all(getattr(cardgen, name) and name in DOCS["python.md"] for name in cardgen.__all__)


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {
        ".".join(path.parent.relative_to(ROOT).parts)
        for path in (ROOT / "cardgen").rglob("__init__.py")
    }
    assert set(listed) == found | {"cardgen_crews", "cardgen_fonts", "cardgen_templates"}
