"""The game's functions in a blank page, with no cards and no storage."""

import json
from pathlib import Path

from cardgen.phone.joining import STATIC

LAYERS = "rules", "game", "log"
ORIGIN = "http://scripts.test/"  # The test answers for it, so nothing is asked of any network.


class BareScript:
    """The browser loads the modules as they are on disk. All that they export is a global."""

    def __init__(self, browser):
        def answer(route):
            name = route.request.url.removeprefix(ORIGIN)
            route.fulfill(**{"path": STATIC / name} if name else {"content_type": "text/html"})

        files = (file for layer in LAYERS for file in STATIC.glob(f"{layer}/*.js"))
        self.page = browser.new_page()
        self.page.route("**", answer)
        self.page.goto(ORIGIN)
        self.page.evaluate(
            """async (names) => {
              const modules = await Promise.all(names.map((name) => import(name)));
              window.game = Object.assign({}, ...modules);
              Object.assign(window, game);
            }""",
            [ORIGIN + file.relative_to(STATIC).as_posix() for file in files],
        )
        self.page.add_script_tag(path=Path(__file__).with_name("replaying.js"))

    def __call__(self, function, *arguments):
        """Values cross as JSON text, which is far quicker than Playwright's own way."""
        call = f"(text) => JSON.stringify(({function})(...JSON.parse(text)))"
        return json.loads(self.page.evaluate(call, json.dumps(arguments)))
