"""A simulated game, told as a map and a few lines for each round."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardgen.analysis.forecast import Replay
from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import (
    Block,
    Counter,
    Document,
    Heading,
    Rich,
    RoundMap,
    Span,
    paragraph,
)
from cardgen.pieces.wording.phrases import joined
from cardgen.rules.combat import DOWN, State
from cardgen.rules.winning import verdict
from cardgen.simulation.board import Event


def replay(crews: Sequence[LoadedCrew], played: Replay) -> Document:
    theme, teller = crews[0].theme, _Teller(crews, played)
    ends = [index for index, event in enumerate(played.events) if event.kind == "round"]
    blocks: list[Block] = [Heading(theme.say("set_up")), teller.set_up(played.events[0])]
    for number, (start, end) in enumerate(pairwise(ends), 1):
        blocks += (
            Heading(theme.say("round", number=number)),
            teller.round(played.events[start : end + 1]),
        )
    won = verdict(played.lead, played.game.rules)
    result = theme.say("won_by", crew=crews[won < 0].name) if won else theme.say("drawn")
    title = theme.say("matchup", first=crews[0].name, second=crews[1].name)
    subtitle = joined([theme.say("replay_subtitle"), result])
    return Document(
        "replay", title, subtitle, (*blocks, paragraph(theme.say("replay_key"), "note"))
    )


class _Teller:
    def __init__(self, crews: Sequence[LoadedCrew], played: Replay) -> None:
        self._crews, self._say, self._game = crews, crews[0].theme.say, played.game
        self._places = [played.table.places[each.profile] for each in played.game.fighters]
        in_order = sorted(range(len(self._places)), key=self._places.__getitem__)
        self._labels = {who: str(label) for label, who in enumerate(in_order, 1)}

    def _name(self, who: int) -> str:
        return f"{self._labels[who]}\xa0{self._game.fighters[who].profile.model.name}"

    def _map(
        self,
        paths: dict[int, list[complex]],
        last: Event,
        attacks: Sequence[tuple[complex, complex, int]],
        lines: Sequence[Rich],
    ) -> RoundMap:
        fighters, (side, tall, low) = self._game.fighters, self._game.terrain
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
        return RoundMap(side, tuple(tall), tuple(low), counters, tuple(attacks), tuple(lines))

    def set_up(self, start: Event) -> RoundMap:
        lines: list[Rich] = []
        for side, crew in enumerate(self._crews):
            lines.append(
                (Span(self._say(("first_side", "second_side")[side], crew=crew.name), bold=True),)
            )
            lines += [
                (Span(self._name(who)),) for who in self._labels if self._places[who][0] == side
            ]
        return self._map(_starts(start), start, (), lines)

    def round(self, events: Sequence[Event]) -> RoundMap:
        """`events` starts and ends with where the models stood."""
        paths, attacks = _starts(events[0]), []
        turns: list[tuple[str, list[str]]] = []
        for event in events[1:-1]:
            kind, who, facts = event
            if kind in ("card", "end"):
                turns.append((self._name(who) if kind == "card" else self._say("round_end"), []))
            elif kind in ("move", "shove"):
                paths[who].append(facts["end"])
            elif kind == "summon":
                paths[who] = [facts["at"]]
            elif kind == "action" and facts["target"] != who:
                attacks.append((paths[who][-1], paths[facts["target"]][-1], self._places[who][0]))
            turns[-1][1].extend(self._phrases(event))
        lines = [
            (Span(f"{name} ", bold=True), Span(f"{'; '.join(told)}."))
            for name, told in turns
            if told
        ]
        return self._map(paths, events[-1], attacks, lines)

    def _phrases(self, event: Event) -> Iterator[str]:
        (kind, who, facts), say = event, self._say
        label = self._labels.get(who, "")
        if kind == "move":
            inches = abs(facts["end"] - facts["start"])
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
        elif kind == "shake off":
            yield say("shook_off", condition=facts["condition"])
        elif kind in ("stand", "shove", "summon", "failure"):
            yield say(f"replay_{kind}", model=label)

    def _changes(self, who: int, before: State, after: State) -> Iterator[str]:
        label, say = self._labels[who], self._say
        if after.is_out:
            yield say("went_out", model=label)
            return
        for was, now in zip(before[:2], after[:2], strict=True):
            if self._game.fighters[who].profile.on_scale and now > was and now == DOWN:
                yield say("became", model=label, condition=say("down"))
            elif now != was and not self._game.fighters[who].profile.on_scale:
                yield say("took" if now > was else "regained", model=label, damage=abs(now - was))
        for name in dict.fromkeys(after.conditions):
            if after.conditions.count(name) > before.conditions.count(name):
                yield say("became", model=label, condition=name)


def _starts(event: Event) -> dict[int, list[complex]]:
    return {who: [at] for who, (at, _) in event.facts["standing"].items()}
