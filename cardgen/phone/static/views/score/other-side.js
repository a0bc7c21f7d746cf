// Under "only my side", what the other player has to be asked before there is a score.

/** @import {State} from "../../rules/types.js" */
import { h } from "../../../../browser/dom.js";
import { hiredBy, scoreOf, setToldDamage } from "../../game/score.js";
import { otherSide } from "../../game/state.js";
import { heldWithin } from "../../rules/dice.js";
import { data } from "../../session/data.js";
import { onlySide } from "../../session/seat.js";
import { change } from "../../session/store.js";
import { say } from "../../session/words.js";
import { markOut } from "../cards/marking.js";
import { toggleButton } from "../parts/controls.js";
import { fighterName } from "../parts/summary.js";

function absentSide() {
  const side = onlySide();
  return side === null ? null : otherSide(side);
}

/** @param {State} state */
export function theirLosses(state) {
  const side = absentSide();
  if (side === null) return null;
  /** @param {number} number */
  const button = (number) =>
    toggleButton(fighterName(number), state.fighters[number].out, (/** @type {boolean} */ isOut) =>
      markOut(number, isOut),
    );
  return h(
    "fieldset",
    { class: `ways losses side-${side}` },
    h("legend", {}, say("score_their_losses", data.sides[side])),
    h("div", { class: "buttons" }, hiredBy(data, side).map(button)),
  );
}

/**
 * The absent side, if only damage is left to settle the game.
 * @param {State} state
 */
function sideToAskForDamage(state) {
  const { points, wonBy = "damage" } = scoreOf(data, state);
  return state.over && points && wonBy === "damage" ? absentSide() : null;
}

/** @param {State} state */
export function lacksTheirDamage(state) {
  const side = sideToAskForDamage(state);
  return side !== null && state.toldDamage[side] === null;
}

/** @param {State} state */
export function theirDamage(state) {
  const side = sideToAskForDamage(state);
  if (side === null) return null;
  const words = say("score_their_damage", data.sides[side]);
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const damage = target.value ? heldWithin(Math.trunc(target.valueAsNumber), 0, 9999) : null;
    change(`${words} ${damage ?? ""}`, (now) => setToldDamage(now, side, damage));
  };
  const value = state.toldDamage[side];
  const input = h("input", { type: "number", inputmode: "numeric", min: 0, value, onchange });
  const own = say("score_our_damage", { damage: scoreOf(data, state).damage[otherSide(side)] });
  return [h("p", { class: "hint" }, own), h("label", { class: "labelled told" }, words, input)];
}
