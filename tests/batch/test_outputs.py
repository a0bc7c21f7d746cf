"""One crew's failure stays with it, and nothing in the output folder misleads."""

import os
import pickle
import re
import shlex
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest
import yaml
from support import CREW, ROOT, TEAM, changed, kit, picture, text_of, write

import cardgen
from cardgen.diagnostics import BadValue, CardgenError
from cardgen.files.writing import create_files
from cardgen.layout import fonts
from cardgen.render import picture_cache

ILLEGAL = changed(CREW, "3d10", "7d10") + TEAM


@pytest.mark.parametrize(
    ("failure", "line", "code"),
    [(ZeroDivisionError(), 1, "cannot-draw"), (BadValue("bad-picture", "torn"), 11, "bad-picture")],
)
def test_a_failure_while_drawing_is_that_crews_diagnostic(cli, monkeypatch, failure, line, code):
    def fail(*_):
        raise failure

    monkeypatch.setattr(picture_cache, "_jpeg", fail)
    bad = write("club/bad.yaml", f"{CREW}    portrait: ../{picture()}")
    write("club/good.yaml", CREW)
    result = cli("build", "club", "--only", "stats", "--format", "json", code=1).json
    assert list(map(Path, result["written"])) == [Path("output/good.pdf")]
    (found,) = result["diagnostics"]
    assert (Path(found["file"]), found["line"], found["code"]) == (bad, line, code)
    assert [each.code for each in cardgen.check(bad)] == [code]
    with pytest.raises(cardgen.CardgenError, match=code):
        cardgen.build(bad)
    assert code in cli("export", bad, "--to", "png", "--only", "stats", code=1).stderr


def test_errors_can_come_back_from_a_worker():
    assert pickle.loads(pickle.dumps(BadValue("a-code", "words", "hint"))).hint == "hint"


def test_threads_that_load_one_font_at_once_get_the_same_one():
    write("own.ttf", (ROOT / "fonts/Bangers-Regular.ttf").read_bytes() + b"threads")
    crew = cardgen.load_crew_text(CREW, theme=write("mine.yaml", "fonts: {title: own.ttf}"))
    together = Barrier(4)

    def build(_):
        together.wait()
        return fonts.load_font(crew.theme.fonts["title"]), cardgen.build(crew, parts=["stats"]).pdf

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(build, range(4)))) == 1


def test_repeated_options(cli):
    write("crew.yaml", CREW + TEAM + changed(TEAM, "Cleaners", "Cooks"))
    both = ("--model", "Cooks", "--model", "porter", "--only", "stats", "--only", "trackers")
    result = cli("build", "crew.yaml", *both, "--paper", "a3", "--paper", "letter")
    printed = text_of("output/crew.pdf")
    assert [printed.count(name) for name in ("Porter", "Cleaners", "Cooks")] == [2, 0, 2]
    assert re.findall(r"note: (\S+) takes one value", result.stderr) == ["--paper"]
    cli("export", "crew.yaml", "--to", "png", "--to", "tgc", "--only", "damage")
    assert all(list(Path("output/crew", target).iterdir()) for target in ("png", "tgc"))


def test_a_pdf_that_cardgen_did_not_write_is_kept(cli):
    write("crew.yaml", CREW)
    for mine, name in ((b"%PDF mine", "crew.kept.pdf"), (b"%PDF too", "crew.kept-2.pdf")):
        write("output/crew.pdf", mine)
        assert name in cli("build", "crew.yaml", "--only", "stats").stderr
        assert Path("output", name).read_bytes() == mine
    Path("output/.cardgen-cache.json").unlink()
    assert "kept" not in cli("build", "crew.yaml", "--only", "roster,stats").stderr


def gallery():
    page = Path("output/index.html").read_text("utf-8")
    return page.partition("<script")[0]


def test_the_gallery_follows_a_crew_built_by_name_and_says_what_it_is(cli):
    write("club/a.yaml", CREW)
    write("club/b.yaml", changed(CREW, "Night Shift", "'</script>'"))
    cli("build", "club")
    assert "2 of 2 ready" in gallery()
    Path("output/.cardgen-cache.json").unlink()
    write("club/a.yaml", changed(ILLEGAL, "Night", "Day"))
    cli("build", "club/a.yaml", "--allow-illegal", "--split", "--only", "damage,stats")
    for phrase in ("1 of 2 ready", "Day Shift", "&lt;/script", "House-ruled", "Only: Stat cards,"):
        assert phrase in gallery()
    assert re.findall(r'href="a/(\w+).pdf"[^>]*>(<img|[\w ]+)', gallery()) == [
        ("stats", "<img"),
        ("stats", "Stat cards"),
        ("damage", "Damage scale"),
    ]


def test_the_gallery_names_each_failed_crew_and_why_even_when_all_fail(cli):
    write("ann/crew.yaml", CREW)
    write("bob/crew.yaml", CREW)
    write("cy.yaml", ILLEGAL)
    cli("build", ".", code=1)
    for phrase in ("0 of 3 ready", "<code>ann/crew.yaml", "<code>bob/crew.yaml", "<h2>Night Shift"):
        assert phrase in gallery()
    assert "cy.yaml, line 10: Strength 7 is over" in gallery()


@pytest.mark.parametrize(
    ("crew", "marked"), [(ILLEGAL, [1, 1, 1]), (f"budget: 9\n{CREW}{TEAM}", [2, 2, 1])]
)
def test_the_cards_of_models_that_break_the_rules_are_marked(crew, marked):
    loaded = cardgen.load_crew_text(crew)
    kits = (
        cardgen.build(loaded, parts=[part], allow_illegal=True)
        for part in ("stats", "trackers", "damage")
    )
    assert [text_of(each.pdf).count("House-ruled") for each in kits] == marked


def test_a_pdf_states_its_version_and_language():
    english, french = (
        kit(parts=["stats"], theme=theme).pdf for theme in (None, write("fr.yaml", "language: fr"))
    )
    assert (english[:8], b"/Lang (en)" in english, b"/Lang (fr)" in french) == (
        b"%PDF-1.7",
        True,
        True,
    )


def test_the_club_workflows_commands(cli):
    steps = yaml.safe_load((ROOT / "docs/club-workflow.yml").read_text())["jobs"]["build"]["steps"]
    runs = (each.get("run", "") for each in steps)
    check, build = (shlex.split(each)[1:] for each in runs if each.startswith("cardgen"))
    summary = {"GITHUB_STEP_SUMMARY": os.path.abspath("summary.md")}
    write("crews/good.yaml", CREW)
    cli(*check, env=summary), cli(*build, env=summary)
    assert Path(steps[-1]["with"]["path"], "good.pdf").exists()
    write("house.yaml", "kind: ruleset\nrounds: many")
    cli(*check, code=1)
    Path("house.yaml").unlink()
    write("crews/bad.yaml", CREW + changed(TEAM, "d8", "d7|") * 12)
    assert cli(*check, env=summary, code=1).stdout.count("::error") == 12
    cli(*build, env=summary, code=1)
    report = Path("summary.md").read_text("utf-8")
    assert ("No problems." in report, report.count("| bad-pool | 'd7\\|' is")) == (True, 12)


def test_the_schema_is_written_as_utf_8_and_never_over_another_file(cli):
    write("schema.json", cli("schema").stdout.encode("utf-16"))
    cli("schema", "crew", "-o", "schema.json")
    assert Path("schema.json").read_bytes() == cli("schema", "crew").stdout.encode()
    assert "file-exists" in cli("schema", "-o", write("crew.yaml", CREW), code=1).stderr


@pytest.mark.parametrize("call", [["odds", "1d4", "1d4"], ["cost", "1d4"]])
def test_a_rulesets_warnings_are_shown_wherever_it_is_used(cli, call):
    rules = write("rules.yaml", "conditions: {Entangeld: {levels: 2}}")
    assert "Did you mean 'Entangled'?" in cli(*call, "--rules", rules).stderr


def test_print_options_take_numbers():
    given = cardgen.PrintOptions(bleed=3, back_offset=(1, -0.5), low_ink="no")
    assert given == cardgen.PrintOptions(bleed="3", back_offset="1,-0.5", low_ink=False)
    with pytest.raises(ValueError, match="paper size"):
        cardgen.PrintOptions(paper=4)


@pytest.mark.parametrize("is_from_the_top", [False, True])
def test_the_gallery_does_not_say_where_on_the_disk_a_folder_is(cli, monkeypatch, is_from_the_top):
    here = Path.cwd()
    write("club/a.yaml", f"rules: ../gone.yaml\nemblem: art/gone.png\n{CREW}")
    write("club/b.yaml", CREW)
    write("club/more/b.yaml", CREW)
    monkeypatch.chdir(here.anchor if is_from_the_top else here)
    cli("build", here / "club", "-o", here / "output", code=1)
    monkeypatch.chdir(here)
    assert here.name not in gallery()
    for phrase in ("club/a.yaml, line 1", "../gone.yaml", "art/gone.png", "and more/b.yaml"):
        assert phrase in gallery()


def test_a_file_that_appears_at_the_last_moment_is_not_overwritten(monkeypatch):
    make_folder = Path.mkdir

    def as_a_rival_writes(folder, **keywords):
        make_folder(folder, **keywords)
        Path("b.yaml").write_text("the rival's")

    monkeypatch.setattr(Path, "mkdir", as_a_rival_writes)
    with pytest.raises(CardgenError, match="file-exists"):
        create_files({Path("a.yaml"): b"ours", Path("b.yaml"): b"ours"})
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"b.yaml": "the rival's"}
