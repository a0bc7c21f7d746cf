"""Three phones tap at random through delays, outages and restarts, and must end in one game."""

import os
from pathlib import Path
from random import Random

import pytest
from duel import lineup_between
from support import STEADY_SEED
from tapping import reload

TAPPING = Path(__file__).with_name("tapping_at_random.js").read_text("utf-8")
SHOWN = ".overview, #round-title, .order, .score-table, #undo"


@pytest.mark.parametrize("seed", range(1, 1 + int(os.environ.get("EXAMPLES", 60)) // 60))
def test_three_phones_end_in_one_state_and_the_log_only_grows(table, seed):
    random, made, log = Random(seed), [], []
    table.share(lineup_between(scenario=random.choice(["lamplighters", "resurrection-men"])))
    phones = [
        table.join(seat, f"window.firstSeed = {seed * 1000 + number}", STEADY_SEED, TAPPING)
        for number, seat in enumerate(("Reds", "Blues", "Both sides"))
    ]
    for spell in range(8):
        if spell % 4 == 2:
            table.stop()
        for page in phones:
            page.evaluate(
                """([seed, isDown]) => {
                  spoilTheNetwork(seed);
                  network.isDown = isDown;
                  window.tapped = tapAtRandom(seed, 20);
                }""",
                [random.randrange(1, 2**31), random.random() < 0.2],
            )
        made += [step for page in phones for step in page.evaluate("tapped")]
        if spell % 4 == 2:
            table.start()
            reload(random.choice(phones))
        assert table.steps()[: len(log)] == log
        log = table.steps()

    for page in phones:
        page.evaluate("Object.assign(network, { isDown: false, loses: () => false })")
    for page in phones:
        made += page.evaluate("place => chooseUntilAllIsSent(place)", random.randrange(2))
    table.settle()

    log = table.steps()
    assert len({step["id"] for step in log}) == len(log) > 30
    assert [page.evaluate("saved().steps") for page in phones] == [log] * 3
    first, *others = (page.locator(SHOWN).all_text_contents() for page in phones)
    assert others == [first, first]
    versions = [step for step in made if "version" in step]
    assert versions and [each for each in versions if each not in log] == []
