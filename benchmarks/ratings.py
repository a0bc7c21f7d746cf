"""How often the higher sum of ratings names the winner of a clear fight between random crews."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from benchmarks.crews import random_crew, random_fights, scores_of
from cardgen.analysis.rating import rate
from cardgen.files.formats.rulesets import built_in_ruleset
from cardgen.simulation.fights import Fight

CLEAR = 0.6
_FIGHTS = 150


def named_winners(fights: Sequence[Fight], scores: Sequence[float]) -> list[bool]:
    """For each clear fight. Equal sums count as a miss."""
    named = []
    for fight, score in zip(fights, scores, strict=True):
        ours, theirs = (
            sum(rate(model, fight.rules).points or 0 for model in crew) for crew in fight[:2]
        )
        if max(score, 1 - score) > CLEAR:
            named.append(ours > theirs if score > 0.5 else theirs > ours)
    return named


def report() -> None:
    print("| Ruleset | Table | Clear fights | Higher rating wins |\n|---|---|--:|--:|")
    for name, terrain, seed in (
        ("faux-malifaux", "open", 12),
        ("faux-malifaux", "scattered", 13),
        ("supers", "scattered", 14),
    ):
        fights = random_fights(_FIGHTS, seed, built_in_ruleset(name), [terrain])
        named = named_winners(fights, scores_of(fights, 100))
        print(
            f"| `{name}` | {terrain} | {len(named)} of {_FIGHTS} | {sum(named) / len(named):.0%} |"
        )
    rules, random = built_in_ruleset("faux-malifaux"), Random(5)
    models = [model for _ in range(40) for model in random_crew(random, rules, 900, "effects")]
    verdicts = Counter(rate(model, rules).verdict for model in models)
    print(
        f"\nOf {len(models)} everyday models, {verdicts['bargain']} are bargains "
        f"and {verdicts['overpriced']} overpriced."
    )
