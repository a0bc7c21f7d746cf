"""Every current card that is left out is in a PDF that cardgen names and has not replaced."""

import os
import random
import re
from collections import Counter
from functools import cache
from itertools import count
from pathlib import Path

import pytest
from shelves import figure, save_crew, save_shelf
from support import text_of, write

OWNED = {"Imp": 3, "Ogre": 1, "Wisp": 2, "Hag": 1}
words_of = cache(text_of)


def cards_in(path):
    """A stat card's own word is the name of its attack, which has a row of chances."""
    return Counter(re.findall(r"(v\d+) 76%", words_of(Path(path).read_bytes())))


class Club:
    """Ann's and Bob's files have one name, so their PDFs do too."""

    def __init__(self, cli, seed):
        self.cli, self.rng, self.words = cli, random.Random(seed), (f"v{n}" for n in count())
        self.shelf = {name: next(self.words) for name in OWNED}
        hiring = {"ann/crew.yaml": "Imp", "bob/crew.yaml": "Imp", "cy.yaml": "Hag"}
        self.crews = {
            path: {"name": path, "own": ["Porter", next(self.words)], "hired": {hired: 1}}
            for path, hired in hiring.items()
        }
        self.luck, self.with_cards, self.printed = 3, set(), Counter()

    def save(self):
        write("house.yaml", f"kind: ruleset\nluck_cards: {self.luck}")
        save_shelf(*(figure(name, word, owned=OWNED[name]) for name, word in self.shelf.items()))
        for path, crew in self.crews.items():
            hired = ({"use": name, "count": n} for name, n in crew["hired"].items() if n)
            save_crew(path, figure(*crew["own"]), *hired, name=crew["name"])

    def cards(self, path):
        if path == "shelf.yaml":
            return Counter({word: OWNED[name] for name, word in self.shelf.items()})
        crew = self.crews[path]
        return +Counter({crew["own"][1]: 1} | {self.shelf[n]: k for n, k in crew["hired"].items()})

    def edit(self):
        rng, name = self.rng, self.rng.choice(list(OWNED))
        path, crew = rng.choice(list(self.crews.items()))
        match rng.randrange(7):
            case 0:
                self.shelf[name] = next(self.words)
            case 1:
                crew["own"][1] = next(self.words)
            case 2:
                crew["own"][0] = rng.choice(["Porter", "Cook"])
            case 3:
                crew["name"] = next(self.words)
            case 4:
                self.luck = rng.choice([3, 4])
            case 5:
                crew["hired"][name] = rng.randint(0, OWNED[name])
            case 6:
                Path(path).unlink(missing_ok=True)
                self.crews[Path(path).with_stem(next(self.words)).as_posix()] = self.crews.pop(path)

    def run(self, *call):
        result = self.cli(*call, "--rules", "house.yaml", "--format", "json").json
        new = (cards_in(each) for each in result["written"] if each.endswith(".pdf"))
        return result, sum(new, Counter())

    def check(self, result, new, wanted):
        left_out = [each for each in result["left_out"] if each["part"] == "stats"]
        assert wanted <= sum(map(cards_in, {each["in"] for each in left_out}), new)
        assert len(left_out) + new.total() >= wanted.total()
        for each in result["left_out"]:
            sign = each["code"] or each["name"] * (each["part"] in ("tokens", "aid"))
            assert sign in words_of(Path(each["in"]).read_bytes())

    def play(self, path, rival, is_new_only):
        flags = ["--only", "briefing,aid,stats,tokens", "--games", 1, *["--new-only"] * is_new_only]
        flags += ["--scenario", self.rng.choice(["curfew", "lamplighters"])]
        result, new = self.run("game", path, rival, *flags)
        self.check(result, new, wanted := self.cards(path) + self.cards(rival))
        for name, word in self.shelf.items() if is_new_only else ():
            # Nor is any figure's card printed a second time.
            assert not (new[word] and wanted[word] <= min(self.printed[word], OWNED[name]))
        self.with_cards |= {path, rival}
        self.printed |= wanted

    def step(self):
        rng = self.rng
        path, rival = rng.choice([*self.crews, "shelf.yaml"]), rng.choice(list(self.crews))
        command = rng.choice(["build", "reprint", *(["game"] * 2 if path in self.crews else [])])
        if command == "game":
            self.play(path, rival, rng.random() < 0.7)
        elif command == "reprint" and path in self.with_cards:
            self.check(*self.run("reprint", path), self.cards(path))
        else:
            parts = rng.choice(["stats", "stats,roster", "reference"])
            self.printed |= self.run("build", path, "--only", parts)[1]
            self.with_cards |= {path} if "stats" in parts else set()


@pytest.mark.parametrize("seed", range(int(os.environ.get("EXAMPLES", 60)) // 20))
def test_any_run_of_builds_games_reprints_edits_and_renames(cli, seed):
    club = Club(cli, seed)
    for _ in range(20):
        for _ in range(club.rng.randrange(3)):
            club.edit()
        club.save()
        club.step()
