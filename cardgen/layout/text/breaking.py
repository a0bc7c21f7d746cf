"""Where a line may break, by Unicode's rules."""

import re
from functools import cache

_WORD = re.compile(r"[^ ]+ *| +")
_SHORT_NUMBER = re.compile(r"[-+−]?\d{1,3}\W{0,3}")
_CLINGS_ACROSS_A_SPACE = re.compile(r" [!?:;,.)\]}/»›”’]|[(\[{«‹“‘„] ")
# Latin, Greek and Cyrillic letters but not the soft hyphen, and common marks and symbols.
_SPACED_SCRIPTS = ((0, 0xAC), (0xAE, 0x52F), (0x1E00, 0x1FFF), (0x2010, 0x2044), (0x2190, 0x27BF))


@cache
def _is_spaced(character: str) -> bool:
    return any(first <= ord(character) <= last for first, last in _SPACED_SCRIPTS)


def words_of(text: str) -> list[str]:
    """One line of text, cut wherever it may break. Each word keeps the spaces after it.

    A number at the very end stays with the word before it, so that it is never alone on a line.
    """
    words = _break_units(text)
    if len(words) > 1 and _SHORT_NUMBER.fullmatch(words[-1]):
        words[-2:] = [words[-2] + words[-1]]
    return words


def _break_units(text: str) -> list[str]:
    # Most text needs only its spaces, and the full rules are slow to load.
    if (text.isascii() or all(map(_is_spaced, text))) and not _CLINGS_ACROSS_A_SPACE.search(text):
        return _WORD.findall(text)
    from uniseg.linebreak import line_break_units

    return list(line_break_units(text))
