// One sheet leads to another, and back. Each asks here, so that none has to import the next.

/**
 * @typedef {import("../../rules/types.js").Plan & {aim?: "working" | "carrying"}} Request
 *   With an `aim`, the model is going to choose an objective.
 */

/** @type {(request: Request) => void} */
let opener = () => {};

/** @param {typeof opener} open */
export function answerRequestsWith(open) {
  opener = open;
}

/**
 * Opens the sheet that comes next: a choice of target or objective, a move, or the roll itself.
 * @param {Request} wanted
 */
export const request = (wanted) => opener(wanted);
