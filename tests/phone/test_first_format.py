"""Games that were saved in format 1. `tests/released` has one that the release itself saved."""

import json

from duel import BLUES, BRUTE, GUNNER, REDS, lineup_between, score
from playwright.sync_api import expect
from tapping import notices, press, row

from cardgen.phone.game_data import game_data


def saved(scenario, key=None, future=(), past=(), **state):
    """A script that stores a game in round 5, in which the Gunner has taken 3 body."""
    data = game_data(lineup_between(scenario=scenario))
    marks = {"body": 0, "mind": 0, "conditions": [], "out": False, "waiting": False, "auras": []}
    marks |= {"card": None, "acted": False, "holding": False, "guardedIn": 0, "justGained": []}
    fighters = [marks | {"spent": [0] * len(each["actions"])} for each in data["models"]]
    fighters[GUNNER]["body"] = 3
    state = {"round": 5, "dealt": False, "over": False, "active": None, "luck": [[4], []], **state}
    state = {"setAside": [4], "pile": [], "lastActs": [], "scored": [], "worked": []} | state
    past = [{"label": "Ouch", "patch": {"fighters": {GUNNER: {"body": [0]}}}}, *past]
    game = {"state": state | {"fighters": fighters}, "past": past, "future": future}
    names = json.dumps([data["scenario"]["name"], "Reds", "Blues"], separators=(",", ":"))
    stored = {f"cardgen:{names}:{key or data['firstFormatKey']}": json.dumps(game)}
    return f"Object.assign(localStorage, {json.dumps(stored)})"


def opened(phone, scenario, **how):
    return phone(REDS, BLUES, scenario, init=saved(scenario, **how))


def scored(award, *times):
    return [{"award": award, "side": n, "round": 5, "times": it} for n, it in enumerate(times)]


def test_it_opens_with_its_luck_and_all_that_could_be_undone_and_redone(phone):
    future = [{"label": f"Hit {n}", "patch": {"fighters": {BRUTE: {"body": [n]}}}} for n in (2, 1)]
    page = opened(phone, "lamplighters", future=future, scored=scored(0, 3, 2))
    expect(score(page)).to_have_text(["3", "2"])
    expect(page.locator(".luck-hands small")).to_have_text(["1 luck card", "0 luck cards"])
    for left in (11, 10):
        page.click("#redo")
        expect(row(page, BRUTE)).to_contain_text(f"Body {left} of 12")
    for _ in range(3):
        page.click("#undo")
    expect(row(page, GUNNER)).to_contain_text("Body 8 of 8")
    expect(notices(page)).to_have_count(0)


def test_a_crown_that_nobody_in_particular_carried_keeps_its_points(phone):
    expect(score(opened(phone, "the-tin-crown", scored=scored(0, 1)))).to_have_text(["5", "0"])


def test_damaged_steps_leave_the_marks(phone):
    page = opened(phone, "curfew", past=[{"label": "Lost"}])
    expect(notices(page)).to_contain_text(["earlier steps cannot be undone"])
    expect(row(page, GUNNER)).to_contain_text("Body 5 of 8")


def test_a_game_that_may_be_of_other_cards_is_offered_and_not_assumed(phone):
    page = opened(phone, "curfew", key="another")
    expect(notices(page)).to_contain_text(["that one is under Game"])
    expect(row(page, GUNNER)).to_contain_text("Body 8 of 8")
    page.click("#game")
    press(page, "A game saved by an earlier cardgen Ouch")
    press(page, "Go back to this version")
    expect(row(page, GUNNER)).to_contain_text("Body 5 of 8")
