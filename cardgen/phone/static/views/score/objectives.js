// Who holds each objective, who carries it, and how far each side's work at it has got.

/** @import {State} from "../../rules/types.js" */
import { h } from "../../../../browser/dom.js";
import {
  awardsFor,
  awardsOf,
  canCarry,
  setCarrier,
  setHolder,
  setWorked,
  workedAt,
} from "../../game/objectives.js";
import { standingOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { change } from "../../session/store.js";
import { say } from "../../session/words.js";
import { countStepper, sideBySide, sideOfFighter, toggleButton } from "../parts/controls.js";
import { tallyText } from "../parts/sentences.js";
import { fighterName, objectiveName } from "../parts/summary.js";

/** @param {(objective: number, name: string) => unknown} row */
const eachObjective = (row) =>
  (data.scenario?.objectives ?? []).map((_, objective) => row(objective, objectiveName(objective)));

/** @param {State} state @param {number} round */
export function holderRows(state, round) {
  return eachObjective((objective, name) => {
    /** @param {{name: string}} crew @param {number} side */
    const button = (crew, side) => {
      const words = { name: crew.name, objective: name, round };
      /** @param {boolean} isOn */
      const set = (isOn) =>
        change(say(isOn ? "score_holds" : "score_not_held", words), (now) =>
          setHolder(now, round, objective, isOn ? side : null),
        );
      return toggleButton(crew.name, state.held[round - 1][objective] === side, set, {
        class: `button side-${side}`,
        disabled: !awardsFor(data, "holding", side).length,
      });
    };
    const group = { class: "holders", role: "group", "aria-label": name };
    return h("div", group, h("b", {}, name), data.sides.map(button));
  });
}

/**
 * This only puts the record right, so it costs nobody an action.
 * @param {State} state
 */
export function carrierRows(state) {
  /** @param {number | null} number */
  const nameOf = (number) => (number === null ? say("score_nobody") : fighterName(number));
  return eachObjective((objective, name) => {
    const carrier = state.carriers[objective];
    const able = standingOf(data, state).filter(
      (it) => it === carrier || canCarry(data, state, it),
    );
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      const number = target.value ? Number(target.value) : null;
      const label = say("score_carries", { name: nameOf(number), objective: name });
      change(label, (now) => setCarrier(data, now, objective, number));
    };
    const options = [null, ...able].map((it) => h("option", { value: it }, nameOf(it)));
    const props = {
      class: `button side-${carrier === null ? "none" : sideOfFighter(carrier)}`,
      "aria-label": say("score_who_carries", { objective: name }),
      value: carrier,
      onchange,
    };
    return h("div", { class: "holders" }, h("b", {}, name), h("select", props, options));
  });
}

/** @param {State} state @param {number} award */
export function workRows(state, award) {
  return eachObjective((objective, name) => {
    /** @param {number} side */
    const cell = (side) => {
      if (!awardsOf(data)[award].sides.includes(side)) return null;
      const what = `${data.sides[side].name}, ${name}`;
      /** @param {State} now */
      const tally = (now) => tallyText(now, award, objective, side);
      /** @param {number} more */
      const stepBy = (more) => {
        /** @param {State} now */
        const deed = (now) =>
          setWorked(
            data,
            now,
            award,
            objective,
            side,
            workedAt(now, award, objective, side) + more,
          );
        /** @param {State} after */
        const label = (after) => say("score_worked", { objective: what, tally: tally(after) });
        return deed(state) !== state && (() => change(label, deed));
      };
      return countStepper(what, tally(state), stepBy(-1), stepBy(1));
    };
    return [h("p", { class: "label" }, name), sideBySide(cell)];
  });
}
