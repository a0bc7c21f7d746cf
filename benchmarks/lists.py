"""The speed of odds, matchups, picking and the builder's preview."""

import http.client
import json
import re
import subprocess
import time
from itertools import product, takewhile
from pathlib import Path
from statistics import median

from benchmarks import workload
from benchmarks.processes import alternated, cardgen
from benchmarks.second_opinion import icepool_odds
from cardgen.files.disk import bundled
from cardgen.rules.conditions import Hand
from cardgen.rules.odds import opposed_odds
from cardgen.rules.pools import DICE
from cardgen.web.access import COOKIE
from cardgen.workers import cores

_FIGHT_FILES = ("drowned-choir.yaml", "gallowglass-fair.yaml", "shelf.csv")


def _table_of_pools() -> tuple[float, float]:
    pairs = list(product([Hand(dice, skill) for dice in range(1, 7) for skill in DICE], repeat=2))
    start = time.process_time()
    ours = [opposed_odds(attack, defence, "one").chances() for attack, defence in pairs]
    middle = time.process_time()
    theirs = [icepool_odds(*pair) for pair in pairs]
    end = time.process_time()
    if ours != theirs:
        raise AssertionError("cardgen and icepool disagree")
    return middle - start, end - middle


def _edit_to_picture(folder: Path) -> float:
    """The median time from sending an edit to having the new picture, over HTTP."""
    text = (bundled("crews") / "gallowglass-fair.yaml").read_text("utf-8")
    ids = [["first", "Ringmaster Odile Thrush"]]
    command = list(map(str, cardgen("serve", folder, "--port", 0, "--no-browser")))
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            told = server.stdout.readline() if server.stdout else ""
            port, secret = re.findall(r":(\d+)/\?secret=(\w+)", told)[-1]
            headers = {"Content-Type": "application/json", "Cookie": f"{COOKIE}={secret}"}
            connection, times = http.client.HTTPConnection("127.0.0.1", int(port)), []
            for dice, skill in product(range(1, 7), DICE[:5]):
                edit = {
                    "action": "set",
                    "path": ["models", "first", "attacks", 0, "pool"],
                    "value": f"{dice}d{skill}",
                }
                body = json.dumps({"file": "crew.yaml", "text": text, "ids": ids, "edits": [edit]})
                start = time.perf_counter()
                connection.request("POST", "/api/view", body, headers)
                if not json.load(connection.getresponse())["cards"]:
                    raise AssertionError("no picture came back")
                times.append(time.perf_counter() - start)
            return median(times)
        finally:
            server.terminate()


def report(folder: Path) -> None:
    ours, theirs = _table_of_pools()
    first, second, shelf = (workload.write(count, folder)[0] for count in (10, 11, 100))
    second.write_text(second.read_text().rpartition("\n  - name")[0])
    commands = {
        "`odds 100d20 100d20`": cardgen("odds", "100d20", "100d20"),
        "`matchup`, 10 v 10": cardgen("matchup", first, second),
        "`pick` from 100 models": cardgen("pick", shelf, "--budget", 2000),
    }
    print("| Measure | Result |\n|---|--:|")
    print(f"| 42 × 42 pools | {ours:.2f} s, {theirs / ours:.0f} times as fast as icepool |")
    for name, used in alternated(commands, 3).items():
        print(f"| {name} | {used.wall:.2f} s |")
    print(f"| The builder: an edit to a new picture | {_edit_to_picture(folder) * 1000:.0f} ms |")


def _large_shelf(example: Path, folder: Path) -> Path:
    """The example's 30 models five times over, since they have real abilities and effects."""
    heading, *rows = example.read_text("utf-8-sig").splitlines()
    models = list(takewhile(lambda row: row.strip(","), rows))
    copies = [row.replace(",", f" {number},", 1) for number in range(2, 6) for row in models]
    path = folder / "large-shelf.csv"
    path.write_text("\n".join([heading, *copies, *rows]), "utf-8")
    return path


def fights(folder: Path) -> None:
    first, second, shelf = (bundled("crews") / name for name in _FIGHT_FILES)
    uneven = folder / "uneven.yaml"
    uneven.write_text(second.read_text("utf-8").replace("4d12, type", "2d12, type"), "utf-8")
    change = "--try", "damage: scale", "--try", "luck_cards: 6"
    commands = {
        "`matchup`, 2,000 games": cardgen("matchup", first, second),
        "`matchup --scenario`": cardgen("matchup", first, second, "--scenario", "lamplighters"),
        "`matchup --advise`": cardgen("matchup", first, uneven, "--advise"),
        "`pick --against`": cardgen("pick", shelf, "--budget", 900, "--against", first),
        "`playtest`, two crews, two changes": cardgen("playtest", first, second, *change),
        "`playtest`, a shelf of 150, two changes": cardgen(
            "playtest", _large_shelf(shelf, folder), "--budget", 900, *change
        ),
    }
    print(f"| On {cores()} cores | By the clock | CPU time |\n|---|--:|--:|")
    for name, used in alternated(commands, 3).items():
        print(f"| {name} | {used.wall:.1f} s | {used.cpu:.1f} s |")
