"""What a piece says, as lines of text that a test can compare."""

from cardgen.pieces import content
from cardgen.pieces.makers import MODEL_CARDS


def said(value):
    """A block's words and figures, with ` | ` between them."""
    if isinstance(value, content.Dice):
        times = f"x{value.multiplier}" if value.multiplier > 1 else ""
        return f"{value.number}d{value.skill}{times}"
    if isinstance(value, content.Paragraph):
        return said(value.spans)
    if isinstance(value, content.Stat):
        return said((value.label, value.dice, value.note))
    if isinstance(value, content.Table):
        return said(value[:4])
    if isinstance(value, content.ActionEntry):
        return said(
            (value.name, value.detail, value.dice, value.text, "☐" * value.uses, *value.triggers)
        )
    if value and isinstance(value, tuple) and isinstance(value[0], content.Span):
        return "".join(span.text for span in value).replace("\xa0", " ")
    if isinstance(value, tuple):
        return " | ".join(filter(None, map(said, value)))
    return "" if value is None else str(value).replace("\xa0", " ")


def cards(part, crew):
    return [card for model in crew.models for card in MODEL_CARDS[part](model, crew)]


def lines(piece, *kinds):
    """A line for each block, or for each block of these kinds."""
    blocks = (each.block if isinstance(each, content.GivesWay) else each for each in piece.blocks)
    return [said(block) for block in blocks if not kinds or isinstance(block, kinds)]
