// A roll while its sheet is open. Nothing is marked until it is applied.

/**
 * @import {Plan, Roll, Who} from "../../rules/types.js"
 *
 * @typedef {object} Job
 * @property {boolean} isOurs It is not, on the phone that is only asked for its luck.
 * @property {Who | null} luckShown
 * @property {Roll} roll
 * @property {() => boolean} isOpen
 * @property {(changes: Partial<Plan>) => void} amend
 */
import { all } from "../../../../browser/dom.js";
import { openRollOf, withOpenRoll } from "../../game/open-rolls.js";
import { isDefence, makeRoll, plannedPool } from "../../game/rolls.js";
import { data } from "../../session/data.js";
import { isLinked, plays } from "../../session/seat.js";
import { change, current, savedGame } from "../../session/store.js";
import { announce } from "../parts/announcing.js";
import { sideOfFighter, usesRealDice } from "../parts/controls.js";
import { rollName } from "../parts/sentences.js";

/**
 * The roll of that action or pool that the model has yet to apply, if there is one.
 * @param {Plan} like
 */
export function openRollLike({ by, action, pool }) {
  const plan = openRollOf(data, current(), sideOfFighter(by));
  return plan?.by === by && plan.action === action && plan.pool === pool ? plan : null;
}

/** @param {Plan} plan */
export function winsToEnter(plan) {
  const isReal = usesRealDice() && plannedPool(data, plan) !== null && !isDefence(data, plan);
  return isReal ? (plan.targets ?? [null]).map(() => null) : undefined;
}

/** @param {Plan} plan */
export function beginJob(plan) {
  const elsewhere = [...data.sides.keys()].find((side) => isLinked() && !plays(side));
  post({
    ...plan,
    luck: [],
    entered: winsToEnter(plan),
    take: isDefence(data, plan) ? savedGame().steps.length : undefined,
    asks: plan.targets && elsewhere,
    isAnswered: false,
  });
  return jobFor(plan, true);
}

/** @param {Plan} plan */
function post(plan) {
  change(rollName(plan), (state) => withOpenRoll(data, state, plan), { isMinor: true });
}

/** @param {Plan} begun @param {boolean} isOurs @returns {Job} */
export function jobFor(begun, isOurs) {
  const plan = () => openRollLike(begun) ?? begun;
  return {
    isOurs,
    luckShown: null,
    get roll() {
      return makeRoll(data, current(), plan());
    },
    isOpen: () => openRollLike(begun) !== null,
    amend(changes) {
      this.luckShown = null;
      // The sides take turns with their luck, so whatever changes has to be answered again.
      post({ ...plan(), isAnswered: false, ...changes });
      announceRoll();
    },
  };
}

/** Reads out the sheet's dice and verdict. */
export function announceRoll() {
  const parts = all("dialog :is(.roller h3, .dice-row, .verdict p, .verdict li)");
  const texts = parts.map((part) => part.getAttribute("aria-label") ?? part.textContent.trim());
  if (texts.length)
    announce(texts.map((text) => (text.endsWith(".") ? text : `${text}.`)).join(" "));
}
