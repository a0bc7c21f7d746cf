// The round's view: the order of play, each side's luck, and the score.

import { h, render } from "../../../../browser/dom.js";
import {
  beginActivation,
  clearActed,
  dealRound,
  endActivation,
  luckOnInitiative,
  turnOrder,
} from "../../game/round.js";
import { withoutLuck } from "../../game/state.js";
import { data } from "../../session/data.js";
import { change, current, subscribe } from "../../session/store.js";
import { say } from "../../session/words.js";
import { mainButton, plainButton, sayCount, sideOfFighter } from "../parts/controls.js";
import { closeSheet, openSheet } from "../parts/dialog.js";
import { playingCard, playingCardName } from "../parts/playing-cards.js";
import { fighterName, fighterSummary } from "../parts/summary.js";
import { goTo } from "../parts/tabs.js";
import { resultText, scoreBoard, scoreDetails } from "../score/score.js";
import { askToEndRound, endRoundText } from "./ending.js";
import { actedLabel, holdFighter, startTurnStrip, whoseTurn } from "./turns.js";

export function startRound(section) {
  section.setAttribute("aria-labelledby", "round-title");
  startTurnStrip();
  subscribe((state) => render(section, roundView(state)));
}

export const roundHeading = (text) => h("h3", { class: "heading" }, h("span", {}, text));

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
      scoreBoard(state),
      !state.over && orderOfPlay(state),
      !state.over && data.rules.luckCards > 0 && luckHands(state),
      scoreDetails(state),
    ),
  ];
}

function orderOfPlay(state) {
  const deal = () => {
    change(say("round_dealt", { round: state.round }), (now) => dealRound(data, now, Math.random));
    goTo("round");
  };
  return [
    roundHeading(say("round_order")),
    !state.dealt && [
      mainButton(say("round_deal"), deal, { id: "deal" }),
      h("p", { class: "hint" }, say("round_real_cards")),
    ],
    h(
      "ol",
      { class: "rows order" },
      turnOrder(data, state).map((number) => orderRow(state, number)),
    ),
    plainButton(endRoundText(state), askToEndRound, { id: "end-round" }),
  ];
}

function orderRow(state, number) {
  const { card, acted, holding } = state.fighters[number];
  const [name, isUp] = [fighterName(number), whoseTurn(state) === number];
  const tick = () => {
    if (acted) change(say("round_unticked", { name }), (now) => clearActed(data, now, number));
    else change(actedLabel(number, state), (now) => endActivation(data, now, number));
  };
  return h(
    "li",
    {
      class: `side-${sideOfFighter(number)}${acted ? " acted" : ""}`,
      "aria-current": isUp && "step",
      "data-order": number,
    },
    card !== null &&
      h(
        "button",
        {
          class: "dealt",
          "aria-haspopup": "dialog",
          "aria-label": say("round_card_of", { name, card: playingCardName(card) }),
          onclick: () => openDealtCard(number),
        },
        playingCard(card),
      ),
    h(
      "a",
      { class: "who", href: `#fighter-${number}` },
      fighterSummary(state, number),
      h("span", { class: "unseen" }, data.sides[sideOfFighter(number)].name),
    ),
    holding && h("span", { class: "chip" }, say("round_holding")),
    h(
      "label",
      { class: "box" },
      h("input", {
        type: "checkbox",
        checked: acted,
        "aria-label": say("round_has_acted", { name }),
        onchange: tick,
      }),
      h("span", { "aria-hidden": "true" }),
    ),
  );
}

function openDealtCard(number) {
  const [name, side] = [fighterName(number), sideOfFighter(number)];
  const { card, acted, holding } = current().fighters[number];
  const closing = (act) => () => {
    closeSheet();
    act();
  };
  const swap = (luck) => () =>
    change(say("round_swapped", { name, card: playingCardName(luck) }), (state) =>
      luckOnInitiative(data, state, number, luck),
    );
  const actNow = () => {
    change(say("round_acts_now", { name }), (state) => beginActivation(data, state, number));
    goTo(`fighter-${number}`);
  };
  const note = data.deck[card].order ? "round_hold_note" : "round_joker_note";
  openSheet({
    title: name,
    side,
    view: () => {
      const cards = acted ? [] : current().luck[side];
      return [
        h(
          "p",
          { class: "dealt-note" },
          playingCard(card),
          acted ? say("round_has_acted", { name }) : (data.notes.round ?? say(note)),
        ),
        cards.length > 0 && [
          h("p", { class: "question" }, say("round_swap")),
          h(
            "div",
            { class: "luck-cards" },
            cards.map((luck) => plainButton(playingCard(luck), closing(swap(luck)))),
          ),
        ],
      ];
    },
    footer: () =>
      !acted && [
        plainButton(
          say(holding ? "round_stop_holding" : "round_hold"),
          closing(() => holdFighter(number, !holding)),
        ),
        mainButton(say("round_act_now"), actNow),
      ],
  });
}

// The cards are a tap away, since the other player may be looking.
function luckHands(state) {
  const button = ({ name }, side) =>
    plainButton(
      [
        h("span", {}, name),
        " ",
        h("small", {}, sayCount("round_luck_left", state.luck[side].length)),
      ],
      () => openLuckHand(side),
      { class: `button side-${side}`, "aria-haspopup": "dialog" },
    );
  return [
    roundHeading(say("round_luck")),
    h("div", { class: "luck-hands" }, data.sides.map(button)),
  ];
}

function openLuckHand(side) {
  const { name } = data.sides[side];
  const offer = (card) =>
    plainButton(
      [playingCard(card), " ", h("span", {}, say("round_luck_value", data.deck[card]))],
      () => {
        closeSheet();
        change(say("round_luck_spent", { name, card: playingCardName(card) }), (state) =>
          withoutLuck(state, [card]),
        );
      },
    );
  openSheet({
    title: name,
    side,
    view: () => {
      const cards = current().luck[side];
      return [
        h(
          "p",
          { class: "hint" },
          cards.length ? say("round_luck_note") : sayCount("round_luck_left", 0),
        ),
        h("div", { class: "luck-cards" }, cards.map(offer)),
      ];
    },
  });
}
