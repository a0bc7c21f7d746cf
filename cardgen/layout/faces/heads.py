"""The ways to set a front's banner, portrait and stats, from the handsomest to the tightest."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import NamedTuple

from cardgen.layout.blocks.stat_strip import run_in_rows, tight_rows
from cardgen.layout.faces.art import LEAST_PORTRAIT, UPRIGHT, portrait_window
from cardgen.layout.faces.banner import Banner, banner
from cardgen.layout.faces.portraits import portrait_strip
from cardgen.layout.faces.two_sided import StripRows
from cardgen.layout.frame import Frame
from cardgen.layout.look import Look
from cardgen.lengths import MM
from cardgen.options import CARD_SIZES, Size
from cardgen.pieces.content import SEPARATOR, Art, Card, StatStrip

BACK_TITLE = 0.72  # of the usual size
_SMALL_INSET = 9 * MM  # It fits a banner of the usual height.
_LEAST_BESIDE_INSET = 125.0  # for both a title and a badge


class Head(NamedTuple):
    """`strip` sets the move and defences, if they are not as usual."""

    banner: Banner
    strip: StripRows | None = None
    is_compact: bool = False


class Heads:
    def __init__(self, card: Card, look: Look, size: Size, bleed: float) -> None:
        self._card, self._look, self._size, self._bleed = card, look, size, bleed
        self._width = size.width - 2 * look.safe_margin
        self.portrait = next((each.portrait for each in card.blocks if isinstance(each, Art)), None)
        self.beside = None
        if self.portrait:
            stats = next(each for each in card.blocks if isinstance(each, StatStrip))
            self.beside = portrait_strip(self.portrait, stats, look, self._width)
        self._is_large_print = look.magnification > 1
        self._keeps_dice = self._is_large_print or bool(self.portrait)

    def banner(self, subtitle: str, scale: float = 0, inset: Frame | None = None) -> Banner:
        """With a `scale`, it is the slim banner of a later face."""
        card, size = self._card, self._size
        cost = "" if scale else card.cost
        if inset and (scale or self._width - inset.width < _LEAST_BESIDE_INSET):
            cost, subtitle = "", SEPARATOR.join(filter(None, (self._cost_in_words, subtitle)))
        return banner(
            card.title,
            subtitle,
            self._look,
            size.width,
            cost=cost,
            inset=inset,
            scale=scale or (1 if card.cost and size.height > 280 else 0.82),
            tallest=min(34, size.height / 8),
            bleed=self._bleed,
        )

    def usual(self) -> Iterator[Head]:
        """A portrait stands beside the stats, or else in the banner."""
        if self.beside:
            yield Head(self.banner(self._card.subtitle), self.beside.rows)
        if self.portrait and not self._is_full_size:
            yield Head(self.banner(self._card.subtitle, inset=self._inset(LEAST_PORTRAIT)))
        yield Head(self._lowest)

    def compact(self) -> Iterator[Head]:
        """Those that are worth it to keep an attack from being cut to a line."""
        if self.beside:
            yield Head(self.banner(self._card.subtitle), self.beside.rows, is_compact=True)
        if self._keeps_dice:
            yield Head(self._lowest, tight_rows, is_compact=True)
        if not self._is_large_print:
            yield self._run_in(self._lowest)

    def last_resorts(self) -> Iterator[Head]:
        """Those that are worth it only to keep an attack or a track on the front."""
        if self._is_large_print:
            yield self._run_in(self._lowest)
        subtitle = self._card.subtitle
        if self.portrait:
            yield self._run_in(self._slim(self._inset(self._least_inset, shape=1), subtitle))
        if not (self.portrait and self._is_full_size):
            yield self._run_in(self._slim(None, subtitle, self._cost_in_words))

    @cached_property
    def _lowest(self) -> Banner:
        return self.banner(self._card.subtitle, inset=self._inset(self._least_inset))

    @property
    def _least_inset(self) -> float:
        return LEAST_PORTRAIT if self._is_full_size else _SMALL_INSET

    @property
    def _is_full_size(self) -> bool:
        """Whether it is printed as large as a tarot card."""
        tarot, size = CARD_SIZES["tarot"], self._size
        printed = size.width * size.height * self._look.magnification**2
        return round(printed) >= round(tarot.width * tarot.height)

    @property
    def _cost_in_words(self) -> str:
        cost = self._card.cost
        return cost and self._look.theme.say("item_cost", cost=cost).replace(" ", "\xa0")

    def _inset(self, printed_width: float, shape: float = UPRIGHT) -> Frame | None:
        if not self.portrait:
            return None
        width = printed_width / self._look.magnification
        return portrait_window(self.portrait, self._look, width, width / shape)

    def _slim(self, inset: Frame | None, *moved: str) -> Banner:
        bare = self.banner("", BACK_TITLE, inset)
        return bare._replace(overflow=(*bare.overflow, SEPARATOR.join(filter(None, moved))))

    def _run_in(self, top: Banner) -> Head:
        return Head(top, partial(run_in_rows, with_dice=self._keeps_dice), is_compact=True)
