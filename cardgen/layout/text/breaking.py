"""Where a line may break, by Unicode's rules."""

import re

_WORD = re.compile(r"[^ ]+ *| +")
# Most text needs only its spaces, and the full rules are slow to load. These are the exceptions:
# a script that is not Latin, Greek or Cyrillic, and punctuation that clings across a space.
_NEEDS_FULL_RULES = re.compile(
    r"[^\x00-\xac\xae-\u052f\u1e00-\u1fff\u2010-\u2044\u2190-\u27bf]"
    r"| [!?:;,.)\]}/»›”’]|[(\[{«‹“‘„] "
)


def words_of(text: str) -> list[str]:
    """One line of text, cut wherever it may break. Each word keeps the spaces after it."""
    if not _NEEDS_FULL_RULES.search(text):
        return _WORD.findall(text)
    from uniseg.linebreak import line_break_units

    return list(line_break_units(text))
