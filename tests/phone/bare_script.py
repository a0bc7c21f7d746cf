"""The game's functions in a blank page, with no cards and no storage."""

import json
import re
from pathlib import Path

from cardgen.phone.page import STATIC


class BareScript:
    def __init__(self, browser):
        files = [*STATIC.glob("rules/*.js"), *STATIC.glob("game/*.js")]
        source = "\n".join(file.read_text("utf-8") for file in files)
        names = re.findall(r"^export function (\w+)", source, re.MULTILINE)
        source = re.sub(r"^import [^;]*;|^export ", "", source, flags=re.MULTILINE)
        replaying = Path(__file__).with_name("replaying.js").read_text("utf-8")
        self.page = browser.new_page()
        self.page.add_script_tag(
            content=f'"use strict";{source}\nconst game = {{{", ".join(names)}}};\n{replaying}'
        )

    def __call__(self, function, *arguments):
        """Values cross as JSON text, which is far quicker than Playwright's own way."""
        call = f"(text) => JSON.stringify(({function})(...JSON.parse(text)))"
        return json.loads(self.page.evaluate(call, json.dumps(arguments)))
