"""What dice that have been rolled mean."""

from collections.abc import Sequence

from cardgen.rules.conditions import Hand


def counted(hand: Hand, faces: Sequence[int], lucky: Sequence[int] = ()) -> list[int]:
    """The dice that count. `lucky` holds the luck values of dice replaced by a card."""
    if hand.ignores_odd or hand.ignores_even:
        faces = [face for face in faces if hand.counts(face)]
    return [*faces, *[min(value, hand.skill) for value in lucky]] if lucky else list(faces)


def tie_wins(lead: int, tie: str) -> int:
    """What a lead in top dice scores when the highest values are equal."""
    return {"one": min(lead, 1), "surplus": lead, "none": 0}[tie]


def opposed_wins(attack: Sequence[int], defence: Sequence[int], tie: str) -> int:
    """Wins from two sides' counted dice. Negative wins are the defender's; 0 is a draw."""
    attack_top, defence_top = max(attack) if attack else 0, max(defence) if defence else 0
    if attack_top > defence_top:
        return _above(attack, defence_top)
    if defence_top > attack_top:
        return -_above(defence, attack_top)
    lead = attack.count(attack_top) - defence.count(defence_top)
    return tie_wins(lead, tie) if lead >= 0 else -tie_wins(-lead, tie)


def _above(faces: Sequence[int], top: int) -> int:
    count = 0
    for face in faces:  # A plain loop is quicker for so few dice.
        if face > top:
            count += 1
    return count


def effect_of(wins: int, multiplier: int) -> int:
    """Each win counts `multiplier` times. A defender's wins, which are negative, do nothing."""
    return max(wins, 0) * multiplier


def passes(wins: int, multiplier: int, successes: int) -> bool:
    """Whether a roll against a difficulty has enough wins. A multiplier counts here too."""
    return effect_of(wins, multiplier) >= successes


def fixed_wins(faces: Sequence[int], difficulty: int, test: str) -> int:
    lowest = difficulty if test == "meet" else difficulty + 1
    return sum(face >= lowest for face in faces)


def inches_moved(faces: Sequence[int], hand: Hand, movement: str) -> int:
    return (sum(faces) if movement == "sum" else max(faces, default=0)) * hand.multiplier
