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
import { change, current } from "../../session/store.js";
import { say } from "../../session/words.js";
import {
  countStepper,
  plainButton,
  sideBySide,
  sideOfFighter,
  toggleButton,
} from "../parts/controls.js";
import { closeSheet, openSheet } from "../parts/dialog.js";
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

/** @param {State} state */
export function carrierRows(state) {
  return eachObjective((objective, name) => {
    const carrier = state.carriers[objective];
    const shown = carrier === null ? say("score_nobody") : fighterName(carrier);
    return h(
      "div",
      { class: "holders", role: "group", "aria-label": name },
      h("b", {}, name),
      plainButton(shown, () => openCarriers(objective), {
        class: `button side-${carrier === null ? "none" : sideOfFighter(carrier)}`,
        "aria-haspopup": "dialog",
      }),
    );
  });
}

/**
 * This only puts the record right, so it costs nobody an action.
 * @param {number} objective
 */
function openCarriers(objective) {
  const words = { objective: objectiveName(objective) };
  /** @param {number | null} number */
  const choice = (number) => {
    const name = number === null ? say("score_nobody") : fighterName(number);
    const set = () => {
      closeSheet();
      change(say("score_carries", { ...words, name }), (now) =>
        setCarrier(data, now, objective, number),
      );
    };
    return plainButton(name, set, {
      class: `button side-${number === null ? "none" : sideOfFighter(number)}`,
    });
  };
  const able = () => standingOf(data, current()).filter((each) => canCarry(data, current(), each));
  openSheet({
    title: say("score_who_carries", words),
    view: () => h("div", { class: "choices" }, [null, ...able()].map(choice)),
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
