// The score: as it stands, how it is made up, and who has won.

/** @import {State} from "../../rules/types.js" */
import { all, element, h, render } from "../../../../browser/dom.js";
import { awardsOf } from "../../game/objectives.js";
import { pointsOf, scoreOf } from "../../game/score.js";
import { addedUp } from "../../rules/dice.js";
import { data } from "../../session/data.js";
import { isGame } from "../../session/seat.js";
import { current, subscribe } from "../../session/store.js";
import { say, sayCount } from "../../session/words.js";
import { heading, numbersFrom, plainButton } from "../parts/controls.js";
import { openSheet } from "../parts/dialog.js";
import { awardRows, awardsCountedIn, awardsForTheGame } from "./awards.js";
import { lacksTheirDamage, theirLosses } from "./other-side.js";

/** @param {number} amount */
function putOutText(amount) {
  return data.rules.winning === "share" ? `${amount}%` : sayCount("score_points", amount);
}

/** @param {State} state */
export function scoreBoard(state) {
  const { points, putOut, winner } = scoreOf(data, state);
  if (!isGame)
    return h("p", { class: "hint" }, say("score_lost", { amount: putOutText(putOut[1]) }));
  const isSettled = state.over && !lacksTheirDamage(state);
  const columns = data.sides.map(({ name }, side) =>
    h(
      "p",
      { class: `side-${side}${isSettled && winner === side ? " winner" : ""}` },
      h("span", {}, name),
      " ",
      h("b", {}, points ? points[side] : putOutText(putOut[side])),
      " ",
      h("small", {}, say("score_put_out", { amount: points ? putOutText(putOut[side]) : "" })),
    ),
  );
  return h("div", { class: "score-board" }, columns);
}

/** @param {State} state @returns {string} */
export function resultText(state) {
  if (data.notes.winning) return data.notes.winning;
  if (!isGame) return say("score_compare");
  if (lacksTheirDamage(state)) return say("score_ask_damage");
  const { points, putOut, damage, winner, wonBy } = scoreOf(data, state);
  const outs = putOut.map(putOutText);
  const shown = wonBy === "damage" ? damage : wonBy === "putOut" ? outs : (points ?? outs);
  const [high, low] = winner === 1 ? [shown[1], shown[0]] : shown;
  if (winner === null) return say("score_draw", { high, low });
  const tieBreak = wonBy === "damage" ? "score_wins_damage" : "score_wins_tie";
  const words = points && wonBy !== "points" ? tieBreak : "score_wins";
  return say(words, { name: data.sides[winner].name, high, low });
}

/** @param {State} state */
export function scoreDetails(state) {
  const losses = theirLosses(state);
  return [
    (data.scenario || losses) && heading(say("score_heading")),
    losses,
    data.scenario && [scoreTable(state), awardRows(state, awardsForTheGame(), state.round)],
  ];
}

/**
 * A slip may come to light rounds later, so each round can be opened again.
 * @param {State} state
 */
function scoreTable(state) {
  /** @type {number[]} */
  const rounds = numbersFrom(1, state.round);
  /** @param {unknown} name @param {(side: number) => number} points */
  const row = (name, points) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      data.sides.map((_, side) => h("td", {}, points(side))),
    );
  /** @param {number} round */
  const roundRow = (round) => {
    const open = plainButton(say("score_of_round", { round }), () => openRoundScore(round));
    return row(open, (side) => pointsOf(data, state, side, round));
  };
  /** @param {number} side */
  const total = (side) => pointsOf(data, state, side);
  /** @param {number} side */
  const rest = (side) => total(side) - addedUp(rounds.map((it) => pointsOf(data, state, side, it)));
  const names = data.sides.map(({ name }, side) =>
    h("th", { scope: "col", class: `side-${side}` }, name),
  );
  return [
    h(
      "table",
      { class: "score-table" },
      h("tr", {}, h("td"), names),
      rounds.map(roundRow),
      awardsForTheGame().length > 0 && row(say("score_rest"), rest),
      row(say("score_total"), total),
    ),
    h("p", { class: "hint" }, say("score_table_note")),
  ];
}

/** @param {number} round */
function openRoundScore(round) {
  openSheet({
    title: say("score_of_round", { round }),
    holds: () => round <= current().round,
    view: () => awardRows(current(), awardsCountedIn(round), round),
  });
}

/** The briefing's tables are for a pencil. With a script, they show the game's own score. */
export function startScoreTables() {
  const working = awardsOf(data).flatMap(({ aim }, award) => (aim === "working" ? [award] : []));
  const [score, work] = all(".score-track").map((table) => {
    const place = element("div", { class: "live-score" });
    table.replaceWith(place);
    return place;
  });
  subscribe((state) => {
    if (score) render(score, data.scenario ? scoreTable(state) : scoreBoard(state));
    if (work) render(work, awardRows(state, working, state.round));
  });
}
