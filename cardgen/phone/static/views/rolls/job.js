// A roll while its sheet is open. Nothing reaches the game until it is applied.

import { all } from "../../../../browser/dom.js";
import { enteredRoll, handsFor, makeRoll } from "../../game/rolls.js";
import { data } from "../../session/data.js";
import { current } from "../../session/store.js";
import { redrawSheet } from "../parts/dialog.js";
import { announce } from "../parts/notices.js";

/** `asksForWins` says whether a plan's dice are real. */
export function newRollJob(plan, asksForWins) {
  const freshRoll = (wanted) => {
    const hasDice = handsFor(data, current(), wanted).own;
    if (!hasDice || !asksForWins(wanted)) return makeRoll(data, current(), wanted, Math.random);
    const unknown = (wanted.targets ?? [null]).map(() => null);
    return enteredRoll(wanted, unknown);
  };
  const job = {
    roll: freshRoll(plan),
    luckShown: null,
    replace(roll) {
      Object.assign(job, { roll, luckShown: null });
      redrawSheet();
      announceRoll();
    },
    restart: () => job.replace(freshRoll(job.roll.plan)),
    amend: (changes) => job.replace(amendedRoll(job.roll, changes)),
  };
  return job;
}

/** Reads out the sheet's dice and verdict. */
export function announceRoll() {
  const parts = all("dialog :is(.roller h3, .dice-row, .verdict p, .verdict li)");
  const texts = parts.map((part) => part.getAttribute("aria-label") ?? part.textContent.trim());
  announce(texts.map((text) => (text.endsWith(".") ? text : `${text}.`)).join(" "));
}

// Cover adds a die, and running a second roll. The dice already on the table stay as they fell.
function amendedRoll(old, changes) {
  const plan = { ...old.plan, ...changes };
  if (old.entered) return { ...old, plan };
  const roll = makeRoll(data, current(), plan, Math.random);
  const kept = (dice, was) =>
    dice && {
      hand: dice.hand,
      faces: dice.faces.map((face, place) => was?.faces[place] ?? face),
      lucky: dice.lucky.map((_, place) => was?.lucky[place] ?? null),
    };
  const others = roll.others.map((dice, place) =>
    "against" in changes ? dice : kept(dice, old.others[place]),
  );
  return { ...roll, own: kept(roll.own, old.own), others };
}
