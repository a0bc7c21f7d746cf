"""The page itself: cards that need no script, then the data and the script that play them."""

import json
import zlib
from base64 import b64encode
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from cardgen.files.disk import bundled
from cardgen.files.writing import signed_page
from cardgen.layout.blocks.setup_maps import setup_map_frame
from cardgen.layout.blocks.tracks import LONGEST_TRACK
from cardgen.layout.look import Look
from cardgen.layout.right_to_left import runs_right_to_left
from cardgen.phone.cards import card_view
from cardgen.phone.game_data import game_data
from cardgen.phone.joining import joined_scripts, joined_styles
from cardgen.phone.lineup import Lineup
from cardgen.phone.svg import svg
from cardgen.phone.terms import Glossary
from cardgen.phone.theme_css import picture_class, theme_css
from cardgen.phone.web_fonts import font_faces
from cardgen.pieces.content import SetupMap
from cardgen.pieces.pages.aid import aid
from cardgen.pieces.pages.briefing import briefing
from cardgen.pieces.wording.markup import plain
from cardgen.pieces.wording.phrases import unbroken

_MAP_SIDE = 200  # points, at which its 8-point labels are 13 pixels on a small phone


class SharedPage(NamedTuple):
    """A phone reloads its page when the server's `edition` is not the one that the page has."""

    html: bytes
    edition: str


def phone_page(lineup: Lineup) -> bytes:
    """It plays on its own, and can reach nothing."""
    return _page(lineup, is_shared=False).html


def shared_page(lineup: Lineup) -> SharedPage:
    """It keeps in step with the log at its own address."""
    return _page(lineup, is_shared=True)


def _page(lineup: Lineup, is_shared: bool) -> SharedPage:
    theme, game, is_game = lineup.theme, lineup.game, len(lineup.sides) > 1
    look = Look(theme, game.colours[0], sides=game.colours)

    def drawn(plan: SetupMap) -> Markup:
        return svg(setup_map_frame(plan, look, _MAP_SIDE, _MAP_SIDE * 1.2))

    names = [side.name for side in lineup.sides]
    title = theme.say("matchup", first=names[0], second=names[1]) if is_game else names[0]
    templates = _templates()
    body = templates.get_template("body.html.j2").render(
        title=title,
        lineup=lineup,
        say=theme.say,
        cards=[card_view(fighter, lineup) for fighter in lineup.fighters],
        glossary=Glossary([side.crew for side in lineup.sides]),
        briefing=briefing(game) if is_game else None,
        aid=aid(game),
        drawn=drawn,
    )
    data = json.dumps(game_data(lineup), ensure_ascii=False, separators=(",", ":"))
    script, style = joined_scripts(), joined_styles()
    fonts = font_faces(theme, body + data + script + style)
    style = "\n".join([*fonts, *theme_css(lineup, look), style])
    edition = sha256((body + data + script + style).encode(errors="replace")).hexdigest()[:16]
    page = templates.get_template("page.html.j2").render(
        title=title,
        theme=theme,
        style=Markup(style),
        body=Markup(body),
        data=b64encode(zlib.compress(data.encode(errors="replace"))).decode(),
        edition=is_shared and edition,
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return SharedPage(signed_page(page.replace("\r", "").encode(errors="replace")), edition)


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(bundled("templates") / "phone"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "LONGEST_TRACK": LONGEST_TRACK,
        "plain": plain,
        "runs_right_to_left": runs_right_to_left,
    }
    environment.filters |= {
        "picture_class": picture_class,
        "unbroken": unbroken,
        "kind": lambda it: type(it).__name__,
    }
    return environment
