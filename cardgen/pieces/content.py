"""Pieces, and the closed set of blocks that they are made of."""

from typing import NamedTuple

from cardgen.colours import Colour
from cardgen.pictures import Picture
from cardgen.rules.zones import Zone


class Dice(NamedTuple):
    """A pool as printed. `number` is its Strength, or the letter for a team's Strength."""

    number: str
    skill: int
    multiplier: int = 1


class Span(NamedTuple):
    """A run of text in one style. If it is a pool, `die` is the die to draw beside it.

    A `suit` is drawn likewise.
    """

    text: str
    bold: bool = False
    italic: bool = False
    die: int = 0
    is_muted: bool = False
    suit: str = ""


# Styled text. A line that starts with BULLET hangs from it.
Rich = tuple[Span, ...]
BULLET = "•\xa0"
SEPARATOR = "\xa0· "  # between the phrases of a subtitle, or of an action's details


def unstyled(text: Rich) -> str:
    return "".join([span.text for span in text])


def pool_text(dice: Dice | None) -> Rich:
    if not dice:
        return ()
    times = f"×{dice.multiplier}" if dice.multiplier > 1 else ""
    number = f"({dice.number})" if {"+", "−"} & {*dice.number} else dice.number
    return (Span(f"{number}d{dice.skill}{times}", bold=True, die=dice.skill),)


class Heading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    """`tone` is `text`, `flavour`, `note`, `name` or `alert`."""

    spans: tuple[Span, ...]
    tone: str = "text"
    is_coded: bool = True  # A mere reminder is no reason to print a page again.


def paragraph(text: str, tone: str = "text") -> Paragraph:
    return Paragraph((Span(text),), tone)


class SureMove(NamedTuple):
    """A move, and the distance that it reaches at least three times in four."""

    name: str
    inches: int


class Stat(NamedTuple):
    """`note` stands in place of missing dice on a card, and beside the dice on the roster."""

    label: str
    dice: Dice | None
    note: str = ""
    sure_move: SureMove | None = None  # what the label says, if it is a move's


class StatStrip(NamedTuple):
    groups: tuple[tuple[Stat, ...], ...]

    def run_in(self) -> Paragraph:
        """The same in words, which take less room."""
        spans: list[Span] = []
        for stat in (stat for group in self.groups for stat in group):
            gap = SEPARATOR if spans else ""
            label = f"{gap}{stat.label.replace(' ', chr(0xA0))}\xa0"
            spans += [Span(label, is_muted=True), *(pool_text(stat.dice) or [Span(stat.note)])]
        return Paragraph(tuple(spans))


class ActionEntry(NamedTuple):
    name: str
    text: Rich
    details: tuple[str, ...] = ()
    dice: Dice | None = None
    uses: int = 0
    triggers: tuple[Rich, ...] = ()
    reach: str | None = None  # Only an attack has this. It and the pool stay on the front.
    chance: str = ""  # the one of its details that is the chance of passing its test
    coded_chances: tuple[str, ...] = ()  # One for each trigger. They are in the code, unprinted.
    mark: str = ""  # scar or advance, if it is one

    @property
    def detail(self) -> str:
        return SEPARATOR.join(self.details)


class HitTrack(NamedTuple):
    label: str
    track: str
    hits: int
    staggered_at: int | None


class StrengthTrack(NamedTuple):
    size: int


class ConditionEntry(NamedTuple):
    """With no name, it is a line to write one on."""

    name: str
    text: Rich
    boxes: int


class ConditionBoxes(NamedTuple):
    """Each condition's name and number of boxes, run together to save room.

    `out` labels one bolder box before them, to tick when the model is Out.
    """

    conditions: tuple[tuple[str, int], ...]
    out: str = ""


class ScaleStep(NamedTuple):
    """`tracks` pairs each marker's track with its label. `severity` runs from 0 to 3."""

    name: str
    text: str
    severity: int
    tracks: tuple[tuple[str, str], ...]


class Table(NamedTuple):
    """`heat`, from 0 to 1, shades each figure. A `prose` table has even, wrapping columns."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    heat: tuple[tuple[float | None, ...], ...] = ()
    prose: bool = False
    ends_in_rating: bool = False
    uncoded_rows: tuple[int, ...] = ()  # These follow from what the card's code already covers.


class RolledDice(NamedTuple):
    label: str
    skill: int
    faces: tuple[int, ...]
    scoring: tuple[bool, ...]


class RollExample(NamedTuple):
    attack: RolledDice
    defence: RolledDice


class DiceRack(NamedTuple):
    dice: tuple[Dice, ...]


class BudgetBar(NamedTuple):
    """`spends` is what each entry of the roster costs."""

    caption: str
    spends: tuple[int, ...]
    budget: int | None


class RosterEntry(NamedTuple):
    name: str
    detail: str
    cost: str
    rating: str
    items: tuple[Stat, ...]
    text: Rich


class Token(NamedTuple):
    name: str
    symbol: str
    level: str
    colour: Colour | int  # a colour, or the die whose colour it borrows
    copies: int
    letter: str = ""  # an objective's, in place of its initial


class TokenTray(NamedTuple):
    tokens: tuple[Token, ...]


class Counter(NamedTuple):
    """A base on a map, in inches from its top left. `path` is where it has been this round."""

    label: str
    side: int
    radius: float
    path: tuple[complex, ...]
    is_out: bool


class MapObjective(NamedTuple):
    """`side` has it, if either does. `reach` is how near a model must be to hold it, or 0."""

    label: str
    at: complex
    side: int | None
    reach: float


class RoundMap(NamedTuple):
    """The table after a round, beside what happened in it. Terrain is centres and radii."""

    side: float
    tall: tuple[tuple[complex, float], ...]
    low: tuple[tuple[complex, float], ...]
    counters: tuple[Counter, ...]
    attacks: tuple[tuple[complex, complex, int], ...]  # from, to, and the attacker's side
    lines: tuple[Rich, ...]
    zones: tuple[Zone, ...] = ()  # where each side set up
    objectives: tuple[MapObjective, ...] = ()


class MapZone(NamedTuple):
    """All within `inches` of the `edge` through `anchor`, that `point`, or the whole `rim`."""

    name: str
    near: str
    anchor: complex
    inches: float
    depth: str  # the inches, as printed


class MapPin(NamedTuple):
    """An objective, and its two measurements as printed."""

    letter: str
    spot: complex
    across: str
    up: str


class SetupMap(NamedTuple):
    """The table as a game starts, in inches from the left of the first side's edge.

    `size` and `gap` are measurements as printed, and `reach` is a ring round each objective.
    """

    table: float
    size: str
    gap: str
    zones: tuple[MapZone, ...]
    pins: tuple[MapPin, ...]
    reach: float


class ScoreTrack(NamedTuple):
    """A box to write in for each side, under each heading."""

    label: str
    columns: tuple[str, ...]
    sides: tuple[str, ...]
    ends_in_total: bool = True


class Panel(NamedTuple):
    """A band with a name on it, and the blocks that stay together under it."""

    name: str
    detail: str
    blocks: "tuple[Block, ...]"
    colour: Colour | None = None


class Beside(NamedTuple):
    """Two runs of blocks side by side, or one under the other on a narrow page."""

    left: "tuple[Block, ...]"
    right: "tuple[Block, ...]"


class CrewLine(NamedTuple):
    name: str
    note: str
    points: str
    share: str
    is_leader: bool = False
    code: str = ""  # on the model's stat card


class CrewList(NamedTuple):
    """One side's models, each with a box under the heading `out`."""

    side: int
    name: str
    header: CrewLine
    out: str
    lines: tuple[CrewLine, ...]


class WriteIn(NamedTuple):
    """A line to write on."""

    label: str


class MarkedModel(NamedTuple):
    name: str
    scars: tuple[str, ...]
    advances: tuple[str, ...]


class StandingLine(NamedTuple):
    """The last of its `figures` is its points."""

    rank: int
    name: str
    colour: Colour
    figures: tuple[int, ...]


class Standings(NamedTuple):
    header: tuple[str, ...]
    lines: tuple[StandingLine, ...]


class SideResult(NamedTuple):
    """`told` is what became of its models."""

    name: str
    colour: Colour
    score: str
    is_winner: bool
    told: str


class GameResult(NamedTuple):
    about: str
    remarks: str
    sides: tuple[SideResult, SideResult]


class Dot(NamedTuple):
    label: str
    x: int
    y: int
    colour: Colour


class Plot(NamedTuple):
    """Dots against two scales of points. The shaded band runs from 1 ÷ `band` to `band` times x."""

    x_label: str
    y_label: str
    dots: tuple[Dot, ...]
    band: float
    key: tuple[tuple[str, Colour], ...]


class LineChart(NamedTuple):
    """A line for each of `names`, from round 0. It may be empty. The scale reaches `top`."""

    title: str
    x_label: str
    names: tuple[str, ...]
    lines: tuple[tuple[float, ...], ...]
    top: float
    unit: str = ""


class Reckoning(NamedTuple):
    """`text` is the value as printed. One that `stands_out` is in bold."""

    name: str
    value: float | None
    margin: float
    text: str
    stands_out: bool = False


class MarginChart(NamedTuple):
    """Values with their margins on one scale, which is ruled at the first value."""

    title: str
    values: tuple[Reckoning, ...]
    unit: str = ""


Chart = LineChart | MarginChart


class Charts(NamedTuple):
    """As many abreast as fit. Lines and values are marked by their place, alike in every chart."""

    charts: tuple[Chart, ...]


Block = (
    Heading
    | Paragraph
    | StatStrip
    | ActionEntry
    | HitTrack
    | StrengthTrack
    | ConditionEntry
    | ConditionBoxes
    | ScaleStep
    | Table
    | RollExample
    | DiceRack
    | BudgetBar
    | RosterEntry
    | TokenTray
    | RoundMap
    | SetupMap
    | ScoreTrack
    | Panel
    | Beside
    | CrewList
    | WriteIn
    | MarkedModel
    | Standings
    | GameResult
    | Plot
    | Charts
)


class Art(NamedTuple):
    """Takes whatever room the rules leave: the portrait, else the emblem, else an initial."""

    portrait: Picture | None
    emblem: Picture | None
    initial: str


class Notes(NamedTuple):
    """Ruled lines in whatever room is left."""

    label: str


class IfRoom(NamedTuple):
    """A block that a card can do without."""

    block: Block


class GivesWay(NamedTuple):
    """A block worth smaller type, but not a second face.

    If it will not fit, the front has `instead`, and a back that is printed anyway has `on_back`.
    """

    block: Block
    on_back: Block
    instead: Block | None = None


class AlsoOnBack(NamedTuple):
    """Flavour text. The front can do without it only when a printed back holds it."""

    block: Block


CardBlock = Block | Art | Notes | IfRoom | GivesWay | AlsoOnBack


class Back(NamedTuple):
    """With `blocks`, it holds those in place of art, and is printed in every layout."""

    title: str
    caption: str
    art: Art
    text: Rich = ()
    blocks: tuple[Block, ...] = ()


class Card(NamedTuple):
    """Blocks after the `Art` or `Notes` stand at the foot of the card."""

    id: str
    title: str
    subtitle: str
    blocks: tuple[CardBlock, ...]
    back: Back
    cost: str = ""
    footer: str = ""
    code: str = ""


class DeckCard(NamedTuple):
    id: str
    rank: str
    suit: str
    is_red: bool
    headline: str
    luck: str
    text: str = ""
    code: str = ""

    @property
    def title(self) -> str:
        return f"{self.rank} of {self.suit}" if self.rank else self.headline


class Document(NamedTuple):
    """Full pages. With `in_columns`, as many as the paper is wide enough for."""

    id: str
    title: str
    subtitle: str
    blocks: tuple[Block, ...]
    cost: str = ""
    in_columns: bool = False
    smallest_type: float = 0  # in points, if the page is to be enlarged beyond its theme's
    side_colours: tuple[Colour, Colour] | None = None  # in place of the theme's
    keeps_paragraphs: bool = False  # whole, unless one is taller than a column


# A piece's `id` stays the same when its words change, and when other models are added or moved.
Piece = Card | DeckCard | Document
