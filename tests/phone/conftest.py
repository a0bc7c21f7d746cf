from pathlib import Path

import pytest
from bare_script import BareScript
from support import CREWS

import cardgen
from cardgen.api.games import GamePack, chosen_scenario
from cardgen.phone.lineup import crew_lineup, game_lineup
from cardgen.phone.page import phone_page


def _loaded(crew, **choices):
    if isinstance(crew, str) and "\n" in crew:
        return cardgen.load_crew_text(crew, **choices)
    if isinstance(crew, str | Path):
        path = crew if isinstance(crew, Path) else CREWS / f"{crew}.yaml"
        return cardgen.load_crew(path, **choices)
    return crew


class Phone:
    """Writes a page, and opens it from disk. Pages with the same settings share their storage."""

    def __init__(self, browser):
        self._browser, self._contexts, self._written = browser, {}, 0
        self.problems = []

    def __call__(self, crew, other=None, scenario=None, rules=None, theme=None, **settings):
        """A crew is an example's name, a path, YAML text or a loaded crew."""
        first = _loaded(crew, rules=rules, theme=theme)
        if other is None:
            self.lineup = crew_lineup(first)
        else:
            crews = first, _loaded(other, rules=rules)
            played, _ = chosen_scenario(first, scenario)
            pack = GamePack(crews, played, only=["aid"], allow_illegal=True)
            self.lineup = game_lineup(pack.game)
        self._written += 1
        self.path = Path(f"page-{self._written}.html").resolve()
        self.path.write_bytes(phone_page(self.lineup))
        return self.open(self.path, **settings)

    def open(self, path, scripts=True, width=390, init=None):
        if (scripts, width) not in self._contexts:
            self._contexts[scripts, width] = self._browser.new_context(
                viewport={"width": width, "height": 844},
                has_touch=True,
                java_script_enabled=scripts,
                reduced_motion="reduce",  # Otherwise each tap waits for a sheet to rise.
            )
        page, url = self._contexts[scripts, width].new_page(), Path(path).resolve().as_uri()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.problems.append(error.stack or error.message))
        page.on("console", lambda said: said.type == "error" and self.problems.append(said.text))
        page.on(
            "request",
            lambda asked: asked.url.startswith((url, "data:")) or self.problems.append(asked.url),
        )
        if init:
            page.add_init_script(init)
        page.goto(url)
        return page

    def close(self):
        for context in self._contexts.values():
            context.close()


@pytest.fixture
def phone(browser):
    """A script's error, or a request for anything but the page, fails the test."""
    phone = Phone(browser)
    yield phone
    phone.close()
    assert phone.problems == []


@pytest.fixture(scope="module")
def script(browser):
    script = BareScript(browser)
    yield script
    script.page.close()
