// Asking before a file is changed, with the change on show.

import { h } from "../../browser/dom.js";
import { comparison } from "./compare.js";
import { button } from "./fields.js";
import { oneAtATime, state, update } from "./state.js";

/**
 * @typedef {{file: string, was: string, text: string, version: string}} Change
 * @typedef {object} Offer
 * @property {string} words
 * @property {Change[]} [changes]
 * @property {Record<string, () => unknown>} answers What each button does, by its label.
 * @property {string} [forText] It lapses when the open file no longer has this text.
 */

const answer = oneAtATime(async (/** @type {Offer} */ offer, /** @type {() => unknown} */ act) => {
  update({ offers: state.offers.filter((each) => each !== offer) });
  await act();
});

/** @param {Change} change */
function changeView({ file, was, text }) {
  const sides = [
    { title: "Now", text: was },
    { title: "After the change", text },
  ];
  return comparison(sides, true, `The change to ${file}`);
}

/** @param {Offer} offer */
const isLive = ({ forText = state.text }) => forText === state.text;

/** They are asked one at a time, so that the page stays in view. */
export function offerView() {
  const offer = /** @type {Offer[]} */ (state.offers).find(isLive);
  if (!offer) return null;
  return h(
    "div",
    { class: "asking" },
    h("p", {}, offer.words),
    Object.entries(offer.answers).map(([label, act]) => button(label, () => answer(offer, act))),
    offer.changes && h("div", { class: "changes" }, offer.changes.map(changeView)),
  );
}
