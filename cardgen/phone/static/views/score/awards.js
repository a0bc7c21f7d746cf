// Each way to score, with whatever the players have to count for it.

/** @import {State} from "../../rules/types.js" */
import { h } from "../../../../browser/dom.js";
import { awardsOf } from "../../game/objectives.js";
import { canScore, isByRound, setScored, timesScored } from "../../game/score.js";
import { data } from "../../session/data.js";
import { change } from "../../session/store.js";
import { sayCount } from "../../session/words.js";
import { countStepper, sideBySide } from "../parts/controls.js";
import { carrierRows, holderRows, workRows } from "./objectives.js";

/**
 * The awards that are counted for a round, in the order of the scenario.
 * @param {number} round
 */
export function awardsCountedIn(round) {
  const isOpen = (/** @type {number} */ award) =>
    data.sides.some((_, side) => canScore(data, award, side, round));
  return [...awardsOf(data).keys()].filter(isOpen);
}

export const awardsForTheGame = () =>
  awardsOf(data).flatMap((each, award) => (isByRound(each) ? [] : [award]));

/** @param {State} state @param {number[]} awards @param {number} round */
export function awardRows(state, awards, round) {
  /** @param {number} award */
  const row = (award) => {
    const { aim, text } = awardsOf(data)[award];
    // Two awards for one aim are settled by the same holders or carriers.
    const isLast = awards.findLast((each) => awardsOf(data)[each].aim === aim) === award;
    /** @type {Record<string, () => unknown>} */
    const ways = {
      holding: () => isLast && holderRows(state, round),
      carrying: () => isLast && carrierRows(state),
      working: () => workRows(state, award),
    };
    const counted = () =>
      sideBySide((/** @type {number} */ side) => awardCell(state, award, side, round));
    return h("li", { "data-award": award }, h("p", {}, text), (ways[aim] ?? counted)());
  };
  return h("ul", { class: "rows awards" }, awards.map(row));
}

/** @param {State} state @param {number} award @param {number} side @param {number} round */
function awardCell(state, award, side, round) {
  const { points, sides } = awardsOf(data)[award];
  if (!sides.includes(side)) return null;
  /** @param {State} now */
  const times = (now) => timesScored(data, now, award, side, round);
  const shown = sayCount("score_points", times(state) * points);
  if (!canScore(data, award, side, round)) return h("b", {}, shown);
  const { name } = data.sides[side];
  /** @param {number} more */
  const stepBy = (more) => {
    /** @param {State} now */
    const deed = (now) => setScored(data, now, award, side, round, times(now) + more);
    const label = sayCount(more > 0 ? "score_gains" : "score_loses", points, { name });
    return deed(state) !== state && (() => change(label, deed));
  };
  return countStepper(name, shown, stepBy(-1), stepBy(1));
}
