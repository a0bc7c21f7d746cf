// What can be done with a card that was dealt: act, hold, swap it, or spend luck in its place.

import { h } from "../../../../browser/dom.js";
import { beginActivation, luckOnInitiative, swapCards, yetToAct } from "../../game/round.js";
import { data } from "../../session/data.js";
import { plays } from "../../session/seat.js";
import { change, current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { mainButton, plainButton, sideOfFighter, toggleButton } from "../parts/controls.js";
import { closing, openSheet } from "../parts/dialog.js";
import { playingCard, playingCardName } from "../parts/playing-cards.js";
import { fighterName } from "../parts/summary.js";
import { goTo } from "../parts/tabs.js";
import { unlessWarned } from "../parts/warnings.js";
import { holdFighter } from "./turns.js";

/** @param {number} number @param {number} card */
export function openDealtCard(number, card) {
  const [name, side] = [fighterName(number), sideOfFighter(number)];
  const marks = () => current().fighters[number];
  const actNow = () => {
    change(say("round_acts_now", { name }), (state) => beginActivation(data, state, number));
    goTo(`fighter-${number}`);
  };
  const note =
    data.notes.round ?? say(data.deck[card].order ? "round_hold_note" : "round_joker_note");
  // Luck is a tap away, since the other player may be looking.
  let shown = "";
  /** @param {string} words @param {(number: number) => unknown[]} offers */
  const choice = (words, offers) => ({ words, offers: marks().acted ? [] : offers(number) });
  const view = () => {
    const choices = [choice("roll_luck", luckOffers), choice("round_swap_cards", swapOffers)];
    const buttons = choices
      .filter(({ offers }) => offers.length)
      .map(({ words }) =>
        toggleButton(say(words), shown === words, (/** @type {boolean} */ isOn) => {
          shown = isOn ? words : "";
        }),
      );
    const said = marks().acted ? say("round_has_acted", { name }) : note;
    return [
      h("p", { class: "dealt-note" }, playingCard(card), said),
      h("div", {}, choices.find(({ words }) => words === shown)?.offers),
      h("div", { class: "buttons afterthoughts" }, buttons),
    ];
  };
  const hold = closing(() => holdFighter(number, !marks().holding));
  openSheet({
    title: name,
    side,
    holds: () => marks().card === card,
    view,
    footer: () =>
      !marks().acted && [
        plainButton(say(marks().holding ? "round_stop_holding" : "round_hold"), hold),
        mainButton(say("round_act_now"), () => unlessWarned(number, "turn", actNow)),
      ],
  });
}

/** @param {number} number */
function luckOffers(number) {
  const side = sideOfFighter(number);
  const buttons = (plays(side) ? current().luck[side] : []).map((card) => {
    const label = say("round_swapped", { name: fighterName(number), card: playingCardName(card) });
    const spend = () => change(label, (state) => luckOnInitiative(data, state, number, card));
    return plainButton(playingCard(card), closing(spend));
  });
  const question = h("p", { class: "question" }, say("round_swap"));
  return buttons.length ? [question, h("div", { class: "luck-cards" }, buttons)] : [];
}

/** @param {number} number */
function swapOffers(number) {
  const buttons = yetToAct(data, current()).flatMap((other) => {
    const { card } = current().fighters[other];
    if (other === number || card === null) return [];
    const label = say("round_cards_swapped", {
      name: fighterName(number),
      other: fighterName(other),
    });
    const swap = () => change(label, (state) => swapCards(data, state, number, other));
    const face = [h("span", {}, fighterName(other)), " ", playingCard(card)];
    return [plainButton(face, closing(swap), { class: `button side-${sideOfFighter(other)}` })];
  });
  const question = h("p", { class: "question" }, say("round_swap_with"));
  return buttons.length ? [question, h("div", { class: "next-actions" }, buttons)] : [];
}
