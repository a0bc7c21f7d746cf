// Whose turn it is, in a strip that stays under the thumb, and passing on to the next model.

import { all, element, h, render } from "../../../../browser/dom.js";
import { canGoOn, endActivation, nextUp, setHolding, turnOrder } from "../../game/round.js";
import { isDown, modelOf } from "../../game/state.js";
import { actionsLeft } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { change, current, subscribe } from "../../session/store.js";
import { say } from "../../session/words.js";
import { plainButton, sayCount, sideOfFighter } from "../parts/controls.js";
import { closeSheet, isSheetOpen } from "../parts/dialog.js";
import { cardOf } from "../parts/places.js";
import { playingCard } from "../parts/playing-cards.js";
import { fighterName } from "../parts/summary.js";
import { goTo } from "../parts/tabs.js";
import { askToEndRound, endRoundText } from "./ending.js";

let waitingForBursts = null;

export function startTurnStrip() {
  const strip = element("div", {
    id: "turn",
    role: "group",
    "aria-label": say("round_whose_turn"),
  });
  document.getElementById("steps").before(strip);
  subscribe((state) => {
    const number = whoseTurn(state);
    const isFinished = !state.over && nextUp(data, state) === null;
    strip.hidden = number === null && !isFinished;
    strip.className = number === null ? "" : `side-${sideOfFighter(number)}`;
    render(strip, number === null ? finishedStrip(state) : turnStrip(state, number));
    for (const card of all(".card.is-up")) card.classList.remove("is-up");
    if (number !== null) cardOf(number).classList.add("is-up");
  });
  // A dialog's close event does not bubble.
  document.addEventListener("close", resumeAfterBursts, true);
}

/** With real cards, the page knows only of a model that has begun to act. */
export const whoseTurn = (state) => (state.dealt ? nextUp(data, state) : state.active);

function turnStrip(state, number) {
  const { card, holding } = state.fighters[number];
  const isWaiting = (each) => each !== number && !state.fighters[each].acted;
  const canHold = state.active !== number && !holding && turnOrder(data, state).some(isWaiting);
  const isPartWay = state.active === number && modelOf(data, number).actionsEachTurn > 1;
  const hold = () => {
    holdFighter(number, true);
    showWhoIsNext();
  };
  // The next model's buttons take these ones' places, so a double tap would pass its turn too.
  const once = (act) => (event) => event.detail < 2 && act();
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
    canHold && plainButton(say("round_hold"), once(hold)),
    plainButton(
      done,
      once(() => finishTurn(number)),
      { class: "button next" },
    ),
  ];
}

function finishedStrip(state) {
  return [
    h(
      "a",
      { href: "#round" },
      h("b", {}, say(canGoOn(data, state) ? "round_all_acted" : "round_wiped_out")),
    ),
    null,
    plainButton(endRoundText(state), (event) => event.detail < 2 && askToEndRound(), {
      class: "button next",
    }),
  ];
}

export function holdFighter(number, holding) {
  const label = say(holding ? "round_holds" : "round_stops_holding", { name: fighterName(number) });
  change(label, (state) => setHolding(data, state, number, holding));
}

export function actedLabel(number, before) {
  return say(isDown(data, before, number) ? "round_gets_up" : "round_has_acted", {
    name: fighterName(number),
  });
}

/** Ends a model's activation, in one step with its last deed if it has one, and shows who is next. */
export function finishTurn(
  number,
  label = (_, before) => actedLabel(number, before),
  deed = (state) => state,
) {
  if (isSheetOpen()) closeSheet();
  change(label, (state) => endActivation(data, deed(state), number));
  afterBursts(showWhoIsNext);
}

function showWhoIsNext() {
  const number = whoseTurn(current());
  goTo(number === null ? "round" : `fighter-${number}`);
}

/** A model that goes Out may hurt those near it, and the page asks about that first. */
export function afterBursts(next) {
  waitingForBursts = next;
  resumeAfterBursts();
}

function resumeAfterBursts() {
  if (isSheetOpen()) return;
  const next = waitingForBursts;
  waitingForBursts = null;
  next?.();
}
