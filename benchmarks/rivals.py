"""The workload drawn by other means. Run as: rivals.py floor|typst|weasyprint CARDS.json OUT.pdf"""

import json
import os
import sys
from importlib import import_module
from typing import Any

FONTS = os.path.join(os.path.dirname(os.path.abspath(__file__)), os.pardir, "fonts")
FACES = {
    "title": "Grenze-SemiBold",
    "text": "FiraSansCondensed-Regular",
    "bold": "FiraSansCondensed-Bold",
}


def floor(cards: list[Any], output: str) -> None:
    """Bare canvas calls, with reportlab's C accelerator and its quickest settings."""
    from reportlab import rl_config
    from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

    rl_config.useA85 = 0
    for name, file in FACES.items():
        registerFont(TTFont(name, os.path.join(FONTS, f"{file}.ttf")))
    canvas = Canvas(output)
    for index, card in enumerate(cards):
        x, top = 100 + index % 2 * 198, 763 - index // 2 % 2 * 342
        canvas.setFillColorRGB(0.43, 0.11, 0.16)
        canvas.rect(x, top - 40, 198, 40, stroke=0, fill=1)
        canvas.setFillGray(1)
        canvas.setFont("title", 16)
        canvas.drawString(x + 9, top - 26, card["name"])
        for row, (label, pool) in enumerate(card["pools"]):
            y = top - 62 - row * 24
            canvas.setFillColorRGB(0.11, 0.38, 0.56)
            canvas.roundRect(x + 155, y - 6, 34, 20, 4, stroke=0, fill=1)
            canvas.setFillGray(1)
            canvas.setFont("bold", 10)
            canvas.drawCentredString(x + 172, y, pool)
            canvas.setFillGray(0)
            canvas.drawString(x + 9, y, label)
        canvas.setFont("text", 9)
        line, y = "", top - 210
        for word in card["text"].split():
            if stringWidth(f"{line} {word}", "text", 9) > 180:
                canvas.drawString(x + 9, y, line)
                line, y = "", y - 11
            line = f"{line} {word}".lstrip()
        canvas.drawString(x + 9, y, line)
        for box in range(20):
            canvas.rect(x + 9 + box % 10 * 15, top - 314 - box // 10 * 15, 13, 13)
        if index % 4 == 3:
            canvas.showPage()
    canvas.save()


_TYPST = """
#set page(paper: "a4", margin: (x: 99pt, y: 78pt))
#set text(font: "Fira Sans", size: 9pt)
#let card(c) = block(width: 198pt, height: 342pt, {
  block(fill: rgb("#6e1d2a"), width: 100%, height: 40pt, inset: 9pt,
    text(font: "Grenze", fill: white, size: 16pt, c.name))
  pad(x: 9pt, {
    grid(columns: (1fr, auto), row-gutter: 4pt, ..c.pools.map(p => (strong(p.at(0)),
      box(fill: rgb("#1c6190"), radius: 4pt, inset: 6pt, text(fill: white, strong(p.at(1))))
    )).flatten())
    par(c.text)
    grid(columns: 10, gutter: 2pt, ..range(20).map(_ => rect(width: 13pt, height: 13pt)))
  })
})
#grid(columns: 2, ..json(bytes(sys.inputs.cards)).map(card))
"""


def typst(cards: list[Any], output: str) -> None:
    import_module("typst").compile(
        _TYPST.encode(),
        output=output,
        font_paths=[FONTS],
        ignore_system_fonts=True,
        sys_inputs={"cards": json.dumps(cards)},
    )


_CSS = """
@page { size: A4; margin: 78pt 99pt } body { margin: 0; font: 9pt text }
article { display: inline-block; vertical-align: top; width: 198pt; height: 342pt }
h1 { margin: 0; padding: 9pt; height: 22pt; background: #6e1d2a; color: white; font: 16pt title }
p { margin: 6pt 9pt } div { height: 20pt; margin: 4pt 9pt; font: 10pt bold }
span { float: right; padding: 3pt 6pt; border-radius: 4pt; background: #1c6190; color: white }
i { display: inline-block; width: 13pt; height: 13pt; margin: 1pt; border: 1pt solid }
"""


def weasyprint(cards: list[Any], output: str) -> None:
    from weasyprint import HTML

    faces = "".join(
        f"@font-face {{ font-family: {name}; src: url({file}.ttf) }}"
        for name, file in FACES.items()
    )
    body = "".join(
        f"<article><h1>{card['name']}</h1>"
        + "".join(f"<div><span>{pool}</span>{label}</div>" for label, pool in card["pools"])
        + f"<p>{card['text']}</p><p>{'<i></i>' * 20}</p></article>"
        for card in cards
    )
    HTML(string=f"<style>{faces}{_CSS}</style>{body}", base_url=FONTS + os.sep).write_pdf(output)


if __name__ == "__main__":
    with open(sys.argv[2], encoding="utf-8") as source:
        draw = {"floor": floor, "typst": typst, "weasyprint": weasyprint}[sys.argv[1]]
        draw(json.load(source), sys.argv[3])
