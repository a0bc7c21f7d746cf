"""Starting a campaign, recording and correcting its games, and downloading its chronicle."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, abort

from cardgen.api import campaigns, recording
from cardgen.diagnostics import BadValue
from cardgen.options import PrintOptions
from cardgen.web.campaigns import CampaignPage, join, start_campaign
from cardgen.web.routes.asking import given, given_words
from cardgen.web.workspace import Workspace


def campaign_routes(workspace: Workspace, defaults: PrintOptions) -> Blueprint:
    api = Blueprint("campaigns", __name__, url_prefix="/api")

    def page() -> CampaignPage:
        return CampaignPage(workspace, given("campaign", str))

    @api.post("/start-campaign")
    def start() -> dict[str, str]:
        if not (title := " ".join(given("name", str).split())):
            raise BadValue("missing-key", "Give the campaign a name")
        return {"file": start_campaign(workspace, title, given_words("crews"))}

    @api.post("/join-campaign")
    def add_crews() -> dict[str, str]:
        page().read()
        join(workspace, given("campaign", str), given_words("crews"))
        return {}

    @api.post("/campaign")
    def view() -> dict[str, Any]:
        return page().view()

    @api.post("/aftermath")
    def aftermath() -> dict[str, Any]:
        if len(crews := given_words("crews")) != len(campaigns.SIDES):
            abort(400, "'crews' must name two crews")
        return page().aftermath(crews, given("number", int, 0))

    @api.post("/record")
    def record() -> dict[str, Any]:
        """With a `number`, it corrects that game."""
        campaign, number = (shown := page()).read(), given("number", int, 0)
        place = shown.place_of(campaign, given("stamp", str), number) if number else None
        forecast = None if place is None else campaign.games[place].forecast
        try:
            game = shown.game_from(campaign, given("game", dict), forecast)
        except BadValue:
            raise
        except (KeyError, TypeError, ValueError):
            abort(400, "'game' must be a game")
        is_another, sent = given("isAnother", bool, False), given("sent", str, "")
        if not (number or is_another):
            # Whoever records a game a second time may well cut other cards for it.
            unmarked = tuple(replace(each, gains=()) for each in game.sides)
            dated = replace(game, sides=unmarked, date=game.date or recording.today())
            recording.refuse_if_recorded(campaign, dated)
        after = recording.record(
            campaign,
            game,
            shown.output,
            workspace.root,
            corrects=place,
            is_another=is_another,
            sent=shown.waiting(campaign).get(sent) if sent else None,
        )
        return {"number": number or len(after.games)}

    @api.post("/remove-game")
    def remove() -> dict[str, str]:
        campaign = (shown := page()).read()
        place = shown.place_of(campaign, given("stamp", str), given("number", int))
        recording.remove_game(campaign, place, workspace.root)
        return {}

    @api.post("/discard-result")
    def discard() -> dict[str, str]:
        if sent := (shown := page()).waiting(shown.read()).get(given("sent", str)):
            sent.settle()
        return {}

    @api.post("/chronicle")
    def chronicle() -> Response:
        pdf = campaigns.chronicle_pdf(
            campaigns.load_campaign(page().path, workspace.root), defaults
        )
        return Response(pdf, mimetype="application/pdf")

    return api
