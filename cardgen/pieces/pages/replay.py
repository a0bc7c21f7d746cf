"""A simulated game, told as a map and a few lines for each round."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

from cardgen.analysis.forecast import Replay
from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import (
    Block,
    Counter,
    Document,
    Heading,
    MapObjective,
    Paragraph,
    Rich,
    RoundMap,
    Span,
    paragraph,
    unstyled,
)
from cardgen.pieces.wording.phrases import joined
from cardgen.rules.combat import DOWN, State
from cardgen.rules.scenarios import HOLDING_RANGE
from cardgen.rules.sides import other_side
from cardgen.simulation.board import Event

_SIDES = "first_side", "second_side"


def replay(crews: Sequence[LoadedCrew], played: Replay) -> Document:
    theme, teller = crews[0].theme, _Teller(crews, played)
    ends = [index for index, event in enumerate(played.events) if event.kind == "round"]
    blocks: list[Block] = [Heading(theme.say("set_up")), teller.set_up(played.events[0])]
    for number, (start, end) in enumerate(pairwise(ends), 1):
        blocks += (
            Heading(theme.say("round", number=number)),
            teller.round(played.events[start : end + 1]),
        )
    won = played.game.verdict
    result = theme.say("won_by", crew=crews[won < 0].name) if won else theme.say("drawn")
    title = theme.say("matchup", first=crews[0].name, second=crews[1].name)
    scenario, key = played.game.board.scenario, theme.say("replay_key")
    about = [theme.say("replay_subtitle"), result]
    if scenario:
        scores = played.events[ends[-1]].facts["score"]
        high, low = sorted(scores, reverse=True)
        about = [scenario.name, *about, theme.say("final_score", high=high, low=low)]
        key += f" {theme.say('replay_zones_key')}"
        key += f" {theme.say('replay_objectives_key')}" if scenario.objectives else ""
    return Document("replay", title, joined(about), (*blocks, paragraph(key, "note")))


class _Teller:
    def __init__(self, crews: Sequence[LoadedCrew], played: Replay) -> None:
        self._crews, self._say, self._board = crews, crews[0].theme.say, played.game.board
        self._places = [played.fight.places[each.profile] for each in self._board.fighters]
        in_order = sorted(range(len(self._places)), key=self._places.__getitem__)
        self._labels = {who: str(label) for label, who in enumerate(in_order, 1)}

    def _name(self, who: int) -> str:
        return f"{self._labels[who]}\xa0{self._board.fighters[who].profile.model.name}"

    def _side(self, side: int) -> str:
        """A crew that plays a copy of itself is told from it by its counters."""
        name = self._crews[side].name
        is_shared = name == self._crews[other_side(side)].name
        return self._say(_SIDES[side], crew=name) if is_shared else name

    def _objective(self, index: int) -> str:
        assert self._board.scenario
        return f"{self._board.scenario.objectives[index].name}\xa0{ascii_uppercase[index]}"

    def _map(
        self,
        paths: dict[int, list[complex]],
        last: Event,
        attacks: Sequence[tuple[complex, complex, int]],
        lines: Sequence[Rich],
    ) -> RoundMap:
        fighters, terrain = self._board.fighters, self._board.terrain
        side, tall, low = terrain.side, terrain.tall, terrain.low
        counters = tuple(
            Counter(
                self._labels[who],
                self._places[who][0],
                fighters[who].radius,
                tuple(path),
                who not in last.facts["standing"],
            )
            for who, path in paths.items()
        )
        drawn = RoundMap(side, tuple(tall), tuple(low), counters, tuple(attacks), tuple(lines))
        if not (scenario := self._board.scenario):
            return drawn
        reach = HOLDING_RANGE if any(each.aim == "holding" for each in scenario.scoring) else 0
        objectives = tuple(
            MapObjective(
                ascii_uppercase[index], at if carrier is None else paths[carrier][-1], has, reach
            )
            for index, (at, carrier, has) in enumerate(last.facts["objectives"])
        )
        zones = scenario.zones(self._board.rules)
        return _seen_from_first_side(drawn._replace(zones=zones, objectives=objectives))

    def set_up(self, start: Event) -> RoundMap:
        lines: list[Rich] = []
        for side, crew in enumerate(self._crews):
            lines.append((Span(self._say(_SIDES[side], crew=crew.name), bold=True),))
            lines += [
                (Span(self._name(who)),) for who in self._labels if self._places[who][0] == side
            ]
        if (scenario := self._board.scenario) and scenario.objectives:
            lines.append((Span(self._say("replay_objectives"), bold=True),))
            lines += [(Span(self._objective(index)),) for index in range(len(scenario.objectives))]
        return self._map(_starts(start), start, (), lines)

    def round(self, events: Sequence[Event]) -> RoundMap:
        """`events` starts and ends with where the models stood."""
        paths, attacks = _starts(events[0]), []
        turns: list[tuple[str, list[str]]] = []
        for event in events[1:-1]:
            kind, who, facts = event
            if kind in ("card", "end"):
                turns.append((self._name(who) if kind == "card" else self._say("round_end"), []))
            elif kind in ("move", "shove", "step"):
                paths[who] += _corners(facts)
            elif kind == "summon":
                paths[who] = [facts["at"]]
            elif kind == "action" and facts["target"] != who:
                attacks.append((paths[who][-1], paths[facts["target"]][-1], self._places[who][0]))
            turns[-1][1].extend(self._phrases(event))
        lines: list[Rich] = [
            (Span(f"{name} ", bold=True), Span(f"{'; '.join(told)}."))
            for name, told in turns
            if told
        ]
        if self._board.scenario:
            lines += self._standings(events[-1])
        return self._map(paths, events[-1], attacks, lines)

    def _standings(self, last: Event) -> Iterator[Rich]:
        """Each crew's points so far, and the objectives that it has."""
        yield (Span(self._say("score_so_far"), bold=True),)
        for side, points in enumerate(last.facts["score"]):
            owners = (has for _, _, has in last.facts["objectives"])
            letters = ", ".join(
                ascii_uppercase[index] for index, has in enumerate(owners) if has == side
            )
            having = f" {self._say('has_objectives', objectives=letters)}" if letters else ""
            yield Span(f"{self._side(side)}:\xa0"), Span(str(points), bold=True), Span(having)

    def _phrases(self, event: Event) -> Iterator[str]:
        (kind, who, facts), say = event, self._say
        label = self._labels.get(who, "")
        if kind == "move":
            inches = sum(abs(b - a) for a, b in pairwise([facts["start"], *_corners(facts)]))
            is_short = facts["end"] != facts["declared"] and not facts["runs"]
            yield say(
                "ran" if facts["runs"] else "fell_short" if is_short else "moved",
                inches=f"{inches:.0f}",
            )
        elif kind == "action":
            target, name = facts["target"], facts["action"].name
            yield (
                name if target == who else say("acted_on", action=name, model=self._labels[target])
            )
        elif kind == "defence" and facts["wins"] <= 0:
            yield say("lucky" if facts["lucky"] else "defended", model=label)
        elif kind == "state":
            yield from self._changes(who, facts["before"], facts["after"])
        elif kind in ("pick up", "drop"):
            objective = self._objective(facts["objective"])
            yield say(
                "dropped" if kind == "drop" else "picked_up", model=label, objective=objective
            )
        elif kind == "work":
            objective = self._objective(facts["objective"])
            words = "finished" if facts["finished"] else "worked" if facts["wins"] else "no_headway"
            yield say(words, objective=objective, total=facts["total"])
        elif kind == "score":
            crew = self._side(facts["side"])
            yield say(f"scored_{facts['aim']}", crew=crew, points=facts["points"])
        elif kind == "shake off":
            yield say("shook_off", condition=facts["condition"])
        elif kind == "free attack":
            yield say("replay_free_attack", model=label)
        elif kind in ("stand", "shove", "step", "retaliation", "summon", "failure"):
            yield say(f"replay_{kind}", model=label)

    def _changes(self, who: int, before: State, after: State) -> Iterator[str]:
        label, say = self._labels[who], self._say
        if after.is_out:
            yield say("went_out", model=label)
            return
        for was, now in zip(before[:2], after[:2], strict=True):
            if self._board.fighters[who].profile.on_scale and now > was and now == DOWN:
                yield say("became", model=label, condition=say("down"))
            elif now != was and not self._board.fighters[who].profile.on_scale:
                yield say("took" if now > was else "regained", model=label, damage=abs(now - was))
        for name in dict.fromkeys(after.conditions):
            if after.conditions.count(name) > before.conditions.count(name):
                yield say("became", model=label, condition=name)


def _seen_from_first_side(drawn: RoundMap) -> RoundMap:
    """With that side's edge at the bottom, as on the scenario's card."""

    def seen(spot: complex) -> complex:
        return complex(spot.real, drawn.side - spot.imag)

    return drawn._replace(
        tall=tuple((seen(centre), radius) for centre, radius in drawn.tall),
        low=tuple((seen(centre), radius) for centre, radius in drawn.low),
        counters=tuple(each._replace(path=tuple(map(seen, each.path))) for each in drawn.counters),
        attacks=tuple((seen(start), seen(end), side) for start, end, side in drawn.attacks),
        zones=tuple(each._replace(anchor=seen(each.anchor)) for each in drawn.zones),
        objectives=tuple(each._replace(at=seen(each.at)) for each in drawn.objectives),
    )


def _corners(move: dict[str, Any]) -> list[complex]:
    bend = move.get("bend")
    is_past_bend = bend is not None and move["rolled"] > abs(bend - move["start"])
    return [move["bend"], move["end"]] if is_past_bend else [move["end"]]


def _starts(event: Event) -> dict[int, list[complex]]:
    return {who: [at] for who, (at, _) in event.facts["standing"].items()}


def map_key(replayed: Document) -> str:
    """The note that says how to read a replay's maps."""
    notes = (block for block in replayed.blocks if isinstance(block, Paragraph))
    return "".join(unstyled(note.spans) for note in notes)
