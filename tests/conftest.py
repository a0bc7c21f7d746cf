import gc
import json
import os
import shutil

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from cardgen.cli import cardgen as commands

# The first is the quickest, since it draws no window of its own.
BROWSERS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
CHROMIUM = next(filter(None, map(shutil.which, BROWSERS)), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# The first three would start processes for each new window, which costs more than most tests.
# This flag replaces Playwright's own, so the rest keep the browser as quiet as that does.
QUIET.append(
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)
FIREFOX = os.environ.get("CARDGEN_TEST_FIREFOX")
expect.set_options(timeout=15_000)
gc.set_threshold(100_000, 20, 20)  # The command does the same, since it makes few cycles.

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("EXAMPLES", 60)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.getbasetemp() / "state"))
    for name in [name for name in os.environ if name.startswith("CARDGEN_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def one_core(monkeypatch):
    """Other tests are using the rest, so that starting workers would only add to the work."""
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0}, raising=False)


@pytest.fixture
def hasty_picks(one_core, monkeypatch):
    """For tests of what `pick --against` may choose, and not of how even its fight is."""
    for name in ("_PICKING_GAMES_EACH", "_PICKING_FINAL_GAMES", "_FEWEST_FINAL_GAMES"):
        monkeypatch.setattr(f"cardgen.analysis.even_fights.{name}", 60)
    monkeypatch.setattr("cardgen.analysis.even_fights._TRIAL_GAMES", 8)


@pytest.fixture(scope="session")
def browser():
    if not (CHROMIUM or FIREFOX or os.environ.get("CI")):
        pytest.skip("there is no chromium on PATH to drive")
    with sync_playwright() as playwright:
        if FIREFOX:
            # This channel drives an ordinary Firefox, rather than Playwright's patched one.
            yield playwright.firefox.launch(executable_path=FIREFOX, channel="moz-firefox")
        else:
            yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def cli():
    """Runs a command, asserts its exit code, and lets any exception through."""

    def run(*arguments, code=0, env=None):
        result = CliRunner().invoke(
            commands, list(map(str, arguments)), env=env, catch_exceptions=False
        )
        assert result.exit_code == code, result.output
        if "json" in arguments:
            result.json = json.loads(result.stdout)
        return result

    return run
