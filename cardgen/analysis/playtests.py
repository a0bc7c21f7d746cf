"""The same fights, on the same luck, under different rules: what changes by more than chance."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import chain, islice
from statistics import fmean
from typing import NamedTuple

from cardgen.analysis.forecast import Playing
from cardgen.analysis.game_records import GameRecord, ModelRecord, record_games
from cardgen.analysis.margins import Estimate, ratio
from cardgen.analysis.measures import KEYS, OF_A_GAME, Count
from cardgen.analysis.scheduler import Games, play_games
from cardgen.simulation.fights import Fight

# An action or a model is judged only after this many activations, and is idle below this share.
_ENOUGH_ACTIVATIONS, _NEXT_TO_NEVER = 100, 0.005

Records = Sequence[Sequence[GameRecord]]  # by fight
Name = tuple[str, str]  # a crew's, and a model's


class Variant(NamedTuple):
    """Every variant has as many fights, in the same order. `crews` names each fight's, if any."""

    name: str
    fights: Sequence[Fight]
    crews: Sequence[tuple[str, str]] = ()


class Measure(NamedTuple):
    """`value` is `None` if there was nothing to count, as with first blood in bloodless games."""

    value: float | None
    margin: float
    changed: bool = False


class ModelMeasure(NamedTuple):
    """`damage`, `tracks` and `out` are means for one copy in one game.

    `damage` is in points or in steps of the scale, so variants are compared by `tracks`, which is
    the same damage in whole tracks. A model's balance is that, less its chance of going Out. `gain`
    is how much higher its balance is than in the first variant.
    """

    crew: str
    name: str
    damage: float
    tracks: float
    out: float
    gain: float = 0.0
    changed: bool = False


class Result(NamedTuple):
    """`standing` and `scores` start before the first round. `unused` is crew, model and action."""

    name: str
    measures: dict[str, Measure]
    first_side: Measure
    models: tuple[ModelMeasure, ...]
    standing: tuple[float, ...]
    scores: tuple[tuple[float, float], ...]
    unused: tuple[tuple[str, str, str], ...]
    idle: tuple[Name, ...]


def play_variants(
    variants: Sequence[Variant], games_each: int, playing: Playing, are_drawn: bool = False
) -> tuple[Result, ...]:
    """Each fight is played `games_each` times.

    If the crews `are_drawn`, margins allow for the luck of the draw as well as for the dice.
    """
    wanted = [  # Each fight has its own games, and they are the same in every variant.
        Games(fight, range(place * games_each, (place + 1) * games_each))
        for variant in variants
        for place, fight in enumerate(variant.fights)
    ]
    played = ([*chain(*each)] for each in play_games(record_games, wanted, *playing))
    studies = [_Study(each, [*islice(played, len(each.fights))], are_drawn) for each in variants]
    return tuple(each.result(studies[0], len(studies) - 1) for each in studies)


class _Study:
    """One variant's games. A sample is one game, or all the games of a drawn pairing."""

    def __init__(self, variant: Variant, games: Records, are_drawn: bool) -> None:
        self._name, self._games = variant.name, games
        self._are_pooled = are_drawn and len(games) > 1
        self._samples = games if self._are_pooled else [[one] for each in games for one in each]
        self.estimates = {key: self._ratio(_counter(key)) for key in OF_A_GAME}
        self.estimates["lopsided"] = self._lopsided()
        self.first_side = self._ratio(lambda game: game.score)
        self.models: dict[Name, list[tuple[int, ModelRecord]]] = defaultdict(list)
        sample = 0
        for place, fight in enumerate(games):
            crews = variant.crews[place] if variant.crews else ("", "")
            for game in fight:
                for each in game.models:
                    at = place if self._are_pooled else sample
                    self.models[crews[each.side], each.name].append((at, each))
                sample += 1

    def _ratio(self, count: Callable[[GameRecord], Count]) -> Estimate:
        counts = ([count(game) for game in sample] for sample in self._samples)
        return ratio([(sum(a for a, _ in each), sum(b for _, b in each)) for each in counts])

    def _lopsided(self) -> Estimate:
        scores = [ratio([game.score for game in fight]) for fight in self._games]
        leads = [(each.value or 0) - 0.5 for each in scores]
        if self._are_pooled:
            return ratio([(abs(lead), 1) for lead in leads])
        pulls = [
            (pull if lead >= 0 else -pull) / len(leads)
            for score, lead in zip(scores, leads, strict=True)
            for pull in score.pulls
        ]
        return Estimate(fmean(map(abs, leads)), pulls)

    def balance(self, name: Name) -> Estimate:
        counts = [[0.0, 0.0] for _ in self._samples]
        for sample, each in self.models.get(name, ()):
            counts[sample][0] += each.harm - each.was_out
            counts[sample][1] += 1
        return ratio([(total, copies) for total, copies in counts])

    def result(self, first: "_Study", others: int) -> Result:
        def measure(ours: Estimate, theirs: Estimate) -> Measure:
            return Measure(ours.value, ours.margin, ours.differs_from(theirs, len(KEYS) * others))

        games = [game for fight in self._games for game in fight]
        scores = zip(*(game.scores for game in games), strict=False)
        return Result(
            self._name,
            {key: measure(self.estimates[key], first.estimates[key]) for key in KEYS},
            measure(self.first_side, first.first_side),
            tuple(self._model(name, first, others) for name in sorted(self.models)),
            tuple(map(fmean, zip(*(game.standing for game in games), strict=False))),
            tuple((fmean(a for a, _ in each), fmean(b for _, b in each)) for each in scores),
            *self._never_used(),
        )

    def _model(self, name: Name, first: "_Study", others: int) -> ModelMeasure:
        records = [each for _, each in self.models[name]]
        damage, out = fmean(e.damage for e in records), fmean(e.was_out for e in records)
        tracks = fmean(each.harm for each in records)
        if self is first or name not in first.models:
            return ModelMeasure(*name, damage, tracks, out)
        now, before = self.balance(name), first.balance(name)
        gain = (now.value or 0) - (before.value or 0)
        # A model that was drawn into few pairings has only those to be judged by.
        ours, theirs = ({at for at, _ in each.models[name]} for each in (self, first))
        met = sorted(ours | theirs)
        now, before = (each._replace(pulls=[each.pulls[n] for n in met]) for each in (now, before))
        is_changed = min(len(ours), len(theirs)) > 1 and now.differs_from(
            before, len(self.models) * others
        )
        return ModelMeasure(*name, damage, tracks, out, gain, is_changed)

    def _never_used(self) -> tuple[tuple[tuple[str, str, str], ...], tuple[Name, ...]]:
        unused, idle = [], []
        for name in sorted(self.models):
            records = [each for _, each in self.models[name]]
            if (activations := sum(each.activations for each in records)) < _ENOUGH_ACTIVATIONS:
                continue
            least, uses = activations * _NEXT_TO_NEVER, Counter[str]()
            if sum(each.deeds for each in records) < least:
                idle.append(name)
                continue
            for each in records:
                uses.update(each.uses)
            unused += [(*name, action) for action, count in uses.items() if count < least]
        return tuple(unused), tuple(idle)


def _counter(key: str) -> Callable[[GameRecord], Count]:
    return lambda game: game.counts[key]
