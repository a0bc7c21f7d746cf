"""The cards that every contestant draws: a title, six pools, 20 hit boxes and 40 words."""

import json
from pathlib import Path
from random import Random
from typing import TypedDict

_VOCABULARY = (
    "the a of and to within each enemy friend model attack roll may must once after before until "
    "round move inches damage mind body close range shadow lantern bell ember smoke iron salt "
    "raven candle marrow push place ignore recover discard draw target nearest activation"
)


class Card(TypedDict):
    name: str
    pools: list[tuple[str, str]]
    special: str
    text: str


def cards(count: int) -> list[Card]:
    random, words = Random(count), _VOCABULARY.split()

    def name() -> str:
        return " ".join(random.sample(words[22:], 2)).title()

    def pool() -> str:
        return f"{random.randint(1, 6)}d{random.choice((4, 6, 8, 10, 12))}"

    def word() -> str:
        """Most are common, as in real rules. Rare ones keep a cache of words from holding all."""
        common, rare = random.choice(words), "".join(random.sample(words, 2))[:8]
        return random.choices((common, rare, str(random.randint(1, 12))), (17, 2, 1))[0]

    def sentence(length: int) -> str:
        return " ".join(word() for _ in range(length)).capitalize() + "."

    def text() -> str:
        first = random.randint(8, 32)
        return f"{sentence(first)} {sentence(40 - first)}"

    return [
        Card(
            name=f"{name()} {number}",
            pools=[
                (label, pool()) for label in ("Move", "Physical", "Mental", name(), name(), name())
            ],
            special=name(),
            text=text(),
        )
        for number in range(1, count + 1)
    ]


def write(count: int, folder: Path) -> tuple[Path, Path]:
    """The same cards as a crew file for cardgen, and as JSON for the others.

    The 40 words are a special's rules, which cost cardgen more than flavour text does.
    """
    lines = ["name: Benchmark", "models:"]
    for card in cards(count):
        move, physical, mental, *attacks = card["pools"]
        lines += [
            f"  - name: {card['name']}",
            "    body: 10",
            "    mind: 10",
            f"    move: {move[1]}",
        ]
        lines += [f"    defence: {{physical: {physical[1]}, mental: {mental[1]}}}", "    attacks:"]
        lines += [f"      - {{name: {name}, pool: {pool}}}" for name, pool in attacks]
        lines += ["    specials:", f"      - name: {card['special']}"]
        lines.append(f"        text: {card['text']}")
    crew, data = folder / f"cards-{count}.yaml", folder / f"cards-{count}.json"
    crew.write_text("\n".join(lines))
    data.write_text(json.dumps(cards(count)))
    return crew, data
