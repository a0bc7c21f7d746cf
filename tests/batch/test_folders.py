"""Building many crews: finding them, keeping them fresh, and losing nothing."""

import errno
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import CREW, CREWS, ROOT, TEAM, changed, command, picture, run, text_of, write

from cardgen.batch import build_cache

on_posix = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


def names(folder):
    return sorted(
        path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if path.is_file()
    )


def test_a_folder_build_picks_out_crews_and_goes_on_past_bad_ones(cli):
    for name in ("a.yaml", "deep/b.YML", ".git/c.yaml", "output/d.yaml", "._a.yaml", "notes.txt"):
        write(name, CREW)
    write("broken.yaml", changed(CREW, "    mind", "\tmind"))
    write("shelf.yaml", f"{CREW}    owned: 2")
    write("user.yaml", "name: <b>U</b>\ncollection: shelf.yaml\nmodels: {use: Porter}")
    write("rules.yaml", "kind: ruleset")
    write("other.yaml", "a: [")
    result = cli("build", ".", "--only", "roster", code=1)
    assert [name for name in names("output") if name.endswith(".pdf")] == [
        "a.pdf",
        "b.pdf",
        "user.pdf",
    ]
    assert result.stderr.count("passed over") == 3
    assert "4 crews: 3 built, 0 up to date, 1 failed." in result.stderr
    gallery = Path("output/index.html").read_text("utf-8")
    for phrase in (
        'href="user.pdf"',
        'src="previews/b.png"',
        "&lt;b&gt;U",
        "90 points",
        "broken.yaml, line 5: this line is indented with a tab",
    ):
        assert phrase in gallery
    assert Path("output/previews/b.png").read_bytes().startswith(b"\x89PNG")


def test_a_page_of_the_users_own_is_not_replaced_by_the_gallery(cli):
    write("club/a.yaml", CREW)
    write("output/index.html", "mine")
    assert "file-exists" in cli("build", "club", "--only", "roster").stderr
    assert Path("output/index.html").read_text() == "mine"


@pytest.mark.parametrize("slip", ["Model:", "models", "", "kind: crwe\nmodels:"])
def test_a_crew_with_a_slip_at_the_top_is_not_passed_over(cli, slip):
    write("good.yaml", CREW)
    write("slip.yaml", changed(CREW, "models:", slip))
    assert "passed over" not in cli("check", ".", code=1).stderr


def test_an_empty_folder_is_an_error(cli):
    assert "no-crews" in cli("build", ".", code=1).stderr


@pytest.mark.parametrize("verb", ["build", "check"])
def test_two_crews_that_would_write_one_file(cli, verb):
    write("a/crew.yaml", CREW)
    write("b/Crew.yml", CREW)
    assert cli(verb, ".", code=1).stderr.count("same-output") == 2
    assert not list(Path().rglob("*.pdf"))


CHANGES = {
    "crew": lambda: write("crew.yaml", Path("crew.yaml").read_text().replace("name: A", "name: B")),
    "collection": lambda: write(
        "shelf.yaml", Path("shelf.yaml").read_text().replace("3d10", "4d10")
    ),
    "ruleset": lambda: write("rules.yaml", "extends: base.yaml\ntest: meet"),
    "the ruleset extended": lambda: write("base.yaml", "tie: none"),
    "theme": lambda: write("theme.yaml", Path("theme.yaml").read_text() + "\nstyle: comic"),
    "template": lambda: write("text.j2", "Other"),
    "font": lambda: shutil.copy(ROOT / "fonts/GrenzeGotisch-SemiBold.ttf", "font.ttf"),
    "portrait": lambda: picture("photo.png", colour="red"),
    "emblem": lambda: picture("badge.png", colour="red"),
    "pdf gone": lambda: Path("output/crew.pdf").unlink(),
    "pdf altered": lambda: write(
        "output/crew.pdf", Path("output/crew.pdf").read_bytes().replace(b"%PDF-1", b"%PDF-2", 1)
    ),
    "cache damaged": lambda: write(
        "output/.cardgen-cache.json", '{"kits": {"crew": 1}, "digest": 2}'
    ),
}


@pytest.fixture
def rebuilds(cli):
    write(
        "crew.yaml",
        "name: A\nrules: rules.yaml\ntheme: theme.yaml\nemblem: badge.png\n"
        "collection: shelf.yaml\nmodels: [{use: Porter}, {use: Cleaners}]",
    )
    write("shelf.yaml", f"{CREW}    portrait: photo.png\n{TEAM}")
    write("rules.yaml", "extends: base.yaml")
    write("base.yaml", "tie: one")
    write("theme.yaml", "fonts: {title: font.ttf}\nreference: text.j2")
    write("text.j2", "Words")
    shutil.copy(ROOT / "fonts/Bangers-Regular.ttf", "font.ttf")
    picture("photo.png")
    picture("badge.png")

    def build(*flags, **variables):
        return bool(
            cli(
                "build",
                "crew.yaml",
                "--only",
                "stats,reference",
                "--format",
                "json",
                *flags,
                env=variables,
            ).json["written"]
        )

    assert build()
    assert not build()
    return build


@pytest.mark.parametrize("dependency", CHANGES)
def test_each_dependency_forces_a_rebuild_even_with_its_date_kept(rebuilds, dependency):
    dates = {path: path.stat().st_mtime_ns for path in Path().rglob("*")}
    CHANGES[dependency]()
    for path in filter(Path.exists, dates):
        os.utime(path, ns=(dates[path], dates[path]))
    assert rebuilds()
    assert not rebuilds()


@pytest.mark.parametrize(
    "flags",
    [
        ["--paper", "a3"],
        ["--low-ink"],
        ["--rules", "supers"],
        ["--theme", "comic"],
        ["--model", "Porter"],
        ["--only", "tokens"],
        ["--split"],
        ["--force"],
    ],
)
def test_options_force_a_rebuild(rebuilds, flags):
    assert rebuilds(*flags)


def test_a_variable_or_a_new_cardgen_forces_a_rebuild_and_a_touch_does_not(rebuilds, monkeypatch):
    Path("crew.yaml").touch()
    assert not rebuilds()
    assert rebuilds(CARDGEN_LAYOUT="fold")
    monkeypatch.setattr(build_cache, "tool_digest", lambda: "newer")
    assert rebuilds(CARDGEN_LAYOUT="fold")


def test_cardgens_digest_covers_its_templates(monkeypatch, tmp_path):
    monkeypatch.setattr(build_cache, "bundled", lambda folder: tmp_path / folder)
    digests = {
        (write("templates/themes/a.yaml", text), build_cache.tool_digest.__wrapped__())[1]
        for text in "aab"
    }
    assert len(digests) == 2


def test_warnings_are_repeated_for_a_crew_that_is_up_to_date(cli):
    write("crew.yaml", changed(CREW, "Porter", "門"))
    cli("build", "crew.yaml", "--only", "stats")
    again = cli("build", "crew.yaml", "--only", "stats").stderr
    assert "1 up to date" in again
    assert "missing-glyph" in again
    cli("build", "crew.yaml", "--only", "stats", "--strict", code=1)
    cli("check", "crew.yaml", "--strict", code=1)


def test_a_part_that_becomes_empty_leaves_no_stale_file(cli):
    for crew, files in (
        (CREW, ["damage.pdf", "stats.pdf"]),
        (f"name: A\nmodels:\n{TEAM}", ["stats.pdf"]),
    ):
        cli("build", write("crew.yaml", crew), "--split", "--only", "stats,damage")
        assert names("output/crew") == files


def test_the_same_inputs_give_the_same_bytes():
    shutil.copytree(CREWS, "here")
    shutil.copytree(CREWS, "far/away/é")
    elsewhere = {
        "TZ": "Asia/Tokyo",
        "LC_ALL": "C",
        "PYTHONHASHSEED": "2",
        "SOURCE_DATE_EPOCH": "99999",
    }
    assert (
        run(
            "build", "here", "-o", "one", "-j", 1, env=os.environ | {"PYTHONHASHSEED": "1"}
        ).returncode
        == 0
    )
    assert (
        run(
            "build", "away/é", "-o", "../two", "-j", 3, env=os.environ | elsewhere, cwd="far"
        ).returncode
        == 0
    )
    assert names("one") == names("two")
    # Only the cache and the ledger say where the crews are.
    placed = {build_cache.CACHE_NAME, ".cardgen-editions/ledger.db"}
    for name in set(names("one")) - placed:
        assert Path("one", name).read_bytes() == Path("two", name).read_bytes(), name


@pytest.mark.parametrize(
    ("call", "failure", "code", "words"),
    [
        ("fsync", OSError(errno.ENOSPC, "No space"), 1, "the disk is full"),
        ("replace", PermissionError(errno.EACCES, "Denied"), 1, "PDF viewer"),
        ("fsync", KeyboardInterrupt(), 130, "Stopped."),
    ],
)
def test_a_failed_write_leaves_the_old_pdf_and_no_litter(
    cli, monkeypatch, call, failure, code, words
):
    cli("build", write("crew.yaml", CREW), "--only", "roster")
    before = {name: Path("output", name).read_bytes() for name in names("output")}

    def fail(*_):
        raise failure

    monkeypatch.setattr(os, call, fail)
    assert words in cli("build", "crew.yaml", "--only", "stats", code=code).stderr
    assert {name: Path("output", name).read_bytes() for name in names("output")} == before


def test_github_annotations_escape_users_text(cli):
    write("a,b.yaml", changed(CREW, "3d10", '"100%\\n::error::x ##[group]"'))
    (line,) = cli("check", "a,b.yaml", "--format", "github", code=1).stdout.splitlines()
    assert line.startswith(
        "::error file=a%2Cb.yaml,line=10,col=15,title=bad-pool::'100%25%0A::error::x ## [group]'"
    )


def test_a_plain_console_and_control_characters():
    write("good.yaml", changed(CREW, "Porter", "Żółć"))
    write("bad.yaml", changed(CREW, "Porter", "Żółć\x1b]0;title\x07"))
    result = run("cost", "good.yaml", "bad.yaml", env=os.environ | {"PYTHONIOENCODING": "cp437"})
    assert (
        result.returncode,
        b"Total 90" in result.stdout,
        b"control-character" in result.stderr,
    ) == (1, True, True)
    assert not {0x1B, 0x07} & set(result.stdout + result.stderr)


@pytest.mark.parametrize("arguments", [["--help"], ["cost", "3d10"]])
def test_light_commands_load_no_pdf_or_image_library(arguments):
    call = [sys.executable, "-X", "importtime", "-m", "cardgen", *arguments]
    imports = subprocess.run(call, capture_output=True, text=True, check=True).stderr
    assert "click" in imports
    assert not [
        name for name in ("reportlab", "PIL", "pypdfium2", "jinja2", "flask") if name in imports
    ]


def read_until(process, words):
    lines = []
    while not lines or words not in lines[-1]:
        lines.append(process.stderr.readline())
        assert lines[-1], lines
    return "".join(lines)


@pytest.fixture
def started():
    processes = []

    def start(*arguments):
        processes.append(
            subprocess.Popen(
                command(*arguments),
                stderr=subprocess.PIPE,
                text=True,
                start_new_session=True,
                preexec_fn=lambda: signal.alarm(90),
            )
        )
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()


@on_posix
def test_watch_survives_errors_and_sees_renames_new_crews_and_dependencies(started):
    write("club/a.yaml", CREW)
    process = started("build", "club", "--watch", "--only", "roster")
    read_until(process, "Watching")
    write("club/.a.tmp", f"rules: ../rules.yaml\n{CREW}").replace("club/a.yaml")
    read_until(process, "missing-file")
    write("rules.yaml", "name: Arrived")
    read_until(process, "1 built")
    assert "Arrived" in text_of("output/a.pdf")
    write("club/b.yaml", CREW)
    read_until(process, "1 built, 1 up to date")


@on_posix
def test_ctrl_c_stops_every_worker_and_leaves_only_whole_files(started):
    for number in range(80):
        write(f"club/{number}.yaml", CREW)
    process = started("build", "club", "--jobs", 2)
    read_until(process, "[2/80]")
    os.killpg(process.pid, signal.SIGINT)
    rest = process.stderr.read()  # ends only when every worker has closed it
    assert (process.wait(), rest.endswith("Stopped.\n"), "Traceback" in rest) == (130, True, False)
    assert not [name for name in names("output") if name.endswith(".tmp")]
    assert {path.read_bytes()[-6:] for path in Path("output").glob("*.pdf")} == {b"%%EOF\n"}


@on_posix
def test_workers_end_when_their_parent_is_killed(started):
    for number in range(80):
        write(f"club/{number}.yaml", CREW)
    process = started("build", "club", "--jobs", 2)
    read_until(process, "[2/80]")
    process.kill()
    process.communicate(timeout=30)  # This ends only when every worker has closed the pipe.
    assert process.returncode == -signal.SIGKILL
