// The playing cards of initiative and luck.

import { h } from "../../../../browser/dom.js";
import { data } from "../../session/data.js";
import { say } from "../../session/words.js";

// The selector after each sign keeps a phone from drawing it as an emoji.
const SUIT_SIGNS = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣", joker: "★" };
const AS_TEXT = "\ufe0e";

export function playingCardName(card) {
  const { order, rank, suit } = data.deck[card];
  if (!order) return say("round_joker");
  const isCourt = Number.isNaN(Number(rank));
  return say(`round_of_${suit}`, {
    rank: isCourt ? say(`round_rank_${rank.toLowerCase()}`) : rank,
  });
}

export function playingCard(card) {
  const { order, rank, suit } = data.deck[card];
  const isRed = ["hearts", "diamonds"].includes(suit) || rank === "red";
  return h(
    "span",
    {
      class: isRed ? "playing-card red" : "playing-card",
      role: "img",
      "aria-label": playingCardName(card),
    },
    order > 0 && h("b", {}, rank),
    h("span", {}, SUIT_SIGNS[suit] + AS_TEXT),
  );
}
