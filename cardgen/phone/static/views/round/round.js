// The round's view: the order of play, each side's luck, and the score.

/** @import {State} from "../../rules/types.js" */
import { h, render } from "../../../../browser/dom.js";
import { clearActed, dealRound, endActivation, turnOrder } from "../../game/round.js";
import { data } from "../../session/data.js";
import { onlySide } from "../../session/seat.js";
import { change, redraw, subscribe } from "../../session/store.js";
import { say } from "../../session/words.js";
import { heading, mainButton, plainButton, sideOfFighter, tickBox } from "../parts/controls.js";
import { playingCard, playingCardName } from "../parts/playing-cards.js";
import { seatLine } from "../parts/seats.js";
import { fighterName, fighterSummary } from "../parts/summary.js";
import { goTo } from "../parts/tabs.js";
import { unlessWarned } from "../parts/warnings.js";
import { aftermathView } from "../score/aftermath.js";
import { theirDamage } from "../score/other-side.js";
import { resultText, scoreBoard, scoreDetails } from "../score/score.js";
import { openDealtCard } from "./dealt-card.js";
import { askToEndRound, endRoundText } from "./ending.js";
import { luckHands } from "./luck.js";
import { actedLabel, startTurnStrip, whoseTurn } from "./turns.js";

/** @param {HTMLElement} section */
export function startRound(section) {
  section.setAttribute("aria-labelledby", "round-title");
  startTurnStrip();
  subscribe((state) => render(section, roundView(state)));
}

/** @param {State} state */
function roundView(state) {
  const title = state.over
    ? say("round_over")
    : say("round_of", { round: state.round, rounds: data.rules.rounds });
  return [
    h(
      "header",
      { class: "banner" },
      h("h2", { id: "round-title" }, title),
      data.scenario && h("p", { class: "subtitle" }, data.scenario.name),
    ),
    h(
      "div",
      { class: "round-body" },
      state.over && h("p", { class: "result" }, resultText(state)),
      theirDamage(state),
      scoreBoard(state),
      aftermathView(state),
      state.round === 1 && !state.dealt && !state.over && seatLine(),
      h("div", {}, !state.over && orderOfPlay(state)),
      h("div", {}, !state.over && data.rules.luckCards > 0 && luckHands(state)),
      scoreDetails(state),
    ),
  ];
}

/** @param {State} state */
function orderOfPlay(state) {
  const deal = () => {
    change(say("round_dealt", state), (now) => dealRound(data, now, onlySide()));
    goTo("round");
  };
  const rows = turnOrder(data, state, onlySide()).map((number) => orderRow(state, number));
  const hint = state.dealt ? onlySide() !== null && "round_call_out" : "round_real_cards";
  return [
    heading(say("round_order")),
    !state.dealt && mainButton(say("round_deal"), deal, { id: "deal" }),
    hint && h("p", { class: "hint" }, say(hint)),
    h("ol", { class: "rows order" }, rows),
    plainButton(endRoundText(state), askToEndRound, { id: "end-round", class: "button once" }),
  ];
}

/** @param {State} state @param {number} number */
function orderRow(state, number) {
  const { card, acted, holding } = state.fighters[number];
  const [name, side] = [fighterName(number), sideOfFighter(number)];
  const tick = () => {
    if (acted)
      return change(say("round_unticked", { name }), (now) => clearActed(data, now, number));
    unlessWarned(number, "turn", () =>
      change(actedLabel(number, state), (now) => endActivation(data, now, number)),
    );
    redraw(); // The box stays empty while a warning is open.
  };
  return h(
    "li",
    {
      class: `side-${side}${acted ? " acted" : ""}`,
      "aria-current": whoseTurn(state) === number && "step",
      "data-order": number,
    },
    card !== null &&
      plainButton(playingCard(card), () => openDealtCard(number, card), {
        class: "dealt",
        "aria-haspopup": "dialog",
        "aria-label": say("round_card_of", { name, card: playingCardName(card) }),
      }),
    h(
      "a",
      { class: "who", href: `#fighter-${number}` },
      fighterSummary(state, number),
      h("span", { class: "unseen" }, data.sides[side].name),
    ),
    holding && h("span", { class: "chip" }, say("round_holding")),
    tickBox(say("round_has_acted", { name }), acted, tick),
  );
}
