"""Adding a game to a campaign, correcting one, and removing one."""

import datetime
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.analysis.forecast import Playing, why_no_forecast
from cardgen.api.fight_rules import Crews
from cardgen.api.fights import USUAL_TERRAIN, fight_between, scenario_for
from cardgen.api.phone_results import SentResult, waiting_results
from cardgen.diagnostics import (
    BadValue,
    CardgenError,
    CommandTalk,
    Report,
    folded,
    listed,
    quoted,
    refusal,
    suggestion,
    whole_file,
)
from cardgen.files.campaign_edits import changing_campaign
from cardgen.files.crews import read_crew
from cardgen.files.disk import Disk, beside, path_from
from cardgen.files.formats.actions import split_number
from cardgen.files.formats.common import built_in_named
from cardgen.files.formats.scenarios import scenario_names
from cardgen.loaded import LoadedCrew
from cardgen.rules.campaigns import Campaign as Campaign
from cardgen.rules.campaigns import MarkChange as MarkChange
from cardgen.rules.campaigns import Named as Named
from cardgen.rules.campaigns import PlayedGame as PlayedGame
from cardgen.rules.campaigns import Side as Side
from cardgen.rules.campaigns import mark_key
from cardgen.rules.campaigns import name_key as name_key
from cardgen.rules.legality import is_mistake


def campaign_of(crews: Crews) -> Campaign:
    """Raises `CardgenError` unless they are two crews of one campaign."""
    report = Report()
    for crew, rival in (crews, crews[::-1]):
        if not crew.membership:
            theirs = Path(rival.membership.campaign.file) if rival.membership else None
            name = path_from(Path(crew.file).parent, theirs) if theirs else "winter.yaml"
            hint = f"To join one, add a line like 'campaign: {name}' to its file."
            report.error(crew.place(), "not-in-campaign", "this crew is in no campaign", hint)
    report.raise_errors()
    first, second = (each.membership for each in crews)
    assert first and second
    if first.crew == second.crew:
        raise BadValue("conflicting-keys", "a crew cannot play itself", "Name two crews.")
    if not crews[0].shares_a_campaign_with(crews[1]):
        message = f"this crew and {quoted(crews[0].name)} are in different campaigns"
        hint = "Give both the same 'campaign'."
        raise refusal(crews[1].place("campaign"), "not-in-campaign", message, hint)
    return first.campaign


def crew_before(campaign: Campaign, place: int, crew: str, root: Path | None) -> LoadedCrew | None:
    """With its marks from before the game at that place, and only its sound models."""
    earlier = replace(campaign, games=campaign.games[:place])
    return read_crew(_shown(crew, campaign), Disk(root), kind="crew", campaign=earlier).crew


def _shown(crew: str, campaign: Campaign) -> Path:
    """The path by which the user knows it."""
    return beside(campaign.at, path_from(Path(campaign.file).parent, Path(crew)))


def refuse_if_recorded(campaign: Campaign, game: PlayedGame) -> None:
    for number, each in reversed(list(enumerate(campaign.games, 1))):
        if each.may_be(game):
            message = f"this looks like game {number}, which was recorded on {each.date}"
            hint = CommandTalk(
                "To correct that one, edit it here. If this is another game, add --again.",
                "If it is the same game, correct that one instead.",
            )
            raise refusal(each.at, "recorded-already", message, hint)


def record(
    campaign: Campaign,
    game: PlayedGame,
    output: Path | None,
    root: Path | None = None,
    *,
    corrects: int | None = None,
    is_another: bool = False,
    sent: SentResult | None = None,
) -> Campaign:
    """Every way of recording comes here. Returns the campaign as it then is.

    `campaign` is as the user saw it, and `corrects` is a place among its games. With
    `is_another`, a game that looks like an earlier one is added all the same. `sent` is the
    phones' result that this was made from.
    """
    place = len(campaign.games) if corrects is None else corrects
    old = None if corrects is None else campaign.games[corrects]
    if len(game.crews) < len(game.sides):
        raise BadValue("conflicting-keys", "a crew cannot play itself", "Choose two crews.")
    if any(each.won and game.outcome(n) != "won" for n, each in enumerate(game.sides)):
        raise BadValue("conflicting-keys", "a winner can be named only if the scores are level")
    crews = [crew_before(campaign, place, each.crew, root) for each in game.sides]
    sides = (_checked(side, crew, old) for side, crew in zip(game.sides, crews, strict=True))
    game = replace(game, sides=tuple(sides), date=game.date or (None if old else today()))
    if not old or _setting(old) != _setting(game):
        game = _with_forecast(game, crews, campaign, root, old or (sent and sent.game))
    _try_the_marks(campaign, place, game, root)
    if not (sent or old or is_another):
        sent = _same_from_the_phones(campaign, game, output)
    with changing_campaign(Path(campaign.file), root) as text:
        now = text.read()
        if old:
            _refuse_if_changed(now, place, old)
        elif not is_another:
            refuse_if_recorded(now, game)
        text.set_game(place if old else len(now.games), game)
        after = text.read()
    if sent:
        sent.settle()
    return after


def _same_from_the_phones(
    campaign: Campaign, game: PlayedGame, output: Path | None
) -> SentResult | None:
    """Typing the game that they played ends their offer, but must not drop the marks in it."""
    for sent in (n for n in waiting_results(campaign, game.crews, output) if n.game.may_be(game)):
        if any(each.gains for each in sent.game.sides) and not any(n.gains for n in game.sides):
            message = "the phones have a result with this score, and with marks that this one lacks"
            hint = CommandTalk(
                "To take theirs, run this in a terminal. If this is another game, add --again.",
                "To take theirs, press “Use this result”.",
            )
            raise refusal(whole_file(campaign.file), "recorded-already", message, hint)
        return sent
    return None


def remove_game(campaign: Campaign, place: int, root: Path | None) -> None:
    with changing_campaign(Path(campaign.file), root) as text:
        _refuse_if_changed(text.read(), place, campaign.games[place])
        text.set_game(place, None)


def today() -> datetime.date:
    return datetime.date.today()


def _refuse_if_changed(now: Campaign, place: int, seen: PlayedGame) -> None:
    if now.games[place : place + 1] != (seen,):
        message, hint = "that game has just been changed elsewhere", "Look at it again."
        raise refusal(whole_file(now.file), "cannot-write", message, hint)


def _setting(game: PlayedGame) -> tuple[str, ...]:
    return game.scenario, *(each.crew for each in game.sides)


def _with_forecast(
    game: PlayedGame,
    crews: Sequence[LoadedCrew | None],
    campaign: Campaign,
    root: Path | None,
    before: PlayedGame | None,
) -> PlayedGame:
    """It is the briefing's, to the nearest point. A game that cannot be forecast goes without."""
    if before and before.forecast is not None and _setting(before) == _setting(game):
        return replace(game, forecast=round(before.forecast, 2))
    first, second = crews
    stock = built_in_named(game.scenario, scenario_names())
    game, forecast = replace(game, scenario=stock or game.scenario), None
    is_sound = first and second and not any(map(is_mistake, first.diagnostics + second.diagnostics))
    with suppress(CardgenError):
        if first and second and is_sound and not why_no_forecast(first.models, second.models):
            file = beside(campaign.at, game.scenario) if game.scenario else None
            scenario, _ = scenario_for(first, stock or file, Disk(root))
            fight = fight_between(first, second, USUAL_TERRAIN, scenario=scenario)
            forecast = round(Playing(jobs=None).rough_forecast(fight).score, 2)
    return replace(game, forecast=forecast)


def _checked(side: Side, crew: LoadedCrew | None, old: PlayedGame | None) -> Side:
    """With its names as the crew spells them. What the game already said is left as it is."""
    was = next((each for each in old.sides if each.crew == side.crew), None) if old else None
    if not crew:
        if was:
            return replace(side, out=tuple(dict.fromkeys(side.out)))
        message = f"{quoted(Path(side.crew).name)} cannot be read as a crew"
        raise BadValue("not-in-campaign", message, "Mend it first.")
    known = {*was.models, *(each.mark for each in (*was.gains, *was.loses))} if was else set()

    def model(name: Named) -> Named:
        return name if name in known else Named(_copy_named(crew, name.text))

    def change(each: MarkChange) -> MarkChange:
        name, mark = model(each.model), each.mark
        return MarkChange(name, mark if mark in known else _mark(mark, crew))

    out, gains = tuple(dict.fromkeys(map(model, side.out))), tuple(map(change, side.gains))
    side = replace(side, out=out, gains=gains, loses=tuple(map(change, side.loses)))
    for name, mark in (n for n in side.loses if not (was and n in was.loses)):
        held = [it for n in crew.prospects if n.name == name.text for it in n.scars + n.advances]
        held += (each.mark.text for each in gains if each.model == name)
        if mark_key(mark.text) not in map(mark_key, held):
            message = f"{quoted(name.text)} has no {quoted(mark.text)} to lose"
            hint = f"It has {listed(held, 'and')}." if held else "It has no marks."
            raise refusal(crew.place("campaign"), "unknown-name", message, hint)
    return side


def _copy_named(crew: LoadedCrew, name: str) -> str:
    if not (found := crew.copy_named(name)):
        message = f"{quoted(crew.name)} has no model {quoted(name)}"
        hint = suggestion(name, (each.name for each in crew.prospects))
        raise refusal(crew.place("models"), "unknown-name", message, hint)
    return found


def _mark(mark: Named, crew: LoadedCrew) -> Named:
    spellings = {folded(each): each for each in crew.known_abilities}
    name, number = (folded(mark.text) not in spellings and split_number(mark.text)) or (
        mark.text,
        1,
    )
    if folded(name) not in spellings:
        message, hint = f"there is no ability {quoted(name)}", suggestion(name, spellings.values())
        raise refusal(crew.place("campaign"), "unknown-ability", message, hint)
    spelt = spellings[folded(name)]
    return Named(spelt if number == 1 else f"{spelt} {number}", crew.place("campaign"))


def _try_the_marks(campaign: Campaign, place: int, game: PlayedGame, root: Path | None) -> None:
    """Nothing is recorded that would stop a crew, such as a summons of a model that it lacks."""
    games = (*campaign.games[:place], game, *campaign.games[place + 1 :])
    for path in (_shown(each.crew, campaign) for each in game.sides if each.gains):
        before, after = (
            set(filter(is_mistake, read_crew(path, Disk(root), campaign=each).diagnostics))
            for each in (campaign, replace(campaign, games=games))
        )
        known = {each.message for each in before}
        Report(each for each in after if each.message not in known).raise_errors()
