"""Converting a long sheet of cards, against listing the shelf that it makes."""

import csv
from pathlib import Path
from random import Random

from benchmarks.processes import alternated, cardgen, run

ROWS = 1500
_OF_A_MODEL = ("Name", "Station", "Cost", "Df", "Wp", "Wd", "Wk", "Abilities")
_OF_AN_ATTACK = ("", " stat", " resist", " damage", " range", " triggers")
_ABILITIES = ("Armor +1", "Armor +2", "Hard to Kill", "Flight", "Terrifying (All) 12", "Stealth")
_TRIGGERS = ("Critical Strike", "Daze", "Knock Back", "Flourish", "Feint", "Last Word")


def write_cards(path: Path, count: int) -> Path:
    """Made-up cards, in the spellings of every edition."""
    random = Random(1)
    choice, between = random.choice, random.randint
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(
            [*_OF_A_MODEL, *(f"Attack {n}{each}" for n in "12" for each in _OF_AN_ATTACK)]
        )
        for number in range(count):
            abilities = [*random.sample(_ABILITIES, 2), f"Knack {between(1, 400)}"]
            row = [f"Figure {number}", choice(("Master", "Enforcer", "Minion", "Totem", ""))]
            row += [str(between(0, most)) for most in (12, 10, 10)]
            row += [str(between(1, 14)), choice(("0", "4", "5", "6", "4/6")), ", ".join(abilities)]
            for name in ("Blade", "Curse")[: between(0, 2)]:
                row += [name, choice(("Ml 6", "Sh 5", "Ca 7", "5", "8"))]
                row += [choice(("Df", "Wp", "Sz", "X", "Df/Wp"))]
                row += [choice(("2", "2/3/5", "1/3b/4bb", "X", "*", "1+X", "0", ""))]
                row += [choice(("1", "2", '8"', "12", ""))]
                row += [", ".join(random.sample(_TRIGGERS, between(0, 2)))]
            rows.writerow(row)
    return path


def report(folder: Path) -> None:
    cards = write_cards(folder / "cards.csv", ROWS)
    print(f"| {ROWS:,} rows, CPU time | `convert` | `list` |\n|---|--:|--:|")
    for suffix in ("xlsx", "csv", "yaml"):
        shelves = [folder / f"shelf-{n}.{suffix}" for n in range(3)]  # None is ever overwritten.
        runs = [run(cardgen("convert", cards, each, "--from", "malifaux")) for each in shelves]
        converting = sorted(each.cpu for each in runs)[1]
        listing = alternated({"list": cardgen("list", shelves[0])}, 3)["list"].cpu
        print(f"| To {suffix.upper()} | {converting:.2f} s | {listing:.2f} s |")
