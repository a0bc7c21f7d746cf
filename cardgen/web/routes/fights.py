"""Forecasts, advice and replays for a crew against its rivals."""

from typing import Any

from flask import Blueprint, Response, abort

from cardgen.api.fights import Playing, other_side
from cardgen.api.games import GamePack
from cardgen.api.reprints import Ledger, left_out_in_words
from cardgen.diagnostics import choose
from cardgen.files.editing.edits import editable
from cardgen.files.formats.scenario_keys import SIDES
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.parts import parse_parts
from cardgen.web import fairness
from cardgen.web.document import entries_of, matched_ids
from cardgen.web.phones import Phones
from cardgen.web.routes.asking import (
    chosen_rules,
    chosen_scenario,
    chosen_theme,
    given,
    given_ids,
    given_terrain,
    given_words,
    posted_crew,
    print_options,
)
from cardgen.web.routes.downloads import downloaded, ledger_if_any
from cardgen.web.workspace import Workspace


def fight_routes(workspace: Workspace, phones: Phones, defaults: PrintOptions) -> Blueprint:
    api = Blueprint("fight", __name__, url_prefix="/api")

    def meeting(theme: str | None = None) -> fairness.Meeting:
        ours = posted_crew(workspace).usable_crew()
        theirs = rival(given("rival", str), theme)
        side = SIDES.index(choose(given("side", str, SIDES[0]), SIDES, "side"))
        crews = (theirs, ours) if side else (ours, theirs)
        return fairness.Meeting(crews, given_terrain(), chosen_scenario(workspace, crews[0]), side)

    def rival(name: str, theme: str | None = None) -> LoadedCrew:
        return workspace.read(name, theme=theme, rules=chosen_rules(workspace)).usable_crew()

    @api.post("/matchup")
    def matchup() -> dict[str, Any]:
        return fairness.fairness_view(meeting(), given("isRough", bool, False))

    @api.post("/advice")
    def advice() -> dict[str, Any]:
        ids = matched_ids(given_ids(), entries_of(editable(given("text", str)).value))
        asked = meeting()
        return fairness.advice_view(asked, [key for key, _ in ids], asked.our_side)

    @api.post("/rival-advice")
    def rival_advice() -> dict[str, Any]:
        """The page has no ids for the rival's models, so these edits name each by its place."""
        text, asked = workspace.open(given("rival", str)).text, meeting()
        side = other_side(asked.our_side)
        places = list(map(str, range(len(asked.crews[side].models))))
        return fairness.advice_view(asked, places, side) | {"rivalText": text}

    @api.post("/rounds")
    def rounds() -> dict[str, Any]:
        return fairness.rounds_view(meeting())

    @api.post("/replay")
    def replay() -> dict[str, Any]:
        return fairness.replay_view(meeting())

    @api.post("/game")
    def game() -> Response:
        asked, is_new_only = meeting(chosen_theme()), given("isNewOnly", bool, False)
        ledger = Ledger(workspace.output()) if is_new_only else ledger_if_any(workspace)
        more = ",".join(given_words("with"))
        pack = GamePack(
            asked.crews,
            asked.scenario,
            more=parse_parts(more) if more else (),
            options=print_options(defaults),
            allow_illegal=given("allowIllegal", bool, False),
            ledger=ledger,
            is_new_only=is_new_only,
            terrain=asked.terrain,
            playing=Playing(jobs=None),
        )

        def record(ledger: Ledger) -> list[str]:
            _, notes, left_out = pack.write(ledger, with_page=False)
            return [*left_out_in_words(left_out), *notes]

        return downloaded(pack.pdf, workspace, ledger, record)

    def pack_for_phones() -> GamePack:
        asked, allow_illegal = meeting(chosen_theme()), given("allowIllegal", bool, False)
        # Any one part will do but the briefing, whose forecast is slow.
        return GamePack(
            asked.crews,
            asked.scenario,
            only=["aid"],
            terrain=asked.terrain,
            allow_illegal=allow_illegal,
        )

    @api.post("/game-page")
    def game_page() -> Response:
        headers = {"Content-Disposition": "attachment"}
        return Response(pack_for_phones().html, mimetype="text/html", headers=headers)

    @api.post("/share")
    def share() -> dict[str, Any]:
        phones.share(pack_for_phones(), workspace.output(), given("address", str, ""))
        return {"shared": phones.shared}

    @api.post("/stop-sharing")
    def stop_sharing() -> dict[str, Any]:
        phones.stop()
        return {"shared": None}

    @api.post("/league")
    def league() -> dict[str, Any]:
        others = list(map(rival, given_words("rivals")))
        if not others:
            abort(400, "'rivals' must name a crew")
        ours = posted_crew(workspace).usable_crew()
        return fairness.league_view(
            [ours, *others], given_terrain(), chosen_scenario(workspace, ours)
        )

    return api
