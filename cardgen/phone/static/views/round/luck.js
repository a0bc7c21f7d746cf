// Each side's luck cards. They are a tap away, and only on the phone that plays that side.

/** @import {State} from "../../rules/types.js" */
import { h } from "../../../../browser/dom.js";
import { withoutLuck } from "../../game/state.js";
import { data } from "../../session/data.js";
import { isMarkedHere, plays } from "../../session/seat.js";
import { change, current } from "../../session/store.js";
import { say, sayCount } from "../../session/words.js";
import { heading, plainButton } from "../parts/controls.js";
import { closing, openSheet } from "../parts/dialog.js";
import { playingCard, playingCardName } from "../parts/playing-cards.js";

/** @param {State} state */
export function luckHands(state) {
  const buttons = data.sides.map(({ name }, side) => {
    const left = h("small", {}, sayCount("round_luck_left", state.luck[side].length));
    const props = {
      class: `button side-${side}`,
      "aria-haspopup": "dialog",
      disabled: !plays(side),
    };
    return (
      isMarkedHere(side) &&
      plainButton([h("span", {}, name), " ", left], () => openHand(side), props)
    );
  });
  return [heading(say("round_luck")), h("div", { class: "luck-hands" }, buttons)];
}

/** @param {number} side */
function openHand(side) {
  const { name } = data.sides[side];
  /** @param {number} card */
  const offer = (card) => {
    const label = say("round_luck_spent", { name, card: playingCardName(card) });
    const spend = closing(() => change(label, (state) => withoutLuck(state, [card])));
    const value = h("span", {}, say("round_luck_value", data.deck[card]));
    return plainButton([playingCard(card), " ", value], spend);
  };
  const view = () => {
    const cards = current().luck[side];
    const note = cards.length ? say("round_luck_note") : sayCount("round_luck_left", 0);
    return [h("p", { class: "hint" }, note), h("div", { class: "luck-cards" }, cards.map(offer))];
  };
  openSheet({ title: name, side, view });
}
