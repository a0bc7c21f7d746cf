"""The two opposed rolls that the reference sheet and the game aid draw."""

from cardgen.pieces.content import RolledDice, RollExample
from cardgen.theme import Theme

Roll = tuple[tuple[int, ...], tuple[int, ...]]

PLAIN_ROLL: Roll = (9, 8, 3), (6, 5)
TIED_ROLL: Roll = (6, 6, 6), (6, 2)


def pictured(roll: Roll, theme: Theme) -> RollExample:
    attack, defence = roll
    top = max(defence)
    scoring = tuple(face > top or face == max(attack) for face in attack)
    best = tuple(face == top for face in defence)
    return RollExample(
        RolledDice(f"{theme.say('attacker')} {len(attack)}d10", 10, attack, scoring),
        RolledDice(f"{theme.say('defender')} {len(defence)}d8", 8, defence, best),
    )
