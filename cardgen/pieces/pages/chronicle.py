"""A campaign's chronicle: the standings, the marks, the forecasts and every game."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import zip_longest

from cardgen.analysis.hindsight import by_band, call_of, tally_of
from cardgen.percentages import percent
from cardgen.pieces.content import (
    Beside,
    Block,
    Document,
    GameResult,
    Heading,
    MarkedModel,
    Panel,
    SideResult,
    StandingLine,
    Standings,
    Table,
    paragraph,
)
from cardgen.pieces.wording.phrases import joined, sentences
from cardgen.printable import CampaignCrew, LoadedCampaign
from cardgen.rules.campaigns import POINTS, MarkChange, PlayedGame, Side, marks_by_model
from cardgen.theme import Theme

_SMALLEST_TYPE = 9.5
_COLUMNS = ("played", "won", "drawn", "lost", "points")
_ENOUGH_GAMES = 10  # to say anything of the forecasts


def chronicle(loaded: LoadedCampaign) -> Document:
    theme, games = loaded.theme, loaded.campaign.games
    days = sorted({each.date for each in games if each.date})
    span = " – ".join(_day(each, theme) for each in dict.fromkeys(days[:1] + days[-1:]))
    count = theme.say("chronicle_game" if len(games) == 1 else "chronicle_games", count=len(games))
    blocks = _blocks(loaded) if games else [paragraph(theme.say("chronicle_empty"), "flavour")]
    subtitle = joined([theme.say("chronicle"), count, span])
    return Document("chronicle", loaded.name, subtitle, tuple(blocks), smallest_type=_SMALLEST_TYPE)


def _day(day: date, theme: Theme) -> str:
    months = theme.say("chronicle_months").replace(",", " ").split()
    month = months[day.month - 1] if len(months) == 12 else day.month
    return theme.say("chronicle_date", day=day.day, month=month, year=day.year)


def _blocks(loaded: LoadedCampaign) -> Iterator[Block]:
    """The games come last, so that the first page of a long campaign is the one to pin up."""
    say, standings = loaded.theme.say, loaded.campaign.standings()
    crews = [loaded.crews[each.crew] for each in standings]
    lines = (
        StandingLine(each.rank, crew.name, crew.colour, tuple(getattr(each, n) for n in _COLUMNS))
        for each, crew in zip(standings, crews, strict=True)
    )
    yield Heading(say("chronicle_standings"))
    yield Standings(tuple(say(f"chronicle_{each}") for each in _COLUMNS), tuple(lines))
    yield paragraph(say("aftermath_points", win=POINTS["won"], draw=POINTS["drawn"]), "note")
    yield Heading(say("chronicle_marks"))
    rolls = [(_roll(each, loaded.theme),) for each in crews]
    yield from (Beside(*pair) for pair in zip_longest(rolls[::2], rolls[1::2], fillvalue=()))
    yield from _forecasts(loaded.campaign.games, loaded.theme)
    yield Heading(say("chronicle_all_games"))
    yield from (_result(n, game, loaded) for n, game in enumerate(loaded.campaign.games, 1))


def _roll(crew: CampaignCrew, theme: Theme) -> Panel:
    models: list[Block] = [
        MarkedModel(theme.say("chronicle_gone", name=name) if is_gone else name, scars, advances)
        for name, scars, advances, is_gone in crew.figures
    ]
    blocks = models or [paragraph(theme.say("chronicle_unmarked"), "flavour")]
    return Panel(crew.name, "", tuple(blocks), crew.colour)


def _forecasts(games: Sequence[PlayedGame], theme: Theme) -> Iterator[Block]:
    say = theme.say
    if not (calls := [call for each in games if (call := call_of(each))]):
        return
    count, expected, scored, margin = tally_of(calls)
    verdict = (
        "sound" if abs(scored - expected) <= margin else "bold" if scored < expected else "shy"
    )
    figures = {"expected": percent(expected), "scored": percent(scored)}
    text = sentences(
        say("chronicle_favourites", **figures),
        say(f"chronicle_forecasts_{verdict if count >= _ENOUGH_GAMES else 'early'}"),
    )
    rows = tuple(
        (f"{low}–{high}%", str(each.games), *(f"{percent(n)}%" for n in each[1:3]))
        for (low, high), each in by_band(calls)
    )
    header = tuple(say(f"chronicle_band_{n}") for n in ("favourite", "games", "expected", "scored"))
    yield Heading(say("chronicle_forecasts"))
    yield Beside((paragraph(text),), (Table(header, rows),))


def _result(number: int, game: PlayedGame, loaded: LoadedCampaign) -> GameResult:
    theme, call = loaded.theme, call_of(game)
    first, second = (
        SideResult(
            loaded.crews[side.crew].name,
            loaded.crews[side.crew].colour,
            str(side.score),
            game.outcome(place) == "won",
            _what_befell(side, theme),
        )
        for place, side in enumerate(game.sides)
    )
    ours = round(100 * (game.forecast or 0))
    is_settled = first.score == second.score and game.outcome(0) != "drawn"
    remarks = (
        theme.say("chronicle_tie_break") if is_settled else "",
        theme.say("chronicle_upset") if call and call.is_upset else "",
        theme.say("chronicle_forecast", first=ours, second=100 - ours) if call else "",
    )
    about = (
        theme.say("chronicle_number", number=number),
        _day(game.date, theme) if game.date else "",
        loaded.scenario_titles[game.scenario],
    )
    return GameResult(joined(about), joined(remarks), (first, second))


def _what_befell(side: Side, theme: Theme) -> str:
    def told(label: str, changes: Sequence[MarkChange]) -> Iterator[str]:
        by_model = marks_by_model(changes)
        return (theme.say(label, model=name, marks=", ".join(n)) for name, n in by_model.items())

    names = ", ".join(each.text for each in side.out)
    out = theme.say("chronicle_out", models=names) if names else ""
    marks = *told("chronicle_gains", side.gains), *told("chronicle_loses", side.loses)
    return "\n".join(filter(None, (out, *marks)))
