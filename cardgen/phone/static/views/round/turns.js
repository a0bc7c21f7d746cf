// Whose turn it is, in a strip that stays under the thumb, and passing on to the next model.

/**
 * @import {State} from "../../rules/types.js"
 * @import {Deed, Label} from "../../session/store.js"
 */
import { all, element, h, render } from "../../../../browser/dom.js";
import { canGoOn, endActivation, nextUp, setHolding, yetToAct } from "../../game/round.js";
import { isDown, modelOf } from "../../game/state.js";
import { actionsLeft } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { onlySide, plays } from "../../session/seat.js";
import { change, current, subscribe } from "../../session/store.js";
import { say, sayCount } from "../../session/words.js";
import { plainButton, sideOfFighter } from "../parts/controls.js";
import { closeSheet, whenNoSheet } from "../parts/dialog.js";
import { byId, cardOf } from "../parts/places.js";
import { playingCard } from "../parts/playing-cards.js";
import { fighterName } from "../parts/summary.js";
import { goTo } from "../parts/tabs.js";
import { askToEndRound, endRoundText } from "./ending.js";

export function startTurnStrip() {
  const strip = element("div", {
    id: "turn",
    role: "group",
    "aria-label": say("round_whose_turn"),
  });
  byId("steps").before(strip);
  subscribe((state) => {
    const number = whoseTurn(state);
    const isFinished = !state.over && nextUp(data, state, onlySide()) === null;
    strip.hidden = number === null && !isFinished;
    strip.className = number === null ? "once" : `once side-${sideOfFighter(number)}`;
    render(strip, number === null ? finishedStrip(state) : turnStrip(state, number));
    for (const card of all(".card.is-up")) card.classList.remove("is-up");
    if (number !== null) cardOf(number).classList.add("is-up");
  });
}

/**
 * With real cards, the page knows only of a model that has begun to act.
 * @param {State} state
 */
export const whoseTurn = (state) => (state.dealt ? nextUp(data, state, onlySide()) : state.active);

/** @param {State} state @param {number} number */
function turnStrip(state, number) {
  const { card, holding } = state.fighters[number];
  const isOurs = plays(sideOfFighter(number));
  const canHold =
    state.active !== number && !holding && yetToAct(data, state, onlySide()).length > 1;
  const isPartWay = state.active === number && modelOf(data, number).actionsEachTurn > 1;
  const hold = () => {
    holdFighter(number, true);
    showWhoIsNext();
  };
  const done = say(isDown(data, state, number) ? "round_get_up" : "round_end_turn");
  return [
    h(
      "a",
      { href: `#fighter-${number}` },
      card !== null && playingCard(card),
      " ",
      h("b", {}, fighterName(number)),
      isPartWay && h("small", {}, sayCount("actions_left", actionsLeft(data, state, number))),
    ),
    isOurs && canHold && plainButton(say("round_hold"), hold),
    isOurs
      ? plainButton(done, () => finishTurn(number), { class: "button next" })
      : h("i", {}, say("round_their_turn")),
  ];
}

/** @param {State} state */
function finishedStrip(state) {
  const words = say(canGoOn(data, state) ? "round_all_acted" : "round_wiped_out");
  return [
    h("a", { href: "#round" }, h("b", {}, words)),
    null,
    plainButton(endRoundText(state), askToEndRound, { class: "button next" }),
  ];
}

/** @param {number} number @param {boolean} holding */
export function holdFighter(number, holding) {
  const label = say(holding ? "round_holds" : "round_stops_holding", { name: fighterName(number) });
  change(label, (state) => setHolding(data, state, number, holding));
}

/** @param {number} number @param {State} before @returns {string} */
export function actedLabel(number, before) {
  const words = isDown(data, before, number) ? "round_gets_up" : "round_has_acted";
  return say(words, { name: fighterName(number) });
}

/**
 * Ends a model's activation, in one step with its last deed if it has one, and shows who is next.
 * @param {number} number @param {Label} label @param {Deed} deed
 */
export function finishTurn(
  number,
  label = (_, before) => actedLabel(number, before),
  deed = (state) => state,
) {
  closeSheet();
  change(label, (state) => endActivation(data, deed(state), number));
  whenNoSheet(showWhoIsNext);
}

function showWhoIsNext() {
  const number = whoseTurn(current());
  goTo(number !== null && plays(sideOfFighter(number)) ? `fighter-${number}` : "round");
}
